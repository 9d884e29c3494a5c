"""Figures in leases: how long they run, what they outlast, and the deposit in months of rent."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal

from clausegate.checks.context import Context
from clausegate.checks.limits import figure, judge_values, limit_of, reading_near, readings
from clausegate.checks.shapes import left_open, select, undecided
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.numerals import parse_number
from clausegate.facts import quantities
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check

_LONGEST_YEARS = 20
_YEAR_TO_YEAR = re.compile(r"(\d{4})年(?:\d+月)?起?[至到](\d{4})年")
_MONTHS_HELD = re.compile(
    r"押([\d一二两三四五六七八九十]+)付|([\d一二两三四五六七八九十]+)个月的?(?:[房租]|月租|的?押金)"
)


@computed
def term(context: Context, check: Check) -> Iterator[Verdict]:
    """A renewal that nobody need agree to again counts towards the term."""
    sentences, _, _ = select(context, check)
    stated = [(s, years) for s in sentences if (years := _years(context, s))]
    renewals = [(s, years) for s, years in stated if context.holds("{renews}", s)]
    first = max((found for found in stated if found not in renewals), key=lambda f: f[1], default=None)
    if endless := [s for s in sentences if context.holds("yes:{endless}", s)]:
        yield Verdict("risk", context.quote(endless), "合同约定永久租赁。")
    elif beyond := [(s, years) for s, years in stated if years > _LONGEST_YEARS]:
        yield Verdict("risk", context.quote(s for s, _ in beyond), f"约定的期限为{figure(beyond[0][1])}年。")
    elif renewals and (total := _with_renewal(first, renewals[0])) > _LONGEST_YEARS:
        yield Verdict("risk", context.quote([renewals[0][0]]), f"连同预先约定的续期共{figure(total)}年。")
    elif first:
        yield Verdict("satisfied", context.quote([first[0]]), f"租期为{figure(first[1])}年。")
    elif named := [s for s in sentences if context.holds("租期|租赁期", s)]:
        yield undecided(context, [s for s in named if left_open(s)] or named)


def _years(context: Context, sentence: Sentence) -> Decimal:
    """To one decimal, so that a term which ends on its twentieth anniversary is twenty years."""
    text = _about_the_term(context, sentence)
    lengths = [found.value for found in readings(text, "years")]
    days = [day.value for day in quantities.dates(text) if day.value]
    if context.holds("{in-stages}", sentence):
        lengths.append(sum(lengths, Decimal()))
    if len(days) == 1 and not lengths and context.case.signed and context.holds("{ends-on}", sentence):
        days.insert(0, context.case.signed)
    if len(days) == 2 and context.holds("[至到止]|届满", sentence):
        lengths.append(Decimal((days[1] - days[0]).days) / Decimal("365.25"))
    elif span := _YEAR_TO_YEAR.search(text):
        lengths.append(Decimal(int(span[2]) - int(span[1])))
    return round(max(lengths, default=Decimal()), 1)


def _about_the_term(context: Context, sentence: Sentence) -> str:
    """The phrases that name the term or give only a time; the others date something else."""
    ours, other = context.pattern("{of-the-term}"), context.pattern("{other-span}")
    phrases = re.split("[，；（）]|(?=租期|租赁期)", sentence.text)
    return "，".join(phrase for phrase in phrases if ours.search(phrase) and not other.search(phrase))


def _with_renewal(first: tuple[Sentence, Decimal] | None, renewal: tuple[Sentence, Decimal]) -> Decimal:
    if first:
        return first[1] + renewal[1]
    return sum((period.months / 12 for period in quantities.periods(renewal[0].text)), Decimal())


@computed
def outlasts(context: Context, check: Check) -> Iterator[Verdict]:
    """Whether the lease ends after the right that it rests on, which `limit.near` names."""
    limit = limit_of(check)
    admitted, _, rest = select(context, check)
    if admitted:
        yield Verdict("risk", context.quote(admitted))
        return
    bounds: list[tuple[date, int]] = []
    ends: list[tuple[date, int]] = []
    for sentence in rest:
        marks = [(mark.start(), True) for mark in context.pattern(limit.near).finditer(sentence.text)]
        marks += [(mark.start(), False) for mark in context.pattern("{own-term}").finditer(sentence.text)]
        for day in quantities.dates(sentence.text):
            before = [mark for mark in marks if mark[0] < day.start]
            if day.value and before:
                (bounds if max(before)[1] else ends).append((day.value, sentence.index))
    if bounds and (ends := ends or list(_ends_by_length(context, rest, limit.near))):
        bound, end = max(bounds), max(ends)
        evidence = context.quote(context.text.sentences[index] for _, index in (end, bound))
        detail = f"本合同租期至{end[0]}，所依据的期限至{bound[0]}。"
        yield Verdict("risk" if end[0] > bound[0] else "satisfied", evidence, detail)
    elif named := [s for s in rest if context.holds(limit.near, s)]:
        detail = "文本未同时写明两个期限的届满日，请核对。"
        yield Verdict("needs_lawyer", context.quote(named[:1]), detail, minor=True)


def _ends_by_length(context: Context, sentences: list[Sentence], other: str) -> Iterator[tuple[date, int]]:
    """A term that gives only its length is counted from signing."""
    for sentence in sentences:
        if context.case.signed and context.holds(f"{{own-term}}限?[为是共：] & no:{other}", sentence):
            for days in readings(sentence.text, "days"):
                yield context.case.signed + timedelta(int(days.value)), sentence.index


@computed
def sublease(context: Context, check: Check) -> Iterator[Verdict]:
    """This lease may rest on a head lease, or allow a sublease that would outlast it."""
    verdicts = list(outlasts(context, check))
    if not any(verdict.outcome == "risk" for verdict in verdicts):
        verdicts = list(_longer_sublease(context, check)) or verdicts
    yield from verdicts


def _longer_sublease(context: Context, check: Check) -> Iterator[Verdict]:
    """Compares end dates with end dates, and lengths with lengths."""
    own, sublet = [], []
    for sentence in context.locate(check):
        cut = context.pattern("{sub-term}").search(sentence.text)
        at = cut.start() if cut else len(sentence.text)
        if context.holds("{own-term}|[还尚]剩|剩余", sentence):
            own.append(sentence.text[:at])
        if cut and context.holds("no:{barred}|违约|提前", sentence):
            sublet.append((sentence, sentence.text[at:]))
    last = max((day.value for text in own for day in quantities.dates(text) if day.value), default=date.max)
    months = max((found.value for text in own for found in readings(text, "months")), default=None)
    for sentence, text in sublet:
        later = any(day.value and day.value > last for day in quantities.dates(text))
        if later or (months and any(found.value > months for found in readings(text, "months"))):
            yield Verdict("risk", context.quote([sentence]), "转租期限长于其所依据的租期。")


@computed
def deposit_months(context: Context, check: Check) -> Iterator[Verdict]:
    limit = limit_of(check)
    sentences, _, _ = select(context, check)
    rents = (reading_near(context, s, "money", "月租|每月") for s in context.text.find(["租"]))
    per_area = context.holds("/平|/㎡|/m|每平")  # a unit price is not the rent
    rent = None if per_area else next((found.value for found in rents if found), None)
    stated = []
    for sentence in sentences:
        if (held := _MONTHS_HELD.search(sentence.text)) and (months := parse_number(held[1] or held[2])):
            stated.append((sentence, months))
        elif rent and (amount := reading_near(context, sentence, "money", limit.near)):
            stated.append((sentence, amount.value / rent))
    if stated:
        yield judge_values(context, limit, stated[:1])
    elif sentences:
        yield undecided(context, sentences)
