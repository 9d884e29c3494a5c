"""Export: which files will be written, which of them may go to the other side, and what the gates say."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from clausegate.domain.document import Document
from clausegate.domain.errors import Refusal
from clausegate.domain.gates import GateResult, release
from clausegate.domain.phrase import Phrase
from clausegate.domain.review import Review
from clausegate.gates.run import run_gates
from clausegate.ui import messages
from clausegate.ui.dialog import Dialog
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import (
    Elided,
    banner,
    button,
    clear,
    column,
    field,
    frame,
    glyph,
    label,
    line_edit,
    row,
)
from clausegate.ui.words import say, tr

_FILES = {
    "opinion": Phrase("审查意见书", "Opinion"),
    "client": Phrase("客户版：修订与内部意见", "Client's copy: tracked changes with your advice"),
    "counterparty": Phrase("对方版：只有修订和对外批注", "Their copy: tracked changes and neutral comments"),
    "changes": Phrase(
        "修改建议表（此格式的原件无法直接修订）",
        "Table of proposed changes (this original cannot be marked up)",
    ),
}
_OUTWARD = ("counterparty", "changes")


def start_export(shell: Shell, remedy: Callable[[GateResult], None]) -> None:
    """The gates are run afresh, on exactly the review that will be written."""
    review = shell.session.review
    if review is None:
        return

    def prepare(_: object) -> tuple[Sequence[GateResult], dict[str, str]]:
        from clausegate.export.deliver import file_names

        return run_gates(review), file_names(review.document)

    def show(prepared: tuple[Sequence[GateResult], dict[str, str]]) -> None:
        gates, names = prepared
        if shell.session.review is not review:
            start_export(shell, remedy)
        elif release(gates, shell.session.settings.mode) == "blocked":
            BlockedDialog(shell, gates, remedy).open()
        else:
            ExportDialog(shell, review, gates, names).open()

    shell.jobs.run(prepare, show)


class BlockedDialog(Dialog):
    def __init__(
        self, shell: Shell, gates: Sequence[GateResult], remedy: Callable[[GateResult], None]
    ) -> None:
        super().__init__(shell, tr("还不能导出", "Not ready to export"), 600)
        words = tr("请先处理以下未通过的关卡。", "Settle these gates first. ")
        if release(gates, "warning") != "blocked":
            words += tr(
                "也可改用提示模式：照常导出，但未通过的关卡会印在客户文件的首部。",
                "Or switch to warning mode, which prints them at the head of the client's files.",
            )
        self.body.addWidget(label(words, "muted"))
        for gate in gates:
            if gate.remedy.en:
                go = button(say(gate.remedy), partial(self._go, remedy, gate))
                self.body.addWidget(banner(f"{say(gate.name)} · {say(gate.result)}"[:200], "bad", go))
        self.finish(tr("返回", "Go back"), self.reject, cancel=False)

    def _go(self, remedy: Callable[[GateResult], None], gate: GateResult) -> None:
        self.accept()
        remedy(gate)


class ExportDialog(Dialog):
    def __init__(
        self, shell: Shell, review: Review, gates: Sequence[GateResult], names: dict[str, str]
    ) -> None:
        super().__init__(shell, tr("导出", "Export"), 660)
        self._shell, self._review, self._gates, self._names = shell, review, gates, names
        self._mode = shell.session.settings.mode
        self._busy = False
        self.written: dict[str, Path] = {}
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        self.folder = line_edit(
            tr("保存到", "Save in"), shell.session.settings.export_folder or str(Path(documents))
        )
        self._where = frame(
            field(tr("保存到", "Save in"), row(self.folder, button(tr("选择…", "Choose…"), self._browse)))
        )
        self._files, self._news = column(), column()
        kept = review.kept
        waiting = sum(finding.decision == "open" for finding in kept)
        summary = tr(f"包含{len(kept)}条意见", f"Findings included: {len(kept)}")
        summary += (
            tr(
                f"，其中{waiting}条您尚未处理，将按现状写入。",
                f", of which {waiting} undecided and written as they stand.",
            )
            if waiting
            else tr("。", ".")
        )
        if left := review.open_checks:
            summary += tr(
                f"检查清单中还有{left}项没有结论，意见书将注明。",
                f" Checkpoints still open, as the opinion will say: {left}.",
            )
        self.body.addWidget(label(summary, "muted"))
        if failed := [say(gate.name) for gate in gates if not gate.passed]:
            zh, en = "、".join(failed), ", ".join(failed)
            self.body.addWidget(
                banner(
                    tr(
                        f"未通过的关卡（{zh}）将印在客户文件的首部。",
                        f"The failed gates ({en}) are printed at the head of the client's files.",
                    ),
                    "warn",
                )
            )
        self.body.addLayout(self._files)
        self.body.addWidget(self._where)
        self.body.addLayout(self._news)
        self.go = self.finish(tr("导出", "Export"), self._export)
        sendable = all(gate.passed for gate in gates if gate.id == "disclosure")
        self._list([kind for kind in names if sendable or kind not in _OUTWARD])
        self.go.setFocus()

    def reject(self) -> None:
        if not self._busy:
            super().reject()

    def _list(self, kinds: list[str]) -> None:
        clear(self._files)
        inward = [self._file(kind) for kind in kinds if kind not in _OUTWARD]
        self._files.addWidget(
            _group(
                "lock", tr("只给客户，请勿转发对方", "For the client only. Do not forward"), "medium", inward
            )
        )
        if outward := [self._file(kind) for kind in kinds if kind in _OUTWARD]:
            if "counterparty" in kinds and (carried := _carried(self._review.document)):
                outward.append(banner(carried, "warn"))
            self._files.addWidget(
                _group("send", tr("可以发给对方", "Safe to send to the other side"), "good", outward)
            )
        else:
            withheld = tr(
                "没有给对方的文件：对外文字中含有内部内容。",
                "No file for the other side: its words hold internal advice.",
            )
            self._files.addWidget(banner(withheld, "bad"))

    def _file(self, kind: str) -> QWidget:
        line = row(
            glyph("file", size=22),
            column(Elided(self._names[kind]), label(say(_FILES[kind]), "caption"), gap=0),
            gap=10,
        )
        line.setStretch(1, 1)
        if path := self.written.get(kind):
            opener = button(tr("打开", "Open"), partial(_open, path), "link")
            opener.setAccessibleDescription(path.name)
            line.addWidget(opener)
        return frame(line)

    def _browse(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("保存到", "Save in"), self.folder.text()):
            self.folder.setText(str(Path(folder)))

    def _export(self, *, overwrite: bool = False) -> None:
        from clausegate.export.deliver import export

        folder = Path(os.path.expanduser(self.folder.text().strip().strip('"')))  # noqa: PTH111 - Path's raises
        if not folder.is_absolute():
            self._say(tr("请选择保存的文件夹。", "Choose a folder to save in."), "bad")
            return
        self._say(tr("正在生成文件…", "Writing the files…"), "info")
        self._set_busy(True)
        work = partial(export, self._review, self._gates, self._mode, folder, overwrite=overwrite)
        self._shell.jobs.run(lambda _: work(), partial(self._done, folder), failed=self._failed, owner=self)

    def _set_busy(self, busy: bool) -> None:
        self._busy = busy
        self.go.setEnabled(not busy)

    def _say(self, words: str, kind: str) -> None:
        clear(self._news)
        if words:
            self._news.addWidget(banner(words, kind))
        self.setAccessibleDescription(words)
        QTimer.singleShot(0, self, self.fit)

    def _failed(self, error: Exception) -> None:
        self._set_busy(False)
        self.go.setFocus()
        if not isinstance(error, Refusal):
            self._say("", "")
            messages.report(self, error)
        elif error.cause == "exists":
            self._say("", "")
            words = tr(
                "这个文件夹里已有同名文件。替换后，您在其中所作的修改将丢失。",
                "This folder already has files with these names. Any changes you made in them will be lost.",
            )
            messages.confirm(
                self,
                tr("替换已有的文件？", "Replace the existing files?"),
                words,
                tr("替换", "Replace"),
                partial(self._export, overwrite=True),
            )
        else:
            self._say(say(error.message), "bad")

    def _done(self, folder: Path, written: dict[str, Path]) -> None:
        session = self._shell.session
        self._set_busy(False)
        self.written = written
        self.heading.setText(tr("已导出", "Exported"))
        self._list(list(written))
        self._where.hide()
        self._say(tr(f"已保存到 {folder}", f"Saved in {folder}"), "good")
        clear(self.buttons)
        self.buttons.addStretch()
        self.buttons.addWidget(
            button(tr("打开文件夹", "Open the folder"), partial(_open, folder), icon="folder")
        )
        self.finish(tr("完成", "Done"), self.accept, cancel=False).setFocus()
        if session.review is self._review:
            session.unsaved = False
        session.change_settings(export_folder=str(folder))


def _carried(document: Document) -> str:
    """What was in the file before the review, and so goes to the other side unchecked."""
    kinds = {
        tr("批注", "comments"): any(not comment.internal for comment in document.content.comments),
        tr("修订", "tracked changes"): any(block.revisions for block in document.blocks),
        tr("隐藏文字", "hidden text"): bool(document.content.hidden),
    }
    names = tr("、", ", ").join(name for name, present in kinds.items() if present)
    return names and tr(
        f"原文件中已有的{names}仍在其中，发送前请过目。",
        f"It keeps the original's {names}. Look before you send it.",
    )


def _group(icon: str, title: str, tone: str, files: list[QWidget]) -> QWidget:
    head = row(glyph(icon, tone, 16), label(title, "good" if tone == "good" else "warn", wrap=False), None)
    return frame(column(head, *files, margins=(16, 12, 16, 12)), "card")


def _open(path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(path))
