"""Plain text: a line is a paragraph, and `| a | b |` lines are a table."""

import re
from collections.abc import Iterable

from clausegate.domain.document import Block, Cell

_RULE = re.compile(r"[\s|:]*-[-\s|:]*")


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
