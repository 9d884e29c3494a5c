"""A list of one-line rows, painted by a delegate, so that thousands cost no more than ten."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QSplitter, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from clausegate.ui.theme import colour, font, icon

Index = QModelIndex | QPersistentModelIndex

ROW_HEIGHT = 34
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


class Row(NamedTuple):
    """A row with no key is a heading."""

    key: str
    title: str
    badge: str = ""
    tone: str = "low"  # high, medium, low or good
    aside: str = ""
    icon: str = ""
    icon_tone: str = "muted"
    state: str = ""  # what the icon means, in words
    struck: bool = False


class _Model(QStringListModel):
    """Qt holds the keys, because a view asks for the count of rows once for each of them."""

    rows: Sequence[Row] = ()

    def flags(self, index: Index) -> Qt.ItemFlag:
        usable = index.isValid() and self.rows[index.row()].key
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable if usable else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        row = self.rows[index.row()]
        words = " · ".join(filter(None, (row.badge, row.title, row.aside, row.state)))
        if role == Qt.ItemDataRole.ToolTipRole:
            return f"<span>{escape(words)}</span>"
        return words if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole) else None


class _Painter(QStyledItemDelegate):
    def __init__(self, view: QListView, model: _Model) -> None:
        super().__init__(view)
        self._view, self._model = view, model
        self._font, self._small, self._bold = font(13), font(12), font(12, bold=True)
        self.badge_width = 0

    def measure(self) -> None:
        badges = {row.badge for row in self._model.rows if row.badge}
        self.badge_width = max(
            (QFontMetrics(self._bold).horizontalAdvance(b) + 14 for b in badges), default=0
        )

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(80, ROW_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, area = self._model.rows[index.row()], option.rect.adjusted(8, 1, -8, -1)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        selected = QStyle.StateFlag.State_Selected in option.state
        if selected or (row.key and QStyle.StateFlag.State_MouseOver in option.state):
            painter.setPen(colour("link") if selected and self._view.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(colour("accent_soft" if selected else "raised"))
            painter.drawRoundedRect(area.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        area.adjust(10, 0, -8, 0)
        if row.badge:
            badge = QRect(area.left(), area.center().y() - 9, self.badge_width, 20)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("hover" if row.struck else f"{row.tone}_soft"))
            painter.drawRoundedRect(badge, 5, 5)
            painter.setFont(self._bold)
            painter.setPen(colour("muted" if row.struck else row.tone))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, row.badge)
            area.setLeft(badge.right() + 10)
        if row.icon:
            icon(row.icon, row.icon_tone).paint(
                painter, QRect(area.right() - 15, area.center().y() - 7, 16, 16)
            )
            area.setRight(area.right() - 22)
        painter.setFont(self._small)
        painter.setPen(colour("muted"))
        aside = painter.fontMetrics().elidedText(row.aside, Qt.TextElideMode.ElideRight, area.width() // 3)
        painter.drawText(area, _LEFT | Qt.AlignmentFlag.AlignRight, aside)
        area.setRight(area.right() - painter.fontMetrics().horizontalAdvance(aside) - 10)
        self._font.setStrikeOut(row.struck)
        painter.setFont(self._font if row.key else self._bold)
        painter.setPen(colour("ink" if row.key and not row.struck else "muted"))
        title = painter.fontMetrics().elidedText(row.title, Qt.TextElideMode.ElideRight, area.width())
        painter.drawText(area, _LEFT, title)
        painter.restore()


class RowList(QListView):
    """`chosen` follows the lawyer's own moves; `opened` is Enter or a double click."""

    chosen = Signal(str)
    opened = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._model = _Model(self)
        self._painter = _Painter(self, self._model)
        self._quiet = False
        self.setProperty("kind", "bare")
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(self._painter)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setViewportMargins(0, 4, 0, 4)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().currentChanged.connect(self._moved)
        self.activated.connect(self._open)

    @property
    def rows(self) -> Sequence[Row]:
        return self._model.rows

    @property
    def key(self) -> str:
        index = self.currentIndex()
        return self.rows[index.row()].key if index.isValid() else ""

    def set_rows(self, rows: Sequence[Row]) -> None:
        """Keeps the current row, if it is still there."""
        key, position = self.key, self.verticalScrollBar().value()
        keys, self._model.rows = [row.key for row in rows], rows
        if keys != self._model.stringList():
            self._model.setStringList(keys)
            self.select(key)
            self.verticalScrollBar().setValue(position)
        self._painter.measure()
        self.viewport().update()

    def select(self, key: str) -> None:
        number = next((number for number, row in enumerate(self.rows) if key and row.key == key), -1)
        self._quiet = True
        self.setCurrentIndex(self._model.index(number))
        self._quiet = False

    def _moved(self) -> None:
        if self.key and not self._quiet:
            self.chosen.emit(self.key)

    def _open(self) -> None:
        self.opened.emit(self.key)


def list_over(rows: RowList, detail: QWidget, share: float = 0.35) -> QSplitter:
    """A list above the detail of its current row, with a handle between them."""
    splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
    splitter.addWidget(rows)
    splitter.addWidget(detail)
    splitter.setSizes([round(1000 * share), round(1000 * (1 - share))])
    return splitter
