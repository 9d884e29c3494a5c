"""A contract cut into bands, each a paragraph or a table row, that can be laid out one at a time."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from msgspec import Struct

from clausegate.domain.document import Document

_LONGEST_PIECE = 3000  # characters
_MOST_PIECES = 40  # in a band; with the above, this bounds the time that one takes to lay out


class Piece(NamedTuple):
    """A block, or a part of a very long one."""

    block: int
    start: int
    end: int


class Slot(Struct, frozen=True):
    """A cell, or the whole of a paragraph's band. `left` and `right` are fractions of the width."""

    left: float
    right: float
    pieces: list[Piece]
    ruled_above: bool = True


class Band(Struct, frozen=True):
    first: int
    slots: list[Slot]
    table: int | None = None


def bands_of(document: Document) -> list[Band]:
    edges = _column_edges(document)
    bands: list[Band] = []
    spans: dict[int, list[tuple[int, Slot]]] = defaultdict(list)  # by table: (last row, cell)
    row = column = None
    count = 0
    for index, block in enumerate(document.blocks):
        cell = block.cell
        for piece in _pieces(index, block.text):
            if cell is None:
                bands.append(Band(index, [Slot(0, 1, [piece])]))
                row = None
                continue
            same_row = row == (cell.table, cell.row)
            if not same_row or count >= _MOST_PIECES * max(1, len(bands[-1].slots)):
                spans[cell.table] = [(last, slot) for last, slot in spans[cell.table] if last >= cell.row]
                carried = [Slot(slot.left, slot.right, [], False) for _, slot in spans[cell.table]]
                bands.append(Band(index, carried, cell.table))
                row, column, count = (cell.table, cell.row), None, 0
            if column != cell.column:
                left, right = edges[cell.table][cell.column], edges[cell.table][cell.column + cell.columns]
                bands[-1].slots.append(Slot(left, right, [], not same_row or count > 0))
                if cell.rows > 1:
                    spans[cell.table].append((cell.row + cell.rows - 1, bands[-1].slots[-1]))
                column = cell.column
            bands[-1].slots[-1].pieces.append(piece)
            count += 1
    return bands


def _pieces(index: int, text: str) -> Iterator[Piece]:
    start = 0
    while len(text) - start > _LONGEST_PIECE:
        limit = start + _LONGEST_PIECE
        end = max(text.rfind("。", start, limit), text.rfind(". ", start, limit)) + 1 or limit
        yield Piece(index, start, end)
        start = end
    yield Piece(index, start, len(text))


def _column_edges(document: Document) -> dict[int, list[float]]:
    """A column's width follows its longest text, within bounds."""
    longest: dict[int, list[int]] = defaultdict(list)
    for block in document.blocks:
        if cell := block.cell:
            lengths = longest[cell.table]
            lengths += [0] * (cell.column + cell.columns - len(lengths))
            if cell.columns == 1:
                text = block.text[:60]
                lengths[cell.column] = max(lengths[cell.column], len(text) * (1 if text.isascii() else 2))
    edges = {}
    for table, lengths in longest.items():
        sums = list(accumulate((3 + min(length, 16) + length / 4 for length in lengths), initial=0.0))
        edges[table] = [edge / sums[-1] for edge in sums]
    return edges
