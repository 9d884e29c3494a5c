"""Putting what a source returned under a finding. A basis accepts nothing."""

from collections.abc import Iterable

from msgspec.structs import replace

from clausegate.domain.law import Basis, Citation
from clausegate.domain.review import Review
from clausegate.ui.shell import Shell
from clausegate.ui.words import tr


def attach(shell: Shell, finding_id: str, citation: Citation) -> None:
    if review := shell.session.review:
        if (new := resting_on(review, finding_id, [citation])) != review:
            shell.session.apply(new, tr("附为依据", "Attach as basis"))
        shell.show_tab("findings")
        shell.tell(tr(f"已附上{citation.label}", f"Attached {citation.label}"))


def resting_on(review: Review, finding_id: str, citations: Iterable[Citation]) -> Review:
    """Each citation takes the place of an unverified one with its label, or else comes last."""
    finding = review.finding(finding_id)
    if finding is None:
        return review
    basis, sources = list(finding.basis), dict.fromkeys(review.sources)
    for citation in citations:
        same = [n for n, old in enumerate(basis) if old.citation and old.citation.label == citation.label]
        for n in same:
            if (old := basis[n].citation) and old.status != "verified":
                basis[n] = replace(basis[n], citation=citation)
        basis += [] if same else [Basis("statute", citation=citation)]
        sources[citation.source] = None
    if tuple(basis) == finding.basis:
        return review
    changed = replace(finding, basis=tuple(basis), amended=True)
    findings = tuple(changed if other is finding else other for other in review.findings)
    return replace(review, findings=findings, sources=tuple(sources))
