"""New paragraphs as tracked insertions, dressed like their neighbours."""

from collections.abc import Sequence
from copy import deepcopy

from clausegate.documents.docx.walk import Paragraph, Walk
from clausegate.documents.docx.wml import Element, P, W, child
from clausegate.export.runs import look_of, make, without
from clausegate.export.tracker import Tracker

_OF_THE_MARK = ("rPr", "sectPr", "pPrChange")
_BEFORE_LIST = ("pStyle", "keepNext", "keepLines", "pageBreakBefore", "framePr", "widowControl")
_AFTER_INDENT = (
    "contextualSpacing mirrorIndents suppressOverlap jc textDirection textAlignment textboxTightWrap "
    "outlineLvl divId cnfStyle"
)


def add_paragraphs(
    tracker: Tracker, walk: Walk, anchor: Element, model: Paragraph, lines: Sequence[str], *, numbered: bool
) -> list[Element]:
    """Insert `lines` after `anchor`, and give the insertion that holds each."""
    layout = _layout(walk, model, numbered)
    plain = [piece for piece in model.line.pieces if not piece.underlined] or model.line.pieces
    piece = max(plain, key=lambda piece: len(piece.text), default=None)
    look = look_of(piece, "u", "rStyle", "highlight", "strike", "dstrike", "vertAlign", "b", "bCs")
    if numbered and walk.styles.layout(child(model.element, "pPr")).look.bold:
        look.insert(len(look.findall(W + "rFonts")), make("b", val="0"))
    insertions, last = [], anchor
    for text in lines:
        paragraph, properties, mark = make("p"), deepcopy(layout), deepcopy(look)
        mark.insert(0, tracker.mark("ins"))
        properties.append(mark)
        insertions.append(tracker.insertion(text, look))
        paragraph.extend([properties, insertions[-1]])
        last.addnext(paragraph)
        last = paragraph
    following = next(last.itersiblings(P, W + "tbl", W + "sdt"), None)
    if following is None or following.tag != P or child(anchor, "pPr", "sectPr") is not None:
        _hand_on_mark(tracker, anchor, last, layout)
    return insertions


def _hand_on_mark(tracker: Tracker, anchor: Element, last: Element, layout: Element) -> None:
    """The mark that ends a cell, section or story must stay last, so the anchor gets the inserted one."""
    inserted = last[0]
    if (original := child(anchor, "pPr")) is None:
        anchor.insert(0, original := make("pPr"))
    old = without(original, *_OF_THE_MARK)
    stand_in, final = deepcopy(old), deepcopy(layout)
    stand_in.append(inserted[-1])
    anchor.replace(original, stand_in)
    earlier = child(original, "pPrChange")
    if earlier is not None or _same(old, layout):
        last.replace(inserted, original)
        return
    change = tracker.mark("pPrChange")
    change.append(old)
    final.extend([*original.iterchildren(W + "rPr", W + "sectPr"), change])
    last.replace(inserted, final)


def _same(first: Element, second: Element) -> bool:
    return [(e.tag, dict(e.attrib)) for e in first.iter()] == [(e.tag, dict(e.attrib)) for e in second.iter()]


def _layout(walk: Walk, model: Paragraph, numbered: bool) -> Element:
    """A paragraph that takes no number keeps the margin of the numbered one that it is modelled on."""
    source = child(model.element, "pPr")
    layout = make("pPr") if source is None else without(source, *_OF_THE_MARK, "pageBreakBefore", "framePr")
    if numbered:
        return layout
    if model.block.prominent:
        layout = without(layout, "pStyle", "jc", "outlineLvl", "keepNext")
    stated = walk.styles.layout(source)
    if stated.list_id in (None, "0"):
        return layout
    indent = child(layout, "ind")
    indent = walk.numbering.indent(stated) if indent is None else indent
    layout = without(layout, "numPr", "ind")
    unlisted = make("numPr")
    unlisted.extend([make("ilvl", val="0"), make("numId", val="0")])
    layout.insert(sum(child(layout, name) is not None for name in _BEFORE_LIST), unlisted)
    if indent is not None:
        indent = deepcopy(indent)
        if indent.attrib.pop(W + "hanging", ""):
            indent.attrib.pop(W + "hangingChars", "")
            indent.set(W + "firstLine", "0")
        layout.insert(len(without(layout, *_AFTER_INDENT.split())), indent)
    return layout
