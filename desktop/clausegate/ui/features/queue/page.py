"""The queue's page: progress, the one-step confirmation of a client, and a line for each file."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar, QTreeView, QWidget

from clausegate.domain.facts import Party
from clausegate.matters.batch import Item, recurring_names
from clausegate.ui.features.queue.runner import Runner
from clausegate.ui.features.queue.table import Table, columns, party_words, summary_table
from clausegate.ui.saving import save_file
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import (
    button,
    choice,
    clear,
    column,
    delayed,
    frame,
    label,
    row,
    set_lead,
    shortened,
)
from clausegate.ui.words import tr


def _progress(runner: Runner) -> str:
    done, total = sum(bool(item.summary) for item in runner.items.values()), len(runner.items)
    return tr(f"共{total}份，已审查{done}份", f"{done} of {total} reviewed")


class QueueLink(QWidget):
    """The way back to the queue from the home screen."""

    def __init__(self, shell: Shell, runner: Runner) -> None:
        super().__init__()
        self._runner = runner
        link = button(tr("批量审查", "Queue"), partial(shell.show_page, "queue"), "link", icon="list")
        self._words = label(kind="muted", wrap=False)
        self.setLayout(row(link, self._words, None))
        runner.changed.connect(self._refresh)
        self.hide()
        QTimer.singleShot(0, self, self._refresh)

    def _refresh(self) -> None:
        self._words.setText(_progress(self._runner))
        self.setVisible(bool(self._runner.items))


class QueuePage(QWidget):
    def __init__(self, shell: Shell, runner: Runner) -> None:
        super().__init__()
        self._shell, self._runner = shell, runner
        self._progress, self._bar = label(kind="strong", wrap=False), QProgressBar()
        self._bar.setFixedWidth(160)
        self._bar.setAccessibleName(tr("进度", "Progress"))
        self._pause = button(tr("暂停", "Pause"), partial(runner.pause, True), "link")
        self._resume = button(tr("继续", "Resume"), partial(runner.pause, False), "link")
        empty = button(tr("清空队列", "Clear the queue"), self._clear, "quiet")
        export = button(tr("导出汇总表…", "Export the summary…"), self._export, icon="export")
        head = row(self._progress, self._bar, self._pause, self._resume, None, empty, export, gap=12)
        self._offered: list[tuple[str, int]] = []
        self.names = choice(tr("多份合同中的同一客户", "A client found in several contracts"), {})
        self.names.setMinimumWidth(380)
        ask = label(
            tr("多份合同中有同一当事人。您代理：", "These are party to several contracts. You act for:"),
            wrap=False,
        )
        self._confirm = button(tr("确认并审查", "Confirm and review"), self._confirm_all, "primary")
        self._together = frame(row(ask, self.names, self._confirm, None, margins=(12, 8, 12, 8)), "info")
        self.table = Table()
        self.view = self._view()
        self._shown: Item | None = None
        self._sides = row()
        foot = row(self._sides, None, button(tr("打开", "Open"), self._open, icon="file"))
        self.setLayout(column(head, self._together, self.view, foot, gap=12, margins=20))
        set_lead(self, self.view)
        self._soon = delayed(self, 100, self.refresh)
        self.names.currentIndexChanged.connect(self._picked)
        runner.changed.connect(self._schedule)
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._runner.refresh()
        self.refresh()

    def refresh(self) -> None:
        runner, line = self._runner, max(self.view.currentIndex().row(), 0)
        items, left = list(runner.items.values()), len(runner.waiting)
        self.table.show(items)
        if not self.view.currentIndex().isValid():
            self.view.setCurrentIndex(self.table.index(min(line, len(items) - 1), 0))
        self.view.viewport().update()
        self._progress.setText(_progress(runner))
        self._bar.setRange(0, len(items))
        self._bar.setValue(len(items) - left)
        self._bar.setVisible(left > 0)
        self._pause.setVisible(left > 0 and not runner.paused)
        self._resume.setVisible(left > 0 and runner.paused)
        self._offer(recurring_names(items))
        self._show_sides()

    def _view(self) -> QTreeView:
        view = QTreeView(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
        view.setAccessibleName(tr("队列中的文件", "Files in the queue"))
        view.setModel(self.table)
        for number, width in enumerate(columns().values()):
            view.setColumnWidth(number, width * 8)
        view.activated.connect(self._open)
        view.selectionModel().currentRowChanged.connect(self._show_sides)
        return view

    def _schedule(self) -> None:
        if not self._runner.waiting:
            self.refresh()
        elif not self._soon.isActive():
            self._soon.start()

    def _offer(self, names: list[tuple[str, int]]) -> None:
        """No name is chosen for the lawyer, and the list holds still while it is open."""
        if names != self._offered and not self.names.view().isVisible():
            self._offered, chosen = names, self.names.currentData()
            self.names.clear()
            for name, count in names:
                self.names.addItem(tr(f"{name}（{count}份）", f"{name} ({count} contracts)"), name)
            self.names.setCurrentIndex(self.names.findData(chosen))
        self._together.setVisible(bool(self._offered))
        self._picked()

    def _picked(self) -> None:
        self._confirm.setEnabled(self.names.currentIndex() >= 0)

    def _confirm_all(self) -> None:
        name, items = self.names.currentData(), self._runner.items.values()
        self.view.setFocus()
        self._runner.confirm({item.path: party for item in items if (party := item.party_called(name))})

    def _current(self) -> Item | None:
        index = self.view.currentIndex()
        return self._runner.items.get(self.table.items[index.row()].path) if index.isValid() else None

    def _show_sides(self) -> None:
        item = self._current()
        if item is self._shown:
            return
        self._shown = item
        clear(self._sides)
        if item and item.choices:
            self._sides.addWidget(
                label(tr("这份合同中您代理：", "In this one you act for:"), "strong", wrap=False)
            )
            for party in item.choices[:3]:
                words = party_words(item, party)
                self._sides.addWidget(
                    button(
                        shortened(words, 34), partial(self._act_for, item, party), icon="person", tip=words
                    )
                )

    def _act_for(self, item: Item, party: Party) -> None:
        self.view.setFocus()
        self._runner.confirm({item.path: party})
        unconfirmed = [n for n, other in enumerate(self._runner.items.values()) if other.choices]
        if line := next((n for n in unconfirmed if n > self.view.currentIndex().row()), None):
            self.view.setCurrentIndex(self.table.index(line, 0))

    def _open(self) -> None:
        if item := self._current():
            self._runner.open(item)

    def _clear(self) -> None:
        self._runner.clear()
        self._shell.show_page("home")

    def _export(self) -> None:
        items = list(self._runner.items.values())
        save_file(self._shell, tr("审查汇总.xlsx", "Review summary.xlsx"), partial(summary_table, items))
