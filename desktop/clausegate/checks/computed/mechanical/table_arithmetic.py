"""Rows must multiply out, columns must add up, and a price table must come to the price."""

from collections.abc import Iterator
from decimal import Decimal

from clausegate.checks.computed.mechanical.grid import Grid, Row, Value, grids
from clausegate.checks.computed.mechanical.sums import TOTAL, all_sums, comparable, same, total_of
from clausegate.checks.computed.mechanical.table_rows import worked_rows
from clausegate.checks.computed.mechanical.verdicts import agreed, conflict, doubt, figure, percent, summary
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict, computed
from clausegate.facts.patterns import pattern
from clausegate.library.schema import Check

_MONEY = r"金额|[小合总]计|[总合]价|[费款额金资]|价|元|amount|total|fee|price|cost|payment"
_SCHEDULE = r"付款|支付|还款|期次|分期|节点|payment|instal|milestone"
_PROPORTION = r"比例|占比|份额|百分比|%|percent|share"
_BEFORE_TAX = r"不含税|未税|税前|税[率额金]|增值税|价税|\d%|tax"
_TAXES = tuple(1 + Decimal(rate) / 100 for rate in (1, 3, 5, 6, 9, 13))


@computed
def check(context: Context, _: Check) -> Iterator[Verdict]:
    return summary(context, (verdict for grid in grids(context) for verdict in _table(context, grid)))


def schedules(context: Context) -> Iterator[Verdict]:
    """A table of instalments with no total row is judged as instalments are."""
    for grid in grids(context):
        if _is_schedule(grid):
            yield from _untotalled(context, grid)


def _is_schedule(grid: Grid) -> bool:
    return not any(row.total for row in grid.rows) and bool(
        pattern(_SCHEDULE).search(" ".join(grid.heads.values()))
    )


def _table(context: Context, grid: Grid) -> Iterator[Verdict]:
    found: list[Verdict] = []
    corrections: dict[int, Decimal] = {}
    for column in reversed(grid.columns(_MONEY)[-3:]):
        if not any(verdict.outcome == "risk" for verdict in found):
            found += worked_rows(context, grid, column, corrections)
    found += _totals(context, grid, corrections)
    yield from found
    if any(verdict.outcome == "risk" for verdict in found) or _is_schedule(grid):
        return
    totals = [row for row in grid.rows if row.total and row.values]
    if totals:
        stated = max(totals[-1].values.values(), key=lambda value: value.number)
        yield from _against_price(context, grid, [stated])
        yield from _proportions(context, grid, stated.number)
    else:
        yield from _untotalled(context, grid)


def _money_column(grid: Grid) -> int | None:
    amounts = [c for c in grid.columns(_MONEY) if c not in grid.columns("单价|比例|率|unit|rate|%")]
    return amounts[-1] if amounts else None


def _totals(context: Context, grid: Grid, corrections: dict[int, Decimal]) -> Iterator[Verdict]:
    items = grid.items
    money = _money_column(grid)
    for index, row in enumerate(grid.rows):
        if not row.total:
            continue
        values = row.values
        if money is not None and money not in values and values:
            # A merged total cell stands in no particular column.
            largest = max(values.values(), key=lambda value: value.number)
            merged = len(row.texts) < len(grid.heads) or row.says("[元¥$]")
            values = {money: largest} if merged else values
        for column, stated in values.items():
            above = [r for r in grid.rows[:index] if column in r.values and (r.total or r in items)]
            if above and column not in grid.columns("单价|率|unit|rate"):
                yield from _column(context, grid, column, above, stated, corrections.get(column, Decimal(0)))


