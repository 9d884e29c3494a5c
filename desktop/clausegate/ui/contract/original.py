"""The original: a page with the evidence highlighted, and crops of scanned words."""

from base64 import b64encode
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QLabel, QScrollArea

from clausegate.documents.layout.page import A4_WIDTH
from clausegate.domain.document import Document, Evidence
from clausegate.ui.dialog import Dialog
from clausegate.ui.rich import Reader, paragraph, section
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import button, label
from clausegate.ui.words import tr

_PAGE_WIDTH = 800
_HIGHLIGHTER = QColor("#ffe27a")  # on paper, which is white in either theme
_MOST_CROPS = 6


def page_count(document: Document) -> int:
    """Of a Word file, only the pictures that were read can be shown."""
    if document.format in ("pdf", "image"):
        return max(document.content.pages, 1)
    return max((block.page or 0 for block in document.blocks if block.ocr), default=0)


class PageDialog(Dialog):
    def __init__(self, shell: Shell, document: Document, evidence: tuple[Evidence, ...]) -> None:
        super().__init__(shell, tr("原件", "The original"), _PAGE_WIDTH + 70)
        self._jobs, self._document, self._evidence = shell.jobs, document, evidence
        self._count = page_count(document)
        self.heading.hide()
        self.picture = QLabel()
        self.picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._area = QScrollArea(widgetResizable=True)
        self._area.setAccessibleName(tr("原件页面", "The original page"))
        self._area.setWidget(self.picture)
        self.body.addWidget(self._area)
        self._before = button(tr("上一页", "Previous"), partial(self._turn, -1), icon="up")
        self._after = button(tr("下一页", "Next"), partial(self._turn, 1), icon="down")
        self._number = label(kind="muted", wrap=False)
        for number, control in enumerate((self._before, self._after, self._number)):
            self.buttons.insertWidget(number, control)
        self.finish(tr("关闭", "Close"), self.accept, cancel=False)
        self.resize(_PAGE_WIDTH + 70, min(960, shell.height() - 30))
        self.page = _page_of(document, evidence[0]) if evidence else 1
        self._turn(0)

    def _turn(self, by: int) -> None:
        self.page += by
        self._before.setEnabled(self.page > 1)
        self._after.setEnabled(self.page < self._count)
        self._number.setText(f"{self.page} / {self._count}")
        work = partial(_highlighted, self._document, self.page, self._evidence, self.devicePixelRatioF())
        self._jobs.run(lambda _: work(), partial(self._show, self.page), owner=self)

    def _show(self, page: int, drawn: tuple[QImage, float]) -> None:
        image, first = drawn
        if page == self.page:
            self.picture.setPixmap(QPixmap.fromImage(image))
            self.picture.adjustSize()
            self._area.verticalScrollBar().setValue(round(first * self.picture.height()) - 160)


def _page_of(document: Document, place: Evidence) -> int:
    block = document.blocks[place.block]
    return next((box.page for box in block.boxes if box.end > place.start), block.page or 1)


def _highlighted(
    document: Document, page: int, evidence: tuple[Evidence, ...], ratio: float
) -> tuple[QImage, float]:
    """The page, and how far down it the first highlight stands."""
    from clausegate.documents.pages import boxes_of, render_page

    image = QImage.fromData(render_page(document, page, _PAGE_WIDTH / A4_WIDTH * ratio))
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    boxes = [box for place in evidence for box in boxes_of(document, place) if box.page == page]
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        painter.scale(image.width(), image.height())
        for box in boxes:
            area = QRectF(box.left, box.top, box.right - box.left, box.bottom - box.top)
            painter.fillRect(area.adjusted(-0.002, -0.002, 0.002, 0.002), _HIGHLIGHTER)
    image.setDevicePixelRatio(ratio)
    return image, min((box.top for box in boxes), default=0)


class CropReader(Reader):
    """Rich text whose place links lead to the contract, and which shows the scan behind words read by OCR."""

    def __init__(self, shell: Shell, name: str) -> None:
        super().__init__(name)
        self._shell = shell
        self._wanted: object = None
        self.place_chosen.connect(shell.session.reveal)

    def display_with_crops(
        self, html: Callable[[str], str], evidence: tuple[Evidence, ...], *, keep_place: bool = False
    ) -> None:
        """`html` is called with the crops: at once with none, and again when they are ready."""
        self._wanted = html
        self.display(html(""), keep_place=keep_place)
        if (intake := self._shell.session.intake) is None:
            return
        document = intake.document
        scanned = [e for e in evidence if document.holds(e) and document.blocks[e.block].ocr]

        def done(crops: str) -> None:
            if self._wanted is html:
                title = tr("以下内容由图像识别得出，请对照原件核对", "Read by OCR: check it against the scan")
                self.display(html(section(title, crops)), keep_place=True)

        if scanned:
            width = max(self.viewport().width() - 50, 340)
            self._shell.jobs.run(lambda _: _crops(document, scanned[:_MOST_CROPS], width), done, owner=self)


def _crops(document: Document, evidence: list[Evidence], widest: int) -> str:
    from clausegate.documents.pages import crop_of

    pictures = []
    for crop in filter(None, (crop_of(document, place) for place in dict.fromkeys(evidence))):
        width = min(QImage.fromData(crop).width() * 2 // 3, widest)
        pictures.append(
            paragraph(f"<img width='{width}' src='data:image/png;base64,{b64encode(crop).decode()}'>")
        )
    return "".join(pictures)
