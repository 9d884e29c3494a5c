"""The table of proposed changes, for a contract that cannot be marked up. It is fit for the other side."""

from collections.abc import Iterator, Sequence
from datetime import date

from clausegate.domain.phrase import Phrase, long_date
from clausegate.domain.place import place_of
from clausegate.domain.review import Finding, Review
from clausegate.export.word import GREY, Report, Span, Text, compared
from clausegate.export.wording import PROPOSAL, around, located, quotation, replaced, shortened

_TITLE = Phrase("修改建议表", "Proposed Changes")
_ADDITION = Phrase("（新增）", "(New)")


def table_of_changes(review: Review, findings: Sequence[Finding]) -> bytes:
    document, profile = review.document, review.profile
    report = Report(document.language, _TITLE, profile)
    report.add(shortened(document.outline.title, 120), "Subtitle")
    report.add(
        Phrase(
            "本表可发送合同相对方，供各方协商。", "This table may be sent to the other side for discussion."
        )
    )
    placed = sorted((row for finding in findings for row in _rows(review, finding)), key=lambda row: row[0])
    if placed:
        head = ("#", Phrase("位置", "Place"), Phrase("原文", "Present text"), PROPOSAL)
        report.table([1, 3, 7, 9], ((str(n), *row) for n, (_, row) in enumerate(placed, 1)), head)
    else:
        report.add(Phrase("目前未提出文字修改。", "No change of wording is proposed at present."))
    report.add([profile.name, "  ", long_date(date.today())], "Small", right=True)
    return report.data()


def _rows(review: Review, finding: Finding) -> Iterator[tuple[int, tuple[Text, ...]]]:
    """Each with the block that sorts it."""
    document = review.document
    edits = [edit for edit in finding.edits if document.has_block(edit.block)]
    for edit in edits:
        text = document.blocks[edit.block].text
        before, after = ("", "") if edit.new_paragraph else around(text, edit.start, edit.end)
        old = before + replaced(document, edit) + after
        change = _noted(compared(old, before + edit.text + after), finding.note)
        yield edit.block, (place_of(document, edit.block), old or _ADDITION, change)
    if not edits and (finding.wording or finding.note):
        quotes = "\n".join(
            dict.fromkeys(quotation(document, place) for place in located(document, finding)[:2])
        )
        block = finding.evidence[0].block if finding.evidence else len(document.blocks)
        proposal = _noted([Span(finding.wording)], finding.note) if finding.wording else finding.note
        yield block, (review.place(finding), quotes or _ADDITION, proposal)


def _noted(proposal: list[Span], note: str) -> Text:
    return [*proposal, Span(f"\n{note}", colour=GREY)] if note else proposal
