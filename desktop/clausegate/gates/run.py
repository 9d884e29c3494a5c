"""Holds a review to each gate."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from clausegate.domain.facts import NOT_A_CONTRACT
from clausegate.domain.gates import GateId, GateResult
from clausegate.domain.phrase import SILENT, Phrase, listed
from clausegate.domain.review import CheckResult, Finding, Review
from clausegate.gates.disclosure import leaking
from clausegate.gates.rules import RULES
from clausegate.gates.scope import in_scope


class Found(NamedTuple):
    passed: bool
    result: Phrase
    subjects: tuple[str, ...] = ()


def run_gates(review: Review) -> tuple[GateResult, ...]:
    """Without a profile and a stance nothing was checked, so the gates on findings do not pass either."""
    results = []
    refused = bool(review.unanswered) or review.stance is None
    for gate, judge in GATES.items():
        waiting = refused and gate not in ("profile", "stance", "reading", "route")
        found = Found(False, Phrase("尚未审查", "Not reviewed yet")) if waiting else judge(review)
        name, rule, remedy = RULES[gate]
        remedy = SILENT if found.passed or waiting else remedy
        results.append(GateResult(gate, name, rule, found.passed, found.result, remedy, found.subjects))
    return tuple(results)


def _profile(review: Review) -> Found:
    if count := len(review.unanswered):
        result = Phrase(f"{count}个问题尚未作答", f"Questions unanswered: {count}")
        return Found(False, result, tuple(question.id for question in review.unanswered))
    who = f"{review.profile.name} · {review.profile.firm}"
    return Found(True, Phrase(who, who))


def _stance(review: Review) -> Found:
    if review.stance is None:
        return Found(False, Phrase("尚未确认代理哪一方", "The client is not confirmed"))
    client = review.stance.client
    if role := review.intake.type.role(client.role):
        return Found(True, Phrase(f"{client.label}（{role.name.zh}）", f"{client.label} ({role.name.en})"))
    return Found(True, Phrase(f"{client.label}（角色未定）", f"{client.label} (role unknown)"))


def _reading(review: Review) -> Found:
    content = review.document.content
    if content.unread:
        places = listed([unread.place for unread in content.unread])
        if review.unread_acknowledged:
            return Found(True, Phrase(f"律师已确认未读：{places.zh}", f"Acknowledged as unread: {places.en}"))
        return Found(False, Phrase(f"未读：{places.zh}", f"Not read: {places.en}"))
    count = len(content.blocks)
    if scanned := sum(block.ocr for block in content.blocks):
        return Found(
            True, Phrase(f"已读{count}段，其中{scanned}段为文字识别", f"{count} paragraphs, {scanned} by OCR")
        )
    return Found(True, Phrase(f"已读全部{count}段", f"All {count} paragraphs read"))


def _route(review: Review) -> Found:
    route = review.intake.route
    decided = route.type is not None and (route.type != NOT_A_CONTRACT or route.by == "lawyer")
    return Found(decided, route.reason)


def _coverage(review: Review) -> Found:
    answered = {check.id for check in review.checks if check.outcome != "not_run"}
    skipped = tuple(
        dict.fromkeys(c for c in (*review.active, *(c.id for c in review.checks)) if c not in answered)
    )
    undecided = tuple(
        finding.id
        for finding in review.findings
        if finding.outcome == "needs_lawyer" and finding.severity == "high" and finding.decision == "open"
    )
    faults = []
    if skipped:
        faults.append(Phrase(f"{len(skipped)}项未运行", f"{len(skipped)} not run"))
    if undecided:
        faults.append(
            Phrase(f"{len(undecided)}项重大问题待律师判断", f"{len(undecided)} serious and undecided")
        )
    if faults:
        result = Phrase("，".join(fault.zh for fault in faults), ", ".join(fault.en for fault in faults))
        return Found(False, result, (*skipped, *undecided))
    count, asked = len(review.checks), sum(check.outcome == "needs_lawyer" for check in review.checks)
    if asked:
        return Found(
            True,
            Phrase(
                f"{count}项均已运行，其中{asked}项次要问题留待律师",
                f"All {count} ran; lesser questions left to you: {asked}",
            ),
        )
    return Found(True, Phrase(f"{count}项均有结论", f"All {count} answered"))


def _quote(review: Review) -> Found:
    items: tuple[Finding | CheckResult, ...] = (*review.kept, *review.checks)
    quoted = [(item.id, place) for item in items for place in item.evidence]
    if false := [name for name, place in quoted if not review.document.holds(place)]:
        result = Phrase(f"{len(false)}处引文不在合同中", f"Not in the contract: {len(false)}")
        return Found(False, result, tuple(dict.fromkeys(false)))
    return Found(True, Phrase(f"{len(quoted)}处均与原文一致", f"All {len(quoted)} verbatim"))


def _basis(review: Review) -> Found:
    unsound = [f for f in review.kept if not f.basis or not all(b.is_sound(review.sources) for b in f.basis)]
    if unsound:
        faulty = (b.citation for f in unsound for b in f.basis if not b.is_sound(review.sources))
        labels = list(dict.fromkeys(citation.label for citation in faulty if citation))
        count, named = len(unsound), " ".join(labels[:3])
        return _failed(
            unsound, Phrase(f"{count}条意见的依据未通过 {named}", f"Unverified in {count} findings {named}")
        )
    cited = {b.citation.label: b.citation for f in review.kept for b in f.basis if b.citation}.values()
    laws = [citation for citation in cited if not citation.is_case]
    said, count, cases = [], len(laws), len(cited) - len(laws)
    if laws and all(citation.text for citation in laws):
        said.append(Phrase(f"{count}条法条已对照原文", f"{count} citations verified against their text"))
    elif laws:
        zh, en = "条法条已对照目录，未检索法条原文", "citations in the register; text not retrieved"
        said.append(Phrase(f"{count}{zh}", f"{count} {en}"))
    if cases:
        said.append(Phrase(f"{cases}个案例由来源返回", f"cases returned by a source: {cases}"))
    if not said:
        return Found(True, Phrase("依据为合同文本或律师立场", "Rests on the text or the lawyer's positions"))
    return Found(True, Phrase("；".join(part.zh for part in said), "; ".join(part.en for part in said)))


def _scope(review: Review) -> Found:
    if astray := [finding for finding in review.kept if not in_scope(review.intake, finding)]:
        return _failed(astray, Phrase(f"{len(astray)}处修订越界", f"Edits out of scope: {len(astray)}"))
    edits = sum(len(finding.edits) for finding in review.kept)
    if undone := sum(finding.rolled_back for finding in review.kept):
        return Found(
            True,
            Phrase(
                f"{edits}处修订；另有{undone}处越界，已改为批注", f"{edits} edits; {undone} made comments"
            ),
        )
    return Found(True, Phrase(f"{edits}处修订均在范围内", f"Edits in scope: {edits}"))


def _disclosure(review: Review) -> Found:
    if leaky := leaking(review):
        return _failed(
            leaky, Phrase(f"{len(leaky)}条对外文字含内部内容", f"Internal words in {len(leaky)} findings")
        )
    return Found(True, Phrase("对外文字未见内部内容", "No internal words found"))


def _failed(findings: Iterable[Finding], result: Phrase) -> Found:
    return Found(
        False, Phrase(result.zh.strip(), result.en.strip()), tuple(finding.id for finding in findings)
    )


GATES: dict[GateId, Callable[[Review], Found]] = {
    "profile": _profile,
    "stance": _stance,
    "reading": _reading,
    "route": _route,
    "coverage": _coverage,
    "quote": _quote,
    "basis": _basis,
    "scope": _scope,
    "disclosure": _disclosure,
}
