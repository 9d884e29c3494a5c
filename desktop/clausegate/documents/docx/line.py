"""The inside of a paragraph: its text in the final view, and the XML behind each character."""

import re
from typing import Literal

from msgspec import Struct

from clausegate.documents.docx import symbols
from clausegate.documents.docx.styles import Layout, Look, Styles
from clausegate.documents.docx.wml import (
    AUTHOR,
    DELETED,
    ID,
    INSERTED,
    MC,
    PPR,
    RPR,
    W14,
    Element,
    R,
    T,
    W,
    child,
    leading,
    words_of,
)
from clausegate.domain.document import Revision

_CHARACTERS = {W + "tab": "\t", W + "ptab": "\t", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}
_OBJECTS = (W + "drawing", W + "pict", W + "object", MC + "AlternateContent", W + "contentPart")
_REFERENCES = (W + "footnoteReference", W + "endnoteReference", W + "commentReference")
_MATH = ("}oMath", "}oMathPara")
_GAP = re.compile(r"[^\S\n]+")
_PROMPT = re.compile(r"[（(][^（()）]{0,12}[）)]?")
_VALUE = re.compile(r"[^\W_]|[/／\\—-]")
_UNITS = tuple("年月日时元万%％份天个种")
_FILLED = re.compile(r"[\d〇零一二三四五六七八九十百千万壹贰叁肆伍陆柒捌玖拾佰仟两/／]")
_TYPED_IN = ("HYPERLINK", "FORMTEXT")
_RULE = "____"


class Piece(Struct):
    """What one child of a run shows. Only a `w:t` can be cut in two."""

    element: Element
    text: str
    underlined: bool = False


class Field(Struct):
    """Characters `start:end` are the result of a field, which Word may work out again."""

    first: Element
    start: int
    last: Element | None = None
    end: int = 0
    instruction: str = ""
    showing: bool = False

    @property
    def computed(self) -> bool:
        return not self.instruction.lstrip().upper().startswith(_TYPED_IN)


