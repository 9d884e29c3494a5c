"""Colours, fonts and icons: one style sheet, filled with the light or the dark tokens."""

import json
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from clausegate import bundle
from clausegate.domain.phrase import Language
from clausegate.ui.words import language

ICONS = bundle.RESOURCES / "icons"
_STYLES = bundle.RESOURCES / "styles"
# Each language puts its own fonts first, since they differ in the width of quotation marks.
_SANS: dict[Language, tuple[str, ...]] = {
    "zh": ("Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "WenQuanYi Micro Hei"),
    "en": ("Segoe UI", "Helvetica Neue", "Noto Sans", "Liberation Sans"),
}
_SERIF: dict[Language, tuple[str, ...]] = {
    "zh": ("Songti SC", "Noto Serif CJK SC", "Microsoft YaHei UI"),
    "en": ("Georgia", "Noto Serif", "Liberation Serif"),
}
_PALETTE = {
    "window": ("Window",),
    "surface": ("Base", "Button", "ToolTipBase"),
    "raised": ("AlternateBase",),
    "ink": ("WindowText", "Text", "ButtonText", "ToolTipText", "HighlightedText"),
    "muted": ("PlaceholderText",),
    "selection": ("Highlight",),
    "link": ("Link", "LinkVisited"),
}

_tokens: dict[str, str] = {}


def apply_theme(window: QWidget, choice: str) -> None:
    """`choice` is light, dark or system.

    The sheet goes on the window: on the application, it would restyle each widget at every level of nesting.
    """
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if choice == "system":
        choice = "dark" if app.styleHints().colorScheme() == Qt.ColorScheme.Dark else "light"
    if not _tokens:
        app.setStyle("Fusion")
        app.setFont(font())
    _tokens.update(json.loads((_STYLES / "tokens.json").read_bytes())[choice])
    sans, serif = (", ".join(f'"{name}"' for name in _families(language(), kind)) for kind in (False, True))
    template = Template((_STYLES / "window.qss").read_text(encoding="utf-8"))
    sheet = template.substitute(_tokens, icons=ICONS.as_posix(), sans=sans, serif=serif)
    if sheet == window.styleSheet():
        return
    palette = QPalette(colour("surface"), colour("window"))
    for name, roles in _PALETTE.items():
        for role in roles:
            palette.setColor(QPalette.ColorRole[role], colour(name))
    app.setPalette(palette)
    window.setStyleSheet(sheet)
    for widget in window.findChildren(QWidget):
        if glyph := widget.property("glyph"):
            name, tone, size = glyph.split()
            set_icon(widget, name, tone, int(size))


def token(name: str) -> str:
    """A colour of resources/styles/tokens.json, as #rrggbb."""
    return _tokens[name]


def colour(name: str) -> QColor:
    return QColor(_tokens[name])


def font(
    pixels: int = 13, *, bold: bool = False, serif: bool = False, script: Language | None = None
) -> QFont:
    """For text in the language `script`; by default, that of the interface."""
    made = QFont(list(_families(script or language(), serif)))
    made.setPixelSize(pixels)
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return made


def icon(name: str, tone: str = "muted") -> QIcon:
    """A file of resources/icons, drawn in one of the theme's colours."""
    return _drawn(name, token(tone), token("faint"))


def set_icon(widget: QWidget, name: str, tone: str = "muted", size: int = 16) -> None:
    """Puts an icon on a button or a label, and keeps it in step with the theme."""
    widget.setProperty("glyph", f"{name} {tone} {size}")
    if isinstance(widget, QAbstractButton):
        widget.setIcon(icon(name, tone))
    elif isinstance(widget, QLabel):
        widget.setPixmap(_pixmap(name, token(tone), size, widget.devicePixelRatioF()))
        widget.setFixedSize(size, size)


@cache
def _families(script: Language, serif: bool) -> tuple[str, ...]:
    """Asking for an absent family makes Qt search every font on the machine."""
    table = _SERIF if serif else _SANS
    families = (*table[script], *table["en" if script == "zh" else "zh"])
    system = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family()
    return tuple(filter(QFontDatabase.hasFamily, families)) or (system,)


@cache
def _drawn(name: str, ink: str, faint: str) -> QIcon:
    drawn = QIcon()
    for size in (16, 32, 64, 256) if name == "app" else (16, 24, 32, 48):
        drawn.addPixmap(_pixmap(name, ink, size, 1.0))
        drawn.addPixmap(_pixmap(name, faint, size, 1.0), QIcon.Mode.Disabled)
    return drawn


@cache
def _pixmap(name: str, ink: str, size: int, ratio: float) -> QPixmap:
    pixmap = QPixmap(round(size * ratio), round(size * ratio))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer((ICONS / f"{name}.svg").read_bytes().replace(b"currentColor", ink.encode())).render(
            painter
        )
    pixmap.setDevicePixelRatio(ratio)
    return pixmap
