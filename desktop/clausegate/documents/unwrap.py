"""Paragraphs from text whose line breaks do not mark them: wrapped to a width, paged, or run together."""

import re
from collections import Counter
from collections.abc import Iterator

from clausegate.documents import breaks
from clausegate.documents.fold import HAN
from clausegate.documents.text import is_row

_PAGE_GAP = 3
_LEAST_PAGE = 1000
_RULE = re.compile(r"[-=\s]{4,}")
_SPACES = re.compile(r"(?<=[^\s:])\s{2,}(?=[\w(\"“$\[])(?!_)")
_HEADING = (
    r"(?:ARTICLE|Article|SECTION|Section) [\dIVX]+(?:\.\d+)*\.?\s+[A-Z]"
    r"|\d{1,2}(?:\.\d{1,2})+\.?\s+[A-Z\"“]|\d{1,2}\.\s+[A-Z]"
    r"|[\"“][A-Z][^\"”]{1,50}[\"”] (?:shall )?(?:means?|ha(?:s|ve) the meaning)"
    r"|WHEREAS|NOW,? THEREFORE|IN WITNESS"
)
_RUN_TOGETHER = re.compile(
    rf"\s(?:(?<=[a-z\"”)\]][.:;]\s)(?<!\bNo\.\s)(?<!Sec\.\s|Art\.\s)\s*(?={_HEADING})"
    r"|(?<=[A-Z]{3}\s)(?<!SECTION |EXHIBIT )\s*(?=\d{1,2}\.0?1\.?\s+[A-Z\"“])"
    r"|(?<=[a-z\"”)]\.\s)\s+(?=\(\w{1,4}\)\s+[A-Z])"
    r"|(?<=AGREEMENT\s)\s*(?=T(?:his|HIS) )"
    r"|-{40,}\s+(?=\d))"
)


def paragraphs_of(text: str) -> tuple[list[str], list[str]]:
    """The paragraphs, and the running footers that were taken out from among them."""
    lines = [line.strip() for line in text.replace("\f", "\n" * (_PAGE_GAP + 1)).splitlines()]
    footers = _running_footers(lines)
    numbers = _page_numbers(lines)
    kept = ["" if at in numbers or s in footers or _RULE.fullmatch(s) else s for at, s in enumerate(lines)]
    return [piece for paragraph in _joined(kept) for piece in _parted(paragraph) if piece], list(footers)


def _running_footers(lines: list[str]) -> dict[str, int]:
    """Lines that come three times or more, and only ever just before the gap between two pages."""
    everywhere = Counter(lines)
    ends = Counter(
        s for at, s in enumerate(lines) if len(s) > 15 and not any(lines[at + 1 : at + 1 + _PAGE_GAP])
    )
    return {
        s: n for s, n in ends.items() if n == everywhere[s] > 2 and s.isascii() and not breaks.is_finished(s)
    }


def _page_numbers(lines: list[str]) -> set[int]:
    """Such as - 7 - or 第7页; and bare figures that count up, a page of text apart."""
    found: set[int] = set()
    series: list[int] = []
    length = 0
    for at, line in enumerate(lines):
        length += len(line)
        if not 0 < len(line) < 20 or not breaks.PAGE_NUMBER.fullmatch(line):
            continue
        alone = line.isdecimal() and not any(lines[at - 1 : at] + lines[at + 1 : at + 2])
        if line[0] in "Pp第" or line[0] == line[-1] in "-–—":
            found.add(at)
        elif alone and length > _LEAST_PAGE and (not series or 0 < int(line) - int(lines[series[-1]]) < 4):
            series.append(at)
            length = 0
    return found.union(series if len(series) > 2 else ())


def _wrap_width(lines: list[str]) -> int | None:
    """The width that the text was wrapped to, if many lines stop just short of it in mid-sentence."""
    lengths = sorted(_length(line) for line in lines if line and not is_row(line))
    width = lengths[len(lengths) * 97 // 100] if lengths else 0
    if not 40 <= width <= 135:
        return None
    cut = sum(
        0.8 * width <= _length(line) and not breaks.is_finished(line) and not is_row(line) for line in lines
    )
    return width if cut >= max(3, len(lengths) / 5) else None


def _length(line: str) -> int:
    return len(line) if line.isascii() else len(line.encode("gb18030", "replace"))


def _joined(lines: list[str]) -> Iterator[str]:
    width = _wrap_width(lines)
    held: list[str] = []
    gap = False
    for line in lines:
        if not line:
            gap = True
            continue
        if held and _continues(held[-1], line, None if gap else width):
            held += [breaks.glue(held[-1], line), line]
        else:
            yield "".join(held)
            held = [line]
        gap = False
    yield "".join(held)


def _continues(before: str, line: str, width: int | None) -> bool:
    if is_row(before) or is_row(line):
        return False
    if breaks.runs_on(before, line):
        return True
    if width is None or breaks.opens_paragraph(before, line):
        return False
    if HAN.search(before):
        return _length(before) > 0.9 * width and not breaks.is_finished(before)
    return len(before) + len(line.split()[0]) > (0.95 if breaks.is_finished(before) else 0.8) * width


def _parted(paragraph: str) -> list[str]:
    """English clauses whose line breaks were lost, without the spaces that once justified their lines."""
    if len(paragraph) < 80 or is_row(paragraph) or HAN.search(paragraph):
        return [paragraph]
    return [_SPACES.sub(" ", piece) for piece in _RUN_TOGETHER.split(paragraph)]
