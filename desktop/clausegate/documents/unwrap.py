"""Paragraphs from text whose line breaks do not mark them: wrapped to a width, paged, or run together."""

import re
from collections import Counter
from collections.abc import Iterator

from clausegate.documents import breaks
from clausegate.documents.headings import HAN
from clausegate.documents.text import is_row

_PAGE_GAP = 3
_RULE = re.compile(r"[-=*\s]{4,}")
_SPACES = re.compile(r"(?<=[^\s:])\s{2,}(?=[\w(\"“$\[])(?!_)")
_HEADING = r"(?:ARTICLE|Article|SECTION|Section) [\dIVX]+(?:\.\d+)*\.?\s+[A-Z]|\d{1,2}(?:\.\d{1,2})+\.?\s+[A-Z\"“]|\d{1,2}\.\s+[A-Z]"
_RUN_TOGETHER = re.compile(
    rf"(?<=[a-z\"”)\]][.:;])(?<!\bNo\.)(?<!Sec\.|Art\.)\s+(?={_HEADING}|WHEREAS|NOW,? THEREFORE|IN WITNESS)"
    rf"|(?<=[A-Z]{{3}})\s+(?=\d{{1,2}}\.0?1\.?\s+[A-Z\"“])(?<!SECTION )(?<!EXHIBIT )"
    rf"|(?<=[a-z\"”)]\.)\s{{2,}}(?=\(\w{{1,4}}\)\s+[A-Z])"
    rf"|(?<=AGREEMENT)\s+(?=T(?:his|HIS) )"
)


def paragraphs_of(text: str) -> tuple[list[str], list[str]]:
    """The paragraphs, and the running footers that were taken out from among them."""
    lines = [line.strip() for line in text.replace("\f", "\n" * (_PAGE_GAP + 1)).splitlines()]
    footers = _drop_page_furniture(lines)
    paragraphs = (piece for paragraph in _joined(lines) for piece in _parted(paragraph))
    return list(paragraphs), footers


def _drop_page_furniture(lines: list[str]) -> list[str]:
    """Blanks out page numbers and repeated lines that stand at a page's end."""
    written = [at for at, line in enumerate(lines) if line]
    ends = [at for at, after in zip(written, written[1:], strict=False) if after - at > _PAGE_GAP]
    repeated = Counter(lines[at] for at in ends)
    footers = [
        line
        for line, n in repeated.items()
        if n > max(2, len(ends) / 2) and line.isascii() and not breaks.is_finished(line)
    ]
    alone = set(ends) if len(ends) < len(written) / 2 else set()
    for at in reversed(written):
        line = lines[at]
        counts = len(line) < 20 and breaks.PAGE_NUMBER.fullmatch(line)
        if at in alone and (counts or line in footers):
            alone.add(next((above for above in range(at - 1, max(at - 4, -1), -1) if lines[above]), at))
            lines[at] = ""
        elif (
            (counts and not line.isalnum() and line[0] in "-–—Pp第")
            or (counts and line[0] == "第")
            or _RULE.fullmatch(line)
        ):
            lines[at] = "" if "*" not in line else line
    return [line for line in footers if not breaks.PAGE_NUMBER.fullmatch(line) and line not in lines]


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
