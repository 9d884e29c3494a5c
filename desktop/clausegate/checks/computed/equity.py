"""The last day for paying in subscribed capital, and how much of a holding an officer may sell."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from clausegate.checks.context import Context
from clausegate.checks.grammar import phrase_around
from clausegate.checks.limits import figure
from clausegate.checks.shapes import left_open, select, undecided
from clausegate.checks.verdict import Verdict, computed
from clausegate.facts import quantities
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check

_YEARS = 5
_OFFICER_PERCENT = 25
_NEW_LAW = date(2024, 7, 1)
_LAST_FOR_OLDER_COMPANIES = (2032, 6, 30)


@computed
def contribution_deadline(context: Context, check: Check) -> Iterator[Verdict]:
    """Where the founding date is not given, the company is at least as old as the contract."""
    sentences, _, _ = select(context, check)
    founded = _founded(context)
    start = founded or context.case.signed or date.today()
    latest = (start.year + _YEARS, start.month, start.day) if start >= _NEW_LAW else _LAST_FOR_OLDER_COMPANIES
    if not founded:
        latest = max(latest, _LAST_FOR_OLDER_COMPANIES)
    stated = [(s, late) for s in sentences if (late := _too_late(context, s, latest, founded)) is not None]
    if late_ones := [sentence for sentence, late in stated if late]:
        detail = "{}，出资最迟应在{}年{}月{}日缴足。".format(
            f"公司成立于{founded}" if founded else "合同未写明成立日期，按最宽的情形计算", *latest
        )
        yield Verdict("risk", context.quote(late_ones), detail)
    elif stated and founded:
        yield Verdict("satisfied", context.quote(sentence for sentence, _ in stated))
    elif stated:
        detail = "合同未写明公司的成立日期，请核对。"
        yield Verdict("needs_lawyer", context.quote(s for s, _ in stated), detail, minor=True)
    elif blank := [sentence for sentence in sentences if left_open(sentence)]:
        yield undecided(context, blank)


@computed
def officer_quota(context: Context, check: Check) -> Iterator[Verdict]:
    """Stated as a part of the holding, or derived from the holding and the lot sold."""
    sentences, _, _ = select(context, check)
    for sentence in sentences:
        percent = _stake(context, sentence, "{of-holding}", "%")
        for unit in ("股", "%"):
            held = (_stake(context, s, "持有|持股", unit) for s in context.text.find(["持有", "持股"]))
            whole, sold = next(filter(None, held), None), _stake(context, sentence, "{sells}", unit)
            if not percent and whole and sold:
                percent = sold / whole * 100
        if percent:
            detail = f"本次转让占其所持股份的{figure(percent)}%。"
            yield Verdict(
                "risk" if percent > _OFFICER_PERCENT else "satisfied", context.quote([sentence]), detail
            )
            return
    if sentences:
        yield undecided(context, sentences)


def _stake(context: Context, sentence: Sentence, after: str, unit: str) -> Decimal | None:
    """The first number of shares, or percentage, that follows these words in their phrase."""
    text = sentence.text
    counts = ((n.start, n.value) for n in quantities.numbers(text) if text.startswith("股", n.end))
    values = list(counts if unit == "股" else ((s.start, s.percent) for s in quantities.shares(text)))
    for word in context.pattern(after).finditer(text):
        last = phrase_around(text, *word.span())[1]
        if found := [value for start, value in values if word.end() <= start < last]:
            return found[0]
    return None


def _too_late(
    context: Context, sentence: Sentence, latest: tuple[int, int, int], founded: date | None
) -> bool | None:
    """None if the sentence gives no deadline."""
    text = context.pattern("{business-term}").sub("", sentence.text)
    if context.holds("yes:{no-deadline}", sentence):
        return True
    days = [(d.year, d.month, d.day) for day in quantities.dates(text) if (d := day.value) and d != founded]
    days = days or [(int(year), 1, 1) for year in context.pattern(r"(20\d\d)年[底末前内]").findall(text)]
    if days:
        return max(days) > latest
    if years := [period.months / 12 for period in quantities.periods(text) if period.unit == "year"]:
        start = founded if context.holds("成立|设立", sentence) else context.case.signed
        if founded and start:
            return (start.year + max(years), start.month, start.day) > latest
        return max(years) > _YEARS
    return None


def _founded(context: Context) -> date | None:
    for sentence in context.text.find(["成立", "设立"]):
        text = sentence.text
        for day in quantities.dates(text):
            if context.pattern("{founded}").search(f"{text[: day.start]}@{text[day.end :]}"):
                return day.value
    return None
