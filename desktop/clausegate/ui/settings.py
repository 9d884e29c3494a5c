"""The settings page, with the two sections that every installation has."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QStackedWidget, QWidget

from clausegate.store.folders import config_dir
from clausegate.store.profile import save_answers
from clausegate.ui.questions import QuestionForm
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import Segmented, button, card, clear, column, field, label, row, scrolled
from clausegate.ui.words import language, say, tr


class SettingsPage(QWidget):
    """Each section is built when it is first shown."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._built: dict[str, QWidget] = {}
        self._names = QListWidget()
        self._names.setProperty("kind", "sidebar")
        self._names.setAccessibleName(tr("设置分类", "Sections"))
        self._names.setFixedWidth(200)
        self._stack = QStackedWidget()
        self.setLayout(row(column(self._names, margins=(20, 24, 0, 20)), self._stack, gap=0))
        self.setFocusProxy(self._names)
        self._names.currentRowChanged.connect(self._show)
        shell.extended.connect(self._list)
        shell.settings_wanted.connect(self._select)
        self._list()
        self._names.setCurrentRow(0)

    def _list(self) -> None:
        panels = list(self._shell.settings_pages.values())[self._names.count() :]
        self._names.addItems([say(panel.title) for panel in panels])

    def _select(self, name: str) -> None:
        self._names.setCurrentRow(list(self._shell.settings_pages).index(name))

    def _show(self, number: int) -> None:
        name, panel = list(self._shell.settings_pages.items())[number]
        if name not in self._built:
            layout = column(label(say(panel.title), "title"), panel.build(), gap=14, margins=(28, 24, 28, 24))
            layout.addStretch(0)
            self._built[name] = scrolled(layout, 860)
            self._stack.addWidget(self._built[name])
        self._stack.setCurrentWidget(self._built[name])


def language_switch(shell: Shell) -> Segmented:
    switch = Segmented("语言 Language", {"zh": "简体中文", "en": "English"}, language())
    switch.chosen.connect(
        lambda chosen: shell.jobs.post(lambda: shell.session.change_settings(language=chosen))
    )
    return switch


def general(shell: Shell) -> QWidget:
    themes = {"system": tr("跟随系统", "System"), "light": tr("浅色", "Light"), "dark": tr("深色", "Dark")}
    theme = Segmented(tr("外观", "Appearance"), themes, shell.session.settings.theme)
    theme.chosen.connect(lambda chosen: shell.session.change_settings(theme=chosen))
    hint = tr(
        "审查意见和导出的文件使用合同本身的语言。",
        "Findings and exported files are in the contract's own language.",
    )
    return card(
        field(tr("界面语言", "Language"), row(language_switch(shell), None), hint),
        field(tr("外观", "Appearance"), row(theme, None)),
        field(tr("设置保存在", "Settings are kept in"), label(str(config_dir()), "muted")),
        gap=22,
    )


class ProfileSection(QWidget):
    """The first-run answers, read afresh whenever the section is shown."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._layout = column()
        self.setLayout(self._layout)

    def showEvent(self, event: QShowEvent) -> None:
        if event.spontaneous() or self.property("edited"):
            return
        session = self._shell.session
        self.form = QuestionForm(
            (q for q in session.library.questions.values() if q.first_run), session.profile
        )
        self.form.edited.connect(lambda: self.setProperty("edited", True))
        clear(self._layout)
        self._layout.addWidget(card(self.form, row(None, button(tr("保存", "Save"), self._save, "primary"))))

    def _save(self) -> None:
        if (answers := self.form.answers()) is not None:
            save_answers(answers)
            self.setProperty("edited", False)
            self._shell.session.reload()
            self._shell.tell(tr("已保存，从下一次审查起生效。", "Saved. It applies from the next review."))
