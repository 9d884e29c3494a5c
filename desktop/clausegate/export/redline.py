"""A marked-up copy: the findings' edits as tracked changes in the original file, and comments on them."""

from collections.abc import Callable, Sequence
from datetime import datetime

from clausegate.documents.docx.package import Package
from clausegate.documents.docx.walk import Paragraph, Walk
from clausegate.documents.docx.wml import Element, P, W, child, integer
from clausegate.domain.document import Document
from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase
from clausegate.domain.review import Edit, Finding
from clausegate.export.clause_numbers import slot_after, typed_number
from clausegate.export.comments import Remark, add_comment, drop_internal
from clausegate.export.diff import Hunk
from clausegate.export.paragraphs import add_paragraphs
from clausegate.export.repack import Repack
from clausegate.export.runs import printable, runs_at
from clausegate.export.tracker import Tracker, is_fixed, plan
from clausegate.export.verify import reverses

Remarks = Callable[[Finding, bool], Remark]
"""The comment on a finding, given whether its edits were tracked. An empty one is left out."""

_UNSOUND = Phrase(
    "无法确认这份修订稿能还原为原文，因此未写出任何文件。请用 Word 另存合同后重新审查。",
    "The marked-up copy could not be shown to reverse to the original, so nothing was written. "
    "Save the contract again in Word, and review that file.",
)


def marked_up(
    document: Document,
    findings: Sequence[Finding],
    author: str,
    remarks: Remarks,
    *,
    internal: bool,
    head: Remark = (),
) -> bytes:
    """`internal` marks the comments as advice. A copy that is not internal loses any so marked."""
    assert document.editable is not None
    copy = _Copy(document, Walk(Package(document.editable)), author)
    tracked = copy.track(findings)
    if head:
        add_comment(copy.repack, copy.tracker, [copy.opening()], head, internal=internal)
    for index, finding in enumerate(findings):
        if remark := remarks(finding, index in tracked):
            copy.comment(finding, tracked.get(index, []), remark, internal)
    dropped = set() if internal else drop_internal(copy.repack)
    data = copy.repack.data()
    stories = {paragraph.part for paragraph in copy.touched} | {copy.walk.package.main}
    ours = copy.tracker.ours
    del copy, tracked  # the proof parses the file twice more
    if not reverses(document.editable, data, stories, ours, dropped):
        raise Refusal("unsound-redline", _UNSOUND)
    return data


