"""The next round of a matter: their reply is reviewed, and only what is new waits for the lawyer."""

from collections.abc import Iterable, Iterator
from datetime import date

from msgspec.structs import replace

from clausegate import pipeline
from clausegate.compare.align import aligned
from clausegate.compare.lines import Reading, lines_of
from clausegate.dates.find import deadlines_of
from clausegate.decisions import UNTRACKED, carry_over, correct_fact, lasting
from clausegate.documents.docx.reader import read_docx
from clausegate.documents.outline import outline_of
from clausegate.domain.comparison import Change, Comparison
from clausegate.domain.document import Document, Evidence
from clausegate.domain.facts import Party
from clausegate.domain.findings import finding_id, ranked
from clausegate.domain.law import Basis
from clausegate.domain.phrase import Phrase
from clausegate.domain.profile import Profile
from clausegate.domain.review import Edit, Finding, Intake, Review
from clausegate.export.deliver import file_names, for_the_other_side
from clausegate.facts.parties import find_client
from clausegate.facts.text import ContractText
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
    intake = _corrected(pipeline.take_in(returned, library, old.intake.route.type), old.intake)
    client = _same_party(intake, old.stance.client)
    new = pipeline.review(
        intake, pipeline.stance_for(intake, client, old.stance.client.role), library, profile
    )
    new = carry_over(_moved_to(old, new), new)
    quiet = (_finding(change, returned) for change in comparison.untracked if not change.reverts_ours)
    findings = {finding.id: finding for finding in (*new.findings, *quiet)}
    trace = replace(new.trace, follows=old.trace.id, tokens={})
    return replace(new, findings=ranked(findings.values()), trace=trace)


def _same_party(intake: Intake, client: Party) -> Party:
    """By name first: a reply may swap 甲方 and 乙方."""
    named = [party for party in intake.parties if client.name and party.name == client.name]
    if len(named) == 1:
        return named[0]
    return find_client(ContractText.of(intake.document), intake.type, intake.parties, client.label)


def _corrected(intake: Intake, old: Intake) -> Intake:
    """A correction of a fact holds while the contract says the same of it."""
    said = {fact.key: [place.quote for place in fact.evidence] for fact in intake.facts}
    for fact in old.facts:
        if fact.corrected and said.get(fact.key) == [place.quote for place in fact.evidence]:
            intake = correct_fact(intake, fact.key, fact.value)
    return intake


def _moved_to(old: Review, new: Review) -> Review:
    """The lawyer's work, at its places in the new draft."""
    was, now = old.document.blocks, new.document.blocks
    paired = dict(_paired(old.document, new.document))
    places = {i: j for i, j in paired.items() if was[i].text == now[j].text}
    raised, words = {finding.id for finding in new.findings}, "".join(block.text for block in now)

    def moved(evidence: Iterable[Evidence]) -> tuple[Evidence, ...]:
        return tuple(replace(place, block=places.get(place.block, -1)) for place in evidence)

    def taken_up(edit: Edit) -> bool:
        if edit.new_paragraph:
            return edit.text in words
        if edit.block not in paired:
            return False
        text = was[edit.block].text
        return now[paired[edit.block]].text == text[: edit.start] + edit.text + text[edit.end :]

    def carried(finding: Finding) -> Iterator[Finding]:
        blocks = {place.block for place in finding.evidence} | {edit.block for edit in finding.edits}
        unruled = lasting(finding) or finding.origin == "model"
        if any(map(taken_up, finding.edits)) or not (unruled or finding.id in raised):
            return
        if blocks <= places.keys():
            edits = tuple(replace(edit, block=places[edit.block]) for edit in finding.edits)
            yield replace(finding, evidence=moved(finding.evidence), edits=edits)
        elif unruled and finding.decision != "dismissed" and (left := blocks & paired.keys()):
            # They reworded it their own way, and no check can tell whether that meets the point.
            evidence = tuple(map(new.document.evidence, sorted({paired[block] for block in left})))
            yield replace(finding, evidence=evidence, edits=(), decision="open")

    return replace(
        old.without_consent(),
        stance=new.stance,
        findings=tuple(kept for finding in old.findings for kept in carried(finding)),
        checks=tuple(
            replace(check, evidence=moved(check.evidence), second_reading="") for check in old.checks
        ),
        unread_acknowledged=False,
        events=dict(_events(old, new, paired)),
        passages=(),
        aside={},
    )


def _events(old: Review, new: Review, paired: dict[int, int]) -> Iterator[tuple[str, date]]:
    """Each day that the lawyer supplied, for the same event in the same paragraph."""
    after = _awaited(new)
    for (block, event), keys in _awaited(old).items():
        if len(keys) == len(later := after.get((paired.get(block, -1), event), [])):
            yield from ((j, old.events[i]) for i, j in zip(keys, later, strict=True) if i in old.events)


def _awaited(review: Review) -> dict[tuple[int, str], list[str]]:
    keys: dict[tuple[int, str], list[str]] = {}
    for deadline in deadlines_of(review):
        if deadline.key and not deadline.after:
            keys.setdefault((deadline.evidence.block, deadline.event), []).append(deadline.key)
    return keys


def _paired(old: Document, new: Document) -> Iterator[tuple[int, int]]:
    """Each block with what became of it, reworded or not."""
    reading = Reading.of(old, new)
    before, after = lines_of(old, reading), lines_of(new, reading)
    for pair in aligned(before, after):
        if len(pair.old) == len(pair.new) == 1:
            yield from zip(before[pair.old.start].blocks, after[pair.new.start].blocks, strict=False)
        elif pair.new:
            first = after[pair.new.start].blocks[0]
            yield from ((block, first) for line in pair.old for block in before[line].blocks)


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
