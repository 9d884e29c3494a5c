"""Limits of PRC law that take arithmetic, read from an English text."""

from collections.abc import Iterator
from decimal import Decimal

from clausegate.checks.computed.statutory import DEPOSIT_CAP, OPEN_ENDED, TIMES_LPR, longest_probation
from clausegate.checks.context import Context
from clausegate.checks.limits import figure, reading_near
from clausegate.checks.shapes import left_open, select, undecided
from clausegate.checks.verdict import Verdict, computed
from clausegate.facts import quantities
from clausegate.facts.text import Sentence
from clausegate.law.lpr import lpr_on
from clausegate.library.schema import Check

_DEPOSIT = "deposit|earnest money|定金"
_TERM = r"term of (?:this|the) (?:\w+ )?(?:contract|agreement|employment)|(?:contract|employment|fixed).term"


@computed
def deposit(context: Context, check: Check) -> Iterator[Verdict]:
    """A "deposit" may be 定金 or a mere advance, so a large one that is never forfeited is a question."""
    sure, unsure, _ = select(context, check)
    for sentence in (*sure, *unsure):
        percent = _deposit_percent(context, sentence)
        if percent is None:
            yield Verdict("needs_lawyer", context.quote([sentence]), minor=True)
            continue
        detail = f"The deposit is {figure(percent)}% of the price."
        if percent <= DEPOSIT_CAP:
            yield Verdict("satisfied", context.quote([sentence]), detail)
        elif sentence in sure:
            yield Verdict("risk", context.quote([sentence]), detail)
        else:
            doubt = f"{detail} It is unclear whether it is earnest money (定金) or an advance."
            yield Verdict("needs_lawyer", context.quote([sentence]), doubt)


@computed
def loan_interest(context: Context, check: Check) -> Iterator[Verdict]:
    sentences = select(context, check)[0]
    lpr = lpr_on(context.case.signed)
    cap = lpr.percent * TIMES_LPR
    rates = [(rate.annual(lpr.percent), s) for s in sentences for rate in quantities.rates(s.text)]
    if rates:
        rate, sentence = max(rates, key=lambda found: found[0])
        detail = f"The rate is {figure(rate)}% a year; four times the loan prime rate is {figure(cap)}%."
        detail += "" if lpr.certain else " Confirm the loan prime rate on the signing date."
        yield Verdict("risk" if rate > cap else "satisfied", context.quote([sentence]), detail)
    elif blank := [sentence for sentence in sentences if left_open(sentence)]:
        yield undecided(context, blank)


@computed
def probation(context: Context, check: Check) -> Iterator[Verdict]:
    located = select(context, check)[0]
    stated = [(s, r.value) for s in located if (r := reading_near(context, s, "months", "probation|trial"))]
    if not stated:
        yield from [undecided(context, located)] if any(map(left_open, located)) else []
        return
    sentence, months = stated[0]
    term = _term_months(context)
    allowed = longest_probation(OPEN_ENDED if term is None else term)
    detail = f"Probation is {figure(months)} months; the limit is {allowed}."
    if months > allowed:
        yield Verdict("risk", context.quote([sentence]), detail)
    elif term is None and months > 1:
        yield Verdict("needs_lawyer", context.quote([sentence]), "The length of the contract was not found.")
    else:
        yield Verdict("satisfied", context.quote([sentence]), detail)


def _deposit_percent(context: Context, sentence: Sentence) -> Decimal | None:
    if share := reading_near(context, sentence, "percent", _DEPOSIT):
        return share.value
    amount, price = reading_near(context, sentence, "money", _DEPOSIT), context.case.price
    return amount.value / price[0] * 100 if amount and price and price[0] > amount.value else None


def _term_months(context: Context) -> Decimal | None:
    if context.case.corrected_months is not None:
        return context.case.corrected_months
    if context.text.has("open-ended", "indefinite term", "no fixed term", "non-fixed"):
        return OPEN_ENDED
    readings = (reading_near(context, s, "months", _TERM) for s in context.text.find(["term"]))
    return next((reading.value for reading in readings if reading), None)
