"""Starts the window. It shows first; the features and the pipeline load behind it."""

import gc
import signal
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent, QFontMetrics
from PySide6.QtWidgets import QApplication, QWidget

from clausegate.domain.errors import Cancelled, Progress, Refusal
from clausegate.domain.phrase import SILENT, Phrase
from clausegate.store.profile import load_profile
from clausegate.store.settings import load_settings
from clausegate.ui import features, menus, messages, settings
from clausegate.ui.home import Home
from clausegate.ui.instance import Instance
from clausegate.ui.interview import Interview
from clausegate.ui.shell import Shell
from clausegate.ui.theme import font
from clausegate.ui.widgets import enter
from clausegate.ui.words import finish_translation


class _Application(QApplication):
    shell: Shell | None = None

    def event(self, event: QEvent) -> bool:
        """macOS hands over "Open with" files as events."""
        if isinstance(event, QFileOpenEvent) and self.shell:
            self.shell.open_files([Path(event.file())])
        return super().event(event)


def launch(files: Sequence[Path]) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C in a terminal is no unexpected error
    sys.setswitchinterval(0.0002)  # the UI thread waits this long for the interpreter while a job runs
    gc.set_threshold(10_000)  # each full collection holds the UI thread up, so let them be rare
    app = _Application(sys.argv[:1])
    app.setApplicationName("ClauseGate")
    app.setDesktopFileName("clausegate")
    app.focusChanged.connect(finish_translation)
    instance = Instance()
    if instance.hand_over(files):
        return 0
    app.shell = shell = build_window()
    sys.excepthook = lambda _kind, error, _trace: shell.jobs.post(partial(messages.report, shell, error))
    room = shell.screen().availableSize()
    shell.resize(QSize(1440, 880).boundedTo(room))
    if room.width() <= 1440:
        shell.showMaximized()
    else:
        shell.show()

    def receive(more: list[Path]) -> None:
        shell.setWindowState(shell.windowState() & ~Qt.WindowState.WindowMinimized)
        shell.raise_()
        shell.activateWindow()
        shell.open_files(more)

    def ready() -> None:
        instance.listen(receive)
        shell.open_files(files)
        warm_up(shell)

    QTimer.singleShot(30, partial(install_features, shell, then=ready))
    return app.exec()


def build_window() -> Shell:
    """The window on its first page, with no feature installed."""
    shell = Shell()
    session = shell.session
    refusals = []
    for name, load in (("settings", load_settings), ("profile", load_profile)):
        try:
            setattr(session, name, load())
        except Refusal as refusal:
            refusals.append(refusal)
    shell.apply_settings()
    shell.add_page("home", SILENT, partial(Home, shell))
    shell.add_page("interview", SILENT, partial(Interview, shell, {}))
    shell.add_page("review", SILENT, partial(_workspace, shell))
    shell.add_page("settings", Phrase("设置", "Settings"), partial(settings.SettingsPage, shell))
    shell.add_settings_page("general", Phrase("通用", "General"), partial(settings.general, shell))
    shell.add_settings_page("profile", Phrase("执业档案", "Profile"), partial(settings.ProfileSection, shell))
    menus.add_commands(shell)
    shell.show_page("home" if session.profile.answers or refusals else "interview")
    enter(shell.page(shell.current_page))
    for problem in refusals:
        shell.jobs.post(partial(messages.report, shell, problem))
    return shell


def install_features(
    shell: Shell, names: Iterable[str] = features.NAMES, then: Callable[[], object] | None = None
) -> None:
    """All of them, unless named. One that breaks is reported, and the others still work."""

    def load(_: object) -> None:
        for name in names:
            try:
                module = import_module(f"{features.__name__}.{name}.install")
            except Exception as error:
                shell.jobs.post(partial(messages.report, shell, error))
            else:
                shell.jobs.post(partial(module.install, shell))

    shell.jobs.run(load, lambda _: then and then())


def warm_up(shell: Shell) -> None:
    """Loads what the first review needs while the lawyer is still finding the file."""
    library = shell.session.library

    def load(progress: Progress) -> None:
        for name in ("pipeline", "documents.docx.reader", "ui.review.workspace"):
            import_module(f"clausegate.{name}")
        for checklist in library.checklist_names("zh"):
            progress(0, 0)
            library.checklist("zh", checklist)
        shell.session.checker().check("《民法典》第一条")

    def build(outcome: object) -> None:
        if isinstance(outcome, Cancelled):
            return
        gc.freeze()  # or each full collection would walk all of that again, and stall the window
        shell.page("review")
        for bold in (False, True):
            QTimer.singleShot(
                30, shell, partial(QFontMetrics(font(15, bold=bold, serif=True)).horizontalAdvance, "A合")
            )

    shell.jobs.run(load, build, failed=build)  # a review will meet the same fault, and report it


def _workspace(shell: Shell) -> QWidget:
    from clausegate.ui.review.workspace import Workspace

    return Workspace(shell)
