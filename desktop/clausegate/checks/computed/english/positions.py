"""English checks that turn on the lawyer's positions."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from clausegate.checks.context import Context
from clausegate.checks.limits import reading_near
from clausegate.checks.shapes import SHOWN, judge, left_open, select, undecided
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.review import Edit, Severity
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check

_SEVERITY_BY_ANSWER: dict[str, Severity] = {"insist": "high", "negotiate": "medium"}


@computed
def resisted(context: Context, check: Check) -> Iterator[Verdict]:
    """A forbidden term, as grave as the position with the check's id makes it."""
    return _weighed(context, check, judge(context, replace(check, shape="forbidden")))


@computed
def wanted(context: Context, check: Check) -> Iterator[Verdict]:
    """A required term, as grave as the position with the check's id makes it."""
    return _weighed(context, check, judge(context, replace(check, shape="required")))


@computed
def needs_consent(context: Context, check: Check) -> Iterator[Verdict]:
    """A resisted permission, corrected by a proviso so that the contract's own words and terms stand."""
    proviso = f", but only with {context.label('client')}'s prior written consent in each case"
    for verdict in resisted(context, check):
        places = verdict.evidence if verdict.outcome == "risk" else ()
        ends = ((p.block, p.start + len(p.quote) - 1) for p in places if p.quote.endswith((".", ";")))
        yield replace(verdict, edits=tuple(Edit(block, end, end, proviso) for block, end in ends))


@computed
def refigured(context: Context, check: Check) -> Iterator[Verdict]:
    """A limit on a period, corrected by changing only the figure.

    A renewal clause states two periods, so each finding quotes its own side of the "unless".
    """
    for verdict in judge(context, replace(check, shape="limit")):
        if verdict.outcome != "risk" or len(verdict.evidence) != 1 or not check.limit:
            yield verdict
            continue
        place = verdict.evidence[0]
        sentence = next(s for s in context.text.within(place.block) if s.end > place.start)
        period = reading_near(context, sentence, check.limit.measure, check.limit.near)
        if period is None or not re.search(r"(?:day|week|month|year)s$", sentence.text[: period.end]):
            yield verdict  # "three-year terms" takes no other figure without rewording
            continue
        turn = sentence.text.find(" unless ")
        half = (0, None) if turn < 0 else (0, turn) if period.start < turn else (turn + 1, None)
        figure = context.text.evidence(sentence, period.start, period.end)
        wanted = verdict.values.get("standard") or verdict.values["limit"]
        edit = Edit(figure.block, figure.start, figure.end, wanted)
        yield replace(verdict, evidence=(context.text.evidence(sentence, *half),), edits=(edit,))


@computed
def one_way_exit(context: Context, check: Check) -> Iterator[Verdict]:
    """The other side may terminate without cause, and the client may not."""
    located = dict.fromkeys((*context.locate(replace(check, look=())), *select(context, check)[0]))
    holders = [(sentence, _may_terminate(context, sentence)) for sentence in located]
    if ours := [sentence for sentence, holder in holders if holder in ("client", "both")]:
        yield Verdict("satisfied", context.quote(ours[:SHOWN]))
    elif theirs := [sentence for sentence, holder in holders if holder == "other"]:
        yield from _weighed(context, check, [Verdict("risk", context.quote(theirs))])
    elif holders:
        yield undecided(context, [sentence for sentence, _ in holders])


@computed
def one_way_indemnity(context: Context, check: Check) -> Iterator[Verdict]:
    """The client gives an indemnity and gets none. A supplier's indemnity for infringement is customary."""
    given = select(context, check)[0]

    def by(who: str) -> list[Sentence]:
        return [sentence for sentence in given if context.holds(f"{who}:{{indemnifies}}", sentence)]

    ours = by("client")
    if received := by("other") + by("both") + [s for s in given if context.holds("{each-indemnifies}", s)]:
        yield Verdict("satisfied", context.quote(received[:SHOWN]))
    elif unclear := [sentence for sentence in given if sentence not in ours]:
        yield undecided(context, unclear)
    elif broad := [s for s in ours if not context.holds("infring & no:breach|negligen", s)]:
        yield Verdict("risk", context.quote(broad))


@computed
def accepted_law(context: Context, check: Check) -> Iterator[Verdict]:
    """The governing law against the list in the profile."""
    topic = context.case.intake.topics.get(check.topic)
    best = topic.evidence[0] if topic else None
    chosen = [s for s in context.locate(check) if best and s.block == best.block and s.start >= best.start]
    accepted = context.case.profile.text("en-accepted-laws")
    names = [name for entry in re.split(r"[,;，；、]", accepted.lower()) if (name := entry.strip())]
    if not chosen or not names:
        return
    spellings = [word for name in names for word in _spellings(context, name)]
    if any(word in " ".join(sentence.text.split()) for sentence in chosen for word in spellings):
        yield Verdict("satisfied", context.quote(chosen[:1]))
    elif left_open(chosen[0]) or not context.holds("{named-law}", chosen[0]):
        yield undecided(context, chosen[:1])
    else:
        yield Verdict("risk", context.quote(chosen[:1]), values={"accepted": accepted})


def _spellings(context: Context, name: str) -> list[str]:
    """England also stands for English law, and the PRC for China."""
    groups = (group.split("/") for group in context.plain_words(["{law-names}"]))
    return next((group for group in groups if name in group), [name])


def _may_terminate(context: Context, sentence: Sentence) -> str | None:
    for who, words in (("both", "{each}"), ("client", "{client}"), ("other", "{other}")):
        if context.holds(
            rf"(?:terminated|terminable|cancell?ed|ended|option)\b{{gap}}\b(?:by|of) (?:the )?{words}",
            sentence,
        ):
            return who
    verb = re.search(r"\b(?:terminate|cancel|end|discontinue|withdraw|walk)\b", sentence.text)
    subjects = ("both", "client", "other") if verb else ()
    return next((who for who in subjects if verb and context.acts(who, sentence, verb.start())), None)


def _weighed(context: Context, check: Check, verdicts: Iterable[Verdict]) -> Iterator[Verdict]:
    answer = context.case.profile.text(check.id)
    for verdict in verdicts:
        if verdict.outcome not in ("risk", "missing"):
            yield verdict
        elif answer == "accept":
            yield replace(verdict, detail="Accepted under the practice's position.", minor=True)
        else:
            yield replace(verdict, severity=_SEVERITY_BY_ANSWER.get(answer))
