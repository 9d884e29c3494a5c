"""The names of WordprocessingML, and its ways of stating a value."""

from lxml import etree

Element = etree._Element

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
W = f"{{{WORD}}}"
REL = f"{{{RELATIONSHIPS}}}"
MC = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
W14 = "{http://schemas.microsoft.com/office/word/2010/wordml}"
W15 = "{http://schemas.microsoft.com/office/word/2012/wordml}"

P, PPR, R, RPR, T = W + "p", W + "pPr", W + "r", W + "rPr", W + "t"
INS, DEL, DEL_TEXT = W + "ins", W + "del", W + "delText"
VAL, ID, AUTHOR = W + "val", W + "id", W + "author"
INSERTED = (INS, W + "moveTo")
DELETED = (DEL, W + "moveFrom")


def child(parent: Element | None, *names: str) -> Element | None:
    """The element at a path of local names, if it is there. Much faster than `find`."""
    for name in names:
        if parent is None:
            break
        parent = next(parent.iterchildren(W + name), None)
    return parent


def leading(parent: Element, tag: str) -> Element | None:
    """Properties come first in a paragraph, run or cell, unless a script wrote the file."""
    if not len(parent):
        return None
    first = parent[0]
    return first if first.tag == tag else next(parent.iterchildren(tag), None)


def value(parent: Element | None, *names: str) -> str | None:
    found = child(parent, *names)
    return None if found is None else found.get(VAL)


def integer(text: str | None, default: int = 0) -> int:
    try:
        return int(text) if text else default
    except ValueError:
        return default


def is_on(switch: Element | None) -> bool:
    return switch is not None and switch.get(VAL) not in ("0", "false", "off", "none")


def parent_of(element: Element) -> Element:
    parent = element.getparent()
    assert parent is not None
    return parent


def words_of(element: Element) -> str:
    """All the text below an element, live or deleted."""
    return "".join(text.text or "" for text in element.iter(T, DEL_TEXT))
