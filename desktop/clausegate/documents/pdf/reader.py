"""A PDF as blocks. Each page is read from its text layer, by OCR, or both, and is accounted for."""

import ctypes
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium
from msgspec.structs import replace

from clausegate.documents import refusals
from clausegate.documents.layout.flow import blocks_of_pages
from clausegate.documents.layout.lines import overprinted
from clausegate.documents.layout.page import Page, Rect, Run
from clausegate.documents.ocr.reader import NOTICE, page_place
from clausegate.documents.ocr.worker import Recogniser
from clausegate.documents.pdf.drawings import Drawings
from clausegate.documents.pdf.file import PDFIUM, opened, picture_of
from clausegate.documents.pdf.glyphs import UNREADABLE, Glyphs, glyphs_of
from clausegate.domain.document import Block, Comment, Content, Unread
from clausegate.domain.errors import Progress
from clausegate.domain.phrase import Phrase

_OCR_SCALE = 2.2
_LEAST_PICTURE = 0.04
_LEAST_SHAPES = 30
_LONGEST_WATERMARK = 60
_WRITTEN_ON_PAGE = (pdfium.FPDF_ANNOT_WIDGET, pdfium.FPDF_ANNOT_FREETEXT, pdfium.FPDF_ANNOT_STAMP)
_ALTERS_TEXT = (pdfium.FPDF_ANNOT_STRIKEOUT, pdfium.FPDF_ANNOT_CARET, pdfium.FPDF_ANNOT_INK)

_BROKEN = Phrase(
    "该页已损坏，无法读取。请核对原件。", "The page is damaged and could not be read. Check the original."
)
_BARE = Phrase(
    "该页没有任何内容：可能是空白页，也可能已损坏。请核对原件。",
    "The page is blank, or its content is lost. Check the original.",
)
_ODD_CHARACTERS = Phrase(
    "有个别字符无法读出。请核对原件。", "A few characters could not be read. Check the original."
)
_OVERPRINTED = Phrase(
    "有文字相互重叠，读出的顺序可能有误。请核对原件。",
    "Some text is printed over other text and may be out of order. Check the original.",
)
_SLANTED = Phrase(
    "有大段倾斜的文字未读取。请核对原件。", "A passage set at a slant was not read. Check the original."
)
_MARKED = Phrase(
    "页面上有删除线、插入标记或手写笔迹，审查的是标记之前的文字。请核对原件。",
    "The text was read without the page's strike-outs, insertions or handwriting. Check the original.",
)
_CUT_SHORT = Unread(
    Phrase("文件末尾", "End of the file"),
    Phrase(
        "文件不完整，可能缺页。请让对方重新发送。",
        "The file is cut short and pages may be missing. Ask for it again.",
    ),
)
_ATTACHED = Unread(
    Phrase("PDF 内嵌的附件", "Files attached to the PDF"),
    Phrase(
        "内嵌文件未读取。请将其另存后单独审查。", "They were not read. Save them and review each on its own."
    ),
)


def read_pdf(data: bytes, progress: Progress) -> Content:
    with opened(data) as pdf, Recogniser() as recogniser:
        with PDFIUM:
            count, attached = len(pdf), pdf.count_attachments()
        if count > refusals.MAX_PAGES:
            raise refusals.too_many_pages()
        reading = _Reading(pdf, count, recogniser, progress)
        pages = [page for number in range(1, count + 1) if (page := reading.page(number))]
    blocks = (*blocks_of_pages(pages, progress), *reading.aside.values())
    unread = reading.unread + [_ATTACHED] * bool(attached) + [_CUT_SHORT] * (b"%%EOF" not in data[-4096:])
    notices = [NOTICE] * any(block.ocr for block in blocks)
    if marks := "、".join(list(reading.watermarks)[:5]):
        notices.append(Phrase(f"水印或印章文字未纳入审查：{marks}", f"Watermark or stamp left out: {marks}"))
    return Content(
        blocks, tuple(unread), tuple(reading.comments), tuple(reading.hidden), tuple(notices), count
    )


