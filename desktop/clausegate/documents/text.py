"""Plain text: a line is a paragraph, and `| a | b |` lines are a table."""

import math
import re
from collections.abc import Iterable
from contextlib import suppress

from clausegate.documents import formats, refusals
from clausegate.domain.document import Block, Cell

_RULE = re.compile(r"[\s|:]*-[-\s|:]*")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a]")
_SAMPLE = 20_000
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "gb18030", "cp950", "cp1252"]


def decoded(data: bytes) -> str:
    """Text in any encoding that Windows saves Chinese or English in."""
    if len(data) > refusals.MAX_TEXT_BYTES:
        raise refusals.too_many_bytes(refusals.MAX_TEXT_BYTES)
    text = _characters(data).rstrip("\0\x1a")
    if len(_CONTROL.findall(text[:_SAMPLE])) > 1 + len(text[:_SAMPLE]) / 200:
        raise refusals.unsupported(formats.UNKNOWN)
    if text.count("\n") > refusals.MAX_PARAGRAPHS:
        raise refusals.too_many_paragraphs()
    return text.replace("\0", "")


def _characters(data: bytes) -> str:
    if b"\0" not in data:  # English in UTF-16 is valid UTF-8 too
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    from charset_normalizer import from_bytes

    # A form full of blanks and ruled lines looks like a mess to the library, so no degree of mess is refused.
    if (best := from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best()) is None:
        raise refusals.unsupported(formats.UNKNOWN)
    return str(best)


def blocks_of(lines: Iterable[str]) -> tuple[Block, ...]:
    blocks: list[Block] = []
    table, row = -1, 0
    for line in filter(None, map(str.strip, lines)):
        if not is_row(line):
            blocks.append(Block(line))
            row = 0
        elif not (row == 1 and _RULE.fullmatch(line)):
            table += row == 0
            cells = enumerate(line[1:-1].split("|"))
            blocks += (Block(text.strip(), kind="cell", cell=Cell(table, row, at)) for at, text in cells)
            row += 1
    return tuple(blocks)


def is_row(line: str) -> bool:
    return len(line) > 2 and line[0] == line[-1] == "|"
