"""The command palette: the skills that a lawyer can run, and every menu command. Never a type skill."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from clausegate.domain.review import Intake
from clausegate.library.packs import Skill
from clausegate.ui.dialog import Dialog
from clausegate.ui.flow import choose_files
from clausegate.ui.rows import Row, RowList
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import line_edit
from clausegate.ui.words import say, tr


class Palette(Dialog):
    def __init__(self, shell: Shell, skills: dict[str, Skill]) -> None:
        super().__init__(shell, tr("命令面板", "Command palette"), 600)
        self._entries: dict[Row, Callable[[], object]] = {}
        for name, skill in sorted(skills.items(), key=lambda entry: entry[1].kind != "workflow"):
            if skill.invocable:
                run = run_workflow if skill.kind == "workflow" else run_action
                self._entries[Row(name, say(skill.title), aside=name)] = partial(run, shell, name)
        titles = tuple(row.title for row in self._entries)
        for number, action in enumerate(shell.commands()):
            if action.isEnabled() and not action.iconText().rstrip("…").endswith(titles):
                keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                self._entries[Row(str(number), action.iconText(), aside=keys)] = action.trigger
        hint = tr("输入技能或命令的名称", "Type the name of a skill or a command")
        self.search, self.rows = line_edit(hint, hint=hint), RowList(tr("命令", "Commands"))
        self.heading.hide()
        self.rows.setMinimumHeight(380)
        self.body.addWidget(self.search)
        self.body.addWidget(self.rows)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._run)
        self.rows.opened.connect(self._run)
        self.rows.clicked.connect(self._run)
        self._filter("")
        self.search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key())):
            if rows := self.rows.rows:
                self.rows.select(rows[(self.rows.currentIndex().row() + step) % len(rows)].key)
        else:
            super().keyPressEvent(event)

    def _filter(self, typed: str) -> None:
        words = typed.casefold().lstrip("/").split()
        rows = [
            row for row in self._entries if all(w in f"{row.title} {row.aside}".casefold() for w in words)
        ]
        self.rows.set_rows(rows)
        self.rows.select(rows[0].key if rows else "")

    def _run(self) -> None:
        if self.isVisible() and (chosen := next((r for r in self._entries if r.key == self.rows.key), None)):
            self.accept()
            self._entries[chosen]()


def run_workflow(shell: Shell, name: str) -> None:
    """For this contract alone. With none open, it asks for one."""
    session = shell.session

    def start(intake: Intake) -> None:
        session.open_intake(intake)
        run_workflow(shell, name)

    if session.intake is None:
        for path in choose_files(shell)[:1]:
            shell.flow.read(path, start)
        return
    session.workflow = name
    title = say(session.library.skill(name).title)
    shell.tell(tr(f"这份合同按“{title}”审查。", f"This contract gets: {title}."))
    shell.show_page("review")
    if session.review:
        shell.flow.review(session.intake, session.review.stance, title)


def run_action(shell: Shell, name: str) -> None:
    from clausegate.ui.features.model import actions

    actions.run_action(shell, name)