class _Reading:
    def __init__(self, pdf: Any, count: int, recogniser: Recogniser, progress: Progress) -> None:
        self.pdf, self.count, self.recogniser, self.progress = pdf, count, recogniser, progress
        self.unread: list[Unread] = []
        self.comments: list[Comment] = []
        self.hidden: list[str] = []
        self.aside: dict[str, Block] = {}
        self.watermarks: dict[str, None] = {}

    def page(self, number: int) -> Page | None:
        self.progress(number - 1, self.count)
        try:
            with PDFIUM:
                source = self._annotated(number)
                glyphs = glyphs_of(source)
                drawings = Drawings(source, glyphs.view)
                bare = not pdfium.FPDFPage_CountObjects(source.raw)
                source.close()
        except pypdfium2.PdfiumError:
            self._doubt(number, _BROKEN)
            return None
        if bare:
            self._doubt(number, _BARE)
        view = glyphs.view
        runs = [] if glyphs.garbled else self._text(number, glyphs, drawings.pictures)
        page = Page(number, view.width, view.height, tuple(runs), tuple(drawings.rules), view.turns_to_shown)
        return self._scanned(page) if glyphs.garbled or _shows_more(page, drawings) else page

    def _text(self, number: int, glyphs: Glyphs, pictures: list[Rect]) -> list[Run]:
        """The runs that can be seen. Invisible ones count only as the reading of a picture under them."""
        sheet = (0, 0, glyphs.view.width, glyphs.view.height)
        seen: list[Run] = []
        hidden = ""
        for run in glyphs.runs:
            if run.within(sheet) and (not run.ocr or any(map(run.within, pictures))):
                seen.append(run)
            else:
                hidden += run.text
        self.hidden += [hidden] * bool(hidden)
        if any(UNREADABLE.search(run.text) for run in seen):
            self._doubt(number, _ODD_CHARACTERS)
            seen = [replace(run, text=UNREADABLE.sub("\ufffd", run.text)) for run in seen]
        if overprinted(seen):
            self._doubt(number, _OVERPRINTED)
        if glyphs.aside:
            self.aside.setdefault(glyphs.aside, Block(glyphs.aside, kind="note", page=number))
        for mark in glyphs.marks:
            once = mark[: (mark + mark).find(mark[:12], 1)]
            self.watermarks[once.strip()[:_LONGEST_WATERMARK]] = None
            if len(once) > _LONGEST_WATERMARK:
                self._doubt(number, _SLANTED)
        return seen

    def _scanned(self, page: Page) -> Page:
        """The page with what OCR finds on it, wherever the text layer has nothing."""
        picture = picture_of(self.pdf, page.number, _OCR_SCALE, -page.turns)
        scan, doubt = self.recogniser.read(
            picture, page.number, page.width, lambda: self.progress(page.number - 1, self.count)
        )
        if doubt:
            self._doubt(page.number, doubt)
        if len(scan.runs) > 3 * len(page.runs) and (scan.turns or scan.slope or not page.runs):
            return replace(scan, turns=scan.turns + page.turns)
        outlines = ((run, (run.left, run.top, run.right, run.bottom)) for run in scan.runs)
        new = [run for run, rect in outlines if not any(own.within(rect) for own in page.runs)]
        return replace(page, runs=(*page.runs, *new), rules=scan.rules)

    def _annotated(self, number: int) -> Any:
        """The page, with filled-in fields and typed notes made part of it, and its comments collected."""
        page = self.pdf[number - 1]
        kinds = set()
        for at in range(pdfium.FPDFPage_GetAnnotCount(page.raw)):
            note = pdfium.FPDFPage_GetAnnot(page.raw, at)
            kind = pdfium.FPDFAnnot_GetSubtype(note)
            kinds.add(kind)
            plain = kind not in (*_WRITTEN_ON_PAGE, pdfium.FPDF_ANNOT_LINK, pdfium.FPDF_ANNOT_POPUP)
            if plain and (text := _entry(note, b"Contents")):
                self.comments.append(Comment(None, _entry(note, b"T"), text))
            pdfium.FPDFPage_CloseAnnot(note)
        if kinds.intersection(_ALTERS_TEXT):
            self._doubt(number, _MARKED)
        if kinds.intersection(_WRITTEN_ON_PAGE):
            pdfium.FPDFPage_Flatten(page.raw, pdfium.FLAT_NORMALDISPLAY)
            page.close()
            return self.pdf[number - 1]
        return page

    def _doubt(self, number: int, reason: Phrase) -> None:
        if (unread := Unread(page_place(number), reason)) not in self.unread[-4:]:
            self.unread.append(unread)


def _shows_more(page: Page, drawings: Drawings) -> bool:
    """Whether pictures or outlined lettering may say something that the text layer does not."""
    area = 0.0
    for rect in drawings.pictures:
        size = (rect[2] - rect[0]) * (rect[3] - rect[1])
        written = sum((run.right - run.left) * run.size for run in page.runs if run.within(rect))
        area += size if written < 0.04 * size else 0
    least = _LEAST_PICTURE * page.width * page.height if page.runs else 0
    return area > least or drawings.shapes > (_LEAST_SHAPES + len(page.runs) if page.runs else 0)


def _entry(note: Any, key: bytes) -> str:
    size = pdfium.FPDFAnnot_GetStringValue(note, key, None, 0)
    buffer = ctypes.create_string_buffer(size)
    pdfium.FPDFAnnot_GetStringValue(note, key, ctypes.cast(buffer, ctypes.POINTER(ctypes.c_ushort)), size)
    return buffer.raw.decode("utf-16-le", "replace").rstrip("\0").strip()
