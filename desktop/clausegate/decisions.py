"""What the lawyer does to a review. Each step gives a new review, so undo is keeping the old one."""

import secrets
from collections.abc import Iterable

from msgspec.structs import replace

from clausegate.domain.document import Evidence
from clausegate.domain.facts import FactKey
from clausegate.domain.findings import finding_id, ranked
from clausegate.domain.law import Basis
from clausegate.domain.review import Decision, Finding, Intake, Outcome, Review, Severity, Work
from clausegate.gates.scope import rolled_back
from clausegate.law.checker import Checker

OWN = "lawyer"  # the `check` of a finding that the lawyer added
UNTRACKED = "untracked-change"  # and of one that came from comparing two rounds


def decide(review: Review, ids: Iterable[str], decision: Decision) -> Review:
    wanted = set(ids)
    findings = tuple(replace(f, decision=decision) if f.id in wanted else f for f in review.findings)
    return replace(review, findings=findings)


def new_finding(evidence: tuple[Evidence, ...], title: str = "", severity: Severity = "medium") -> Finding:
    """A draft on the lawyer's selection, to fill in and pass to `put`."""
    return Finding(
        f"{OWN}-{secrets.token_hex(4)}", OWN, "risk", severity, title, "", evidence, origin="lawyer"
    )


def raised(review: Review, check_id: str) -> Finding:
    """A draft from a line of the checklist that was no finding, to pass to `put`."""
    check = next(check for check in review.checks if check.id == check_id)
    outcome: Outcome = "missing" if check.outcome == "missing" else "risk"
    draft = new_finding(check.evidence, check.question, check.severity)
    return replace(
        draft,
        id=finding_id(check.id, OWN),
        check=check.id,
        outcome=outcome,
        advice=check.detail,
        wording=check.wording,
    )


def put(review: Review, finding: Finding, law: Checker) -> Review:
    """Adds a finding, or replaces the one with its id. Each citation typed in it joins its basis."""
    before = review.finding(finding.id)
    known = {citation.verdict for citation in finding.citations}
    if before and before.origin == "check":  # its advice may name the contract's own bad citation
        in_basis = {citation.verdict for citation in before.citations}
        known |= {citation.verdict for citation in law.check("\n".join(before.prose))} - in_basis
    typed = {c.verdict: c for c in law.check("\n".join(finding.prose)) if c.verdict not in known}
    basis = (*finding.basis, *(Basis("statute", citation=citation) for citation in typed.values()))
    finding = replace(
        finding,
        basis=basis or (Basis("text" if finding.evidence else "position"),),
        edits=tuple(e if before and e in before.edits else replace(e, by_lawyer=True) for e in finding.edits),
        fallback="" if finding.fallback == finding.wording else finding.fallback,
        rolled_back=finding.rolled_back and not finding.edits,
        decision="accepted",
        amended=True,
    )
    others = (f for f in review.findings if f.id != finding.id)
    return replace(review, findings=ranked((*others, finding))).with_sources(law.sources)


def settle(review: Review, check_id: str, outcome: Outcome) -> Review:
    """The lawyer answers a checkpoint. Finding it in order dismisses the questions that it raised."""
    checks = tuple(
        replace(c, outcome=outcome, decided=True) if c.id == check_id else c for c in review.checks
    )
    asked = (f.id for f in review.findings if f.check == check_id and f.outcome == "needs_lawyer")
    in_order = outcome in ("satisfied", "not_applicable")
    return decide(replace(review, checks=checks), asked, "dismissed" if in_order else "accepted")


def acknowledge_unread(review: Review) -> Review:
    return replace(review, unread_acknowledged=True)


def roll_back(review: Review) -> Review:
    """The remedy for the `scope` gate."""
    return replace(review, findings=rolled_back(review.intake, review.findings))


def correct_fact(intake: Intake, key: FactKey, value: str) -> Intake:
    """Review the result again: price, term and signing date feed the checks."""
    facts = tuple(replace(f, value=value, corrected=True) if f.key == key else f for f in intake.facts)
    return replace(intake, facts=facts)


def carry_over(old: Review, new: Review) -> Review:
    """Keeps the lawyer's work when the same document is reviewed again.

    Their own findings always stay. Decisions and rewording were made for one client and one point:
    they wait aside while another side, type or workflow is shown, and return with it.
    """
    aside = {**old.aside, _client(old): _work_in(old)}
    work = aside.get(_client(new), Work())
    earlier = {finding.id: finding for finding in work.findings}
    findings = {}
    for finding in new.findings:
        before = earlier.get(finding.id, finding)
        decision = before.decision if _decided_on(before) == _decided_on(finding) else "open"
        findings[finding.id] = replace(finding, decision=decision)
    findings |= {f.id: f for f in work.findings if f.origin == "model" or f.amended}
    findings |= {f.id: f for f in old.findings if lasting(f)}
    settled = {(check.id, check.evidence): check for check in work.checks}
    checks = tuple(settled.pop((check.id, check.evidence), check) for check in new.checks)
    unraised = tuple(finding for finding in work.findings if finding.id not in findings)
    aside[_client(new)] = Work(unraised, tuple(settled.values()))
    held = (*findings.values(), *(finding for work in aside.values() for finding in work.findings))
    cited = {basis.citation.source for finding in held for basis in finding.basis if basis.citation}
    new = replace(
        new,
        findings=ranked(findings.values()),
        checks=checks,
        sources=tuple(dict.fromkeys((*new.sources, *(name for name in old.sources if name in cited)))),
        unread_acknowledged=old.unread_acknowledged,
        events=old.events,
        consent=old.consent,
        masked=old.masked,
        aside={client: work for client, work in aside.items() if work != Work()},
        trace=replace(new.trace, tokens=old.trace.tokens, follows=old.trace.follows),
    )
    alike = _client(old) == _client(new) and old.intake.type.id == new.intake.type.id
    return _with_reading(old, new) if alike else new


def lasting(finding: Finding) -> bool:
    """No check would raise it again."""
    return finding.origin == "lawyer" or finding.check == UNTRACKED


def _work_in(review: Review) -> Work:
    """For its client, with what already waits aside."""
    waiting = review.aside.get(_client(review), Work())
    worked = (f for f in review.findings if f.decision != "open" or f.amended or f.origin == "model")
    return Work(
        (*waiting.findings, *(finding for finding in worked if not lasting(finding))),
        (*waiting.checks, *(check for check in review.checks if check.decided)),
    )


def _with_reading(old: Review, new: Review) -> Review:
    """What a model read and left unread, and its dissent from each outcome that still stands."""
    dissent = {(check.id, check.outcome): check.second_reading for check in old.checks}
    checks = (replace(c, second_reading=dissent.get((c.id, c.outcome), "")) for c in new.checks)
    passages = old.passage_ids
    lines = (check for check in old.checks if check.id in passages)
    return replace(new, checks=(*checks, *lines), passages=old.passages)


def _decided_on(finding: Finding) -> object:
    """Once any of this changes, the lawyer has not seen what would be exported or left out."""
    return finding.severity, finding.wording, [edit.text for edit in finding.edits]


def _client(review: Review) -> str:
    return f"{review.stance.client.label}:{review.stance.client.side}" if review.stance else ""
