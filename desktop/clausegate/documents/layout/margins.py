"""Running heads and page numbers, told from the text by their place and by coming back on other pages."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from clausegate.documents.breaks import PAGE_NUMBER
from clausegate.documents.layout.page import Page, Run
from clausegate.documents.markers import marker_of
from clausegate.domain.document import Block, BlockKind

_COUNT = re.compile(
    r"第\s*\d+\s*页\W*(?:共\s*\d+\s*页)?|(?i:page\s*\d+(?:\s*of\s*\d+)?)|(?<![\d/])\d+\s*/\s*\d+$|\s\d{1,4}$"
)
_DIGITS = re.compile(r"\d+|\s")
_MARGIN = 0.085
_DEPTH = 3

Rows = list[list[Run]]


def strip_margins(pages: Sequence[Page], rows: list[Rows]) -> list[Block]:
    """Takes the margins out of each page's `rows`. Every different header and footer is returned, once."""
    outer = [list(_outer(page, held)) for page, held in zip(pages, rows, strict=True)]
    seen = Counter(
        key for page, edges in zip(pages, outer, strict=True) for key in {_key(page, e[1]) for e in edges}
    )
    least = max(2, min(len(pages) // 2, 4))
    margins: dict[str, Block] = {}
    for page, held, edges in zip(pages, rows, outer, strict=True):
        for kind, row, marginal in edges:
            end, text, key = 0 if kind == "header" else -1, _text(row), _key(page, row)
            if not held or row is not held[end]:
                continue
            if PAGE_NUMBER.fullmatch(text):
                if seen[key] >= least or (marginal and (key == "0" or not text.isdecimal())):
                    held.pop(end)
            elif marginal and seen[key] >= least and not marker_of(text) and not text.startswith("附件"):
                held.pop(end)
                if words := _COUNT.sub("", text).strip():
                    margins.setdefault(words, Block(words, kind=kind, page=page.number, ocr=row[0].ocr))
    return list(margins.values())


def _outer(page: Page, rows: Rows) -> Iterator[tuple[BlockKind, list[Run], bool]]:
    """The first and last rows, outermost first, and whether each is at the very edge or set apart near it."""
    sides: dict[BlockKind, Rows] = {"header": rows[: _DEPTH + 1], "footer": rows[: -_DEPTH - 2 : -1]}
    for kind, ordered in sides.items():
        gaps = [abs(a[0].middle - b[0].middle) for a, b in pairwise(ordered)]
        for at, row in enumerate(ordered[:_DEPTH]):
            height = row[0].middle / page.height
            edge = height if kind == "header" else (1 - height) / 1.6
            apart = max(gaps[at:], default=page.height) > 2.2 * row[0].size
            yield kind, row, edge < _MARGIN / 2 or (apart and edge < _MARGIN)


def _text(row: list[Run]) -> str:
    return " ".join(run.text.strip() for run in row)


def _key(page: Page, row: list[Run]) -> str:
    """What stays the same from page to page. For a bare figure: how far it is from the page's number."""
    text = _text(row)
    return str(page.number - int(text)) if text.isdecimal() and len(text) < 5 else _DIGITS.sub("", text)
