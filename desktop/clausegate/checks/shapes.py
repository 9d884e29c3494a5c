"""How each shape of check reaches its verdict."""

import re
from collections.abc import Iterable, Iterator

from clausegate.checks.conditions import any_holds
from clausegate.checks.context import Context
from clausegate.checks.limits import judge_limit
from clausegate.checks.verdict import Computation, Verdict, computation
from clausegate.facts.blanks import blanks
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check, Shape

SHOWN = 3  # quotations under a routine confirmation
_DEFERRED = re.compile(r"待定|另议|另行(?:商定|约定|确定|协商确定)|to be (?:agreed|determined|confirmed)")


def judge(context: Context, check: Check) -> list[Verdict]:
    """At least one verdict, always."""
    applies = context.holds(check.when) if check.when else True
    verdicts = list(_SHAPES[check.shape](context, check)) if applies is not False else []
    return verdicts or [Verdict("not_applicable")]


def select(context: Context, check: Check) -> tuple[list[Sentence], list[Sentence], list[Sentence]]:
    """The located sentences, sorted into those that match, those that may, and the rest."""
    sure: list[Sentence] = []
    unsure: list[Sentence] = []
    rest: list[Sentence] = []
    for sentence in context.locate(check):
        if check.shape != "required" and context.text.is_heading(sentence):
            continue
        truth = any_holds(context, check.match, sentence) if check.match else True
        if truth is False and any_holds(context, check.doubt, sentence) is not False:
            truth = None
        if truth is not False and any_holds(context, check.unless, sentence):
            truth = False
        (sure if truth else rest if truth is False else unsure).append(sentence)
    return sure, unsure, rest


def left_open(sentence: Sentence) -> bool:
    return bool(blanks(sentence.text) or _DEFERRED.search(sentence.text))


def undecided(context: Context, sentences: list[Sentence]) -> Verdict:
    """A question that only blanks leave open is minor: the blanks are reported once, together."""
    if all(map(left_open, sentences)):
        detail = context.say("相关内容留空或尚待商定。", "The term is blank or still to be agreed.")
        return Verdict("needs_lawyer", context.quote(sentences[:SHOWN]), detail, minor=True)
    detail = context.say(
        "仅凭文字无法判定，请阅读原文。", "The words alone do not decide this; please read them."
    )
    return Verdict("needs_lawyer", context.quote(sentences[:SHOWN]), detail)


def _forbidden(context: Context, check: Check) -> Iterator[Verdict]:
    sure, unsure, rest = select(context, check)
    if sure:
        yield Verdict("risk", context.quote(sure))
    elif unsure:
        yield undecided(context, unsure)
    elif rest and all(map(left_open, rest)):
        yield undecided(context, rest)
    elif rest:
        detail = context.say("相关条款中未见所查表述。", "The wording looked for is not in these clauses.")
        yield Verdict("satisfied", context.quote(rest[:SHOWN]), detail)


def _required(context: Context, check: Check) -> Iterator[Verdict]:
    sure, unsure, _ = select(context, check)
    if not sure:
        names = {"missing": context.say("、", ", ").join(check.elements)}
        yield undecided(context, unsure) if unsure else Verdict("missing", values=names)
        return
    absent = [
        name
        for name, condition in check.elements.items()
        if all(context.holds(condition, sentence) is False for sentence in sure)
    ]
    sure = _substance(context, sure)
    if absent:
        names = {"missing": context.say("、", ", ").join(absent)}
        detail = context.say(f"未见：{names['missing']}。", f"Not found: {names['missing']}.")
        yield Verdict("missing", context.quote(sure[:SHOWN]), detail, names)
    elif settled := [sentence for sentence in sure if not left_open(sentence)]:
        yield Verdict("satisfied", context.quote(settled[:SHOWN]))
    else:
        yield undecided(context, sure)


def _limit(context: Context, check: Check) -> Iterator[Verdict]:
    sure, unsure, _ = select(context, check)
    verdict = judge_limit(context, check, sure)
    if verdict and verdict.outcome == "risk":
        yield verdict
    elif (doubtful := judge_limit(context, check, unsure)) and doubtful.outcome == "risk":
        yield Verdict("needs_lawyer", doubtful.evidence, doubtful.detail, doubtful.values)
    elif verdict:
        yield verdict
    elif sure or unsure:
        asked = undecided(context, sure + unsure)
        yield Verdict("needs_lawyer", asked.evidence, asked.detail, minor=True)


def _question(context: Context, check: Check) -> Iterator[Verdict]:
    sure, unsure, _ = select(context, check)
    if sure or unsure or not (check.look or check.headings or check.topic):
        yield Verdict("needs_lawyer", context.quote((sure + unsure)[:SHOWN]))


def _computed(context: Context, check: Check) -> Iterable[Verdict]:
    return computation(check.compute)(context, check)


def _substance(context: Context, sentences: list[Sentence]) -> list[Sentence]:
    """Without bare headings, unless there is nothing else."""
    return [sentence for sentence in sentences if not context.text.is_heading(sentence)] or sentences


_SHAPES: dict[Shape, Computation] = {
    "forbidden": _forbidden,
    "required": _required,
    "limit": _limit,
    "question": _question,
    "computed": _computed,
}
