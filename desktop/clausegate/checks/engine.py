"""Runs checklists. Every active checkpoint ends with one outcome; the notable ones become findings."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from clausegate.checks.context import Context
from clausegate.checks.drafting import draft, severity_of
from clausegate.checks.repeats import Raised, without_repeats
from clausegate.checks.shapes import judge
from clausegate.checks.verdict import Verdict
from clausegate.documents.titles import supplements
from clausegate.domain.document import Document
from clausegate.domain.findings import WORST_FIRST, ranked
from clausegate.domain.review import CheckResult, Finding, Outcome, Severity
from clausegate.library.schema import Check, Checklist


class Checkpoint(Struct, frozen=True):
    """A check that is active in one review. A borrowed one is listed only where it has something to say."""

    check: Check
    checklist: Checklist
    context: Context
    borrowed: bool = False


def run(checkpoints: Iterable[Checkpoint]) -> tuple[tuple[CheckResult, ...], tuple[Finding, ...]]:
    results: list[CheckResult] = []
    findings: list[Raised] = []
    for checkpoint in checkpoints:
        result, found = answer(checkpoint)
        if not checkpoint.borrowed or result.outcome not in ("not_applicable", "satisfied"):
            results.append(result)
            findings += (Raised(finding, checkpoint.checklist) for finding in found)
    return tuple(results), ranked(without_repeats(findings))


def answer(checkpoint: Checkpoint) -> tuple[CheckResult, list[Finding]]:
    """A check that breaks is `not_run`, which fails the coverage gate; the others still run."""
    try:
        return _answer(checkpoint)
    except Exception as error:
        import logging

        check, group = checkpoint.check, checkpoint.checklist.group
        logging.getLogger(__name__).error("check %s failed with %s", check.id, type(error).__name__)
        detail = checkpoint.context.say("此项检查出错，未能运行。", "This check failed and was not run.")
        return CheckResult(check.id, group, check.question, "not_run", "medium", detail=detail), []


def verdicts_of(context: Context, check: Check) -> list[Verdict]:
    """The check's verdicts for this client, the worst first."""
    active = [context.is_(context.client, role) for role in check.roles] or [True]
    if all(truth is False for truth in active):
        return [
            Verdict("not_applicable", detail=context.say("不涉及我方角色。", "Not for the client's role."))
        ]
    if check.basis and not context.case.intake.route.prc:
        return [
            Verdict("not_applicable", detail=context.say("本合同不适用中国法。", "PRC law does not govern."))
        ]
    verdicts = judge(context, check)
    if not any(active):
        doubt = context.say("我方角色未确定，无法判断利弊。", "The client's role is unknown.")
        verdicts = [_doubted(verdict, doubt, "risk", "missing") for verdict in verdicts]
    if supplements(context.document.outline.title):
        doubt = context.say("本文件未作约定，请核对主合同。", "Not in this document: see the main contract.")
        verdicts = [replace(v, detail=doubt, minor=True) if v.outcome == "missing" else v for v in verdicts]
    if context.document.content.unread:
        doubt = context.say(
            "文件有未读部分，不能断定未作约定。", "Part of the file is unread; it may be there."
        )
        verdicts = [_doubted(verdict, doubt, "missing") for verdict in verdicts]
    return sorted(verdicts, key=lambda verdict: WORST_FIRST.index(verdict.outcome))


def unclaimed(
    document: Document, active: Iterable[Checkpoint], results: Iterable[CheckResult]
) -> tuple[int, ...]:
    """The clauses, and sub-clauses one level down, that no checkpoint quoted.

    Looking in a clause for a forbidden term and not finding it is no claim to have understood that clause.
    """
    searches = {point.check.id for point in active if point.check.shape == "forbidden"}
    claims = (result for result in results if result.outcome != "satisfied" or result.id not in searches)
    blocks = {place.block for result in claims for place in result.evidence}
    claimed = {clause.first for block in blocks for clause in document.clauses_at(block)}
    clauses = document.outline.clauses

    def listed(parent: int | None) -> bool:
        return parent is None or (clauses[parent].parent is None and clauses[parent].first in claimed)

    return tuple(
        index
        for index, clause in enumerate(clauses)
        if clause.first not in claimed
        and clause.first not in document.outline.front
        and listed(clause.parent)
    )


def _answer(checkpoint: Checkpoint) -> tuple[CheckResult, list[Finding]]:
    check, context = checkpoint.check, checkpoint.context
    verdicts = verdicts_of(context, check)
    graded = [(v, severity_of(context, check, v, checkpoint.checklist.negotiable)) for v in verdicts]
    findings = [draft(context, check, v, severity) for v, severity in graded if _notable(v, severity)]
    worst, severity = graded[0]
    alike = [verdict for verdict in verdicts if verdict.outcome == worst.outcome]
    result = CheckResult(
        id=check.id,
        group=checkpoint.checklist.group,
        question=check.question,
        outcome=worst.outcome,
        severity="low" if worst.minor else severity,
        evidence=tuple(dict.fromkeys(place for verdict in alike for place in verdict.evidence))[:12],
        detail=worst.detail,
        wording=draft(context, check, worst, severity).wording if worst.outcome == "missing" else "",
    )
    return result, findings


def _notable(verdict: Verdict, severity: Severity) -> bool:
    """Whether it is a finding. A doubt about one does not push it out of sight."""
    outcome = verdict.suspected or verdict.outcome
    if verdict.minor or outcome not in ("risk", "missing", "needs_lawyer"):
        return False
    return (
        verdict.outcome == "risk"
        or severity == "high"
        or (severity == "medium" and outcome != "needs_lawyer")
    )


def _doubted(verdict: Verdict, why: str, *outcomes: Outcome) -> Verdict:
    if verdict.outcome not in outcomes:
        return verdict
    return replace(verdict, outcome="needs_lawyer", detail=why, edits=(), suspected=verdict.outcome)
