"""The `scope` gate: an edit stays in its clause and leaves the deal's own terms alone."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from clausegate.documents.fold import fold
from clausegate.domain.facts import Party
from clausegate.domain.review import Edit, Finding, Intake
from clausegate.facts import quantities
from clausegate.facts.blanks import blanks


def in_scope(intake: Intake, finding: Finding) -> bool:
    return all(_edit_in_scope(intake, finding, edit) for edit in finding.edits)


def rolled_back(intake: Intake, findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Each offending edit becomes a comment with the same words."""
    return tuple(
        finding
        if in_scope(intake, finding)
        else replace(finding, edits=(), wording=finding.wording or finding.edits[0].text, rolled_back=True)
        for finding in findings
    )


def _edit_in_scope(intake: Intake, finding: Finding, edit: Edit) -> bool:
    document = intake.document
    if not document.has_block(edit.block):
        return False
    text = document.blocks[edit.block].text
    if not 0 <= edit.start <= edit.end <= len(text):
        return False
    if edit.by_lawyer:
        return True
    homes = [document.clauses_at(place.block)[:1] or place.block for place in finding.evidence]
    if homes and (document.clauses_at(edit.block)[:1] or edit.block) not in homes:
        return False
    if edit.new_paragraph:
        return not _terms(edit.text, ())
    if not homes:
        return False
    after = text[: edit.start] + edit.text + text[edit.end :]
    return _terms(text, intake.parties) == _terms(after, intake.parties)


def _terms(written: str, parties: Iterable[Party]) -> Counter[object]:
    """The names, sums, dates and blanks in a text."""
    text = fold(written).lower()
    terms: Counter[object] = Counter(amount.value for amount in quantities.amounts(text))
    terms.update(text[day.start : day.end] for day in quantities.dates(text))
    terms.update("blank" for _ in blanks(text))
    terms.update({party.name: written.count(party.name) for party in parties if party.name})
    return +terms
