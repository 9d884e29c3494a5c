"""What all findings share, whoever made them: a lasting id, and their order."""

from collections.abc import Iterable
from hashlib import sha256

from clausegate.domain.review import SEVERITIES, Finding, Outcome

WORST_FIRST: tuple[Outcome, ...] = (
    "risk",
    "not_run",
    "missing",
    "needs_lawyer",
    "satisfied",
    "not_applicable",
)


def ranked(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    def order(finding: Finding) -> tuple[int, int, int]:
        block = finding.evidence[0].block if finding.evidence else 0
        return SEVERITIES.index(finding.severity), WORST_FIRST.index(finding.outcome), block

    return tuple(sorted(findings, key=order))


def finding_id(check: str, quote: str) -> str:
    return f"{check}-{sha256(quote.encode(errors='replace')).hexdigest()[:8]}"
