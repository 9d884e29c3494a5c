"""The second reading: `plan` it, show the plan, `begin` on consent, `read`, and `merge` each arrival."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from clausegate.domain.errors import Progress, Refusal, no_progress
from clausegate.domain.findings import finding_id, ranked
from clausegate.domain.phrase import Phrase
from clausegate.domain.place import place_of
from clausegate.domain.review import OUTCOME_NAMES, CheckResult, Consent, Finding, Outcome, Passage, Review
from clausegate.law.checker import Checker
from clausegate.library.catalog import Library
from clausegate.model import prompts
from clausegate.model.endpoint import Endpoint
from clausegate.model.faults import TOO_BIG
from clausegate.model.masking import Mask, mask_for
from clausegate.model.passages import halves, split
from clausegate.model.replies import Opinion, Point, Reading
from clausegate.model.request import Answer, Request
from clausegate.model.vetting import NOWHERE, authorities, locate, vetted

SWEEP = "model"  # the `check` of a finding outside the checklist

_WAITING = Phrase("模型尚未读完。", "The model has not finished this.")
_PARTIAL = Phrase(
    "模型只读了合同的一部分，请核对其他条款是否已有约定。",
    "The model saw only part of the contract: check whether another clause has this.",
)
_FALSE_QUOTE = Phrase("✗ 合同中没有模型所引的这段话：", "✗ The model's quotation is not in the contract: ")
_UNVERIFIED = Phrase("✗ 未通过核验：", "✗ Not verified: ")


class Plan(Struct, frozen=True):
    """What would be sent, and where. Making one sends nothing."""

    review: Review  # as it will be once begun
    endpoint: Endpoint
    mask: Mask
    passages: list[Passage]
    requests: list[Request[Reading]]


class Arrival(Struct, frozen=True):
    """The vetted result of one request."""

    passage: Passage
    fault: Refusal | None
    tokens: dict[str, int]
    findings: tuple[Finding, ...] = ()
    dissent: dict[str, str] = {}  # by checkpoint
    sources: tuple[str, ...] = ()


def unread(review: Review) -> list[Passage]:
    waiting = {check.id for check in review.checks if check.outcome == "not_run"}
    return [passage for passage in review.passages if passage.id in waiting]


def plan(review: Review, endpoint: Endpoint, terms: tuple[str, ...], library: Library, law: Checker) -> Plan:
    """Of the passages that are still unread, or else of the whole contract afresh."""
    passages = unread(review) or split(review.document)
    review = begin(review, endpoint.consent(terms), passages)
    mask = Mask() if endpoint.own else mask_for(review.intake, terms, prompts.positions(review, library))
    requests = prompts.reading_requests(review, passages, library, law, mask)
    return Plan(review, endpoint, mask, passages, requests)


def begin(review: Review, consent: Consent, passages: list[Passage]) -> Review:
    """From here on the passages count as not run, until each is merged."""
    if not unread(review):
        checks = tuple(replace(check, second_reading="") for check in prompts.checkpoints(review))
        review = replace(review, checks=checks, passages=())
    trace = replace(review.trace, versions={**review.trace.versions, "model": consent.model})
    return _listed(replace(review, consent=consent, trace=trace), passages, passages, "not_run", _WAITING)


def withdraw(review: Review) -> Review:
    """Turns the model off for this matter. What it has read stays; the rest is no longer owed."""
    return _listed(review.without_consent(), unread(review), [], "not_run", _WAITING)


def read(
    plan: Plan, key: str, law: Checker, arrived: Callable[[Arrival], object], progress: Progress = no_progress
) -> None:
    from clausegate.model.adapter import ask_all

    def vet(index: int, answer: Answer[Reading]) -> None:
        review, passage = plan.review, plan.passages[index]
        reply = plan.mask.restore(answer.value or Reading((), ()))
        findings = tuple(_finding(review, passage, point, law) for point in reply.findings)
        checks = {check.id: check for check in prompts.checkpoints(review)}
        dissent = {
            opinion.check: _dissent(review, passage, opinion, law)
            for opinion in reply.answers
            if opinion.check in checks and _differs(review, passage, checks[opinion.check], opinion)
        }
        arrived(Arrival(passage, answer.fault, answer.tokens, findings, dissent, law.sources))

    ask_all(plan.endpoint, key, plan.requests, vet, progress)


def merge(review: Review, arrival: Arrival) -> Review:
    """No outcome, finding or decision that is already there changes."""
    passage, fault = arrival.passage, arrival.fault
    review = spent(review, arrival.tokens)
    if passage not in review.passages:
        return review
    findings = list(review.findings)
    for finding in arrival.findings:
        if not any(_repeats(finding, other) for other in findings):
            findings.append(finding)
    checks = tuple(_with_dissent(check, arrival.dissent.get(check.id, "")) for check in review.checks)
    review = replace(review, findings=ranked(findings), checks=checks).with_sources(arrival.sources)
    if fault is None:
        name = review.consent.model if review.consent else ""
        return _listed(
            review, [passage], [passage], "satisfied", Phrase(f"{name} 已读。", f"Read by {name}.")
        )
    pieces = halves(review.document, passage) if fault.cause in TOO_BIG else [passage]
    return _listed(review, [passage], pieces, "not_run", fault.message)


def spent(review: Review, tokens: Mapping[str, int]) -> Review:
    total = Counter(review.trace.tokens) + Counter(tokens)
    return replace(review, trace=replace(review.trace, tokens=dict(total)))


def _listed(
    review: Review, old: Iterable[Passage], new: list[Passage], outcome: Outcome, detail: Phrase
) -> Review:
    """Replaces passages, and their lines in the checklist."""
    document, gone = review.document, {passage.id for passage in old}

    def say(zh: str, en: str) -> str:
        return Phrase(zh, en).say(document.language)

    checks = {check.id: check for check in review.checks if check.id not in gone}
    for passage in new:
        first, last = place_of(document, passage.first), place_of(document, passage.last)
        ends = passage.last == len(document.blocks) - 1
        last, whole = say("末尾", "the end") if ends else last, ends and not passage.first
        extent = say("全文", "the whole contract") if whole else say(f"{first}至{last}", f"{first} to {last}")
        question = say(f"模型复核：{extent}", f"Second reading: {extent}")
        group = say("模型复核", "Second reading by a model")
        checks[passage.id] = CheckResult(
            passage.id, group, question, outcome, "medium", detail=detail.say(document.language)
        )
    passages = sorted((*(p for p in review.passages if p.id not in gone), *new), key=lambda p: p.first)
    lines = [checks.pop(passage.id) for passage in passages]
    return replace(review, checks=(*checks.values(), *lines), passages=tuple(passages))


def _finding(review: Review, passage: Passage, point: Point, law: Checker) -> Finding:
    document, own = review.document, range(passage.first, passage.last + 1)
    quotes = (quote for quote in point.quotes if quote.text.strip())
    evidence = tuple(locate(document, quote.text, (quote.block, *own)) for quote in quotes)
    check = point.check if any(c.id == point.check for c in prompts.checkpoints(review)) else SWEEP
    unsure = not evidence and (len(review.passages) > 1 or bool(document.content.unread))
    finding = Finding(
        id=finding_id(f"{SWEEP}-{check}", "".join(place.quote for place in evidence) + point.title),
        check=check,
        outcome="risk" if evidence else "needs_lawyer" if unsure else "missing",
        severity=point.severity,
        title=" ".join(point.title.split()) or point.advice[:40],
        advice=f"{point.advice} {_PARTIAL.say(document.language) * unsure}".strip(),
        evidence=evidence,
        wording=point.wording,
        fallback=point.fallback,
        origin="model",
    )
    return vetted(review.intake, finding, point.citations, point.edits, law)


def _repeats(finding: Finding, other: Finding) -> bool:
    """The same checkpoint, on the same words or on none."""
    if finding.check == SWEEP or finding.check != other.check:
        return finding.id == other.id
    overlapping = any(one.overlaps(two) for one in finding.evidence for two in other.evidence)
    return finding.id == other.id or overlapping or not (finding.evidence or other.evidence)


def _differs(review: Review, passage: Passage, check: CheckResult, opinion: Opinion) -> bool:
    """A passage can show that something is there, but not that the contract is without it."""
    quiet = ("satisfied", "not_applicable")
    if opinion.outcome in ("elsewhere", check.outcome) or {opinion.outcome, check.outcome} <= set(quiet):
        return False
    saw_it = any(passage.first <= place.block <= passage.last for place in check.evidence)
    return len(review.passages) == 1 or saw_it or opinion.outcome == "risk" or bool(opinion.quote)


def _dissent(review: Review, passage: Passage, opinion: Opinion, law: Checker) -> str:
    """This is printed in the opinion's checklist, so whatever is false in it is marked on the spot."""
    document, language = review.document, review.document.language
    assert opinion.outcome != "elsewhere"
    lines = [f"{OUTCOME_NAMES[opinion.outcome].say(language)} · {opinion.reason}".strip(" ·")]
    if opinion.quote.strip():
        place = locate(document, opinion.quote, range(passage.first, passage.last + 1))
        lead = _FALSE_QUOTE.say(language) if place.block == NOWHERE else f"{place_of(document, place.block)} "
        lines.append(f"{lead}“{place.quote}”")
    false = (citation for citation in authorities(opinion.reason, law) if citation.status != "verified")
    lines += (f"{_UNVERIFIED.say(language)}{c.label} {c.message.say(language)}" for c in false)
    return "\n".join(lines)


def _with_dissent(check: CheckResult, dissent: str) -> CheckResult:
    if dissent in check.second_reading:
        return check
    return replace(check, second_reading=f"{check.second_reading}\n{dissent}".strip())
