"""Which two drafts to compare."""

from functools import partial

from shiboken6 import isValid

from clausegate.domain.comparison import Comparison
from clausegate.domain.document import Document
from clausegate.domain.review import Intake
from clausegate.ui.dialog import Dialog
from clausegate.ui.features.compare.page import Shown
from clausegate.ui.flow import choose_files
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import Elided, button, card, field, glyph, label, row
from clausegate.ui.words import tr


class ChooseDialog(Dialog):
    """With a review open, the earlier draft is that review's own unless the lawyer picks a file."""

    def __init__(self, shell: Shell, shown: Shown, reply: Intake | None) -> None:
        title = (
            tr("这是对方的返回稿吗？", "Is this their reply?")
            if reply
            else tr("比对两份文本", "Compare drafts")
        )
        super().__init__(shell, title, 600)
        self._shell, self._shown = shell, shown
        self._review = shell.session.review if shell.current_page != "home" else None
        self._drafts: list[Document | None] = [None, reply.document if reply else None]
        self._names = Elided(), Elided()
        what = tr(
            "找出全部改动，包括没有以修订标记的。也可用来核对签署版（Word、PDF 或扫描件）。",
            "Finds every change, tracked or not. It also checks a signing copy (Word, PDF or a scan).",
        )
        edited = tr(
            "导出后又在 Word 中改过？请选择实际发出的文件。",
            "Edited it after export? Choose the file you sent.",
        )
        self.body.addWidget(label(what, "muted"))
        self._slot(
            0,
            tr("我方发出的稿件，或商定的文本", "The draft you sent, or the agreed text"),
            edited * bool(self._review),
        )
        self._slot(1, tr("对方的返回稿，或签署版", "Their reply, or the signing copy"), "")
        if reply:
            self.buttons.insertWidget(
                0,
                button(
                    tr("作为新合同打开", "Open as a new contract"), partial(self._open_anew, reply), "quiet"
                ),
            )
        self._go = self.finish(tr("比对", "Compare"), self._compare)
        self._refresh()

    def _slot(self, index: int, name: str, hint: str) -> None:
        pick = button(tr("选择…", "Choose…"), partial(self._pick, index))
        pick.setAccessibleName(tr(f"选择{name}", f"Choose: {name}"))
        line = row(glyph("file"), self._names[index], pick)
        line.setStretch(1, 1)
        self.body.addLayout(field(name, card(line), hint))

    def _pick(self, index: int) -> None:
        def take(intake: Intake) -> None:
            if isValid(self):
                self._drafts[index] = intake.document
                self._refresh()

        for path in choose_files(self)[:1]:
            self._shell.flow.read(path, take)

    def _refresh(self) -> None:
        sent, returned = self._drafts
        none = tr("尚未选择", "Not chosen")
        own = self._review and self._review.document.name + tr(
            "（含本次审查的修订）", " (with this review's changes)"
        ) * bool(self._review.document.editable)
        self._names[0].setText(sent.name if sent else own or none)
        self._names[1].setText(returned.name if returned else none)
        self._go.setEnabled(bool(returned and (sent or self._review)))

    def _open_anew(self, intake: Intake) -> None:
        self.accept()
        self._shell.flow.leave(partial(self._shell.session.open_intake, intake))

    def _compare(self) -> None:
        (sent, returned), review, lawyer = self._drafts, self._review, self._shell.session.profile.name
        assert returned is not None

        def work(_: object) -> Comparison:
            from clausegate.compare.drafts import compare
            from clausegate.matters.rounds import as_sent

            earlier = as_sent(review) if review and not sent else sent
            assert earlier is not None
            return compare(earlier, returned, lawyer)

        self.accept()
        show = partial(self._shown.show, returned, review)
        self._shell.jobs.run(work, show, label=tr("正在比对", "Comparing"))
