"""The main window: its pages and menus, and the places where features plug in."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDragLeaveEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QWidget
from shiboken6 import delete

from clausegate.domain.document import Evidence
from clausegate.domain.phrase import SILENT, Phrase
from clausegate.domain.review import Finding
from clausegate.ui import messages
from clausegate.ui.flow import Flow
from clausegate.ui.jobs import Jobs
from clausegate.ui.session import Session
from clausegate.ui.status import StatusStrip
from clausegate.ui.theme import apply_theme, icon
from clausegate.ui.widgets import button, column, enter, frame, is_enter, label, literal, row
from clausegate.ui.words import say, set_language, tr

Factory = Callable[[], QWidget]

# Each menu with its groups of commands, which are ruled apart.
_MENUS = {
    Phrase("文件(&F)", "&File"): ("open", "send", "leave"),
    Phrase("编辑(&E)", "&Edit"): ("undo", "find"),
    Phrase("视图(&V)", "&View"): ("pages", "panes", "language"),
    Phrase("审查(&R)", "&Review"): ("finding", "review", "model"),
    Phrase("工具(&T)", "&Tools"): ("tools", "library", "upkeep", "settings"),
    Phrase("帮助(&H)", "&Help"): ("help", "about"),
}


class Panel(NamedTuple):
    title: Phrase
    build: Factory


class Button(NamedTuple):
    title: Phrase
    run: Callable[[], object]
    icon: str


class Command(NamedTuple):
    action: QAction
    title: Phrase
    enabled: Callable[[], object] | None


class FindingAction(NamedTuple):
    title: Phrase
    run: Callable[[Finding], object]
    enabled: Callable[[Finding], object] | None


class Shell(QMainWindow):
    extended = Signal()  # a section, tab or button was added
    dragging = Signal(bool)
    tab_wanted = Signal(str)
    settings_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.jobs = Jobs(self, partial(messages.report, self))
        self.session = Session(self, self.jobs)
        self.flow = Flow(self, self.session, self.jobs)
        self.drop_hooks: list[Callable[[list[Path]], bool]] = []
        self.close_hooks: list[Callable[[], object]] = []
        self.home_sections: list[Factory] = []
        self.home_buttons: list[Button] = []
        self.review_tabs: dict[str, Panel] = {}
        self.review_buttons: list[Button] = []
        self.settings_pages: dict[str, Panel] = {}
        self.finding_actions: list[FindingAction] = []
        self.selection_actions: list[tuple[Phrase, Callable[[tuple[Evidence, ...]], object]]] = []
        self._pages: dict[str, Panel] = {}
        self._built: dict[str, tuple[QWidget, QWidget]] = {}  # with and without its bar
        self._trail = ["home"]
        self._commands: list[Command] = []
        self._looks: tuple[object, object] | None = None
        self._stack = QStackedWidget()
        self._status = StatusStrip(self, self.jobs)
        self.setCentralWidget(frame(column(self._stack, self._status, gap=0)))
        self.menus = {title: self.menuBar().addMenu("") for title in _MENUS}
        self._groups = {
            group: (menu, menu.addSeparator())
            for title, menu in self.menus.items()
            for group in _MENUS[title]
        }
        for menu in self.menus.values():
            menu.aboutToShow.connect(self.refresh_commands)
        self.setAcceptDrops(True)
        self.setMinimumSize(1000, 580)
        self.session.opened.connect(self._opened)
        self.session.settings_changed.connect(self.apply_settings)
        for signal in (self.session.changed, self.session.finding_changed, self.session.selection_changed):
            signal.connect(self.refresh_commands)
        QApplication.styleHints().colorSchemeChanged.connect(self._restyle)

    def add_action(
        self,
        group: str,
        title: Phrase,
        run: Callable[[], object],
        shortcut: str = "",
        enabled: Callable[[], object] | None = None,
    ) -> QAction:
        action = QAction(literal(say(title)), self)
        action.setShortcut(shortcut)
        action.triggered.connect(lambda: run())
        menu, rule = self._groups[group]
        menu.insertAction(rule, action)
        self._commands.append(Command(action, title, enabled))
        action.setEnabled(enabled is None or bool(enabled()))
        return action

    def add_page(self, name: str, title: Phrase, build: Factory) -> None:
        """A page with a `SILENT` title gets no bar."""
        self._pages[name] = Panel(title, build)

    def add_home_section(self, build: Factory) -> None:
        self.home_sections.append(build)
        self.extended.emit()

    def add_home_button(self, title: Phrase, run: Callable[[], object], icon: str) -> None:
        self.home_buttons.append(Button(title, run, icon))
        self.extended.emit()

    def add_review_tab(self, name: str, title: Phrase, build: Factory) -> None:
        self.review_tabs[name] = Panel(title, build)
        self.extended.emit()

    def add_review_button(self, title: Phrase, run: Callable[[], object], icon: str = "") -> None:
        self.review_buttons.append(Button(title, run, icon))
        self.extended.emit()

    def add_settings_page(self, name: str, title: Phrase, build: Factory) -> None:
        self.settings_pages[name] = Panel(title, build)
        self.extended.emit()

    def add_finding_action(
        self,
        title: Phrase,
        run: Callable[[Finding], object],
        enabled: Callable[[Finding], object] | None = None,
    ) -> None:
        self.finding_actions.append(FindingAction(title, run, enabled))

    def add_selection_action(self, title: Phrase, run: Callable[[tuple[Evidence, ...]], object]) -> None:
        self.selection_actions.append((title, run))

    def commands(self) -> list[QAction]:
        """In the order of the menus."""
        self.refresh_commands()
        return [
            action for menu in self.menus.values() for action in menu.actions() if not action.isSeparator()
        ]

    def refresh_commands(self) -> None:
        for action, _, enabled in self._commands:
            action.setEnabled(enabled is None or bool(enabled()))

    @property
    def current_page(self) -> str:
        return self._trail[-1]

    def page(self, name: str) -> QWidget:
        """What the page's factory made; it is built now if it has not been."""
        if name not in self._built:
            title, build = self._pages[name]
            whole = content = build()
            if title != SILENT:
                back = button(tr("返回", "Back"), self.back, "quiet", icon="back")
                bar = row(
                    back, label(say(title), "heading", wrap=False), None, gap=12, margins=(12, 9, 12, 9)
                )
                layout = column(frame(bar, "bar"), content, gap=0)
                layout.setStretch(1, 1)
                whole = frame(layout)
            self._built[name] = whole, content
            self._stack.addWidget(whole)
        return self._built[name][1]

    def show_page(self, name: str) -> None:
        content = self.page(name)
        before = self._trail[: self._trail.index(name)] if name in self._trail else self._trail
        self._trail = [*before, name]
        if self._stack.currentWidget() is not self._built[name][0]:
            self._stack.setCurrentWidget(self._built[name][0])
            enter(content)
        self.refresh_commands()

    def back(self) -> None:
        self.show_page(self._trail[-2] if len(self._trail) > 1 else "home")

    def show_tab(self, name: str) -> None:
        self.show_page("review")
        self.tab_wanted.emit(name)

    def show_settings(self, name: str = "general") -> None:
        self.show_page("settings")
        self.settings_wanted.emit(name)

    def tell(self, message: str) -> None:
        self._status.tell(message)

    def open_files(self, paths: Sequence[Path]) -> None:
        if not paths or any(hook(list(paths)) for hook in self.drop_hooks):
            return
        if len(paths) > 1:
            self.tell(tr("一次审查一份，已打开第一份。", "One contract at a time: the first was opened."))
        self.flow.open_file(paths[0])

    def apply_settings(self) -> None:
        settings, before = self.session.settings, self._looks
        self._looks = (settings.language, settings.theme)
        if self._looks == before:
            return
        translating = before is None or before[0] != settings.language
        set_language(settings.language)
        stale = self._discard_pages() if translating else []
        schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
        QApplication.styleHints().setColorScheme(schemes.get(settings.theme, Qt.ColorScheme.Unknown))
        self._restyle()
        self._translate()
        if stale:
            self.show_page(self.current_page)

    def _restyle(self) -> None:
        apply_theme(self, self.session.settings.theme)
        QApplication.setWindowIcon(icon("app"))

    def _translate(self) -> None:
        for title, menu in self.menus.items():
            menu.setTitle(say(title))
        for action, title, _ in self._commands:
            action.setText(literal(say(title)))
        self._retitle()

    def _discard_pages(self) -> list[str]:
        """They go at once, or they would be restyled first. So no page's own slot may change the language."""
        stale = list(self._built)
        for name in stale:
            whole, _ = self._built.pop(name)
            self._stack.removeWidget(whole)
            delete(whole)
        return stale

    def _retitle(self) -> None:
        product, intake = tr("合同把关", "ClauseGate"), self.session.intake
        self.setWindowTitle(f"{intake.document.name} – {product}" if intake else product)

    def _opened(self) -> None:
        self._retitle()
        if self.session.intake:
            self.show_page("review")
        elif "review" in self._trail:
            self.show_page("home")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._status.cancel()
        elif is_enter(event):
            if click := getattr(self.focusWidget(), "click", None):
                click()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _paths(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would let the sender delete the original
            event.accept()
            self.dragging.emit(True)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.dragging.emit(False)

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.dragging.emit(False)
        self.open_files(_paths(event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        for hook in self.close_hooks:
            hook()
        if self.session.unsaved:
            event.ignore()
            self.flow.leave(self._abandon)
        else:
            self.jobs.stop()

    def _abandon(self) -> None:
        self.session.unsaved = False
        self.close()


def _paths(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
