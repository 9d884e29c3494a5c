"""Turning a verdict into a finding: words, severity and edits for this client."""

from typing import TypeVar

from clausegate.checks.context import MACRO, Context
from clausegate.checks.verdict import Verdict
from clausegate.documents.markers import marker_of
from clausegate.domain.findings import finding_id
from clausegate.domain.law import Basis
from clausegate.domain.review import SEVERITIES, Edit, Finding, Severity
from clausegate.library.schema import Check

T = TypeVar("T", bound=str)

_MOST_QUOTED = 12


def severity_of(context: Context, check: Check, verdict: Verdict, negotiable: bool) -> Severity:
    rank = SEVERITIES.index(verdict.severity or _for_client(context, check.severity))
    if isinstance(check.severity, str) and _favours_client(context, check):
        rank = max(rank, 1)
    if negotiable and not check.basis:
        firmness = context.case.profile.firmness
        rank += 1 if firmness == "gentle" and rank == 1 else -1 if firmness == "firm" and rank == 2 else 0
    return SEVERITIES[rank]


def draft(context: Context, check: Check, verdict: Verdict, severity: Severity) -> Finding:
    def fill(template: str) -> str:
        """A text that needs a value which this verdict lacks is left out."""
        text = context.fill(template, verdict.values)
        return "" if MACRO.search(text) and not MACRO.search("".join(verdict.values.values())) else text

    wording = fill(check.wording)
    shared = verdict.outcome != "needs_lawyer" and not _favours_client(context, check)
    advice = (verdict.detail, fill(_for_client(context, check.advice)))
    return Finding(
        id=finding_id(check.id, verdict.evidence[0].quote + verdict.detail if verdict.evidence else ""),
        check=check.id,
        outcome=verdict.outcome,
        severity=severity,
        title=(verdict.outcome != "needs_lawyer" and fill(check.title)) or check.question,
        advice=context.say("", " ").join(filter(None, advice)),
        evidence=verdict.evidence[:_MOST_QUOTED],
        basis=_basis(context, check, verdict),
        wording=wording,
        fallback=fill(check.fallback),
        note=fill(check.note),
        edits=verdict.edits or (_edits(context, check, verdict, wording) if check.redline else ()),
        shared=shared,
    )


def _favours_client(context: Context, check: Check) -> bool:
    """A void term that the client benefits from is its business, and not the other side's."""
    return bool(check.protects) and context.is_(context.client, check.protects) is False


def _for_client(context: Context, value: T | dict[str, T]) -> T:
    if not isinstance(value, dict):
        return value
    mine = (text for who, text in value.items() if who != "any" and context.is_(context.client, who))
    return next(mine, value.get("any") or next(iter(value.values())))


def _basis(context: Context, check: Check, verdict: Verdict) -> tuple[Basis, ...]:
    statutes: tuple[Basis, ...] = ()
    for written, gist in check.basis.items():
        cited = [Basis("statute", gist, citation) for citation in context.law.check(written)]
        statutes += tuple(cited or [Basis("statute", gist)])  # one that cannot be read fails the gate
    prose = "\n".join((_for_client(context, check.advice), check.wording, check.fallback, check.note))
    unsound = (c for c in context.law.check(prose) if c.status != "verified")
    statutes += tuple(Basis("statute", citation=c) for c in unsound)  # or it would be printed unchecked
    if "standard" in verdict.values:
        standard, fallback, never = (verdict.values[name] for name in ("standard", "fallback", "never"))
        gist = context.say(
            f"标准{standard}，可退让至{fallback}，底线{never}",
            f"standard {standard}, fallback {fallback}, never beyond {never}",
        )
        return (*statutes, Basis("position", gist))
    return statutes or (Basis("text" if verdict.evidence else "position"),)


def _edits(context: Context, check: Check, verdict: Verdict, wording: str) -> tuple[Edit, ...]:
    if not wording:
        return ()
    if verdict.outcome == "risk" and len(verdict.evidence) == 1:
        place = verdict.evidence[0]
        start = place.start + (number.end if (number := marker_of(place.quote)) else 0)
        ending = place.quote[-1] if place.quote[-1] in "。；.;" else ""
        return (Edit(place.block, start, place.end, wording.rstrip("。.") + ending),)
    if verdict.outcome == "missing" and (block := _end_of_home(context, check, verdict)) is not None:
        end = len(context.document.blocks[block].text)
        return (Edit(block, end, end, wording, new_paragraph=True),)
    return ()


def _end_of_home(context: Context, check: Check, verdict: Verdict) -> int | None:
    """The last paragraph of the clause where a missing term belongs, or else of the last clause."""
    document = context.document
    if verdict.evidence:
        homes = document.clauses_at(verdict.evidence[0].block)[:1]
    else:
        main = [c for c in document.outline.clauses if document.part_at(c.first) == 0 and c.parent is None]
        words = context.plain_words(check.headings)
        homes = [c for c in main if any(word in c.heading.lower() for word in words)] or main
    if not homes:
        return None
    blocks = range(homes[-1].last, homes[-1].first - 1, -1)
    return next((i for i in blocks if context.text.plain[i].strip()), None)
