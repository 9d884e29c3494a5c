"""Runs gathered into lines, in reading order whatever order they were drawn in."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from msgspec import Struct
from msgspec.structs import replace

from clausegate.documents.fold import is_wide
from clausegate.documents.layout.page import Page, Rect, Run
from clausegate.domain.document import Box, Cell

_LEAST_COLUMN_LINES = 6


class Line(Struct, frozen=True):
    """`frame` is the left and right edge of the column or cell that holds the line."""

    text: str
    boxes: tuple[Box, ...]
    page: int
    left: float
    top: float
    right: float
    bottom: float
    size: float
    bold: bool
    ocr: bool
    frame: tuple[float, float]
    cell: Cell | None = None


def rows_of(runs: Iterable[Run]) -> list[list[Run]]:
    """Runs at one height, top to bottom and left to right, without the copies that overprinted bold makes."""
    rows: list[list[Run]] = []
    anchor = None
    for run in sorted(runs, key=lambda run: run.top + run.bottom):
        if anchor is None or run.middle - anchor.middle > 0.5 * max(anchor.size, run.size):
            rows.append([])
            anchor = run
        elif run.size > anchor.size:
            anchor = run
        rows[-1].append(run)
    return [layer for row in rows for layer in _layers(_once(sorted(row, key=lambda run: run.left)))]


def overprinted(runs: Iterable[Run]) -> bool:
    """Whether different words were printed one on top of another."""
    rows = rows_of(runs)
    return any(
        abs(a[0].middle - b[0].middle) < 0.2 * a[0].size and _collide(b[0], a) for a, b in pairwise(rows)
    )


def _collide(run: Run, row: list[Run]) -> bool:
    return any(min(run.right, other.right) - max(run.left, other.left) > 1.8 * run.size for other in row)


def _layers(row: list[Run]) -> list[list[Run]]:
    """Words printed over one another become separate rows, rather than one of mingled words."""
    layers: list[list[Run]] = []
    for run in row:
        free = (
            layer for layer in layers if "_" in run.text + layer[-1].text or not _collide(run, layer[-1:])
        )
        if layer := next(free, None):
            layer.append(run)
        else:
            layers.append([run])
    return layers


def _once(row: list[Run]) -> list[Run]:
    kept = row[:1]
    for run in row[1:]:
        last = kept[-1]
        if run.text.strip() == last.text.strip() and run.left - last.left < 0.3 * (last.right - last.left):
            kept[-1] = replace(last, bold=True)
        else:
            kept.append(run)
    return kept


def with_blanks(row: list[Run], underlines: Sequence[Rect]) -> list[Run]:
    """A rule under a line of text, with nothing written on it, is a blank."""
    size, bottom, middle = row[0].size, row[0].bottom, row[0].middle
    blanks = [
        Run("_" * min(round((right - left) / size) + 2, 12), left, row[0].top, right, bottom, size)
        for left, top, right, _ in underlines
        if middle < top < bottom + 0.45 * size
        and right - left > 0.9 * size
        and not any(min(right, run.right) - max(left, run.left) > 0.3 * size for run in row)
    ]
    return sorted(row + blanks, key=lambda run: run.left) if blanks else row


def columns_of(
    rows: list[list[Run]], frame: tuple[float, float]
) -> list[tuple[list[list[Run]], tuple[float, float]]]:
    """Stretches of rows, each with its frame. Two columns of running text come one after the other."""
    left, right = frame
    gutter, width = (left + right) / 2, right - left
    stretches = []
    for apart, group in groupby(rows, lambda row: not any(r.left - 2 < gutter < r.right + 2 for r in row)):
        held = list(group)
        first = [side for row in held if (side := [run for run in row if run.left < gutter])]
        second = [side for row in held if (side := [run for run in row if run.left >= gutter])]
        if apart and all(_is_running_text(side, width) for side in (first, second)):
            edge = max(row[-1].right for row in first)
            stretches += [(first, (left, edge)), (second, (min(row[0].left for row in second), right))]
        else:
            stretches.append((held, frame))
    return stretches


def _is_running_text(rows: list[list[Run]], width: float) -> bool:
    filled = (sum(run.right - run.left for run in row if "__" not in run.text) > 0.36 * width for row in rows)
    return sum(filled) >= max(_LEAST_COLUMN_LINES, len(rows) / 3)


def line_of(row: list[Run], page: Page, frame: tuple[float, float], cell: Cell | None = None) -> Line:
    text, boxes = "", []
    for at, run in enumerate(row):
        if at:
            text += _space(row[at - 1], run)
        boxes.append(page.box(run, len(text), len(text) + len(run.text.rstrip())))
        text += run.text
    main = max(row, key=lambda run: len(run.text))
    bold, ocr = all(run.bold for run in row), any(run.ocr for run in row)
    right = max(run.right for run in row)
    place = (row[0].left, main.top, right, main.bottom)
    return Line(text.rstrip(), tuple(boxes), page.number, *place, main.size, bold, ocr, frame, cell)


def _space(before: Run, run: Run) -> str:
    gap = (run.left - before.right) / max(before.size, run.size)
    if gap > 1.8:
        return "  "
    if before.text.endswith(" "):
        return ""
    if is_wide(before.text[-1]) or is_wide(run.text[0]):
        return " " if gap > 0.45 and "_" not in (before.text[-1], run.text[0]) else ""
    return " " if gap > 0.16 or run.ocr else ""
