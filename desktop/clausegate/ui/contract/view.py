"""The contract with its highlights, a caret and a selection."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTextCharFormat,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication

from clausegate.domain.document import Document, Evidence
from clausegate.ui.contract.scroll import BandScroller, Spot
from clausegate.ui.contract.typeset import Paragraph
from clausegate.ui.theme import colour, font
from clausegate.ui.widgets import is_enter
from clausegate.ui.words import tr


class Mark(NamedTuple):
    """Words that are tinted, with a bar in the margin."""

    key: str
    place: Evidence
    tone: str  # high, medium, low or good


class ContractView(BandScroller):
    selected = Signal(object)  # evidence, one for each block
    marks_chosen = Signal(object)  # the keys of the marks that were clicked

    def __init__(self) -> None:
        super().__init__()
        self.lit: tuple[Evidence, ...] = ()
        self._marks: dict[int, list[Mark]] = {}
        self._anchor: Spot = (0, 0)
        self._caret: Spot = (0, 0)
        self.setProperty("kind", "bare")
        self.setAccessibleName(tr("合同正文", "Contract text"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setCursor(Qt.CursorShape.IBeamCursor)

    def set_document(self, document: Document | None) -> None:
        self.lit, self._marks = (), {}
        self._anchor = self._caret = (0, 0)
        super().set_document(document)

    def set_marks(self, marks: Iterable[Mark]) -> None:
        """The first on a block colours its margin."""
        self._marks = defaultdict(list)
        for mark in marks:
            self._marks[mark.place.block].append(mark)
        self.viewport().update()

    def light(self, evidence: Iterable[Evidence], *, scroll: bool = True) -> None:
        blocks = self.document.blocks if self.document else ()
        self.lit = tuple(
            e for e in evidence if 0 <= e.block < len(blocks) and 0 <= e.start <= len(blocks[e.block].text)
        )
        if self.lit and scroll:
            self.select((self.lit[0].block, self.lit[0].start))
            self.scroll_to(self._caret)
        self.viewport().update()

    @property
    def caret(self) -> Spot:
        return self._caret

    @property
    def selection(self) -> tuple[Evidence, ...]:
        (first, start), (last, end) = sorted((self._anchor, self._caret))
        if self.document is None or not self.document.blocks:
            return ()
        places = (
            self.document.evidence(block, start if block == first else 0, end if block == last else None)
            for block in range(first, last + 1)
        )
        return tuple(place for place in places if place.quote.strip())

    def select(self, anchor: Spot, caret: Spot | None = None) -> None:
        self._anchor, self._caret = anchor, caret or anchor
        self.selected.emit(self.selection)
        self.viewport().update()

    def copy(self) -> None:
        if selection := self.selection:
            QApplication.clipboard().setText("\n".join(place.quote for place in selection))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            for band, corner in self.in_sight():
                painter.setPen(colour("edge"))
                for cell, ruled_above in band.cells:
                    box = cell.translated(corner)
                    painter.drawLine(box.topLeft(), box.bottomLeft())
                    painter.drawLine(box.topRight(), box.bottomRight())
                    painter.drawLine(box.bottomLeft(), box.bottomRight())
                    rule = QRectF(box.left() + 1, box.top(), box.width() - 1, 1)
                    painter.fillRect(rule, colour("edge" if ruled_above else "surface"))
                for paragraph in band.paragraphs:
                    self._paint(painter, paragraph, corner)

    def _paint(self, painter: QPainter, paragraph: Paragraph, corner: QPointF) -> None:
        block, start, end = paragraph.piece
        origin, marks = corner + paragraph.origin, self._marks.get(block, [])
        spans = [paragraph.span(m.place.start, m.place.end, _tint(f"{m.tone}_soft")) for m in reversed(marks)]
        spans += [paragraph.span(e.start, e.end, _tint("mark")) for e in self.lit if e.block == block]
        first, last = sorted((self._anchor, self._caret))
        if first[0] <= block <= last[0]:
            chosen = max(first, (block, start))[1], min(last, (block, end))[1]
            spans.append(paragraph.span(*chosen, _tint("selection")))
        painter.setPen(colour(paragraph.tone))
        paragraph.layout.draw(painter, origin, [span for span in spans if span.length])
        if self.hasFocus() and self._caret[0] == block and start <= self._caret[1] <= end:
            paragraph.layout.drawCursor(painter, origin, paragraph.position(self._caret[1]), 2)
        if marks:
            painter.fillRect(
                QRectF(corner.x() - 14, origin.y() + 3, 3, paragraph.height - 6), colour(marks[0].tone)
            )
        if self.document and self.document.blocks[block].ocr and not paragraph.origin.x() > 10:
            painter.setFont(font(9))
            painter.setPen(colour("medium"))
            painter.drawText(QPointF(corner.x() + self.text_width + 8, origin.y() + 16), "OCR")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._readable() and (event.button() == Qt.MouseButton.LeftButton or not self.selection):
            spot = self.spot_at(event.position())
            self.select(self._anchor if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else spot, spot)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._readable() and event.buttons() & Qt.MouseButton.LeftButton:
            y, bar = round(event.position().y()), self.verticalScrollBar()
            bar.setValue(bar.value() + min(y, 0) + max(y - self.viewport().height(), 0))
            self.select(self._anchor, self.spot_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._anchor == self._caret:
            self._choose_marks()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._readable():
            block, _ = self.spot_at(event.position())
            self.select((block, 0), (block, self._length(block)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(1 if event.angleDelta().y() > 0 else -1)
        else:
            super().wheelEvent(event)

    def zoom(self, step: int) -> None:
        self.text_size = min(max(self.text_size + step, 12), 26)
        self.reflow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif is_enter(event):
            self._choose_marks()
        elif spot := self._moved(event):
            self.select(self._anchor if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else spot, spot)
            self.scroll_to(spot, 30)
            self.setAccessibleDescription(self.document.blocks[spot[0]].text[:1000] if self.document else "")
        else:
            super().keyPressEvent(event)

    def _moved(self, event: QKeyEvent) -> Spot | None:
        """Left and right go by character, up and down by paragraph."""
        if self.document is None or not self.document.blocks:
            return None
        (block, offset), last = self._caret, len(self.document.blocks) - 1
        whole = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        before, end = max(block - 1, 0), (last, self._length(last))
        following = min((block + 1, 0), end)
        moves: dict[int, Spot] = {
            Qt.Key.Key_Left: (block, offset - 1)
            if offset
            else (before, self._length(before) if block else 0),
            Qt.Key.Key_Right: (block, offset + 1) if offset < self._length(block) else following,
            Qt.Key.Key_Up: (block if offset else before, 0),
            Qt.Key.Key_Down: following,
            Qt.Key.Key_Home: (0 if whole else block, 0),
            Qt.Key.Key_End: end if whole else (block, self._length(block)),
        }
        return moves.get(event.key())

    def _choose_marks(self) -> None:
        block, offset = self._caret
        marks = self._marks.get(block, [])
        touched = [mark for mark in marks if mark.place.start <= offset <= mark.place.end] or marks
        if touched:
            self.marks_chosen.emit(list(dict.fromkeys(mark.key for mark in touched)))

    def _readable(self) -> bool:
        return bool(self.document and self.document.blocks)

    def _length(self, block: int) -> int:
        return len(self.document.blocks[block].text) if self.document else 0


def _tint(name: str) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setBackground(colour(name))
    return style
