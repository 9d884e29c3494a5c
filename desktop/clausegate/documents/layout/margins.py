"""Running heads and page numbers, told from the text by their place and by coming back on other pages."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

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
    seen = Counter(
        key
        for page, held in zip(pages, rows, strict=True)
        for key in {_key(r) for _, r in _outer(page, held)}
    )
    least = max(2, min(len(pages) // 2, 4))
    margins: dict[str, Block] = {}
    for page, held in zip(pages, rows, strict=True):
        for kind, row in list(_outer(page, held)):
            text = _text(row)
            if not held or row is not held[0 if kind == "header" else -1]:
                continue
            numbered = PAGE_NUMBER.fullmatch(text)
            if numbered or (seen[_key(row)] >= least and not marker_of(text) and not text.startswith("附件")):
                held.pop(0 if kind == "header" else -1)
                if not numbered and (words := _COUNT.sub("", text).strip()):
                    margins.setdefault(words, Block(words, kind=kind, page=page.number, ocr=row[0].ocr))
    return list(margins.values())


def _outer(page: Page, rows: Rows) -> Iterator[tuple[BlockKind, list[Run]]]:
    """Rows that could be margins, outermost first: at the very edge, or set well apart from the text."""
    sides: tuple[tuple[BlockKind, Rows], ...] = (
        ("header", rows[: _DEPTH + 1]),
        ("footer", rows[: -_DEPTH - 2 : -1]),
    )
    for kind, ordered in sides:
        for at, row in enumerate(ordered[:_DEPTH]):
            run = row[0]
            edge = run.middle / page.height if kind == "header" else 1 - run.middle / page.height
            gaps = (
                abs(a[0].middle - b[0].middle) for a, b in zip(ordered[at:], ordered[at + 1 :], strict=False)
            )
            apart = max(gaps, default=page.height) > 2.2 * run.size
            counts = (
                kind == "footer" and PAGE_NUMBER.fullmatch(_text(row)) and (apart or not run.text.isdecimal())
            )
            if edge < _MARGIN / 2 or (apart and edge < _MARGIN * (1 if kind == "header" else 1.6)) or counts:
                yield kind, row


def _text(row: list[Run]) -> str:
    return " ".join(run.text.strip() for run in row)


def _key(row: list[Run]) -> str:
    return _DIGITS.sub("", _text(row))
