"""The one walk through a Word file, shared by the reader and the writer of tracked changes."""

from collections.abc import Iterator
from itertools import count, islice

from msgspec import Struct
from msgspec.structs import replace

from clausegate.documents.docx.line import Line
from clausegate.documents.docx.numbering import Numbering
from clausegate.documents.docx.package import Package
from clausegate.documents.docx.styles import Layout, Look, Styles
from clausegate.documents.docx.symbols import FONTS
from clausegate.documents.docx.tables import cells_of, deleted_row
from clausegate.documents.docx.wml import (
    AUTHOR,
    DELETED,
    ID,
    MC,
    PPR,
    REL,
    RPR,
    VAL,
    Element,
    P,
    R,
    W,
    child,
    integer,
    is_on,
    leading,
    parent_of,
    words_of,
)
from clausegate.domain.document import Block, BlockKind, Cell, Revision
from clausegate.domain.errors import Progress, no_progress

_TEXT_BOX = W + "txbxContent"
_PROPERTIES = (W + "sectPr", W + "tcPr", W + "sdtPr", W + "sdtEndPr", MC + "Fallback")
_BLOCKS = frozenset({P, W + "tbl", W + "altChunk"})
_HEADING_LENGTH = 120
_LARGE = 28  # half points: 四号


class Paragraph(Struct):
    """A block and its XML. `copies` say the same elsewhere: a text box's twin, a repeated header."""

    block: Block
    part: str
    element: Element
    line: Line
    copies: list["Paragraph"] = []


class Inset(Struct, frozen=True):
    """A drawing, an embedded file or other content that is not text. It stands before paragraph `at`."""

    element: Element
    part: str
    at: int
    kind: BlockKind
    cell: Cell | None
    among_words: bool = False

    @property
    def host(self) -> Element | None:
        return next(self.element.iterancestors(P), None)


