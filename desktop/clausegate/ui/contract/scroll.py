"""A contract that scrolls. Only the bands in sight are laid out; the height of the rest is a guess."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from clausegate.domain.document import Document
from clausegate.ui.contract.bands import Band, bands_of
from clausegate.ui.contract.typeset import LaidBand, Paragraph, Typesetter

Spot = tuple[int, int]
"""A block, and an offset in its text."""

_TOP = 16
_MARGIN = 34
_WIDEST = 760
_MOST_KEPT = 300  # bands


class BandScroller(QAbstractScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.document: Document | None = None
        self.text_size = 15
        self._bands: list[Band] = []
        self._heights: list[int] = []
        self._tops = [_TOP]
        self._sets: dict[int, LaidBand] = {}
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(28)

    def set_document(self, document: Document | None) -> None:
        self.document = document
        self._bands = bands_of(document) if document else []
        if document:
            self._typesetter = Typesetter(document)
        self._heights = [56] * len(self._bands)
        self._sum()
        self.verticalScrollBar().setValue(0)
        self.reflow()

    def reflow(self) -> None:
        self._sets.clear()
        self.viewport().update()

    @property
    def text_width(self) -> int:
        return min(self.viewport().width() - 2 * _MARGIN, _WIDEST * self.text_size // 15)

    @property
    def text_left(self) -> int:
        return (self.viewport().width() - self.text_width) // 2

    def in_sight(self) -> Iterator[tuple[LaidBand, QPointF]]:
        """Each band that shows, with its corner in the viewport."""
        bar = self.verticalScrollBar()
        index = self._band_at(bar.value())
        while index < len(self._bands) and self._tops[index] < bar.value() + self.viewport().height():
            yield self._set(index), QPointF(self.text_left, self._tops[index] - bar.value())
            index += 1

    def spot_at(self, point: QPointF) -> Spot:
        """The nearest place in the text."""
        y = point.y() + self.verticalScrollBar().value()
        index = self._band_at(y)
        local = QPointF(point.x() - self.text_left, y - self._tops[index])
        paragraphs = self._set(index).paragraphs
        cell = max(
            (p.origin.x() for p in paragraphs if p.origin.x() <= local.x()), default=paragraphs[0].origin.x()
        )
        stacked = [p for p in paragraphs if p.origin.x() == cell]
        paragraph = next((p for p in reversed(stacked) if p.origin.y() <= local.y()), stacked[0])
        return paragraph.piece.block, paragraph.offset_at(local)

    def point_of(self, spot: Spot) -> QPointF:
        """The top left corner of a character, in the viewport."""
        index, paragraph = self._find(spot)
        position = paragraph.position(spot[1])
        x, _ = paragraph.layout.lineForTextPosition(position).cursorToX(position)  # type: ignore[misc]
        y = self._tops[index] + paragraph.top_of(spot[1]) - self.verticalScrollBar().value()
        return QPointF(self.text_left + paragraph.origin.x() + x, y)  # type: ignore[has-type]

    def scroll_to(self, spot: Spot, room: int = 90) -> None:
        """Leaves the page where it is if the spot already shows with `room` pixels below it."""
        height, bar = self.viewport().height(), self.verticalScrollBar()
        list(self.in_sight())
        if 0 <= self.point_of(spot).y() <= height - room:
            return
        index, _ = self._find(spot)
        filled = 0
        for above in range(index - 1, -1, -1):  # so that their real heights do not move the spot afterwards
            filled += self._set(above).height
            if filled > height // 3:
                break
        y = self.point_of(spot).y()
        bar.setValue(round(bar.value() + y - height // 4))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.reflow()
        self._sum()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self.reflow()
        super().changeEvent(event)

    def _band_at(self, y: float) -> int:
        return max(0, min(bisect_right(self._tops, y), len(self._bands)) - 1)

    def _find(self, spot: Spot) -> tuple[int, Paragraph]:
        block, offset = spot
        first = max(0, bisect_left(self._bands, block, key=lambda band: band.first) - 1)
        index, piece = next(
            (index, piece)
            for index in range(first, len(self._bands))
            for slot in self._bands[index].slots
            for piece in slot.pieces
            if piece.block == block and offset <= piece.end
        )
        return index, next(p for p in self._set(index).paragraphs if p.piece == piece)

    def _set(self, index: int) -> LaidBand:
        if index not in self._sets:
            if len(self._sets) > _MOST_KEPT:
                self._sets.clear()
            band, following = self._bands[index], self._bands[index + 1 : index + 2]
            inside = band.table is not None and any(other.table is not None for other in following)
            gap = 0 if inside else 7 if band.table is None else 12
            self._sets[index] = made = self._typesetter.set(band, self.text_width, self.text_size, gap)
            if made.height != self._heights[index]:
                self._heights[index] = made.height
                self._sum()
        return self._sets[index]

    def _sum(self) -> None:
        self._tops = list(accumulate(self._heights, initial=_TOP))
        bar, height = self.verticalScrollBar(), self.viewport().height()
        bar.setPageStep(height - 40)
        bar.setRange(0, max(0, self._tops[-1] + 60 - height))
