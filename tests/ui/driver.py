"""Drives the real window as a lawyer would. Other test folders use it too: `from ui.driver import Driver`."""

from functools import cache

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QTextBrowser

from clausegate.library.catalog import Library
from clausegate.store.profile import save_answers
from clausegate.store.settings import Settings, save_settings
from clausegate.ui.app import build_window, install_features
from reviews import profile_for

_bundled = cache(Library)  # parsed once for all the tests that cannot change it


class Driver:
    """A window in English, with a finished profile unless `first_run`, and only the features named."""

    def __init__(self, qtbot, features=(), *, first_run=False, settings=Settings(language="en")):  # noqa: B008
        if settings:
            save_settings(settings)
        library = Library() if features else _bundled()
        if not first_run:
            save_answers(profile_for(library).answers)
        self.qtbot = qtbot
        self.shell = build_window()
        self.session = self.shell.session
        self.session.library = library
        qtbot.addWidget(self.shell, before_close_func=lambda _: self._abandon())
        self.shell.resize(1366, 768)
        self.shell.show()
        install_features(self.shell, features)
        self.settle()

    @property
    def screen(self):
        return self.shell.page("review")

    @property
    def dialog(self):
        """The topmost one, or None."""
        shown = [dialog for dialog in self.shell.findChildren(QDialog) if dialog.isVisible()]
        return shown[-1] if shown else None

    @property
    def top(self):
        return self.dialog or self.shell

    def settle(self):
        """Waits until no job is running."""
        QApplication.processEvents()
        self.qtbot.waitUntil(lambda: not self.shell.jobs.running, timeout=120_000)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.top.activateWindow()
        QApplication.processEvents()

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        how = (QPointF(300, 300), Qt.CopyAction | Qt.MoveAction, data, Qt.LeftButton, Qt.NoModifier)
        QApplication.sendEvent(self.shell, QDragEnterEvent(*how))
        QApplication.sendEvent(self.shell, QDropEvent(*how))
        self.settle()

    def click(self, words):
        """The visible button whose name starts with these words."""
        buttons = [b for b in self.top.findChildren(QAbstractButton) if b.isVisible()]
        named = {(b.accessibleName() or b.text()).strip(): b for b in buttons}
        found = named.get(words) or next((b for name, b in named.items() if name.startswith(words)), None)
        assert found is not None and found.isEnabled(), f"no button {words!r} among {list(named)}"
        QTest.mouseClick(found, Qt.LeftButton, pos=QPoint(8, found.height() // 2))
        self.settle()

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(self.top.windowHandle(), key)
            self.settle()

    def review(self, path, client="甲方"):
        self.drop(path)
        return self.review_as(client)

    def review_as(self, client):
        self.click(client)
        self.click("Confirm and review")
        return self.session.review

    def words(self):
        """All the text that shows."""
        labels = [w.text() for w in self.top.findChildren(QLabel) if w.isVisible()]
        panes = [w.toPlainText() for w in self.top.findChildren(QTextBrowser) if w.isVisible()]
        return "\n".join(labels + panes)

    def _abandon(self):
        self.session.unsaved = False
        for dialog in self.shell.findChildren(QDialog):
            dialog.done(0)
