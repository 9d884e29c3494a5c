"""Small parts that every screen is built from. All of them show text as text, never as markup."""

from collections.abc import Callable, Mapping
from html import escape

from PySide6.QtCore import QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from clausegate.ui.theme import set_icon
from clausegate.ui.words import tr

Item = QWidget | QLayout | int | None
"""In a row or column, a number is a gap in pixels and None is a stretch."""

Margins = int | tuple[int, int, int, int]

_BANNERS = {
    "info": ("info", "link"),
    "good": ("passed", "good"),
    "warn": ("warning", "medium"),
    "bad": ("failed", "high"),
}


def set_kind(widget: QWidget, kind: str) -> None:
    """Changes the style class of a widget that is already shown."""
    if widget.property("kind") != kind:
        widget.setProperty("kind", kind)
        widget.style().polish(widget)
        widget.update()


def set_text(line: QLabel, text: str, kind: str) -> None:
    line.setText(text)
    set_kind(line, kind)


def set_tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(f"<span style='white-space:pre-wrap'>{escape(text)}</span>" if text else "")


def set_lead(pane: QWidget, control: QWidget) -> None:
    """Where `enter` puts the focus. A focus proxy would make Tab skip the controls before it."""
    pane.setProperty("lead", control)


def enter(pane: QWidget) -> None:
    while lead := pane.property("lead"):
        pane = lead
    pane.setFocus()


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def delayed(owner: QObject, milliseconds: int, call: Callable[[], object]) -> QTimer:
    """Calls once, this long after the latest `start()`."""
    timer = QTimer(owner, interval=milliseconds, singleShot=True)
    timer.timeout.connect(call)
    return timer


def literal(text: str) -> str:
    """For buttons, tabs and menus, where Qt would take & for a shortcut."""
    return text.replace("&", "&&")


def shortened(text: str, most: int) -> str:
    text = " ".join(text[: most * 2].split())
    return text if len(text) <= most else text[: most - 1] + "…"


def label(text: str = "", kind: str = "", *, wrap: bool = True) -> QLabel:
    """Kinds: display, title, heading, strong, lead, muted, caption, good, warn, bad."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("kind", kind)
    made.setWordWrap(wrap)
    if wrap:
        made.setMinimumWidth(1)  # one long word must not widen its pane
    return made


def glyph(name: str, tone: str = "muted", size: int = 18) -> QLabel:
    made = QLabel()
    set_icon(made, name, tone, size)
    return made


def button(
    text: str, clicked: Callable[[], object] | None = None, kind: str = "", *, icon: str = "", tip: str = ""
) -> QPushButton:
    """Kinds: primary, quiet, link. With no text, `tip` is its accessible name."""
    made = QPushButton(literal(f" {text}" if icon and text else text))
    made.setProperty("kind", kind)
    made.setAccessibleName(text or tip)
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    set_tip(made, tip)
    if icon:
        set_icon(made, icon, {"primary": "on_accent", "link": "link"}.get(kind, "muted"))
    if clicked:
        made.clicked.connect(lambda: clicked())
    return made


def line_edit(name: str, text: str = "", hint: str = "") -> QLineEdit:
    made = QLineEdit(text)
    made.setAccessibleName(name)
    made.setPlaceholderText(hint)
    return made


def text_edit(name: str, text: str = "", hint: str = "", lines: int = 3) -> QPlainTextEdit:
    made = QPlainTextEdit(text)
    made.setAccessibleName(name)
    made.setPlaceholderText(hint)
    made.setTabChangesFocus(True)
    made.setFixedHeight(lines * made.fontMetrics().lineSpacing() + 16)
    return made


def choice(name: str, options: Mapping[str, str], current: str | None = None) -> QComboBox:
    """A drop-down of `{key: words}`; `currentData()` is the key, or None while nothing is chosen."""
    made = QComboBox()
    made.setAccessibleName(name)
    made.setPlaceholderText(tr("请选择", "Choose"))
    made.setMaxVisibleItems(20)
    for key, words in options.items():
        made.addItem(words, key)
    made.setCurrentIndex(made.findData(current))
    return made


def row(*items: Item, gap: int = 8, margins: Margins = 0) -> QHBoxLayout:
    made = QHBoxLayout()
    _fill(made, items, gap, margins)
    return made


def column(*items: Item, gap: int = 8, margins: Margins = 0) -> QVBoxLayout:
    made = QVBoxLayout()
    _fill(made, items, gap, margins)
    return made


def _fill(layout: QBoxLayout, items: tuple[Item, ...], gap: int, margins: Margins) -> None:
    layout.setSpacing(gap)
    layout.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def frame(layout: QLayout | None = None, kind: str = "") -> QFrame:
    """Kinds: card, pane, bar, footer, rule, and the tinted info, good, warn, bad."""
    made = QFrame()
    made.setProperty("kind", kind)
    if layout is not None:
        made.setLayout(layout)
    return made


def card(*items: Item, gap: int = 10) -> QFrame:
    return frame(column(*items, gap=gap, margins=20), "card")


def field(name: str, control: Item, hint: str = "") -> QVBoxLayout:
    return column(label(name, "strong"), control, *([label(hint, "caption")] if hint else []), gap=5)


def banner(text: str, kind: str = "info", *actions: QWidget) -> QFrame:
    """A tinted line with an icon. Kinds: info, good, warn, bad."""
    line = row(glyph(*_BANNERS[kind], 16), label(text), *actions, margins=(10, 7, 10, 7))
    line.setStretch(1, 1)
    return frame(line, kind)


def scrolled(layout: QLayout, width: int = 0) -> QScrollArea:
    """Scrolls vertically. With `width`, the content is a centred column no wider than that."""
    inner = frame(layout)
    if width:
        inner.setMaximumWidth(width)
        centred = row(None, inner, None, gap=0)
        centred.setStretch(1, 1000)
        inner = frame(centred)
    inner.setProperty("kind", "scrolled")
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(inner)
    return area


class Elided(QLabel):
    """One line that gives way, with an ellipsis, when room is short."""

    def __init__(self, text: str = "", kind: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("kind", kind)
        self.setText(text)

    def minimumSizeHint(self) -> QSize:
        return QSize(40, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideMiddle, self.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)


class Segmented(QFrame):
    """A few exclusive options side by side, as `{key: words}`."""

    chosen = Signal(str)

    def __init__(self, name: str, options: Mapping[str, str], current: str) -> None:
        super().__init__()
        self.setProperty("kind", "segments")
        self.setAccessibleName(name)
        self.buttons = {key: button(words, kind="segment") for key, words in options.items()}
        group = QButtonGroup(self)
        for number, option in enumerate(self.buttons.values()):
            option.setCheckable(True)
            group.addButton(option, number)
        group.idClicked.connect(self._clicked)
        self.setLayout(row(*self.buttons.values(), gap=2, margins=2))
        self.select(current)

    @property
    def value(self) -> str:
        return next(key for key, option in self.buttons.items() if option.isChecked())

    def select(self, key: str) -> None:
        self.buttons[key].setChecked(True)

    def _clicked(self) -> None:
        self.chosen.emit(self.value)
