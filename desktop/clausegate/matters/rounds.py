"""The next round of a matter: their reply is reviewed, and only what is new waits for the lawyer."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from clausegate import pipeline
from clausegate.checks.drafting import finding_id
from clausegate.checks.engine import ranked
from clausegate.compare.align import aligned
from clausegate.compare.lines import Reading, lines_of
from clausegate.decisions import UNTRACKED, carry_over
from clausegate.documents.docx.reader import read_docx
from clausegate.documents.outline import outline_of
from clausegate.domain.comparison import Change, Comparison
from clausegate.domain.document import Document, Evidence
from clausegate.domain.law import Basis
from clausegate.domain.phrase import Phrase
from clausegate.domain.profile import Profile
from clausegate.domain.review import Finding, Review
from clausegate.export.deliver import file_names, for_the_other_side
from clausegate.facts.parties import match_client
from clausegate.library.catalog import Library

_TITLE = Phrase("对方改动了文本，但未以修订标记", "The text was changed without tracking")


def as_sent(review: Review) -> Document:
    """The other side's copy as it would be exported now, or the contract itself if it cannot be marked up."""
    document = review.document
    if document.editable is None:
        return document
    data = for_the_other_side(review)
    content = read_docx(data)
    return Document(
        file_names(document)["counterparty"], "docx", content, outline_of(content.blocks), data, data
    )


def next_round(
    old: Review, returned: Document, comparison: Comparison, library: Library, profile: Profile
) -> Review:
    """For the same client and type. Each untracked change is a finding."""
    assert old.stance is not None
    intake = pipeline.take_in(returned, library, old.intake.route.type)
    client = match_client(intake.parties, intake.type, old.stance.client.label)
    new = pipeline.review(
        intake, pipeline.stance_for(intake, client, old.stance.client.role), library, profile
    )
    new = carry_over(_moved_to(old, new), new)
    quiet = (_finding(change, returned) for change in comparison.untracked if not change.reverts_ours)
    trace = replace(new.trace, follows=old.trace.id, tokens={})
    return replace(new, findings=ranked((*new.findings, *quiet)), trace=trace)


def _moved_to(old: Review, new: Review) -> Review:
    """The lawyer's work on the paragraphs that are unchanged, at their places in the new draft."""
    places = dict(_unchanged(old.document, new.document))
    raised, words = {finding.id for finding in new.findings}, "".join(b.text for b in new.document.blocks)

    def moved(evidence: Iterable[Evidence]) -> tuple[Evidence, ...]:
        return tuple(replace(place, block=places.get(place.block, -1)) for place in evidence)

    def carried(finding: Finding) -> Iterator[Finding]:
        intact = {e.block for e in finding.evidence} | {e.block for e in finding.edits} <= places.keys()
        taken_up = any(edit.new_paragraph and edit.text in words for edit in finding.edits)
        if intact and not taken_up and (finding.origin != "check" or finding.id in raised):
            edits = tuple(replace(edit, block=places[edit.block]) for edit in finding.edits)
            yield replace(finding, evidence=moved(finding.evidence), edits=edits)

    return replace(
        old,
        findings=tuple(kept for finding in old.findings for kept in carried(finding)),
        checks=tuple(
            replace(check, evidence=moved(check.evidence), second_reading="") for check in old.checks
        ),
        unread_acknowledged=False,
        consent=None,
        passages=(),
    )


def _unchanged(old: Document, new: Document) -> Iterator[tuple[int, int]]:
    reading = Reading.of(old, new)
    before, after = lines_of(old, reading), lines_of(new, reading)
    for pair in aligned(before, after):
        if len(pair.old) == len(pair.new) == 1:
            blocks = zip(before[pair.old.start].blocks, after[pair.new.start].blocks, strict=False)
            yield from ((i, j) for i, j in blocks if old.blocks[i].text == new.blocks[j].text)


def _finding(change: Change, returned: Document) -> Finding:
    was = Phrase(f"{change.place}原为：“{change.before}”", f"{change.place} read: “{change.before}” ")
    added = Phrase("这段文字是新加入的。", "These words are new. ")
    gone = Phrase("这段文字已被删除。", "That text has been removed. ")
    ask = Phrase("请确认是否接受，并请对方说明。", "Decide whether to accept it, and ask them to explain.")
    told = {"added": [added], "removed": [was, gone], "moved": change.remarks, "edited": [was]}[change.kind]
    harmless = change.layout or change.before == change.after
    return Finding(
        finding_id(UNTRACKED, f"{change.place}{change.before}{change.after}"),
        UNTRACKED,
        "risk",
        "low" if harmless else "high",
        _TITLE.say(returned.language),
        "".join(phrase.say(returned.language) for phrase in (*told, ask)),
        tuple(returned.evidence(block) for block in change.blocks if returned.blocks[block].text.strip()),
        (Basis("text"),),
        shared=False,
    )
