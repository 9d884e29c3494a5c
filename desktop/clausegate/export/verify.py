"""Proof, from the bytes about to be written, that rejecting our revisions gives back the original."""

from collections.abc import Iterable, Iterator

from lxml import etree

from clausegate.documents.docx.package import Package
from clausegate.documents.docx.wml import (
    AUTHOR,
    DEL,
    DEL_TEXT,
    DELETED,
    ID,
    INS,
    INSERTED,
    PPR,
    RPR,
    Element,
    P,
    R,
    T,
    W,
    child,
    parent_of,
)
from clausegate.export.comments import COMMENT_MARKS
from clausegate.export.runs import remove

_WHEN_RESTORED = {DEL_TEXT: T, W + "delInstrText": W + "instrText"}


def reverses(original: bytes, copy: bytes, parts: Iterable[str], ours: set[str], dropped: set[str]) -> bool:
    """Text, formatting, structure and other people's revisions must match; run boundaries need not."""
    before, after = Package(original), Package(copy)
    for part in parts:
        _reject(after.xml(part), ours)
        if not _alike(before.xml(part), after.xml(part), ours | dropped):
            return False
    return True


def _reject(root: Element, ours: set[str]) -> None:
    marks = [mark for mark in root.iter(INS, DEL, W + "pPrChange") if mark.get(ID) in ours]
    joined = []
    for mark in marks:
        parent = parent_of(mark)
        if parent.tag == RPR:
            joined.append(parent_of(parent_of(parent)))
        elif parent.tag == PPR:
            parent[:] = [*mark[0], *parent.iterchildren(RPR, W + "sectPr")]
        elif mark.tag == INS:
            parent.remove(mark)
        else:
            for run in list(mark):
                for item in run:
                    item.tag = _WHEN_RESTORED.get(item.tag, item.tag)
                mark.addprevious(run)
            parent.remove(mark)
    for paragraph in joined:
        following = next(paragraph.itersiblings(P))
        at = len(following.findall(PPR))
        following[at:at] = [item for item in paragraph if item.tag != PPR]
        remove(paragraph)


def _alike(first: Element, second: Element, comments: set[str]) -> bool:
    """Most of a document is untouched, which its bytes show at once."""
    if first.tag in (W + "document", W + "body") and first.tag == second.tag:
        ones, others = ([item for item in side if item.tag not in COMMENT_MARKS] for side in (first, second))
        return len(ones) == len(others) and all(map(_alike, ones, others, [comments] * len(ones)))
    if etree.tostring(first) == etree.tostring(second):
        return True
    return list(_atoms(first, comments, ())) == list(_atoms(second, comments, ()))


def _atoms(element: Element, comments: set[str], context: tuple[object, ...]) -> Iterator[object]:
    """Each character or object with all that holds and formats it, and the structure around them."""
    tag = element.tag
    if (tag in COMMENT_MARKS and element.get(ID) in comments) or (tag == PPR and not len(element)):
        return
    if tag in (T, DEL_TEXT):
        yield from ((tag, character, context) for character in element.text or "")
        return
    held = list(element)
    if tag == R:
        look = child(element, "rPr")
        context = (*context, () if look is None else tuple(_atoms(look, comments, ())))
        held = [item for item in held if item.tag != RPR]
    elif tag in (*INSERTED, *DELETED) and held:
        context = (*context, tag, element.get(AUTHOR), element.get(W + "date"))
    else:
        yield tag, () if tag == P else sorted(element.items()), (element.text or "").strip(), context
    for item in held:
        yield from _atoms(item, comments, context)
    if tag == P:
        yield "¶"