def _column(
    context: Context, grid: Grid, column: int, above: list[Row], stated: Value, correction: Decimal
) -> Iterator[Verdict]:
    def added(rows: list[Row]) -> Decimal:
        signs = (-1 if row.says("优惠|折扣|减免|discount") else 1 for row in rows)
        return total_of(
            min(n := row.values[column].number, n * sign) for row, sign in zip(rows, signs, strict=True)
        )

    since = max((index + 1 for index, row in enumerate(above) if row.total), default=0)
    items = [row for row in above if not row.total]
    outermost = [row for row in items if not pattern(r"\d+\.\d").match(next(iter(row.texts.values())))]
    readings = [
        above[since:],
        items,
        [r for r in above[:since] if r.total] + above[since:],
        above[max(since - 1, 0) :],
        outermost,
    ]
    scale = 100 if stated.is_share else 1
    if any(
        same((added(rows) + fix) * scale, stated.number * scale)
        for rows in readings
        for fix in (0, correction)
    ):
        yield agreed(stated.place)
        return
    rows = above[since:] or items
    total = added(rows)
    head = grid.heads.get(column, "")
    places = [stated.place, *(row.values[column].place for row in rows)]
    net = pattern(_BEFORE_TAX).search(head) or any(row.says(_BEFORE_TAX) for row in grid.rows)
    if net and any(same(total * tax, stated.number) for tax in _TAXES):
        yield agreed(stated.place)
    elif total < stated.number and any(
        not row.total
        and column not in row.values
        and pattern(r"\d|待|__|tb[dc]").search(row.texts.get(column, ""))
        for row in grid.rows
    ):
        yield doubt(
            context,
            places,
            f"“{head}”一列有无法相加的单元格。",
            f"The column “{head}” has cells that cannot be added.",
            minor=True,
        )
    elif column == _money_column(grid) or stated.is_share or comparable(total, stated.number):
        shown = Value(total, stated.place, stated.is_share).shown
        yield conflict(
            context,
            places,
            f"表中“{head}”一列相加为{shown}，合计却是{stated.shown}。",
            f"The column “{head}” adds up to {shown}, but its total is given as {stated.shown}.",
        )


def _untotalled(context: Context, grid: Grid) -> Iterator[Verdict]:
    rows = grid.items
    for column in grid.columns(_PROPORTION):
        values = [row.values[column] for row in rows if column in row.values]
        total = total_of(value.number for value in values) * 100
        whole = _is_schedule(grid) or pattern("出资|持股|分配|份额").search(grid.heads[column])
        if whole and len(values) == len(grid.rows) > 1 and all(value.is_share for value in values):
            if same(total, Decimal(100)):
                yield agreed(values[0].place)
            elif 70 <= total <= 130:
                yield conflict(
                    context,
                    [value.place for value in values],
                    f"表中“{grid.heads[column]}”一列合计为{percent(total)}，不是100%。",
                    f"The column “{grid.heads[column]}” comes to {percent(total)}, not 100%.",
                )
                return
    money = _money_column(grid)
    if money is not None and rows and all(money in row.values for row in grid.rows):
        yield from _against_price(context, grid, [row.values[money] for row in rows])


def _proportions(context: Context, grid: Grid, total: Decimal) -> Iterator[Verdict]:
    """Each row's percentage of the total, against its amount."""
    money, columns = _money_column(grid), grid.columns("比例|占比")
    if money is None or len(columns) != 1 or not total:
        return
    pairs = [
        (r.values[columns[0]], r.values[money]) for r in grid.items if {columns[0], money} <= r.values.keys()
    ]
    if (
        same(total_of(share.number for share, _ in pairs) * 100, Decimal(100))
        and "出资" not in grid.heads[money]
    ):
        for share, amount in pairs:
            if abs(amount.number / total - share.number) > Decimal("0.006"):
                working = f"{figure(total)} × {share.shown} = {figure(total * share.number)}"
                yield conflict(
                    context,
                    [amount.place, share.place],
                    f"{working}，表中所列却是{figure(amount.number)}。",
                    f"{working}, but the table shows {figure(amount.number)}.",
                )


def _against_price(context: Context, grid: Grid, values: list[Value]) -> Iterator[Verdict]:
    total = total_of(value.number for value in values)
    prose = [found for found in all_sums(context) if not grid.first <= found.sentence.block <= grid.last]
    if stated := next((found for found in prose if same(found.value, total)), None):
        yield agreed(values[0].place, stated.place(context))
        return
    price = context.case.price
    for found in prose:
        beside = grid.first - 2 <= found.sentence.block <= grid.last + 2
        priced = (
            price
            and found.value == price[0]
            and (beside or len(context.text.tables) < 2 or _is_schedule(grid))
        )
        if not (priced or (beside and found.says(TOTAL))) or not comparable(total, found.value):
            continue
        gap = abs(total - found.value)
        if (
            any(
                same(other.value, gap)
                and other.says("[费税]|优惠|已|定金|预付|fee|tax")
                and abs(other.sentence.block - found.sentence.block) < 3
                for other in prose
            )
            or (
                "税" in "".join(grid.heads.values()) and any(same(total * tax, found.value) for tax in _TAXES)
            )
            or (found.value < total and pattern("优惠|折|discount").search(found.sentence.text))
            or any(same(value.number, found.value) for row in grid.rows for value in row.values.values())
        ):
            return
        yield conflict(
            context,
            [found.place(context), *(value.place for value in values)],
            f"表中金额合计为{figure(total)}，正文所写总额却是{figure(found.value)}。",
            f"The table comes to {figure(total)}, but the text gives the total as {figure(found.value)}.",
        )
        return
