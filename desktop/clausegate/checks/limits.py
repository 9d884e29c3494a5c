"""Reading a value out of a sentence and holding it to a legal limit or to the lawyer's position."""

from decimal import Decimal
from typing import NamedTuple

from clausegate.checks.context import Context
from clausegate.checks.grammar import phrase_around
from clausegate.checks.verdict import Verdict
from clausegate.domain.phrase import Phrase
from clausegate.domain.profile import Position
from clausegate.domain.review import SEVERITIES, Severity
from clausegate.facts import quantities
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check, Limit, Measure

_UNITS: dict[Measure, Phrase] = {
    "hours": Phrase("{}小时", "{} hours"),
    "days": Phrase("{}日", "{} days"),
    "months": Phrase("{}个月", "{} months"),
    "years": Phrase("{}年", "{} years"),
    "percent": Phrase("{}%", "{}%"),
    "yearly-rate": Phrase("年化{}%", "{}% a year"),
    "money": Phrase("{}元", "{}"),
}


class Reading(NamedTuple):
    start: int
    end: int
    value: Decimal


def figure(value: Decimal) -> str:
    """With thousands separated and at most two decimals: 96,000 and 36.5."""
    return f"{value:,.2f}".rstrip("0").rstrip(".")


def readings(text: str, measure: Measure) -> list[Reading]:
    if measure == "money":
        return [Reading(a.start, a.end, a.value) for a in quantities.amounts(text)]
    if measure == "percent":
        return [Reading(s.start, s.end, s.percent) for s in quantities.shares(text)]
    if measure == "yearly-rate":
        return [Reading(r.start, r.end, r.yearly) for r in quantities.rates(text) if r.yearly is not None]
    if measure in ("hours", "days"):
        scale = 24 if measure == "hours" else 1
        return [Reading(p.start, p.end, round(p.days * scale, 6)) for p in quantities.periods(text)]
    scale = 12 if measure == "years" else 1
    found = [Reading(p.start, p.end, p.months / scale) for p in quantities.periods(text)]
    spans = (Reading(r.start, r.end, r.months / scale) for r in quantities.ranges(text) if r.months)
    return sorted([*found, *spans])


def reading_near(context: Context, sentence: Sentence, measure: Measure, near: str) -> Reading | None:
    """The value closest to `near`: in its phrase, or else the next one in the sentence."""
    values = readings(sentence.text, measure)
    anchors = list(context.pattern(near).finditer(sentence.text)) if near and values else []
    for anchor in anchors:
        first, last = phrase_around(sentence.text, anchor.start(), anchor.end())
        if close := [value for value in values if first <= value.start < last]:
            return min(close, key=lambda v: max(v.start - anchor.end(), 2 * (anchor.start() - v.end), 0))
    if anchors:
        return next((value for value in values if value.start >= anchors[0].end()), None)
    headed = not near or (values and context.pattern(near).search(context.text.heading(sentence.block)))
    return values[0] if values and headed else None


def limit_of(check: Check) -> Limit:
    if check.limit is None:
        raise ValueError(f"{check.id} has no limit")
    return check.limit


def judge_limit(context: Context, check: Check, sentences: list[Sentence]) -> Verdict | None:
    """None if no sentence states a value."""
    limit = limit_of(check)
    found = ((s, reading_near(context, s, limit.measure, limit.near)) for s in sentences)
    stated = [(sentence, reading.value) for sentence, reading in found if reading]
    return judge_values(context, limit, stated) if stated else None


def judge_values(context: Context, limit: Limit, stated: list[tuple[Sentence, Decimal]]) -> Verdict:
    """Also for computed checks that derive their values."""

    def show(value: Decimal) -> str:
        return _UNITS[limit.measure].say(context.language).format(figure(value))

    position = context.case.profile.position(limit.position)
    if limit.position and position is None:
        return Verdict("not_run", detail=context.say("尚未设定立场。", "No position has been set."))
    graded = [(_excess(context, limit, position, value), sentence, value) for sentence, value in stated]
    beyond = sorted(((SEVERITIES.index(grade), s.index, s, v) for grade, s, v in graded if grade))
    if not beyond:
        detail = context.say(f"约定为{show(stated[0][1])}。", f"Stated: {show(stated[0][1])}.")
        return Verdict("satisfied", context.quote(sentence for sentence, _ in stated[:3]), detail)
    rank, _, _, value = beyond[0]
    evidence = context.quote(sentence for _, _, sentence, _ in beyond)
    if position:
        values = {name: show(getattr(position, name)) for name in ("standard", "fallback", "never")}
        return Verdict("risk", evidence, values={**values, "value": show(value)}, severity=SEVERITIES[rank])
    bound = limit.max if limit.max is not None and value > limit.max else limit.min
    return Verdict("risk", evidence, values={"value": show(value), "limit": show(bound or Decimal())})


def _excess(context: Context, limit: Limit, position: Position | None, value: Decimal) -> Severity | None:
    if position is None:
        above = limit.max is not None and value > limit.max
        return "high" if above or (limit.min is not None and value < limit.min) else None
    worse = 1 if position.never >= position.standard else -1
    if worse * value > worse * position.never:
        return "high"
    if worse * value > worse * position.fallback:
        return "medium"
    # Between standard and fallback is acceptable, unless the lawyer always pushes for the standard.
    return (
        "low"
        if worse * value > worse * position.standard and context.case.profile.firmness == "firm"
        else None
    )
