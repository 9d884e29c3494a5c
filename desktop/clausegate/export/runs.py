"""Cutting runs at a block's offsets, and making new ones, without changing what the paragraph shows."""

import re
from copy import deepcopy

from lxml import etree

from clausegate.documents.docx.line import Line, Piece
from clausegate.documents.docx.wml import RPR, Element, R, T, W, child, parent_of

_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_HISTORY = ("ins", "del", "moveFrom", "moveTo", "rPrChange")


def printable(text: str) -> str:
    """XML cannot hold control characters, which pasted text often has."""
    return _UNPRINTABLE.sub("", re.sub("\r\n?|[\x0b\x0c]", "\n", text))


def make(name: str, **attributes: str) -> Element:
    return etree.Element(W + name, {W + key: setting for key, setting in attributes.items()})


def emptied(element: Element) -> Element:
    """Another of the same kind, with nothing in it."""
    return etree.Element(element.tag, {str(name): str(setting) for name, setting in element.items()})


def remove(element: Element) -> None:
    parent_of(element).remove(element)


def without(properties: Element, *names: str) -> Element:
    """A copy, less these children."""
    copy = deepcopy(properties)
    for item in list(copy.iterchildren(*(W + name for name in names))):
        copy.remove(item)
    return copy


def look_of(piece: Piece | None, *dropped: str) -> Element:
    """The formatting of a piece's run, for new text."""
    properties = None if piece is None else child(parent_of(piece.element), "rPr")
    return make("rPr") if properties is None else without(properties, *_HISTORY, *dropped)


def new_run(text: str, look: Element | None = None) -> Element:
    run = make("r")
    if look is not None and len(look):
        run.append(deepcopy(look))
    for part in filter(None, re.split("([\t\n])", printable(text))):
        if part in "\t\n":
            run.append(make("tab" if part == "\t" else "br"))
        else:
            etree.SubElement(run, T, {_SPACE: "preserve"}).text = part
    return run


def spans(line: Line) -> list[tuple[int, int, Piece]]:
    found, at = [], 0
    for piece in line.pieces:
        found.append((at, at + len(piece.text), piece))
        at += len(piece.text)
    return found


def cut(line: Line, offset: int) -> None:
    """Make `offset` fall between two pieces, if it falls inside a `w:t`."""
    for index, (start, end, piece) in enumerate(spans(line)):
        if start < offset < end and piece.element.tag == T:
            at, written = offset - start, piece.element.text or ""
            rest = deepcopy(piece.element)
            for element, text in ((piece.element, written[:at]), (rest, written[at:])):
                element.text = text
                element.set(_SPACE, "preserve")
            piece.element.addnext(rest)
            line.pieces.insert(index + 1, Piece(rest, piece.text[at:], piece.underlined))
            piece.text = piece.text[:at]
            return


def alone(element: Element) -> Element:
    """The run that holds this child, once its other children have been moved to runs of their own."""
    run = parent_of(element)
    if run.tag != R:
        return element
    before = [item for item in element.itersiblings(preceding=True) if item.tag != RPR][::-1]
    after = [item for item in element.itersiblings() if item.tag != RPR]
    for others, place in ((before, run.addprevious), (after, run.addnext)):
        if others:
            sibling = emptied(run)
            sibling.extend([deepcopy(look) for look in run.iterchildren(RPR)] + others)
            place(sibling)
    return run


def runs_at(line: Line, start: int, end: int) -> list[Element]:
    """Runs that show characters `start:end` and nothing else."""
    cut(line, start)
    cut(line, end)
    return [alone(piece.element) for first, last, piece in spans(line) if first < end and last > start]
