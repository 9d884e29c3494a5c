"""The check editor: a form in plain words, whose examples run when it is saved."""

from collections.abc import Mapping

from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QWidget

from clausegate.domain.errors import Refusal
from clausegate.domain.law import Citation
from clausegate.domain.phrase import SILENT, Language, Phrase
from clausegate.domain.review import OUTCOME_NAMES, CheckResult
from clausegate.law.checker import Checker
from clausegate.library import editing
from clausegate.library.fields import CHOICES, FIELDS
from clausegate.library.form import basis_in
from clausegate.library.overlay import Overlay
from clausegate.library.schema import Check
from clausegate.ui import messages
from clausegate.ui.dialog import Dialog
from clausegate.ui.features.library.parts import save
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import (
    Item,
    button,
    choice,
    column,
    delayed,
    field,
    frame,
    label,
    line_edit,
    row,
    scrolled,
    set_text,
    shortened,
    text_edit,
)
from clausegate.ui.words import say, tr

_LINES = {"says": 2, "advice": 6, "wording": 5, "fallback": 3, "basis": 3, "fire": 3, "quiet": 3, "unsure": 2}
_HINTS = {
    "look": Phrase(
        "查看含任一词的句子，用逗号分隔。已填“句中须有”的可不填。",
        "Sentences with any of these are read. Optional after “The sentence says”.",
    ),
    "headings": Phrase(
        "可不填。标题含这些词的条款也会被查看。", "Optional. Clauses headed with these words are read too."
    ),
    "says": Phrase(
        "同义词写在一行，如：转包，分包。多行则每行都须命中。",
        "Synonyms share a line: assign, transfer. Every line must match.",
    ),
    "unless": Phrase("可不填。句中有任一词即不算。", "Optional. Any one of these rules the sentence out."),
    "advice": Phrase(
        "只给客户看。{blanks}会换成合同中的称呼。",
        "For the client only. {blanks} become the contract's labels.",
    ),
    "wording": Phrase("可不填。会出现在给对方的修订版中。", "Optional. It goes into the other side's copy."),
    "basis": Phrase(
        "可不填。每行一条，如：《民法典》第585条：违约金可调整",
        "Optional. One a line, such as 《民法典》第585条: damages can be adjusted",
    ),
    "fire": Phrase(
        "每行一句，保存时运行。例句中{client}是我方，{other}是对方。",
        "One a line, run on saving. {client} is the client and {other} the other side.",
    ),
}
_SHAPES = {
    "question": Phrase(
        "把问题连同找到的句子交给您判断。只写问题也可以。",
        "Puts the question to you, with the sentences found. A question alone will do.",
    ),
    "forbidden": Phrase("合同中有这样的句子即提示风险。", "A sentence like this is a risk."),
    "required": Phrase("合同中找不到这样的句子即提示缺失。", "It is reported if no such sentence is found."),
    "limit": Phrase(
        "读取查找词附近的数值，超出限额即提示。",
        "Reads the figure nearest your words, and holds it to the limits.",
    ),
}


