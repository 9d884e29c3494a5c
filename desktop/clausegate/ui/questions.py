"""The profile's questions as a form: for the first run, for settings, and for what a review lacks."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase
from clausegate.domain.profile import PLACEHOLDER, Answer, Position, Profile, Question
from clausegate.library.plain import number_in
from clausegate.store.profile import save_answers
from clausegate.ui.dialog import Dialog
from clausegate.ui.session import Session
from clausegate.ui.widgets import button, choice, column, field, frame, label, line_edit, row, scrolled
from clausegate.ui.words import say, tr

_STEPS = (Phrase("标准", "Standard"), Phrase("可退让至", "Fallback"), Phrase("底线", "Never beyond"))


class QuestionForm(QWidget):
    """Nothing is saved for the lawyer unseen: the standard positions only fill in the boxes.

    With `usual`, the form is for one client: a blank shows, and stands for, the lawyer's usual answer.
    """

    edited = Signal()

    def __init__(self, questions: Iterable[Question], profile: Profile, usual: Profile | None = None) -> None:
        super().__init__()
        self._usual = usual
        self.questions = tuple(questions)
        self.controls: dict[str, list[QLineEdit] | QComboBox] = {}
        self.problem = label(kind="bad")
        layout = column(gap=14)
        plain = [question for question in self.questions if question.standard is None]
        positions = [question for question in self.questions if question.standard is not None]
        for question in plain:
            layout.addLayout(field(say(question.ask), self._control(question)))
        standard = button(tr("采用标准立场", "Use the standard positions"), self.use_standard, icon="check")
        hint = tr(
            "填入尚未作答的各项，以后随时可改。",
            "Fills in whatever is unanswered below. You can change it later.",
        )
        line = row(standard, label(hint, "caption"), gap=12, margins=(0, 6, 0, 2))
        line.setStretch(1, 1)
        self.offer = frame(line)
        layout.addWidget(self.offer)
        for question in positions:
            layout.addLayout(field(say(question.ask), self._control(question)))
        layout.addWidget(self.problem)
        self.problem.hide()
        self.setLayout(layout)
        self.offer.setVisible(usual is None and any(map(profile.lacks, positions)))
        for question in self.questions:
            if not profile.lacks(question):
                self._show(question, profile.answers.get(question.id, question.answer))
        if self.questions:
            self.setFocusProxy(self._first((*plain, *positions)[0]))

    def use_standard(self) -> None:
        for question in self.questions:
            if question.standard is not None and not any(self._typed(question)):
                self._show(question, question.standard)

    def restore(self) -> None:
        """Back to the standard positions or, for one client, to the usual ones."""
        for question in self.questions:
            if question.standard is not None:
                self._show(question, "" if self._usual else question.standard)

    def blank(self) -> set[str]:
        return {question.id for question in self.questions if not any(self._typed(question))}

    def draft(self) -> dict[str, Answer]:
        """Whatever is validly answered so far."""
        answers = {}
        for question in self.questions:
            try:
                answers[question.id] = self._answer(question)
            except Refusal:
                continue
        return answers

    def answers(self, *, complete: bool = True) -> dict[str, Answer] | None:
        """None if something is wrong, and the form says what. Unless `complete`, blanks pass."""
        for question in self.questions:
            try:
                if complete or any(self._typed(question)):
                    self._answer(question)
            except Refusal as refusal:
                self.problem.setText(f"{say(question.ask)}\n{say(refusal.message)}")
                self.problem.show()
                self._first(question).setFocus()
                return None
        self.problem.hide()
        return self.draft()

    def _control(self, question: Question) -> QWidget:
        ask = say(question.ask)
        usual = self._usual.answers.get(question.id, "") if self._usual else ""
        if question.choices:
            names = {key: say(words) for key, words in question.choices.items()}
            options = choice(ask, {"": tr("同通常立场", "As usual"), **names} if self._usual else names, "")
            options.currentIndexChanged.connect(self.edited)
            self.controls[question.id] = options
            return options
        steps = [f"{ask}: {say(step)}" for step in _STEPS] if question.unit else [ask]
        self.controls[question.id] = boxes = [line_edit(name) for name in steps]
        for box in boxes:
            box.textChanged.connect(self.edited)
        for box, value in zip(boxes, _values(usual), strict=False):
            box.setPlaceholderText(value)
        if question.unit is None:
            return boxes[0]
        line = row(gap=6)
        for step, box in zip(_STEPS, boxes, strict=True):
            box.setFixedWidth(72)
            line.addSpacing(12 if line.count() else 0)
            line.addWidget(label(say(step), "muted", wrap=False))
            line.addWidget(box)
        line.addWidget(label(say(question.unit), "muted", wrap=False))
        line.addStretch(1)
        holder = QWidget()
        holder.setLayout(line)
        return holder

    def _first(self, question: Question) -> QWidget:
        control = self.controls[question.id]
        return control if isinstance(control, QComboBox) else control[0]

    def _typed(self, question: Question) -> list[str]:
        control = self.controls[question.id]
        if isinstance(control, QComboBox):
            return [control.currentData() or ""]
        typed = [box.text().strip() for box in control]
        return [box.text().strip() or box.placeholderText() for box in control] if any(typed) else typed

    def _show(self, question: Question, answer: Answer) -> None:
        control = self.controls[question.id]
        if isinstance(control, QComboBox):
            control.setCurrentIndex(control.findData(answer))
            return
        for box, value in zip(control, [*_values(answer), "", ""], strict=False):
            box.setText(value)

    def _answer(self, question: Question) -> Answer:
        typed = self._typed(question)
        if question.unit is None:
            if PLACEHOLDER in typed[0] or (not typed[0] and question.answer == PLACEHOLDER):
                raise Refusal("unanswered", Phrase("这一项还没有填写。", "This still needs an answer."))
            return typed[0]
        values = [number for number in map(number_in, typed) if number is not None]
        if len(values) < len(_STEPS):
            raise Refusal(
                "unanswered",
                Phrase("请填写三个数字。", "Give three numbers."),
            )
        standard, fallback, never = values
        usual = question.standard
        falling = usual.standard > usual.never if isinstance(usual, Position) else standard > never
        if values != sorted(values, reverse=falling) or standard == never:
            zh, en = ("从大到小", "fall") if falling else ("从小到大", "rise")
            raise Refusal(
                "unanswered",
                Phrase(f"标准、可退让至、底线应当{zh}。", f"The numbers must {en} from standard to never."),
            )
        return Position(standard, fallback, never)


def _values(answer: Answer) -> list[str]:
    return (
        [answer]
        if isinstance(answer, str)
        else [str(answer.standard), str(answer.fallback), str(answer.never)]
    )


class QuestionDialog(Dialog):
    """Asks these questions, saves the answers, and then calls `then`."""

    def __init__(
        self, parent: QWidget, session: Session, questions: Iterable[Question], then: Callable[[], object]
    ) -> None:
        super().__init__(parent, tr("审查前，请先确认几项", "A few answers first"), 620)
        self._session = session
        self.form = QuestionForm(questions, session.profile)
        self.form.use_standard()
        self.form.offer.hide()
        why = tr(
            "这次审查要用到以下内容，只问这一次。已填好的是标准立场，可以修改。",
            "This review depends on them, and you are asked only once. "
            "What is filled in is the standard position: change it if yours differs.",
        )
        self.why = label(why, "muted")
        self.body.addWidget(self.why)
        self.body.addWidget(scrolled(column(self.form, None, margins=(0, 0, 8, 0))), 1)
        self.body.addWidget(self.form.problem)
        self.finish(tr("保存并继续", "Save and continue"), self._save)
        self.accepted.connect(then)
        self.resize(620, min(620, 200 + 76 * len(self.form.questions)))
        self.form.setFocus()

    def _save(self) -> None:
        if (answers := self.form.answers()) is not None:
            self._session.profile = save_answers(answers)
            self.accept()
