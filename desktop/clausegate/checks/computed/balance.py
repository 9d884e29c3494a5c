"""Weighing a term: what each side pays for the same breach, and how much one sentence loads on the client."""

from collections.abc import Iterator
from decimal import Decimal

from clausegate.checks.conditions import any_holds
from clausegate.checks.context import Context
from clausegate.checks.limits import figure, readings
from clausegate.checks.shapes import left_open, undecided
from clausegate.checks.verdict import Verdict, computed
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check, Measure

_LOPSIDED = 3  # times
_SIGNS = 2
_SIDES = ("贵方", "对方")  # a sign that names neither, such as 没有期限或限度, may be either side's burden
_MEASURES: tuple[Measure, ...] = ("yearly-rate", "percent", "money")


@computed
def lopsided_penalty(context: Context, check: Check) -> Iterator[Verdict]:
    """The client's heaviest penalty against the other side's heaviest of the same measure."""
    sentences = [s for s in context.locate(check) if not any_holds(context, check.unless, s)]
    stated: dict[tuple[Measure, str], list[tuple[Decimal, Sentence]]] = {}
    for sentence in sentences:
        measure = next((m for m in _MEASURES if readings(sentence.text, m)), None)
        for reading in readings(sentence.text, measure) if measure else ():
            for who in ("client", "other"):
                if measure and context.acts(who, sentence, reading.start):
                    stated.setdefault((measure, who), []).append((reading.value, sentence))
    for measure in _MEASURES:
        if (measure, "client") in stated and (measure, "other") in stated:
            (ours, mine), (theirs, yours) = (
                max(stated[measure, who], key=lambda found: found[0]) for who in ("client", "other")
            )
            if theirs and ours >= theirs * _LOPSIDED:
                yield Verdict(
                    "risk", context.quote([mine, yours]), f"贵方的标准是对方的{figure(ours / theirs)}倍。"
                )
            else:
                yield Verdict("satisfied", context.quote([mine, yours]))
    if blank := [sentence for sentence in sentences if left_open(sentence)]:
        yield undecided(context, blank)


@computed
def harsh_term(context: Context, check: Check) -> Iterator[Verdict]:
    """One of the check's `elements` is ordinary drafting. Two in a sentence, or a `match`, are one-sided."""
    doubtful = []
    for sentence in context.locate(check):
        truths = {name: context.holds(condition, sentence) for name, condition in check.elements.items()}
        signs = [name for name, truth in truths.items() if truth]
        possible = sum(truth is not False for truth in truths.values())
        aimed = any(side in name for name in signs for side in _SIDES)
        harsh = (len(signs) >= _SIGNS and aimed) or any_holds(context, check.match, sentence)
        unsure = possible >= _SIGNS and possible > len(signs)
        if not (harsh or unsure) or context.text.is_heading(sentence):
            continue
        if any_holds(context, check.unless, sentence):
            continue
        if harsh:
            yield Verdict("risk", context.quote([sentence]), f"{'，'.join(signs)}。" if signs else "")
        else:
            doubtful.append(sentence)
    if doubtful:
        yield undecided(context, doubtful)
