"""A table as columns of numbers under their heads."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby

from msgspec import Struct

from clausegate.checks.computed.mechanical.verdicts import figure, percent
from clausegate.checks.context import Context
from clausegate.domain.document import Evidence
from clausegate.facts.patterns import pattern
from clausegate.facts.quantities import amounts, dates, numbers, shares

_TOTAL_ROW = (
    r"(?:[^\x00-\x7f，。]{0,6}(?:合计|总计|共计|小计)|(?:合同|含税)?总(?:价款?|金?额|费用))"
    r"(?:[（：].*|金额.*|人民币.*|大写.*)?|(?:grand |sub-? ?)?total\b.*"
)
_NOT_A_QUANTITY = (
    r"序号|编号|型号|规格|代码|日期|时间|电话|账号(?!数)|期[次数]$|备注|^no\b|^#|^item$|date|code|sku"
)
_WORTH_ADDING = r"[额价费款金资计元%]|比|amount|total|fee|price|cost|payment|percent|share"
_HEAD_ROWS = 4

Cells = dict[tuple[int, int], list[Evidence]]


class Value(Struct, frozen=True):
    """A percentage is held as a fraction."""

    number: Decimal
    place: Evidence
    is_share: bool = False

    @property
    def shown(self) -> str:
        return percent(self.number * 100) if self.is_share else figure(self.number)


class Row(Struct, frozen=True):
    texts: dict[int, str]
    values: dict[int, Value]
    total: bool

    def says(self, expression: str) -> bool:
        return any(pattern(expression).search(text) for text in self.texts.values())


class Grid(Struct, frozen=True):
    heads: dict[int, str]
    rows: list[Row]
    first: int
    last: int

    @property
    def items(self) -> list[Row]:
        return [row for row in self.rows if not row.total and row.values and not row.says("^其中|^of which")]

    def columns(self, expression: str = "") -> list[int]:
        """The columns of numbers whose head matches."""
        filled = {column for row in self.items for column in row.values}
        return [c for c in sorted(filled) if pattern(expression).search(self.heads.get(c, ""))]


def grids(context: Context) -> list[Grid]:
    evidence = context.document.evidence
    tables = [
        {at: [evidence(block) for block in blocks] for at, blocks in cells.items()}
        for cells in context.text.tables.values()
        if any(
            pattern(_WORTH_ADDING).search(context.text.plain[blocks[0]][:40].lower())
            for (row, _), blocks in cells.items()
            if row < _HEAD_ROWS
        )
    ]
    return [grid for cells in (*tables, *_typed_tables(context)) if (grid := _grid(context, cells))]


def _typed_tables(context: Context) -> Iterator[Cells]:
    """Consecutive paragraphs whose columns are set off by tabs or bars."""
    blocks = context.document.blocks

    def columns(index: int) -> int:
        text = blocks[index].text
        return 0 if blocks[index].cell else text.count("\t") + text.count("|")

    lines = [(index, count) for index in range(len(blocks)) if (count := columns(index))]
    for _, table in groupby(enumerate(lines), key=lambda line: (line[1][0] - line[0], line[1][1])):
        rows = [index for _, (index, _) in table]
        if len(rows) > 1:
            yield {
                (row, column): [context.document.evidence(row, cell.start(), cell.end() - 1)]
                for row in rows
                for column, cell in enumerate(pattern(r"[^\t|]*[\t|]").finditer(blocks[row].text + "|"))
            }


def _grid(context: Context, cells: Cells) -> Grid | None:
    lines: dict[int, dict[int, str]] = {}
    for (row, column), places in cells.items():
        text = " ".join(context.text.plain[p.block][p.start : p.end] for p in places).strip().lower()
        lines.setdefault(row, {})[column] = text if text.isascii() else text.replace(" ", "")
    order = sorted(lines)
    top = next((row for row in order[:_HEAD_ROWS] if sum(map(bool, lines[row].values())) > 1), None)
    if top is None:
        return None
    heads = lines[top]
    rows = []
    for row in order[order.index(top) + 1 :]:
        texts = lines[row]
        total = any(pattern(_TOTAL_ROW).fullmatch(text) for text in [t for t in texts.values() if t][:2])
        values = {}
        for column, text in texts.items():
            head = heads.get(column, "")
            if text and (total or not pattern(_NOT_A_QUANTITY).search(head)):
                place = next(place for place in cells[row, column] if place.quote.strip())
                if value := _value(text, head, total, place):
                    values[column] = value
        rows.append(Row(texts, values, total))
    held = [place.block for places in cells.values() for place in places]
    return Grid(heads, rows, min(held), max(held))


def _value(text: str, head: str, total: bool, place: Evidence) -> Value | None:
    found = numbers(text) if total or len(text) < 24 else ()
    if not found or dates(text):
        return None
    if money := amounts(text):
        figures = [amount for amount in money if not amount.in_words] or money
        return Value(figures[0].value, place) if len(figures) == 1 else None
    if (share := shares(text)) and share[0].start == 0 and share[0].end == len(text):
        return Value(share[0].percent / 100, place, True)
    number = found[0]
    if (
        len(found) > 1
        or number.in_words
        or text[: number.start] not in ("", "-")
        or len(text) - number.end > 8
    ):
        return None
    if "%" in head and "税" not in head.replace("税率", ""):
        return Value(number.value / 100, place, True)
    return Value(number.value * (10000 if "万元" in head else 1) * (-1 if number.start else 1), place)
