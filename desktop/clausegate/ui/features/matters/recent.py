"""The saved reviews on the home screen."""

from functools import partial
from hashlib import sha256

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from clausegate.documents.fold import fold
from clausegate.domain.errors import Refusal
from clausegate.store import database, matters
from clausegate.store.matters import Summary
from clausegate.ui import messages
from clausegate.ui.dialog import Dialog
from clausegate.ui.features.matters.keeper import Keeper, reopen
from clausegate.ui.jobs import Job
from clausegate.ui.rows import ROW_HEIGHT, Row, RowList
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import banner, button, clear, column, frame, label, line_edit, row
from clausegate.ui.words import say, tr

_SHOWN = 7


class Recent(QWidget):
    def __init__(self, shell: Shell, keeper: Keeper) -> None:
        super().__init__()
        self._shell, self._keeper = shell, keeper
        self._all: list[tuple[str, Row]] = []  # with the words that find it
        self._job: Job | None = None
        words = tr("按客户、对方或文件名查找", "Search by client, other side or file")
        self.search = line_edit(words, hint=words)
        self.search.setFixedWidth(260)
        self.list = RowList(tr("已保存的审查", "Saved reviews"))
        self._count = label(kind="muted", wrap=False)
        self._delete = button(
            "", self._ask_delete, "quiet", icon="trash", tip=tr("删除事项", "Delete the matter")
        )
        title = label(tr("已保存的审查", "Saved reviews"), "heading", wrap=False)
        self._open = button(tr("打开", "Open"), lambda: reopen(shell, self.list.key))
        head = row(title, self._count, None, self.search, self._open, self._delete)
        self._card = frame(column(self.list, margins=4), "card")
        self._body = frame(column(head, self._card))
        self._problem = column()
        self.setLayout(column(self._problem, self._body, gap=0))
        self._body.hide()
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self.list.setFocus)
        self.list.opened.connect(partial(reopen, shell))
        QShortcut("Del", self.list, self._ask_delete, context=Qt.ShortcutContext.WidgetShortcut)
        keeper.stored.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if self._job:
            self._job.cancel()
        if self.isVisible():
            self._job = self._shell.jobs.run(lambda _: _listed(), self._show, failed=self._failed, owner=self)

    def _show(self, found: list[tuple[str, Row]]) -> None:
        if found[:1] != self._all[:1]:
            self.list.select("")  # the review last worked on comes first, and becomes the current one
        self._all = found
        clear(self._problem)
        self._body.setVisible(bool(found))
        self._card.setFixedHeight(min(len(found), _SHOWN) * ROW_HEIGHT + 18)
        self._filter()

    def _filter(self) -> None:
        found = self._all
        for word in fold(self.search.text()).lower().split():
            found = [entry for entry in found if word in entry[0]]
        self.list.set_rows([line for _, line in found])
        if found and not self.list.key:
            self.list.select(found[0][1].key)
        self._count.setText(str(len(found)) if found else tr("没有匹配的审查", "None matches"))
        for control in (self._open, self._delete):
            control.setEnabled(bool(found))

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, Refusal):
            return messages.report(self, error)
        clear(self._problem)
        actions = [button(tr("修复", "Repair"), partial(repair, self._shell, self._keeper))]
        return self._problem.addWidget(
            banner(say(error.message), "bad", *actions[: error.cause == "damaged-matters"])
        )

    def _ask_delete(self) -> None:
        if key := self.list.key:
            self._shell.jobs.run(lambda _: matters.rounds(key), self._confirm, owner=self)

    def _confirm(self, rounds: list[Summary]) -> None:
        if not rounds:
            return
        names = "\n".join(title_of(summary) for summary in rounds)
        words = tr(
            "合同文本、审查意见和您的处理将永久删除，无法撤销。原文件和已导出的文件不受影响。",
            "The text, the findings and your decisions are removed from this computer for good. "
            "The original and any exported files stay where they are.",
        )
        for folder in database.set_aside():
            words += tr(
                f"\n损坏的旧数据库可能仍含有它：{folder}", f"\nA damaged database may still hold it: {folder}"
            )
        title, action = tr("删除这个事项？", "Delete this matter?"), tr("删除", "Delete")
        messages.confirm(self, title, f"{names}\n\n{words}", action, partial(self._remove, rounds))

    def _remove(self, rounds: list[Summary]) -> None:
        session = self._shell.session
        self._keeper.flush()  # or a save under way could bring it back
        if session.review and session.review.trace.id in (summary.trace.id for summary in rounds):
            session.open_intake(None)
        self._shell.jobs.run(lambda _: matters.delete(rounds[0].id), lambda _: self._keeper.stored.emit())


def offer_saved(shell: Shell) -> None:
    """When the file just opened has been reviewed before."""
    session, intake = shell.session, shell.session.intake
    if intake is None or session.review:
        return

    def find(_: object) -> Summary | None:
        digest = sha256(intake.document.original).hexdigest()
        return next((summary for summary in matters.summaries() if summary.trace.sha256 == digest), None)

    def offer(summary: Summary | None) -> None:
        if summary is None or session.intake is not intake or session.review:
            return
        dialog = Dialog(shell, tr("这份文件审查过", "You have reviewed this file"), 460)
        dialog.body.addWidget(label(f"{title_of(summary)} · {summary.saved:%Y-%m-%d}"))
        dialog.buttons.addWidget(button(tr("另行审查", "Start another review"), dialog.reject))
        dialog.finish(tr("打开已保存的审查", "Open the saved review"), dialog.accept, cancel=False).setFocus()
        dialog.accepted.connect(partial(reopen, shell, summary.id))
        dialog.open()

    shell.jobs.run(find, offer, failed=lambda _: None)  # the first save will meet the fault, and report it


def repair(shell: Shell, keeper: Keeper) -> None:
    def done(kept: object) -> None:
        whole = tr("全部审查均已恢复。", "Every review was recovered.")
        partly = tr(
            f"两份数据库都有损坏。可读的审查已恢复，其余的可能已丢失。"
            f"损坏的文件仍含合同文本，保留在 {kept}。",
            "Both copies were damaged. What could be read was recovered, and the rest may be lost. "
            f"The damaged files, which still hold contract text, are kept in {kept}.",
        )
        messages.inform(shell, tr("修复完成", "Repaired"), partly if kept else whole)
        keeper.save()
        keeper.stored.emit()

    shell.jobs.run(lambda _: database.repair(), done, label=tr("正在修复", "Repairing"))


def title_of(summary: Summary) -> str:
    number = tr(f"第{summary.round}轮", f"Round {summary.round}") if summary.round > 1 else ""
    return " · ".join(filter(None, (summary.client, summary.name, number)))


def _listed() -> list[tuple[str, Row]]:
    found = []
    for summary in matters.summaries():
        left, title = summary.undecided, title_of(summary)
        state = tr(f"{left}项待处理", f"{left} to decide") if left else tr("均已处理", "All decided")
        words = fold(" ".join((title, *summary.others, summary.type.zh, summary.type.en))).lower()
        found.append((words, Row(summary.id, title, aside=f"{state} · {summary.saved:%Y-%m-%d}")))
    return found
