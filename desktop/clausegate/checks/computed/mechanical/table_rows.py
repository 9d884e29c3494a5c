"""Each row of a table must obey the table's rule, such as quantity times unit price."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import combinations
from math import prod

from msgspec import Struct

from clausegate.checks.computed.mechanical.grid import Grid, Row
from clausegate.checks.computed.mechanical.sums import same, total_of
from clausegate.checks.computed.mechanical.verdicts import agreed, conflict, figure
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict
from clausegate.facts.patterns import pattern

_QUANTITY = (
    r"数量|(?<![系倍基指])数(?:$|（)|面积|工时|工程量|重量|课时|人[天月]"
    r"|quantity|qty|units|hours|days|seats|users"
)
_UNIT_PRICE = r"单价|每|/|标准|费率|unit (?:price|cost)|rate|per |each"
_MOST_COLUMNS = 8


class _Formula(Struct, frozen=True):
    """What the other columns of a row must come to."""

    columns: tuple[int, ...]
    sign: str
    times: int = 1

    def of(self, row: Row) -> Decimal | None:
        if not all(column in row.values for column in self.columns):
            return None
        values = [row.values[column].number for column in self.columns]
        return total_of(values) if self.sign == "+" else prod(values, start=Decimal(self.times))


def _formula(grid: Grid, result: int) -> _Formula | None:
    """The rule that most rows obey; failing that, quantity times unit price as the heads say."""
    others = [column for column in grid.columns() if column != result][-_MOST_COLUMNS:]
    earlier = [column for column in others if column < result]
    rows = [row for row in grid.items if result in row.values]
    quantities = [c for c in grid.columns(_QUANTITY) if c in others and c not in grid.columns("单价|元")]
    prices = [c for c in grid.columns(_UNIT_PRICE) if c in others and c not in quantities]
    headed = _Formula(tuple(sorted((*quantities, *prices))), "×") if quantities and len(prices) == 1 else None
    candidates = [headed, _Formula(headed.columns, "×", 12)] if headed else []
    summed = len(earlier) > 1 and not (quantities or prices) and result in grid.columns("^[合总小]计|^total")
    candidates += (_Formula(chosen, "×") for size in (2, 3) for chosen in combinations(earlier, size))
    candidates += (_Formula((column,), "×", 12) for column in earlier)
    candidates += (_Formula(tuple(earlier[first:]), "+") for first in range(len(earlier) - 1))

    def obeyed(formula: _Formula) -> int:
        return sum(
            (due := formula.of(row)) is not None and same(due, row.values[result].number) for row in rows[:40]
        )

    best = max(candidates, key=obeyed, default=None)
    if best and obeyed(best) >= max(min(len(rows), 40) / 2, 1 if headed or len(rows) < 3 else 2):
        return best
    if summed and len(rows) < 3:  # a table laid on its side
        return _Formula(tuple(earlier), "+")
    plain = headed and len(grid.columns()) == len(headed.columns) + 1 and len(rows) < 3
    return headed if plain and not pattern("单价|unit").search(grid.heads.get(result, "")) else None


def worked_rows(
    context: Context, grid: Grid, result: int, corrections: dict[int, Decimal]
) -> Iterator[Verdict]:
    if not (formula := _formula(grid, result)):
        return
    for row in grid.items:
        due = formula.of(row)
        if due is None or not (stated := row.values.get(result)) or not stated.number:
            continue
        factors = [row.values[column] for column in formula.columns]
        places = [stated.place, *(value.place for value in factors)]
        # A unit price rounded to the fen is out by up to half a fen for each unit.
        rounding = min(abs(value.number) for value in factors) / 200 if formula.sign == "×" else 0
        if same(due, stated.number) or abs(due - stated.number) <= rounding:
            yield agreed(*places)
        elif not row.says("折|优惠|赠|免|包干|discount|waive|free") and not _timed(row, due, stated.number):
            corrections[result] = corrections.get(result, Decimal(0)) + due - stated.number
            shown = [*(factor.shown for factor in factors), *(["12"] if formula.times > 1 else [])]
            working = f"{f' {formula.sign} '.join(shown)} = {figure(due)}"
            name = next((text for text in row.texts.values() if not text.isdigit()), "")[:24]
            yield conflict(
                context,
                places,
                f"表中“{name}”一行：{working}，所列却是{figure(stated.number)}。",
                f"In the row “{name}”, {working}, but the table shows {figure(stated.number)}.",
            )


def _timed(row: Row, due: Decimal, stated: Decimal) -> bool:
    """A monthly price in a table of yearly amounts."""
    return row.says("月|month") and same(due * 12, stated)