class _Copy:
    def __init__(self, document: Document, walk: Walk, author: str) -> None:
        self.document = document
        self.walk = walk
        package = walk.package
        self.repack = Repack(package)
        self.touched: list[Paragraph] = []
        written = [index for index, block in enumerate(document.blocks) if not block.ocr]
        lengths = [len(document.blocks[index].text) for index in written]
        if lengths != [paragraph.line.length for paragraph in walk.paragraphs]:
            raise Refusal("unsound-redline", _UNSOUND)
        self._paragraphs = dict(zip(written, walk.paragraphs, strict=True))
        parts = {package.main, *(copy.part for p in walk.paragraphs for copy in (p, *p.copies))}
        roots = [package.related_xml("comments"), *map(package.xml, parts)]
        used = {integer(number) for root in roots for number in _ids(root)}
        self.tracker = Tracker(author, datetime.now(), _free(used))

    def track(self, findings: Sequence[Finding]) -> dict[int, list[Element]]:
        """A finding's edits are tracked together or not at all. Gives what shows each one's first edit."""
        taken: dict[Edit, tuple[int, list[Hunk]]] = {}
        shown = []
        # A private edit is only a comment, so that it cannot travel on in a later round.
        shared = [index for index, finding in enumerate(findings) if finding.outgoing and finding.edits]
        for index in sorted(shared, key=lambda index: not any(e.by_lawyer for e in findings[index].edits)):
            trial = dict(taken)
            for edit in findings[index].edits:
                if edit not in trial:
                    changes = self._plan(edit)
                    if changes is None or any(_clash(edit, changes, e, h) for e, (_, h) in trial.items()):
                        break
                    trial[edit] = index, changes
            else:
                taken = trial
                shown.append(index)
        made: dict[Edit, list[Element]] = {}
        for edit, (_, changes) in taken.items():
            for paragraph in self._touch(edit.block)[::-1]:
                made[edit] = [item for hunk in changes for item in self.tracker.change(paragraph, hunk)]
        for block in dict.fromkeys(edit.block for edit in taken if edit.new_paragraph):
            made |= self._add(block, [edit for edit in taken if edit.new_paragraph and edit.block == block])
        return {index: made[findings[index].edits[0]] for index in shown}

    def comment(self, finding: Finding, changed: list[Element], remark: Remark, internal: bool) -> None:
        """Word allows no comment in a text box or a margin: it goes to the body, and quotes its place."""
        places = [(place.block, place.start, place.end) for place in finding.evidence]
        edited = [(edit.block, edit.start, edit.end) for edit in finding.edits]
        block, start, end = next(iter(edited if changed else places or edited), (-1, 0, 0))
        paragraph = self._paragraphs.get(block)
        if paragraph and paragraph.part == self.walk.package.main and _takes_comments(paragraph.element):
            over = changed or runs_at(paragraph.line, start, end) or [paragraph.element]
        else:
            over = [self._nearest(block)]
            if self.document.has_block(block):
                text = self.document.blocks[block].text
                remark = [*remark, ("", f"“{(text[start:end] or text).strip()[:80]}”")]
        self.repack.touch(self.walk.package.main)
        add_comment(self.repack, self.tracker, over, remark, internal=internal)

    def opening(self) -> Element:
        """The first paragraph that can take a comment, with words if any has them."""
        body = self.repack.touch(self.walk.package.main)
        worded = (
            p.element for p in self.walk.paragraphs if p.part == self.walk.package.main and p.line.length
        )
        return next(filter(_takes_comments, worded), next(body.iter(P)))

    def _nearest(self, block: int) -> Element:
        main = self.walk.package.main
        paragraph = self._paragraphs.get(block)
        if block < 0 or (paragraph and paragraph.part != main):
            return self.opening()
        hosts = list(paragraph.element.iterancestors(P)) if paragraph else []
        earlier = (
            p.element for index, p in reversed(self._paragraphs.items()) if index < block and p.part == main
        )
        return next(filter(_takes_comments, (*hosts, *earlier)), self.opening())

    def _plan(self, edit: Edit) -> list[Hunk] | None:
        paragraph = self._paragraphs.get(edit.block)
        if paragraph is None:
            return None
        if edit.new_paragraph:
            return None if _in_control(paragraph.element) or not _lines(edit) else []
        plans = [plan(copy, edit.start, edit.end, edit.text) for copy in (paragraph, *paragraph.copies)]
        return plans[0] if all(other == plans[0] for other in plans) else None

    def _touch(self, block: int) -> list[Paragraph]:
        copies = [self._paragraphs[block], *self._paragraphs[block].copies]
        for paragraph in copies:
            self.repack.touch(paragraph.part)
        self.touched += copies
        return copies

    def _add(self, block: int, edits: list[Edit]) -> dict[Edit, list[Element]]:
        slot = slot_after(self.document, block)
        model = self._paragraphs.get(slot.model, self._paragraphs[block])
        owners = [edit for edit in edits for _ in _lines(edit)]
        lines = [line for edit in edits for line in _lines(edit)]
        text = model.block.text
        for step, line in enumerate(lines):
            number = typed_number(self.document, slot.sibling, step + 1) if slot.sibling else ""
            lines[step] = (number or text[: len(text) - len(text.lstrip())]) + line
        for paragraph in self._touch(block)[::-1]:
            numbered = slot.sibling is not None
            made = add_paragraphs(self.tracker, self.walk, paragraph.element, model, lines, numbered=numbered)
        return {
            edit: [item for item, owner in zip(made, owners, strict=True) if owner == edit] for edit in edits
        }


def _lines(edit: Edit) -> list[str]:
    return [line.strip() for line in printable(edit.text).split("\n") if line.strip()]


def _clash(first: Edit, ones: list[Hunk], second: Edit, others: list[Hunk]) -> bool:
    """Two rewordings of the same words clash even where their revisions do not touch."""
    if first.block != second.block or not (ones and others):
        return False
    start, end = min(first.start, ones[0].start), max(first.end, ones[-1].end)
    return start < max(second.end, others[-1].end) and min(second.start, others[0].start) < end


def _in_control(paragraph: Element) -> bool:
    plain = (child(control, "sdtPr", "text") is not None for control in paragraph.iterancestors(W + "sdt"))
    return is_fixed(paragraph) or any(plain)


def _takes_comments(paragraph: Element) -> bool:
    return next(paragraph.iterancestors(W + "txbxContent"), None) is None and not _in_control(paragraph)


def _ids(root: Element) -> list[str]:
    return [str(number) for number in root.xpath("//@w:id", namespaces={"w": W[1:-1]})]  # type: ignore[union-attr]


def _free(used: set[int]) -> int:
    """The start of a long stretch of ids that nobody has. Some files use ids near the largest allowed."""
    ordered = sorted({0, *(number for number in used if number > 0)})
    return next(
        n + 1 for n, above in zip(ordered, [*ordered[1:], 1 << 62], strict=True) if above - n > 100_000
    )
