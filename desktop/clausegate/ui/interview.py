"""The first run: who the lawyer is, and where they stand."""

from PySide6.QtWidgets import QWidget

from clausegate.domain.profile import Answer, Profile
from clausegate.store.profile import save_answers
from clausegate.ui.questions import QuestionForm
from clausegate.ui.settings import language_switch
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import button, column, frame, glyph, label, row, scrolled
from clausegate.ui.words import tr


class Interview(QWidget):
    """`draft` outlives the page, so that a change of language loses no answer."""

    def __init__(self, shell: Shell, draft: dict[str, Answer]) -> None:
        super().__init__()
        self._shell, self._draft = shell, draft
        questions = (question for question in shell.session.library.questions.values() if question.first_run)
        self.form = QuestionForm(questions, Profile({**shell.session.profile.answers, **draft}))
        self.form.edited.connect(self._remember)
        welcome = column(
            None,
            glyph("app", size=64),
            6,
            label(tr("欢迎使用合同把关", "Welcome to ClauseGate"), "display"),
            label(
                tr(
                    "同一个条款，是否该提、提到什么程度，取决于您的立场。请用两分钟告诉我们。",
                    "Whether a clause is worth raising depends on where you stand. "
                    "This takes about two minutes.",
                ),
                "lead",
            ),
            10,
            label(
                tr(
                    "回答只保存在这台电脑上，可在设置中修改。",
                    "Your answers stay on this computer.",
                ),
                "muted",
            ),
            10,
            row(language_switch(shell), None),
            None,
            None,
            gap=12,
            margins=(64, 48, 48, 24),
        )
        side = frame(welcome)
        side.setFixedWidth(440)
        later = button(tr("稍后再说", "Later"), shell.back, "quiet")
        start = button(tr("保存并开始", "Save and start"), self._save, "primary")
        actions = row(self.form.problem, None, later, start, margins=(24, 12, 24, 12))
        actions.setStretch(0, 100)
        sheet = scrolled(column(None, self.form, None, margins=(32, 24, 32, 24)), 680)
        self.setLayout(row(side, frame(column(sheet, frame(actions, "footer"), gap=0), "pane"), gap=0))
        self.setFocusProxy(self.form)

    def _remember(self) -> None:
        self._draft.clear()
        self._draft.update(self.form.draft())

    def _save(self) -> None:
        if (answers := self.form.answers()) is not None:
            self._shell.session.profile = save_answers(answers)
            self._shell.back()
