"""The grid of a Word table: where each cell stands once merges are worked out."""

from collections.abc import Iterator

from msgspec.structs import replace

from clausegate.documents.docx.wml import (
    Element,
    W,
    child,
    integer,
    leading,
    parent_of,
    value,
    words_of,
)
from clausegate.domain.document import Cell

_MAX_COLUMNS = 64


def cells_of(table: Element, number: int) -> tuple[list[tuple[Element, Cell]], list[str]]:
    """Each cell with its place, and the words that a merged cell covers. A deleted row is its `w:del`."""
    hidden = []
    rows = [[*_within(row, W + "tc")] for row in _within(table, W + "tr")]
    places: list[tuple[Element, Cell]] = []
    above: dict[int, int] = {}  # by column: the place of the cell that may be continued downwards
    index = 0
    for row in filter(None, rows):
        properties = child(next(row[0].iterancestors(W + "tr")), "trPr")
        if (deletion := child(properties, "del")) is not None:
            places += [(deletion, Cell(number, index, 0))]
            continue
        column = _span(value(properties, "gridBefore"), 0)
        for element in row:
            own = leading(element, W + "tcPr")
            width = _span(value(own, "gridSpan"), 1)
            merge = child(own, "vMerge")
            if merge is not None and value(merge) != "restart" and column in above:
                top, cell = places[above[column]]
                places[above[column]] = top, replace(cell, rows=index - cell.row + 1)
                if covered := words_of(element).strip():
                    hidden.append(covered)
            else:
                above[column] = len(places)
                places.append((element, Cell(number, index, column, 1, width)))
            column += width
        index += 1
    return places, hidden


def deleted_row(deletion: Element) -> str:
    row = parent_of(parent_of(deletion))
    return " | ".join(words_of(cell) for cell in _within(row, W + "tc"))


def _within(parent: Element, tag: str) -> Iterator[Element]:
    """Rows or cells, which content controls may wrap."""
    for item in parent:
        if item.tag == tag:
            yield item
        elif item.tag in (W + "sdt", W + "sdtContent", W + "customXml", W + "ins"):
            yield from _within(item, tag)


def _span(text: str | None, least: int) -> int:
    return min(max(integer(text), least), _MAX_COLUMNS)