class Walk:
    """Body first, then notes, headers and footers. A text box follows the paragraph that it hangs on."""

    def __init__(self, package: Package, progress: Progress = no_progress) -> None:
        self.package = package
        self.paragraphs: list[Paragraph] = []
        self.insets: list[Inset] = []
        self.hidden: list[str] = []
        self.references: dict[tuple[str, str], int] = {}  # (tag, id): the paragraph that holds it
        self.struck = False
        self.lost = False  # a header, footer or note is referred to, and is not in the file
        self._progress = progress
        self.styles = Styles(package.related_xml("styles"))
        self.numbering = Numbering(package.related_xml("numbering"))
        self._tables = count()
        self._marked: set[Element | None] = set()
        self._loud: set[Element | None] = set()  # runs that are bold or large
        self._joined: dict[Element, str] = {}  # paragraphs whose marks were deleted, and by whom
        self._deleted: list[Revision] = []  # waiting for a block to be shown with
        self._part = package.main
        self._story(self._open(package.main), "paragraph", None)
        self._notes()
        self._margins()

    def _open(self, part: str) -> Element:
        """Few runs are hidden, underlined or in a symbol font: finding them at once spares the rest."""
        self._part = part
        root = self.package.xml(part)
        marks = list(root.iter(W + "vanish", W + "u", W + "rStyle", W + "strike", W + "dstrike"))
        if self.package.symbol_fonts:
            marks += [f for f in root.iter(W + "rFonts") if f.get(W + "ascii", "").lower() in FONTS]
        self._marked.update(parent_of(mark).getparent() for mark in marks)
        large = [size for size in root.iter(W + "sz") if integer(size.get(VAL)) > _LARGE]
        self._loud.update(parent_of(mark).getparent() for mark in (*root.iter(W + "b"), *large))
        for deletion in root.iter(*DELETED):
            above = list(islice(deletion.iterancestors(), 3))
            if [element.tag for element in above] == [RPR, PPR, P]:
                self._joined[above[2]] = deletion.get(AUTHOR, "")
        return root

    def _story(self, parent: Element, kind: BlockKind, cell: Cell | None) -> None:
        line, before = None, len(self.paragraphs)
        items = list(_blocks(parent))
        for item, following in zip(items, [*items[1:], None], strict=False):
            if item.tag == P:
                line = line or Line(self.styles, self._marked)
                layout = self.styles.layout(leading(item, PPR))
                line.read(item, layout)
                gone = item in self._joined
                if gone:
                    line.revise("delete", line.length, "\n", self._joined[item])
                if not (gone and following is not None and following.tag == P):
                    self._paragraph(item, line, layout, gone, kind, cell)
                    line = None
            elif item.tag == W + "tbl":
                self._table(item, kind)
            else:
                self.insets.append(Inset(item, self._part, len(self.paragraphs), kind, cell))
        if self._deleted and len(self.paragraphs) > before:  # nothing follows them here
            last = self.paragraphs[-1]
            end = len(last.block.text)
            apart = last.block.cell != cell
            trailing = (
                Revision("delete", end, end, f"\n{r.text}", r.author, apart or r.apart) for r in self._deleted
            )
            last.block = replace(last.block, revisions=(*last.block.revisions, *trailing))
            self._deleted = []

    def _paragraph(
        self,
        element: Element,
        line: Line,
        layout: Layout,
        gone: bool,
        kind: BlockKind,
        cell: Cell | None,
    ) -> None:
        text = line.finish()
        written = bool(text.strip())
        # An empty paragraph that only carries a section break is drawn as the break, with no number.
        absent = not written and (gone or child(element, "pPr", "sectPr") is not None)
        label, level = ("", None) if absent else self.numbering.count(layout)
        if label and not written and self.styles.look(layout.look, child(element, "pPr", "rPr")).hidden:
            label = ""
        for reference in line.references:
            self.references.setdefault(reference, len(self.paragraphs))
        if line.hidden.strip():
            self.hidden.append(line.hidden.strip())
        self.struck = self.struck or line.struck
        if written or label:
            block = Block(
                text,
                label,
                kind,
                cell,
                layout.heading if level is None else level,
                len(text) <= _HEADING_LENGTH and self._prominent(line, layout),
                revisions=(*self._deleted, *line.revisions),
            )
            self._deleted = []
            self.paragraphs.append(Paragraph(block, self._part, element, line))
            if len(self.paragraphs) % 500 == 0:
                self._progress(len(self.paragraphs), 0)
        else:
            self._deleted += [replace(r, start=0, end=0) for r in line.revisions if r.kind == "delete"]
        for drawing in line.objects:
            self._drawing(drawing, kind, cell, written)

    def _prominent(self, line: Line, layout: Layout) -> bool:
        if layout.centred or layout.titled or layout.heading is not None:
            return True
        runs = (piece.element.getparent() for piece in line.pieces if piece.text.strip())
        if (first := next(runs, None)) is None:
            return False
        if not (_is_loud(layout.look) or first in self._loud or first in self._marked):
            return False
        return all(_is_loud(self.styles.look(layout.look, child(run, "rPr"))) for run in (first, *runs))

    def _drawing(self, drawing: Element, kind: BlockKind, cell: Cell | None, among_words: bool) -> None:
        shown, *spares = drawing if drawing.tag == MC + "AlternateContent" and len(drawing) else [drawing]
        first = len(self.paragraphs)
        self.insets.append(Inset(shown, self._part, first, kind, cell, among_words))
        for box in _text_boxes(shown):
            self._story(box, "textbox" if kind in ("paragraph", "cell") else kind, cell)
        boxed = self.paragraphs[first:]
        for spare in spares if boxed else ():
            twins = [twin for element in spare.iter(P) if (twin := self._twin(element))]
            for paragraph in boxed:
                if twin := next((t for t in twins if t.block.text == paragraph.block.text), None):
                    paragraph.copies.append(twin)
                    twins.remove(twin)

    def _twin(self, element: Element) -> Paragraph | None:
        line = Line(self.styles, self._marked)
        line.read(element, self.styles.layout(child(element, "pPr")))
        return Paragraph(Block(line.finish()), self._part, element, line) if line.length else None

    def _table(self, table: Element, kind: BlockKind) -> None:
        kind = "cell" if kind == "paragraph" else kind
        number = next(self._tables)
        self._deleted = [replace(revision, apart=True) for revision in self._deleted]
        places, hidden = cells_of(table, number)
        self.hidden += hidden
        for element, cell in places:
            self._cell(element, kind, cell)

    def _cell(self, element: Element, kind: BlockKind, cell: Cell) -> None:
        """An empty cell is an empty block, so that the table keeps its shape."""
        if element.tag in DELETED:
            text = deleted_row(element)
            self._deleted.append(Revision("delete", 0, 0, text, element.get(AUTHOR, ""), apart=True))
            return
        before = len(self.paragraphs)
        self._story(element, kind, cell)
        if len(self.paragraphs) == before and (empty := next(element.iter(P), None)) is not None:
            block = Block("", kind=kind, cell=cell, revisions=tuple(self._deleted))
            self._deleted = []
            self.paragraphs.append(Paragraph(block, self._part, empty, Line(self.styles, self._marked)))

    def _notes(self) -> None:
        for name in ("footnote", "endnote"):
            wanted = {number for tag, number in self.references if tag == f"{W}{name}Reference"}
            part = self.package.related(name + "s")
            notes = [note for note in self._open(part) if note.get(ID) in wanted] if part else []
            self.lost = self.lost or len(notes) < len(wanted)
            for note in notes:
                self._story(note, "note", None)

    def _margins(self) -> None:
        """A header that no page shows is hidden text."""
        package = self.package
        even = is_on(child(package.related_xml("settings"), "evenAndOddHeaders"))
        sections = list(package.xml(package.main).iter(W + "sectPr"))
        first = any(is_on(child(section, "titlePg")) for section in sections)
        shown: dict[str, bool] = {}
        for section in sections:
            for reference in section.iterchildren(W + "headerReference", W + "footerReference"):
                link = package.links(package.main).get(reference.get(REL + "id", ""))
                if link and link.part:
                    on = {"first": first, "even": even}.get(reference.get(W + "type", ""), True)
                    shown[link.part] = on or shown.get(link.part, False)
                else:
                    self.lost = True
        seen: dict[tuple[str, ...], list[Paragraph]] = {}
        for part in sorted(shown, key=lambda part: not shown[part]):
            root, start, insets = self._open(part), len(self.paragraphs), len(self.insets)
            self._story(root, "header" if root.tag == W + "hdr" else "footer", None)
            read = self.paragraphs[start:]
            texts = tuple(paragraph.block.text for paragraph in read)
            if texts in seen and read:
                for original, copy in zip(seen[texts], read, strict=True):
                    original.copies += [copy, *copy.copies]
            elif shown[part]:
                seen[texts] = read
                continue
            else:
                self.hidden += [text.strip() for text in texts if any(map(str.isalpha, text))]
            del self.paragraphs[start:], self.insets[insets:]


def _is_loud(look: Look) -> bool:
    return look.bold or look.size > _LARGE


def _blocks(parent: Element) -> Iterator[Element]:
    """Paragraphs, tables and foreign content, with the wrappers around them taken off."""
    for item in parent:
        tag = item.tag
        if tag in _BLOCKS or (tag == R and words_of(item).strip()):
            yield item
        elif len(item) and tag not in _PROPERTIES and tag not in DELETED:
            yield from _blocks(item)


def _text_boxes(parent: Element) -> Iterator[Element]:
    for item in parent:
        if item.tag == _TEXT_BOX:
            yield item
        elif item.tag != MC + "Fallback":
            yield from _text_boxes(item)
