"""Insertions and deletions inside a paragraph, written as Word writes them."""

from datetime import datetime
from itertools import count

from clausegate.documents.docx.line import Line
from clausegate.documents.docx.walk import Paragraph
from clausegate.documents.docx.wml import (
    DEL,
    DEL_TEXT,
    DELETED,
    ID,
    INSERTED,
    Element,
    P,
    R,
    T,
    W,
    child,
    parent_of,
    value,
)
from clausegate.export.diff import Hunk, applied, hunks
from clausegate.export.runs import alone, cut, emptied, look_of, make, new_run, printable, runs_at, spans

_WHEN_DELETED = {T: DEL_TEXT, W + "instrText": W + "delInstrText"}


def plan(paragraph: Paragraph, start: int, end: int, text: str) -> list[Hunk] | None:
    """The revisions that make an edit, or None if Word would not keep them."""
    old, line = paragraph.block.text, paragraph.line
    if not 0 <= start <= end <= len(old):
        return None
    changes = hunks(old, old[:start] + printable(text) + old[end:])
    whole = [(field.start, field.end) for field in line.fields if field.computed]
    whole += [(first, last) for first, last, piece in spans(line) if piece.element.tag != T]
    if any(first < edge < last for first, last in whole for h in changes for edge in (h.start, h.end)):
        start, end = changes[0].start, changes[-1].end
        start = min([start, *(first for first, last in whole if first < start < last)])
        end = max([end, *(last for first, last in whole if first < end < last)])
        new = applied(old, changes)
        changes = [Hunk(start, end, new[start : len(new) - len(old) + end])]
    return None if is_fixed(paragraph.element) or any(_barred(line, hunk) for hunk in changes) else changes


def is_fixed(element: Element) -> bool:
    """Whether it lies in something that Word locks, or fills in again from elsewhere."""
    for holder in element.iterancestors(W + "sdt", W + "fldSimple"):
        settings = child(holder, "sdtPr")
        if settings is None:
            return not holder.get(W + "instr", "").lstrip().upper().startswith("HYPERLINK")
        chosen = ("{*}dataBinding", "{*}showingPlcHdr", "{*}checkbox", "{*}dropDownList")
        if next(settings.iterchildren(*chosen), None) is not None:
            return True
        if "ontentLocked" in (value(settings, "lock") or ""):
            return True
    return False


def _barred(line: Line, hunk: Hunk) -> bool:
    inserting = hunk.start == hunk.end
    fixed = [
        parent_of(piece.element).tag != R or is_fixed(piece.element)
        for first, last, piece in spans(line)
        if first < hunk.end + inserting and last > hunk.start - inserting
    ]
    return (0 < hunk.start < line.length and all(fixed)) if inserting else any(fixed)


class Tracker:
    """Offsets stay those of the block as it was read, however many revisions have been made."""

    def __init__(self, author: str, when: datetime, first_id: int) -> None:
        self._stamp = {"author": printable(author), "date": when.strftime("%Y-%m-%dT%H:%M:%SZ")}
        self._numbers = count(first_id)
        self.ours: set[str] = set()

    def mark(self, name: str) -> Element:
        """A new `w:ins`, `w:del`, `w:comment` and so on, under the lawyer's name."""
        self.ours.add(number := str(next(self._numbers)))
        return make(name, id=number, **self._stamp)

    def insertion(self, text: str, look: Element) -> Element:
        inserted = self.mark("ins")
        inserted.append(new_run(text, look))
        return inserted

    def change(self, paragraph: Paragraph, hunk: Hunk) -> list[Element]:
        """Make one revision, and give the elements that show it."""
        line = paragraph.line
        if hunk.start == hunk.end:
            return [self._insert(paragraph, hunk.start, hunk.text)]
        made = [self._delete(run) for run in self._doomed(line, hunk)]
        if hunk.text:
            model = next(piece for first, _, piece in spans(line) if first >= hunk.start)
            made.append(self._place(self.insertion(hunk.text, look_of(model)), made[-1]))
        return made

    def _doomed(self, line: Line, hunk: Hunk) -> list[Element]:
        """A field goes with its result, or Word would bring the result back."""
        runs = runs_at(line, hunk.start, hunk.end)
        story = parent_of(next(runs[0].iterancestors(P)))
        for field in line.fields:
            if (
                field.computed
                and field.last is not None
                and hunk.start <= field.start < field.end <= hunk.end
            ):
                first, last = alone(field.first), alone(field.last)
                every = list(story.iter(R))
                runs += every[every.index(first) : every.index(last) + 1]
                runs = sorted(set(runs), key=every.index)
        return [run for run in runs if parent_of(run).tag not in DELETED]

    def _delete(self, run: Element) -> Element:
        deletion = run.getprevious()
        if deletion is None or deletion.tag != DEL or deletion.get(ID) not in self.ours:
            run.addprevious(deletion := self.mark("del"))
        deletion.append(run)
        for item in run:
            item.tag = _WHEN_DELETED.get(item.tag, item.tag)
        return deletion

    def _insert(self, paragraph: Paragraph, offset: int, text: str) -> Element:
        """New words at the edge of a link, field or control stand outside it."""
        line = paragraph.line
        if not line.pieces:
            paragraph.element.append(inserted := self.insertion(text, look_of(None)))
            return inserted
        cut(line, offset)
        piece = next(piece for _, last, piece in spans(line) if last >= offset)
        edge = piece.element
        for field in line.fields:
            if field.last is not None and offset == (field.end if offset else field.start):
                edge = field.last if offset else field.first
        anchor = run = alone(edge)
        while (parent := parent_of(anchor)).tag != P and _is_last(anchor):
            anchor = parent
        following = next((piece for first, _, piece in spans(line) if first == offset), None)
        spent = piece.underlined and not (offset and following and following.underlined)
        dropped = ("u", "rStyle") if spent or anchor is not run else ()
        inserted = self.insertion(text, look_of(piece, "vertAlign", *dropped))
        if offset:
            return self._place(inserted, anchor)
        outermost(anchor).addprevious(inserted)
        return inserted

    def _place(self, inserted: Element, anchor: Element) -> Element:
        """An insertion cannot stand inside another revision, so that one is parted around it."""
        while (parent := parent_of(anchor)).tag in (*INSERTED, *DELETED):
            if rest := list(anchor.itersiblings()):
                second = emptied(parent)
                second.set(ID, number := str(next(self._numbers)))
                if parent.get(ID) in self.ours:
                    self.ours.add(number)
                second.extend(rest)
                parent.addnext(second)
            anchor = parent
        while (following := anchor.getnext()) is not None and following.tag in INSERTED:
            if following.get(ID) not in self.ours:
                break
            anchor = following
        anchor.addnext(inserted)
        return inserted


def outermost(element: Element) -> Element:
    """The child of the paragraph that holds this element."""
    while (parent := parent_of(element)).tag != P:
        element = parent
    return element


def _is_last(element: Element) -> bool:
    return all(next(other.iter(R), None) is None for other in element.itersiblings())
