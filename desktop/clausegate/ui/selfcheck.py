"""The window's part of `clausegate --self-check`: every feature is installed, and nothing is shown."""

import os
import sys
import time

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase, QImageReader
from PySide6.QtWidgets import QApplication

from clausegate.domain.review import Review
from clausegate.ui import features, messages
from clausegate.ui.app import build_window, install_features

_PATIENCE = 120


def draw_everything(review: Review) -> str:
    """Raises the first error that the lawyer would have been shown."""
    if sys.platform == "linux" and not os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    errors: list[BaseException] = []
    sys.excepthook = lambda _kind, error, _trace: errors.append(error)
    messages.report = lambda parent, error, title="": errors.append(error)
    shell = build_window()
    shell.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    shell.show()

    def draw() -> None:
        until = time.monotonic() + _PATIENCE
        app.processEvents()
        while shell.jobs.running and time.monotonic() < until:
            time.sleep(0.01)
            app.processEvents()
        shell.grab()

    install_features(shell)
    draw()
    shell.session.open_review(review)
    screens = [
        *((shell.show_page, name) for name in ("interview", "home", "review")),
        *((shell.show_tab, name) for name in shell.review_tabs),
        *((shell.show_settings, name) for name in shell.settings_pages),
    ]
    for show, name in screens:
        show(name)
        draw()
    shell.session.unsaved = False
    shell.close()
    sys.excepthook = sys.__excepthook__
    if errors:
        raise errors[0]
    needs = {
        "Qt's SVG plug-in": "svg" in QImageReader.supportedImageFormats(),
        "a Chinese font": QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese),
    }
    if missing := [name for name, found in needs.items() if not found]:
        raise RuntimeError(f"missing: {', '.join(missing)}")
    return f"{len(screens)} screens drawn on {app.platformName()}, with {', '.join(features.NAMES)}"
