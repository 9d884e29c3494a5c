"""A plain, formal Word report on A4, set for Chinese or for English. Every report is built with this."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from io import BytesIO
from typing import Any, Literal

from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Mm, Pt, RGBColor
from lxml import etree
from msgspec import Struct

import docx
from clausegate.documents.docx.wml import Element, W
from clausegate.domain.phrase import Language, Phrase
from clausegate.domain.profile import Profile
from clausegate.export.diff import hunks
from clausegate.export.runs import make, new_run

INK, GREY, RED, AMBER, BLUE = "1B2A41", "5F6670", "B3261E", "9A5B00", "1D4F91"
_RULE, _TINT, _ALARM = "C9CED6", "F2F4F7", "FDF1F0"
_WIDTH = 9070  # twentieths of a point, between the margins
_UNBROKEN = 400  # characters: a shorter row is kept on one page

Style = Literal["Normal", "Title", "Subtitle", "Letterhead", "Heading1", "Heading2", "Point", "Cell", "Small"]
# size, space before, space after, whether it is set in the heading face
_STYLES: dict[Style, tuple[float, int, int, bool]] = {
    "Normal": (11, 0, 6, False),
    "Title": (22, 22, 4, True),
    "Subtitle": (13, 0, 14, False),
    "Letterhead": (13, 0, 0, True),
    "Heading1": (13.5, 18, 6, True),
    "Heading2": (11, 14, 4, True),
    "Point": (11, 0, 3, False),
    "Cell": (10, 2, 2, False),
    "Small": (9, 4, 4, False),
}


class Span(Struct, frozen=True):
    text: str
    bold: bool = False
    colour: str = ""
    struck: bool = False
    underlined: bool = False


Text = str | Phrase | Span | Sequence[str | Phrase | Span]


def compared(old: str, new: str) -> list[Span]:
    """A change as it looks on paper: deletions struck through, insertions underlined."""
    spans, at = [], 0
    for hunk in hunks(old, new):
        spans += [Span(old[at : hunk.start]), Span(old[hunk.start : hunk.end], colour=RED, struck=True)]
        spans.append(Span(hunk.text, colour=BLUE, underlined=True))
        at = hunk.end
    return [*spans, Span(old[at:])]


class Report:
    def __init__(self, language: Language, title: Phrase, profile: Profile, footer: Text = "") -> None:
        self.language = language
        self._file: Any = docx.Document()
        self._end: Element = self._file.element.body[-1]
        self._set_styles()
        self._set_page(footer)
        self._set_properties(title.say(language), profile.name)
        self.add(profile.firm or profile.name, "Letterhead")
        self.add(title, "Title")

    def add(self, text: Text, style: Style = "Normal", *, right: bool = False, keep: bool = False) -> None:
        self._end.addprevious(self._paragraph(text, style, right=right, keep=keep))

    def annex(self, title: Phrase) -> None:
        """A heading that starts a new page."""
        heading = self._paragraph(title, "Heading1")
        _add(heading[0], "pageBreakBefore")
        self._end.addprevious(heading)

    def point(self, number: int, text: Text) -> None:
        self.add([f"{number}.\t", *_parts(text)], "Point")

    def table(self, widths: Sequence[int], rows: Iterable[Sequence[Text]], head: Sequence[Text] = ()) -> None:
        """`widths` are shares. Without a `head`, the first column names each row.

        A row of one cell spans the table, and is a subheading if it is bold.
        """
        table, twips = self._table(widths, _RULE)
        for index, cells in enumerate([head, *rows] if head else rows):
            heading = bool(head) and index == 0
            spanned = len(widths) if len(cells) < len(widths) else 0
            spans = [span for cell in cells for span in self._spans(cell)]
            heading = heading or bool(spanned and spans[0].bold)
            row = _add(table, "tr")
            settings = _add(row, "trPr")
            if sum(len(span.text) for span in spans) < _UNBROKEN:
                _add(settings, "cantSplit")
            if head and index == 0:
                _add(settings, "tblHeader")
            for column, text in enumerate(cells):
                named = heading or (not head and column == 0)
                cell = _cell(row, _WIDTH if spanned else twips[column], spanned, _TINT if named else "")
                cell.append(self._paragraph(text, "Cell", bold=named, keep=heading or index == 0))

    def alarm(self, title: Phrase, lines: Iterable[Text]) -> None:
        """A red box that nobody can miss."""
        table, _ = self._table([1], RED)
        cell = _cell(_add(table, "tr"), _WIDTH, 0, _ALARM)
        cell.append(self._paragraph(Span(title.say(self.language), True, RED), "Cell"))
        cell.extend(self._paragraph(line, "Cell") for line in lines)
        self.add("", "Small")

    def data(self) -> bytes:
        if (last := self._end.getprevious()) is not None and last.tag == W + "tbl":
            self.add("", "Small")
        self._file.save(out := BytesIO())
        return out.getvalue()

    def _spans(self, text: Text) -> list[Span]:
        said = (part.say(self.language) if isinstance(part, Phrase) else part for part in _parts(text))
        return [Span(part) if isinstance(part, str) else part for part in said]

    def _paragraph(
        self, text: Text, style: str, *, bold: bool = False, right: bool = False, keep: bool = False
    ) -> Element:
        paragraph = make("p")
        _add(layout := _add(paragraph, "pPr"), "pStyle", val=style)
        if keep:
            _add(layout, "keepNext")
        if right:
            _add(layout, "jc", val="right")
        for span in self._spans(text):
            look = make("rPr")
            settings = (
                ("b", "1" * (span.bold or bold)),
                ("strike", "1" * span.struck),
                ("color", span.colour),
                ("u", "single" * span.underlined),
            )
            look.extend(make(name, val=setting) for name, setting in settings if setting)
            if span.text:
                paragraph.append(new_run(span.text, look))
        return paragraph

    def _table(self, widths: Sequence[int], colour: str) -> tuple[Element, list[int]]:
        self._end.addprevious(table := make("tbl"))
        settings = _add(table, "tblPr")
        _add(settings, "tblW", w=str(_WIDTH), type="dxa")
        borders = _add(settings, "tblBorders")
        for side in ("top", "left", "bottom", "right") if colour == RED else ("top", "bottom", "insideH"):
            _add(borders, side, val="single", sz="4", space="0", color=colour)
        _add(settings, "tblLayout", type="fixed")
        margins = _add(settings, "tblCellMar")
        for side in ("left", "right"):
            _add(margins, side, w="100", type="dxa")
        twips = [_WIDTH * width // sum(widths) for width in widths]
        _add(table, "tblGrid").extend(make("gridCol", w=str(width)) for width in twips)
        return table, twips

    def _set_styles(self) -> None:
        """The template's own styles go, so that the lawyer finds only those in use."""
        styles = self._file.styles
        for element in styles.element.findall(W + "style"):
            styles.element.remove(element)
        chinese = self.language == "zh"
        for name, (size, before, after, headed) in _STYLES.items():
            shown = name.replace("Heading", "Heading ")
            builtin = name not in ("Letterhead", "Point", "Cell", "Small")
            style = styles.add_style(shown, WD_STYLE_TYPE.PARAGRAPH, builtin)
            style.quick_style = True
            style.font.name, style.font.size = "Arial" if headed else "Times New Roman", Pt(size)
            style.font.bold = headed
            if headed or name == "Small":
                style.font.color.rgb = RGBColor.from_string(INK if headed else GREY)
            fonts = style.element.rPr.rFonts
            fonts.set(W + "eastAsia", "黑体" if headed else "宋体")
            if chinese:
                fonts.set(W + "hint", "eastAsia")
            _add(style.element.rPr, "lang", val="en-GB", eastAsia="zh-CN")
            layout = style.paragraph_format
            layout.space_before, layout.space_after = Pt(before), Pt(after)
            layout.line_spacing = Pt(round(size * (1.6 if chinese else 1.3)))
            layout.keep_with_next = headed
            if chinese and name in ("Title", "Subtitle", "Letterhead"):
                layout.alignment = WD_ALIGN_PARAGRAPH.CENTER
            if name == "Point":
                layout.left_indent, layout.first_line_indent = Mm(7), Mm(-7)
            elif name == "Normal":
                style.element.set(W + "default", "1")
            elif name == "Letterhead":
                style.element.pPr.find(W + "spacing").addprevious(border := make("pBdr"))
                _add(border, "bottom", val="single", sz="8", space="6", color=INK)
            elif name.startswith("Heading"):
                _add(style.element.pPr, "outlineLvl", val=str(int(name[-1]) - 1))

    def _set_page(self, footer: Text) -> None:
        section = self._file.sections[0]
        section.page_width, section.page_height = Mm(210), Mm(297)
        section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Mm(25)
        line = self._paragraph([*_parts(footer), "  ·  " if footer else ""], "Small", right=True)
        for index, instruction in enumerate(("PAGE", "NUMPAGES")):
            line.append(new_run(" / " * index))
            _add(line, "fldSimple", instr=instruction).append(new_run("1"))
        section.footer.paragraphs[0]._p.getparent()[:] = [line]
        settings = self._file.settings.element
        for mode in settings.iter(W + "compatSetting"):
            if mode.get(W + "name") == "compatibilityMode":
                mode.set(W + "val", "15")
        settings.find(W + "themeFontLang").set(W + "eastAsia", "zh-CN")

    def _set_properties(self, title: str, author: str) -> None:
        properties = self._file.core_properties
        name = "".join(filter(str.isprintable, author))[:255]
        properties.title, properties.author, properties.last_modified_by = title, name, name
        properties.comments = ""
        properties.created = properties.modified = datetime.now(UTC)
        for links in (self._file.part.package.rels, self._file.part.rels):
            for key, link in list(links.items()):
                if link.reltype.endswith(("thumbnail", "stylesWithEffects", "numbering", "customXml")):
                    del links[key]


def _parts(text: Text) -> Sequence[str | Phrase | Span]:
    return [text] if isinstance(text, str | Phrase | Span) else text


def _add(parent: Element, tag: str, **attributes: str) -> Element:
    return etree.SubElement(parent, W + tag, {W + key: setting for key, setting in attributes.items()})


def _cell(row: Element, width: int, span: int, fill: str) -> Element:
    settings = _add(cell := _add(row, "tc"), "tcPr")
    _add(settings, "tcW", w=str(width), type="dxa")
    if span:
        _add(settings, "gridSpan", val=str(span))
    if fill:
        _add(settings, "shd", val="clear", color="auto", fill=fill)
    return cell
