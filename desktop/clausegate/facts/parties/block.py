"""Where a party block is looked for, in either language."""

from clausegate.documents.fold import fold
from clausegate.domain.document import Evidence
from clausegate.facts.text import ContractText

_BLOCKS = 60
_MOST_BLOCKS = 600


def opening(text: ContractText) -> range:
    """The cover, instructions and contents, and the first blocks after them."""
    outline = text.document.outline
    held = 0
    end = min(outline.parts[0].last + 1 if outline.parts else 0, _MOST_BLOCKS)
    for block in range(end):
        held += bool(text.plain[block].strip())
        if held == _BLOCKS:
            return range(block + 1)
    return range(end)


def beside(text: ContractText, block: int) -> str:
    """The cell to the right of a label, past a cell that only says "name"."""
    if not (cell := text.document.blocks[block].cell):
        return ""
    cells = text.tables[cell.table]
    for column in range(cell.column + 1, cell.column + 8):
        if held := cells.get((cell.row, column)):
            value = fold(text.document.blocks[held[0]].text).strip()
            if value.replace(" ", "").rstrip("：:") not in ("名称", "姓名", "单位名称", "公司名称", "Name"):
                return value
    return ""


def beneath(text: ContractText, block: int) -> str:
    """Under a label that heads a column, the cell in the row for names."""
    if not (cell := text.document.blocks[block].cell):
        return ""
    cells = text.tables[cell.table]
    head, value = cells.get((cell.row + 1, 0)), cells.get((cell.row + 1, cell.column))
    named = head and any(word in text.plain[head[0]] for word in ("名称", "姓名"))
    return text.plain[value[0]] if named and value and cell.column else ""


def evidence_of(text: ContractText, block: int, words: str) -> Evidence:
    """These words of a block, or the block's opening if they are spaced out or stand beside it."""
    written = fold(text.document.blocks[block].text)
    start = written.find(words)
    span = (start, start + len(words)) if start >= 0 else (0, min(len(written), 120))
    return text.document.evidence(block, *span)
