"""Ruled tables, found by pdfplumber's geometry from the lines drawn on a page."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from clausegate.documents.layout.page import Rect

_TOLERANCE = 3
_MOST_RULES = 400


class Table(Struct, frozen=True):
    """Each cell is its row, column, row span, column span and outline."""

    rect: Rect
    cells: tuple[tuple[int, int, int, int, Rect], ...]


def joined(rules: Sequence[Rect]) -> tuple[list[Rect], list[Rect]]:
    """The level and the upright rules, with pieces that continue one another made one."""
    level = _merged([rule for rule in rules if rule[2] - rule[0] > rule[3] - rule[1]])
    upright = _merged([(t, x, b, r) for x, t, r, b in rules if r - x <= b - t])
    return level, [(x, t, r, b) for t, x, b, r in upright]


def _merged(rules: list[Rect]) -> list[Rect]:
    heights: dict[float, float] = {}
    height = float("-inf")
    for top in sorted({rule[1] for rule in rules}):
        height = heights[top] = top if top - height > _TOLERANCE else height
    merged: list[Rect] = []
    for height, left, right in sorted((heights[rule[1]], rule[0], rule[2]) for rule in rules):
        if merged and merged[-1][1] == height and left <= merged[-1][2] + _TOLERANCE:
            merged[-1] = (merged[-1][0], height, max(right, merged[-1][2]), height)
        else:
            merged.append((left, height, right, height))
    return merged


def tables_of(level: list[Rect], upright: list[Rect]) -> list[Table]:
    """A frame around the text, with one column only, is no table; nor is a drawing of hundreds of lines."""
    if len(level) < 2 or len({rule[0] for rule in upright}) < 3 or len(level) + len(upright) > _MOST_RULES:
        return []
    from pdfplumber.table import cells_to_tables, edges_to_intersections, intersections_to_cells

    edges = [_edge(rule, "h") for rule in level] + [_edge(rule, "v") for rule in upright]
    cells = intersections_to_cells(edges_to_intersections(edges, _TOLERANCE, _TOLERANCE))
    tables = (_table(group) for group in cells_to_tables(cells) if len({cell[0] for cell in group}) > 1)
    return sorted(tables, key=lambda table: table.rect[1])


def _edge(rule: Rect, orientation: str) -> dict[str, Any]:
    return dict(zip(("x0", "top", "x1", "bottom"), rule, strict=True), orientation=orientation)


def _table(cells: Sequence[Rect]) -> Table:
    xs = sorted({x for cell in cells for x in cell[::2]})
    ys = sorted({y for cell in cells for y in cell[1::2]})
    placed = []
    for cell in cells:
        row, column = ys.index(cell[1]), xs.index(cell[0])
        placed.append((row, column, ys.index(cell[3]) - row, xs.index(cell[2]) - column, cell))
    return Table((xs[0], ys[0], xs[-1], ys[-1]), tuple(sorted(placed)))
