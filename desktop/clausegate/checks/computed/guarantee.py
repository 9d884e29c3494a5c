"""A guarantee against the debt that it secures: its period, and the rate that the guarantor pays."""

from collections.abc import Iterator
from datetime import date

from clausegate.checks.context import Context
from clausegate.checks.limits import readings
from clausegate.checks.shapes import left_open, select, undecided
from clausegate.checks.verdict import Verdict, computed
from clausegate.facts import quantities
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check


@computed
def period_too_short(context: Context, check: Check) -> Iterator[Verdict]:
    """Said outright (与借款期限相同), or shown by the two dates or the two lengths."""
    sure, _, rest = select(context, check)
    stated = [
        s for s in rest if context.holds("{surety-period}", s) or context.holds("heading:{surety-period}", s)
    ]
    debts = [s for s in context.text.search(context.pattern("{debt-term}")) if s not in stated]
    if sure:
        yield Verdict("risk", context.quote(sure))
        return
    for period in (s for s in stated if context.holds("no:{after-due}", s)):
        ends = _last_day(period)
        if ends and (dated := [(due, debt) for debt in debts if (due := _last_day(debt))]):
            due, debt = max(dated, key=lambda pair: pair[0])
            detail = f"保证期间至{ends}，主债务于{due}到期。"
            yield Verdict("risk" if ends <= due else "satisfied", context.quote([period, debt]), detail)
            return
        for debt in debts:
            mine, theirs = readings(period.text, "months"), readings(debt.text, "months")
            if mine and theirs and mine[0].value <= theirs[0].value and context.holds("{from-start}", period):
                yield Verdict(
                    "risk", context.quote([period, debt]), "保证期间自合同之初起算，且不长于主债务的期限。"
                )
                return
        if ends or left_open(period):
            yield undecided(context, [period])
            return
    if stated:
        yield Verdict("satisfied", context.quote(stated[:1]))


@computed
def beyond_debt(context: Context, check: Check) -> Iterator[Verdict]:
    """Said outright, or shown by a rate for the guarantor above every rate of the debtor's."""
    sure, unsure, rest = select(context, check)
    rates = [(s, rate) for s in rest for rate in readings(s.text, "yearly-rate")]
    own = [
        (s, rate)
        for s, rate in rates
        if context.holds("{pays-for-debtor} & no:{recovers}", s)
        and context.pattern("{backers-own}").search(s.text[: rate.start])
    ]
    owed = max((rate.value for s, rate in rates if (s, rate) not in own), default=None)
    if sure := sure + [s for s, rate in own if owed and rate.value > owed]:
        yield Verdict("risk", context.quote(sure))
    elif unsure := unsure or list(filter(left_open, rest)):
        yield undecided(context, unsure)
    elif rest:
        yield Verdict("satisfied", context.quote(rest[:1]), "未见超出主债务的担保责任。")


def _last_day(sentence: Sentence) -> date | None:
    """A lone date counts only where it is not a starting day."""
    if spans := quantities.ranges(sentence.text):
        return spans[-1].last
    days = (day for day in quantities.dates(sentence.text) if not sentence.text.startswith("起", day.end))
    return max((day.value for day in days if day.value), default=None)