class Line:
    """One paragraph, or several whose marks were deleted. `marked` holds the runs worth a close look."""

    def __init__(self, styles: Styles, marked: set[Element | None]) -> None:
        self._styles = styles
        self._marked = marked
        self._look = Look()
        self._plain = True
        self._ruled_tabs = False
        self._open: list[Field] = []
        self._ruled = False
        self._muted = False  # inside a field's instruction
        self.length = 0
        self.pieces: list[Piece] = []
        self.fields: list[Field] = []
        self.revisions: list[Revision] = []
        self.objects: list[Element] = []
        self.references: list[tuple[str, str]] = []  # (tag, id) of notes and comments
        self.hidden = ""
        self.struck = False

    def read(self, paragraph: Element, layout: Layout) -> None:
        look = self._look = layout.look
        self._plain = not (look.hidden or look.underlined or look.struck)
        self._ruled_tabs = layout.ruled_tabs
        self._inline(paragraph)

    def finish(self) -> str:
        """The text, once ruled spaces with nothing written on them have become underscores."""
        if self._ruled:
            self._draw_blanks()
        return "".join([piece.text for piece in self.pieces])

    def revise(self, kind: Literal["insert", "delete"], start: int, text: str, author: str) -> None:
        if not text:
            return
        last = self.revisions[-1] if self.revisions else None
        if last and (last.kind, last.end, last.author) == (kind, start, author):
            start, text = last.start, self.revisions.pop().text + text
        self.revisions.append(Revision(kind, start, self.length, text, author))

    def _inline(self, parent: Element) -> None:
        for item in parent:
            tag = item.tag
            if tag == R:
                self._run(item)
            elif tag == PPR or not len(item):
                continue
            elif tag in DELETED:
                self.revise("delete", self.length, words_of(item), item.get(AUTHOR, ""))
                self.references += [(c.tag, c.get(ID, "")) for c in item.iter(W + "commentReference")]
            elif tag.endswith(_MATH):
                self._add(item, "".join(text.text or "" for text in item.iter("{*}t")))
            elif tag == MC + "AlternateContent":
                self._inline(item[0])
            else:
                self._container(item)

    def _container(self, item: Element) -> None:
        """Insertions, links, content controls, smart tags, and whatever else holds runs."""
        start, first = self.length, len(self.pieces)
        self._inline(item)
        held = self.pieces[first:]
        if item.tag in INSERTED:
            self.revise("insert", start, "".join(piece.text for piece in held), item.get(AUTHOR, ""))
        elif item.tag == W + "sdt" and item.find(f"{W}sdtPr/{W14}checkbox") is not None:
            for piece in held:
                piece.text = piece.text.replace("☒", symbols.TICKED)

    def _run(self, run: Element) -> None:
        look = self._look
        if not self._plain or run in self._marked:
            look = self._styles.look(look, leading(run, RPR))
        elif (last := _only_text(run)) is not None and not self._muted:
            if text := last.text:  # nine runs in ten
                self.pieces.append(Piece(last, text))
                self.length += len(text)
            return
        for item in run:
            tag = item.tag
            if tag == T:
                text = item.text or ""
                if look.font.lower() in symbols.FONTS:
                    text = symbols.in_font(look.font, text)
            elif tag == RPR or not (text := self._special(item, look)):
                continue
            if look.hidden:
                self.hidden += text
            else:
                self.struck = self.struck or (look.struck and bool(text.strip()))
                self._add(item, text, look.underlined)

    def _special(self, item: Element, look: Look) -> str:
        tag = item.tag
        if tag == W + "tab" and self._ruled_tabs:
            return _RULE
        if tag in _CHARACTERS:
            return "" if item.get(W + "type") in ("page", "column") and not self.length else _CHARACTERS[tag]
        if tag == W + "sym":
            code = item.get(W + "char", "")
            valid = re.fullmatch("[0-9A-Fa-f]{1,4}", code)
            return symbols.symbol(item.get(W + "font", ""), int(code, 16)) if valid else ""
        if tag == W + "fldChar":
            self._field(item, look)
        elif tag == W + "instrText" and self._open:
            self._open[-1].instruction += item.text or ""
        elif tag == W + "ruby" and (base := child(item, "rubyBase")) is not None:
            self._inline(base)
        elif tag in _REFERENCES:
            self.references.append((tag, item.get(ID, "")))
        elif tag in _OBJECTS:
            if look.hidden:
                return words_of(item[0] if len(item) else item)
            self.objects.append(item)
            if tag == W + "pict":
                return "".join(art.get("string", "") for art in item.iter("{*}textpath"))
        return ""

    def _field(self, mark: Element, look: Look) -> None:
        step = mark.get(W + "fldCharType")
        if step == "begin":
            self._open.append(Field(mark, self.length))
        elif self._open:
            self._open[-1].showing = True
        field = self._open.pop() if step == "end" and self._open else None
        self._muted = bool(self._open) and not self._open[-1].showing
        if field is None:
            return
        if self.length == field.start and not look.hidden:
            self._add(mark, symbols.form_value(field.first) or symbols.drawn_by(field.instruction))
        elif "FORMTEXT" in field.instruction:
            at = self.length
            for piece in reversed(self.pieces):
                if at <= field.start:
                    break
                piece.underlined = self._ruled = True
                at -= len(piece.text)
        field.last, field.end = mark, self.length
        self.fields.append(field)

    def _add(self, element: Element, text: str, underlined: bool = False) -> None:
        if text and not self._muted:
            if underlined and element.tag == W + "tab":
                text = "\t".ljust(len(_RULE))
            self._ruled = self._ruled or underlined
            self.pieces.append(Piece(element, text, underlined))
            self.length += len(text)

    def _draw_blanks(self) -> None:
        text = "".join(piece.text for piece in self.pieces)
        ruled = "".join(("u" if piece.underlined else " ") * len(piece.text) for piece in self.pieces)
        drawn = list(text)
        for stretch in re.finditer("u+", ruled):
            bare = not _VALUE.search(_PROMPT.sub("", text[stretch.start() : stretch.end()]))
            for gap in _GAP.finditer(text, *stretch.span()):
                if (bare and len(gap[0]) > 1) or _is_blank(text, gap.span(), stretch.span()):
                    drawn[gap.start() : gap.end()] = "_" * len(gap[0])
        at = 0
        for piece in self.pieces:
            piece.text = "".join(drawn[at : at + len(piece.text)])
            at += len(piece.text)


def _only_text(run: Element) -> Element | None:
    size = len(run)
    if (size == 1 or (size == 2 and run[0].tag == RPR)) and (last := run[size - 1]).tag == T:
        return last
    return None


def _is_blank(text: str, gap: tuple[int, int], stretch: tuple[int, int]) -> bool:
    """Spaces that pad a filled-in value, or part the words of an underlined heading, are not a blank."""
    start, end = gap
    before, after = text[max(start - 1, 0) : start], text[end : end + 1]
    if gap == stretch:
        return not (before.isascii() or after.isascii())
    if end - start < 2:
        return False
    if end == stretch[1] and start > stretch[0] and before in "：:￥¥$":
        return True
    stands_alone = start > stretch[0] or not text[end + 1 : min(end + 2, stretch[1])].isalpha()
    return after in _UNITS and stands_alone and not _FILLED.match(before)
