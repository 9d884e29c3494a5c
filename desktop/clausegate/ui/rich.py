"""Rich text for reading. Whatever came from a contract or a person goes through `text`, which escapes it."""

import re
from collections.abc import Sequence
from html import escape
from string import Template

from PySide6.QtCore import QEvent, QSize, QUrl, Signal
from PySide6.QtWidgets import QTextBrowser

from clausegate.domain.document import Document, Evidence
from clausegate.domain.place import place_of
from clausegate.export.diff import hunks
from clausegate.ui.theme import font, token
from clausegate.ui.widgets import shortened

_LONGEST_DIFF = 600  # words or Chinese characters
_TELLING = 6  # letters and digits
_AROUND = {"zh": 14, "en": 40}  # characters
_SHEET = Template("""
p { margin: 0 0 5px 0; line-height: 21px; -qt-line-height-type: minimum; }
a { color: $link; text-decoration: none; }
.title { font-size: 16px; font-weight: 600; margin-bottom: 2px; }
.section { font-size: 12px; font-weight: 600; color: $muted; margin: 12px 0 3px 0; }
.strong { font-weight: 600; }
.muted { color: $muted; }
.caption { color: $muted; font-size: 12px; }
.box { background-color: $raised; }
.bar { background-color: $edge; }
.fact { padding: 9px 0 5px 0; border-bottom: 1px solid $line; }
.high { color: $high; } .medium { color: $medium; } .low { color: $low; } .good { color: $good; }
.deleted { color: $high; background-color: $high_soft; text-decoration: line-through; }
.inserted { color: $good; background-color: $good_soft; text-decoration: underline; }
""")


def text(words: str, kind: str = "") -> str:
    """Kinds: strong, muted, caption, high, medium, low, good, deleted, inserted."""
    escaped = escape(words).replace("\n", "<br>")
    return f"<span class='{kind}'>{escaped}</span>" if kind and words else escaped


def paragraph(*fragments: str, kind: str = "") -> str:
    """Of fragments that are already escaped. Empty if they are."""
    inner = "".join(fragments)
    return f"<p class='{kind}'>{inner}</p>" if inner else ""


def section(title: str, *paragraphs: str) -> str:
    body = "".join(paragraphs)
    return paragraph(text(title), kind="section") + body if body else ""


def box(inner: str) -> str:
    """A quotation, ruled on the left."""
    return (
        "<table width='100%' cellspacing='0' style='margin-top:3px; margin-bottom:5px'>"
        "<tr><td class='bar' width='2'></td>"
        f"<td class='box' style='padding:5px 10px'>"
        f"<p style='margin:0'>{inner}</p></td></tr></table>"
    )


def link(words: str, target: str) -> str:
    return f"<a href='{escape(target)}'>{text(words)}</a>"


def place_link(document: Document, place: Evidence) -> str:
    """`Reader.place_chosen` gives it back when it is followed."""
    return link(place_of(document, place.block), f"place:{place.block}-{place.start}-{place.end}")


def quotation(document: Document, places: Sequence[Evidence]) -> str:
    """Words from one clause, in the order in which they stand."""
    ordered = sorted(places, key=lambda place: (place.block, place.start))
    quotes = dict.fromkeys(_quoted(document, place) for place in ordered)
    words = shortened(" … ".join(quotes), 160 if document.language == "zh" else 360)
    return box(f"{place_link(document, places[0])}&nbsp; {text(words)}")


def _quoted(document: Document, place: Evidence) -> str:
    """A blank or a bare number says nothing by itself, so it comes with the words around it."""
    words = document.blocks[place.block].text
    around = _AROUND[document.language] * (sum(map(str.isalnum, place.quote)) < _TELLING)
    start, end = max(place.start - around, 0), place.end + around
    return re.sub(r"_{5,}", "____", words[start:end]).strip()


def diff(before: str, after: str, *, deleted: bool = True, inserted: bool = True) -> str:
    """Struck and underlined as in Word, so that colour is not the only sign."""
    shown, position = [], 0
    for hunk in hunks(before, after, _LONGEST_DIFF):
        kept, struck = before[position : hunk.start], before[hunk.start : hunk.end]
        shown += [text(kept), text(struck * deleted, "deleted"), text(hunk.text * inserted, "inserted")]
        position = hunk.end
    return "".join(shown) + text(before[position:])


class Reader(QTextBrowser):
    """Read-only rich text that follows the theme. It never opens a link by itself."""

    linked = Signal(str)
    place_chosen = Signal(object)

    def __init__(self, name: str, margin: int = 18) -> None:
        super().__init__()
        self._html = self._ink = ""
        self.setProperty("kind", "bare")
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.document().setDocumentMargin(margin)
        self.setFont(font(14))
        self.anchorClicked.connect(self._follow)

    def display(self, html: str, *, keep_place: bool = False) -> None:
        self._html, self._ink = html, token("ink")
        position = self.verticalScrollBar().value()
        colours = {name: token(name) for name in _SHEET.get_identifiers()}
        self.document().setDefaultStyleSheet(_SHEET.substitute(colours))
        self.setHtml(html)
        self.verticalScrollBar().setValue(position if keep_place else 0)

    def sizeHint(self) -> QSize:
        return QSize(240, 44)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 44)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self._html and self._ink != token("ink"):
            self.display(self._html, keep_place=True)
        super().changeEvent(event)

    def _follow(self, url: QUrl) -> None:
        if url.scheme() == "place":
            block, start, end = map(int, url.path().split("-"))
            self.place_chosen.emit((Evidence(block, start, end, ""),))
        else:
            self.linked.emit(url.toString())
