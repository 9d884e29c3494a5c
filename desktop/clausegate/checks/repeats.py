"""Saying each thing once: two checks often catch the same fault in the same sentence."""

from collections.abc import Iterator
from typing import NamedTuple

from clausegate.domain.review import SEVERITIES, Finding
from clausegate.library.schema import Checklist


class Raised(NamedTuple):
    finding: Finding
    checklist: Checklist


def without_repeats(raised: list[Raised]) -> Iterator[Finding]:
    """Of two that say much the same, the proved, the graver, the statutory, then the type's own is kept.

    Both stay in the checklist.
    """
    distinct = {item.finding.id: item for item in raised}.values()
    kept: list[Raised] = []
    for item in sorted(distinct, key=_weight):
        finding = item.finding
        if item.checklist.negotiable and finding.evidence and finding.outcome != "missing":
            said = [place for other in kept if _covers(other, item) for place in other.finding.evidence]
            if all(any(place.overlaps(other) for other in said) for place in finding.evidence):
                continue
            kept.append(item)
        yield finding


def _covers(kept: Raised, item: Raised) -> bool:
    """Other law is another point. So is another check of a type's own list, which its author kept apart."""
    if item.finding.outcome != "risk":
        return True
    if _law(item.finding):
        return _law(item.finding) <= _law(kept.finding)
    return bool(_law(kept.finding)) or not (kept.checklist is item.checklist and item.checklist.skill)


def _weight(item: Raised) -> tuple[bool, int, bool, bool]:
    finding = item.finding
    general = not item.checklist.skill
    return finding.outcome != "risk", SEVERITIES.index(finding.severity), not _law(finding), general


def _law(finding: Finding) -> set[tuple[str, int | None]]:
    return {(citation.law, citation.article) for citation in finding.citations}