class CheckEditor(Dialog):
    """`check` None adds one to the checklist `name`, starting from `draft`."""

    def __init__(
        self, shell: Shell, language: Language, name: str, check: Check | None, draft: Mapping[str, str] = {}
    ) -> None:
        super().__init__(
            shell, tr("修改检查项", "Edit the check") if check else tr("添加检查项", "Add a check"), 900
        )
        self._shell, self._language, self._name, self._draft = shell, language, name, dict(draft)
        self._form = editing.form_for(shell.session.library, language, name, check)
        self.controls = {
            key: self._control(key, text) for key, text in {**self._form.values, **draft}.items()
        }
        self._fields = {
            key: frame(field(say(FIELDS[key]), c, self._hint(key))) for key, c in self.controls.items()
        }
        self._meaning, self.citations, self.result_line = (
            label(kind="caption"),
            label(kind="caption"),
            label(),
        )
        self._opened_with = self._typed()
        self._lay_out()
        self.buttons.insertWidget(0, button(tr("在当前合同上试一试", "Try on this contract"), self._try))
        self.finish(tr("保存", "Save"), self._save)
        self._pause = delayed(self, 300, self._verify)
        self._reshape()
        self._verify()
        self.resize(min(1240, shell.width() - 20), min(720, shell.height() - 50))
        self.controls["question"].setFocus()

    def reject(self) -> None:
        if self._typed() == self._opened_with:
            super().reject()
        else:
            title, text = (
                tr("放弃修改？", "Discard your changes?"),
                tr("尚未保存。", "They have not been saved."),
            )
            messages.confirm(self, title, text, tr("放弃", "Discard"), super().reject)

    def _control(self, key: str, text: str) -> QComboBox | QLineEdit | QPlainTextEdit:
        name = say(FIELDS[key])
        if key in CHOICES:
            options = {k: say(words) for k, words in CHOICES[key].items() if k != "computed" or k == text}
            made = choice(
                name, options if text else {"": tr("因角色而异", "Depends on the role"), **options}, text
            )
            made.currentIndexChanged.connect(self._reshape)
            return made
        if key not in _LINES:
            line = line_edit(name, text)
            line.setCursorPosition(0)
            return line
        box = text_edit(name, text, lines=_LINES[key])
        if key == "basis":
            box.textChanged.connect(lambda: self._pause.start())
        return box

    def _hint(self, key: str) -> str:
        """The names in it are in the contract's language, which may not be the window's."""
        client, other = ("甲方", "乙方") if self._language == "zh" else ("Alpha", "Beta")
        blanks = " ".join(self._form.blanks[who] for who in ("client", "other"))
        return say(_HINTS.get(key, SILENT)).format(blanks=blanks, client=client, other=other)

    def _lay_out(self) -> None:
        def fields(*keys: str) -> list[QWidget]:
            return [self._fields[key] for key in keys]

        finding: tuple[Item, ...] = (
            self._meaning,
            *fields("says", "who", "look"),
            row(*fields("min", "max", "measure")),
        )
        columns = (
            (row(*fields("shape", "side")), *finding, *fields("headings", "unless")),
            (row(*fields("title", "severity")), *fields("advice", "wording", "fallback")),
            (*fields("basis"), self.citations, *fields("fire", "quiet", "unsure")),
        )
        thirds = row(gap=24)
        for items in columns:
            thirds.addWidget(frame(column(*items, None, gap=8)), 1)
        sheet = column(self._fields["question"], thirds, None, gap=12, margins=(0, 0, 10, 0))
        self.body.addWidget(scrolled(sheet), 1)
        self.body.addWidget(self.result_line)
        self.result_line.hide()

    def _typed(self) -> dict[str, str]:
        return {
            key: c.currentData()
            if isinstance(c, QComboBox)
            else c.text()
            if isinstance(c, QLineEdit)
            else c.toPlainText()
            for key, c in self.controls.items()
        }

    def _reshape(self) -> None:
        """Shows only what this kind of check uses. A field with words in it always shows."""
        typed, fixed = self._typed(), self._form.fixed
        shape = typed["shape"]
        unused = {"min", "max", "measure"} if shape != "limit" else set()
        spare = {"says", "unless", "fire", "quiet"} if shape == "question" else {"unsure"}
        spare |= {"says"} if shape == "limit" else set()
        unused |= {key for key in spare if not typed[key]}
        unused |= {"who"} if "says" in unused else set()
        for key, holder in self._fields.items():
            holder.setVisible(key not in unused | fixed or key == "shape")
        self.controls["shape"].setEnabled("shape" not in fixed)
        built_in = tr(
            "识别规则由技能包维护；其余内容都可以改。",
            "The pack maintains how this is recognised. The rest is yours.",
        )
        positions = tr("限额取自“立场”页。", " The limits are those under Positions.") * ("max" in fixed)
        self._meaning.setText((built_in if "says" in fixed else say(_SHAPES[shape])) + positions)

    def _verify(self) -> None:
        lines = basis_in(self._typed()["basis"])

        def show(found: list[list[Citation]]) -> None:
            unread = tr("✗ 未识别出法条：", "✗ No citation found in: ")
            words = [
                unread + shortened(line, 30) for line, cited in zip(lines, found, strict=True) if not cited
            ]
            for citation in (citation for cited in found for citation in cited):
                mark = "✓" if citation.status == "verified" else "✗"
                words.append(f"{mark} {citation.label} {say(citation.message) or tr('已核验', 'verified')}")
            set_text(
                self.citations, "\n".join(words), "bad" if any(word[0] == "✗" for word in words) else "good"
            )

        self._shell.jobs.run(lambda _: list(map(Checker().check, lines)), show, owner=self)

    def _candidate(self) -> tuple[Overlay, Check] | None:
        try:
            check = self._form.filled(self._draft | dict(self._typed().items() - self._opened_with.items()))
        except Refusal as refusal:
            self._failed(refusal)
            self.controls[refusal.cause].setFocus()
            return None
        return editing.with_checks(self._shell.session.library, self._language, self._name, [check]), check

    def _try(self) -> None:
        review = self._shell.session.review
        if review is None or review.document.language != self._language:
            self._tell(
                tr("请先打开并审查一份同语种的合同。", "First review a contract in this language."), "warn"
            )
        elif candidate := self._candidate():
            overlay, check = candidate
            self._shell.jobs.run(
                lambda _: editing.tried(overlay, self._name, check, review), self._tried, owner=self
            )

    def _tried(self, result: CheckResult) -> None:
        quotes = "".join(f"\n“{shortened(place.quote, 90)}”" for place in result.evidence[:3])
        self._tell(f"{say(OUTCOME_NAMES[result.outcome])}  {result.detail}{quotes}", "strong")

    def _save(self) -> None:
        if candidate := self._candidate():
            overlay, check = candidate
            self._shell.jobs.run(
                lambda _: editing.validated(overlay, self._language, self._name, [check]),
                self._keep,
                failed=self._failed,
                owner=self,
            )

    def _keep(self, overlay: Overlay) -> None:
        if self.isVisible():
            save(self._shell, overlay)
            self.accept()

    def _failed(self, error: Exception) -> None:
        if isinstance(error, Refusal):
            self._tell(say(error.message), "bad")
        else:
            messages.report(self, error)

    def _tell(self, words: str, kind: str) -> None:
        set_text(self.result_line, words, kind)
        self.result_line.show()
