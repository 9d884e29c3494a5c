"""Parts must make their whole: instalments, shares, breakdowns and multiples."""

from collections.abc import Iterator
from itertools import chain

from clausegate.checks.computed.mechanical.breakdowns import breakdowns
from clausegate.checks.computed.mechanical.multiples import products, shares_of
from clausegate.checks.computed.mechanical.percentages import percentages
from clausegate.checks.computed.mechanical.sums import all_sums
from clausegate.checks.computed.mechanical.table_arithmetic import schedules
from clausegate.checks.computed.mechanical.verdicts import summary
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict, computed
from clausegate.library.schema import Check


@computed
def check(context: Context, _: Check) -> Iterator[Verdict]:
    money = all_sums(context)
    found = chain(
        percentages(context),
        breakdowns(context, money),
        shares_of(context, money),
        products(context, money),
        schedules(context),
    )
    return summary(context, _one_a_paragraph(found))


def _one_a_paragraph(verdicts: Iterator[Verdict]) -> Iterator[Verdict]:
    """One wrong figure upsets several sums. It is reported by the first."""
    faulty: set[int] = set()
    for verdict in verdicts:
        if verdict.outcome != "risk":
            yield verdict
        elif verdict.evidence[0].block not in faulty:
            faulty.update(quoted.block for quoted in verdict.evidence)
            yield verdict
