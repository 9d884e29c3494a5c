"""Keeping a review, and telling what reviewing it again has changed."""

from msgspec import Struct

from clausegate.dates.find import deadlines_of
from clausegate.domain.review import Finding, Review
from clausegate.facts.text import ContractText
from clausegate.gates.run import run_gates
from clausegate.library.catalog import Library
from clausegate.routing import route
from clausegate.store import matters


class Differences(Struct, frozen=True):
    added: list[Finding]
    gone: list[Finding]
    changed: list[tuple[Finding, Finding]]  # before and after
    kept: int  # decisions that still apply


def keep(review: Review, library: Library, replaces: str = "") -> matters.Summary:
    """Saves it with its gates and key dates. `replaces` is an earlier trace id of the same round."""
    routed = review.intake.route
    if routed.by == "lawyer":
        routed = route(ContractText.of(review.document), library.types, None)
    return matters.save(review, run_gates(review), deadlines_of(review), routed.type, replaces)


def differences(old: Review, new: Review) -> Differences:
    before, after = ({finding.id: finding for finding in review.findings} for review in (old, new))
    both = [(before[key], finding) for key, finding in after.items() if key in before]
    return Differences(
        added=[finding for key, finding in after.items() if key not in before],
        gone=[finding for key, finding in before.items() if key not in after],
        changed=[(was, now) for was, now in both if _substance(was) != _substance(now)],
        kept=sum(now.decision != "open" for _, now in both),
    )


def _substance(finding: Finding) -> object:
    cited = [citation.verdict for citation in finding.citations]
    return finding.outcome, finding.severity, finding.advice, finding.wording, finding.edits, cited
