"""Pages to blocks: margins set aside, tables cut into cells, and lines rejoined into paragraphs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from msgspec.structs import replace

from clausegate.documents import breaks
from clausegate.documents.fold import is_wide
from clausegate.documents.layout.lines import Line, columns_of, line_of, rows_of, with_blanks
from clausegate.documents.layout.margins import Rows, strip_margins
from clausegate.documents.layout.page import Page, Rect, Run
from clausegate.documents.layout.tables import Table, joined, tables_of
from clausegate.domain.document import Block, Box, Cell
from clausegate.domain.errors import Progress, no_progress

_CELL_PADDING = 5


def blocks_of_pages(pages: Sequence[Page], progress: Progress = no_progress) -> list[Block]:
    rows = [rows_of(page.runs) for page in pages]
    margins = strip_margins(pages, rows)
    flow = _Flow(_frames(pages, rows))
    for page, held in zip(pages, rows, strict=True):
        progress(len(pages), len(pages))
        flow.add(page, held)
    return [*_paragraphs(flow.lines), *margins]


def _frames(pages: Sequence[Page], rows: list[Rows]) -> list[tuple[float, float]]:
    """The text's edges on each page. A page with no full line takes those of other pages of its width."""
    own: list[tuple[float, float] | None] = []
    usual: dict[int, list[tuple[float, float]]] = {}
    for page, held in zip(pages, rows, strict=True):
        left = min((row[0].left for row in held), default=0)
        rights = sorted(row[-1].right for row in held if row[-1].right > 0.75 * page.width)
        own.append((left, rights[len(rights) * 3 // 4]) if len(rights) > 3 else None)
        if frame := own[-1]:
            usual.setdefault(round(page.width), []).append(frame)
    typical = {width: sorted(seen, key=lambda f: f[1])[len(seen) // 2] for width, seen in usual.items()}
    frames = []
    for page, held, frame in zip(pages, rows, own, strict=True):
        left = min((row[0].left for row in held), default=0)
        right = max([0.75 * page.width, *(row[-1].right for row in held)])
        frames.append(frame or typical.get(round(page.width), (left, right)))
    return frames


class _Flow:
    """The lines of one page after another. A table that a page break cuts keeps its number."""

    def __init__(self, frames: list[tuple[float, float]]) -> None:
        self.frames = iter(frames)
        self.lines: list[Line] = []
        self.tables = 0
        self.rows = 0
        self.columns: list[int] = []

    def add(self, page: Page, rows: Rows) -> None:
        frame = next(self.frames)
        level, upright = joined(page.rules)
        tables = tables_of(level, upright)
        underlines = [
            r for r in level if not any(abs(r[0] - u[0]) < 3 and u[1] - 3 < r[1] < u[3] + 3 for u in upright)
        ]
        held: dict[tuple[int, int], list[Run]] = {}
        free = [rest for row in rows if (rest := [run for run in row if not _place(run, tables, held)])]
        free = [with_blanks(row, underlines) for row in free]
        for number, table in enumerate(tables):
            above = [row for row in free if row[0].middle < table.rect[1]]
            self._text(above, page, frame)
            free = free[len(above) :]
            if any(key[0] == number for key in held):
                cells = [rows_of(held.get((number, at), ())) for at in range(len(table.cells))]
                self._table(
                    table,
                    [
                        [with_blanks(row, _under(underlines, c[4])) for row in r]
                        for c, r in zip(table.cells, cells, strict=True)
                    ],
                    page,
                )
        self._text(free, page, frame)

    def _text(self, rows: Rows, page: Page, frame: tuple[float, float]) -> None:
        for stretch, edges in columns_of(rows, frame):
            self.lines += (line_of(row, page, edges) for row in stretch)

    def _table(self, table: Table, cells: list[Rows], page: Page) -> None:
        columns = sorted({round(cell[4][0] / 4) for cell in table.cells})
        last = self.lines[-1] if self.lines else None
        if not (last and last.cell and last.page < page.number and columns == self.columns):
            self.tables, self.rows, self.columns = self.tables + 1, 0, columns
        for (row, column, height, width, rect), rows in zip(table.cells, cells, strict=True):
            cell = Cell(self.tables - 1, self.rows + row, column, height, width)
            frame = (rect[0] + _CELL_PADDING, rect[2] - _CELL_PADDING)
            self.lines += (line_of(each, page, frame, cell) for each in rows or [[Run("", *rect, 1)]])
        self.rows += max(row + height for row, _, height, _, _ in table.cells)


def _under(rules: list[Rect], cell: Rect) -> list[Rect]:
    return [rule for rule in rules if cell[0] < rule[0] and rule[2] < cell[2]]


def _place(run: Run, tables: list[Table], held: dict[tuple[int, int], list[Run]]) -> bool:
    """Puts a run into `held` under its table and cell, if it stands in one."""
    for number, table in enumerate(tables):
        if run.within(table.rect):
            for at, cell in enumerate(table.cells):
                if run.within(cell[4]):
                    held.setdefault((number, at), []).append(run)
                    return True
    return False


def _paragraphs(lines: list[Line]) -> Iterator[Block]:
    if not lines:
        return
    sizes = Counter(round(line.size) for line in lines if len(line.text) > 12)
    body = sizes.most_common(1)[0][0] if sizes else lines[0].size
    steps = [
        (b.top - a.top) / a.size
        for a, b in pairwise(lines)
        if _wraps(a, b) and b.top > a.top and not breaks.is_finished(a.text)
    ]
    pitch = median(steps) if steps else 1.6
    held = [lines[0]]
    for line in lines[1:]:
        if not _continues(held, line, pitch):
            yield _block(held, body)
            held = []
        held.append(line)
    yield _block(held, body)


def _wraps(before: Line, line: Line) -> bool:
    """Whether the first word of `line` would not have fitted at the end of `before`."""
    if not before.text or not line.text or before.cell != line.cell:
        return False
    first = line.text.split(maxsplit=1)[0]
    needed = 2.2 if is_wide(first[0]) else 1.5 + 0.55 * min(len(first), 20)
    return before.right + needed * before.size > before.frame[1]


def _continues(held: list[Line], line: Line, pitch: float) -> bool:
    before = held[-1]
    if not before.text or not line.text or before.cell != line.cell:
        return False
    if breaks.runs_on(before.text, line.text):
        return True
    if not _wraps(before, line) or breaks.opens_paragraph(before.text, line.text):
        return False
    if abs(line.size - before.size) > (0.45 if line.ocr else 0.2) * before.size:
        return False
    step = (line.top - before.top) / before.size if line.page == before.page else 0
    indent = (line.left - line.frame[0] - before.left + before.frame[0]) / before.size
    if not breaks.is_finished(before.text):
        heading = line.bold and not before.bold and _is_centred(line)
        return (
            step < 1.45 * pitch and not heading and not (before.text[-1].isdigit() and "...." in before.text)
        )
    starts_alike = len(held) == 1 and abs(indent) < 0.8 and not before.text.endswith("；")
    return (
        step < 1.15 * pitch
        and indent < 0.8
        and line.bold == before.bold
        and not (starts_alike and is_wide(before.text[-1]))
    )


def _is_centred(line: Line) -> bool:
    before, after = line.left - line.frame[0], line.frame[1] - line.right
    return min(before, after) > 3 * line.size and abs(before - after) < 3 * line.size


def _block(lines: list[Line], body: float) -> Block:
    first = lines[0]
    pieces: list[str] = []
    boxes: list[Box] = []
    length = 0
    for line in lines:
        gap = breaks.glue(pieces[-1], line.text) if pieces else ""
        at = length + len(gap)
        boxes += (replace(box, start=box.start + at, end=box.end + at) for box in line.boxes if line.text)
        pieces.append(gap + line.text)
        length = at + len(line.text)
    standing_out = all(line.bold for line in lines) or first.size > (1.35 if first.ocr else 1.15) * body
    return Block(
        "".join(pieces),
        kind="cell" if first.cell else "paragraph",
        cell=first.cell,
        prominent=standing_out or (not first.cell and _is_centred(first)),
        page=first.page,
        ocr=any(line.ocr for line in lines),
        boxes=tuple(boxes),
    )
