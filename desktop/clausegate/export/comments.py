"""Comments added to a Word file, and the client's comments taken out of it."""

from collections.abc import Sequence

from clausegate.documents.docx.comments import INTERNAL_INITIALS, comments_in, internal_ids
from clausegate.documents.docx.wml import ID, PPR, RPR, W14, Element, P, W, child, parent_of
from clausegate.export.repack import Repack
from clausegate.export.runs import make, new_run, remove
from clausegate.export.tracker import Tracker, outermost

COMMENT_MARKS = (W + "commentRangeStart", W + "commentRangeEnd", W + "commentReference")

Remark = Sequence[tuple[str, str]]
"""Paragraphs, each a lead in bold and its words."""


def add_comment(
    repack: Repack, tracker: Tracker, over: Sequence[Element], remark: Remark, *, internal: bool
) -> None:
    """`over` is runs or revisions, or one paragraph. The marks stand outside anyone's revisions."""
    comment = tracker.mark("comment")
    if internal:
        comment.set(W + "initials", INTERNAL_INITIALS)
    (bold := make("rPr")).append(make("b"))
    for lead, words in remark:
        comment.append(paragraph := make("p"))
        paragraph.extend(new_run(text, look) for text, look in ((lead, bold), (words, None)) if text)
    repack.comments().append(comment)
    number = comment.get(ID, "")
    start, end, reference = (
        make("commentRangeStart", id=number),
        make("commentRangeEnd", id=number),
        make("r"),
    )
    reference.append(make("commentReference", id=number))
    if over[0].tag == P:
        over[0].insert(len(over[0].findall(PPR)), start)
        over[0].append(end)
    else:
        outermost(over[0]).addprevious(start)
        last = outermost(over[-1])
        while (following := last.getnext()) is not None and _closes_comment(following):
            last = following
        last.addnext(end)
    end.addnext(reference)


def drop_internal(repack: Repack) -> set[str]:
    """Take out the advice that an earlier client's copy carried, and give the ids that are gone."""
    package = repack.package
    gone = internal_ids(package)
    if not gone:
        return gone
    keys: set[str | None] = set()
    for comment in comments_in(package):
        if comment.get(ID) in gone:
            keys.update(paragraph.get(W14 + "paraId") for paragraph in comment.iter(P))
            repack.comments().remove(comment)
    for kind in ("commentsExtended", "commentsIds", "commentsExtensible"):
        if part := package.related(kind):
            for entry in list(repack.touch(part)):
                own = {str(key) for name, key in entry.items() if str(name).endswith(("paraId", "durableId"))}
                if own & keys:
                    keys |= own
                    remove(entry)
    for part in filter(None, (package.main, package.related("footnotes"), package.related("endnotes"))):
        if marks := [mark for mark in package.xml(part).iter(*COMMENT_MARKS) if mark.get(ID) in gone]:
            repack.touch(part)
            for mark in marks:
                holder = parent_of(mark)
                holder.remove(mark)
                if holder.tag == W + "r" and all(item.tag == RPR for item in holder):
                    remove(holder)
    return gone


def _closes_comment(element: Element) -> bool:
    return element.tag == W + "commentRangeEnd" or child(element, "commentReference") is not None
