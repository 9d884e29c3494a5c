"""Plain dialogs. None of them blocks: what follows an answer is passed in as a callback."""

import platform
import traceback
from collections.abc import Callable
from pathlib import Path

from PySide6 import __version__ as qt_version
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from clausegate import __version__
from clausegate.domain.errors import Cancelled, Refusal
from clausegate.store.folders import write_atomically
from clausegate.ui.dialog import Dialog
from clausegate.ui.widgets import button, label, line_edit
from clausegate.ui.words import say, tr


def inform(parent: QWidget, title: str, text: str) -> None:
    dialog = _saying(parent, title, text)
    dialog.finish(tr("知道了", "OK"), dialog.accept, cancel=False)
    dialog.open()


def confirm(parent: QWidget, title: str, text: str, action: str, then: Callable[[], object]) -> None:
    """Cancel has the focus, so that a stray Enter destroys nothing."""
    dialog = _saying(parent, title, text)
    cancel = button(tr("取消", "Cancel"), dialog.reject)
    dialog.buttons.addWidget(cancel)
    dialog.finish(action, dialog.accept, cancel=False)
    cancel.setFocus()
    dialog.accepted.connect(then)
    dialog.open()


def ask_text(
    parent: QWidget,
    title: str,
    text: str,
    then: Callable[[str], object],
    value: str = "",
    *,
    secret: bool = False,
) -> None:
    dialog = _saying(parent, title, text)
    answer = line_edit(title, value)
    if secret:
        answer.setEchoMode(QLineEdit.EchoMode.Password)
    dialog.body.addWidget(answer)
    dialog.finish(tr("确定", "OK"), dialog.accept)
    dialog.accepted.connect(lambda: then(answer.text()))
    answer.setFocus()
    dialog.open()


def report(parent: QWidget, error: BaseException, title: str = "") -> None:
    """A refusal says its own message. Anything else was not foreseen, and offers a diagnostic file."""
    if isinstance(error, Refusal):
        inform(parent, title or tr("未能完成", "That could not be done"), say(error.message))
    elif not isinstance(error, Cancelled) and not _reporting(parent):
        _unexpected(parent, diagnosis(error))


def diagnosis(error: BaseException) -> str:
    """Frames and exception types only: a message may quote the contract, and a path names the user."""
    versions = f"ClauseGate {__version__}, Python {platform.python_version()}, Qt {qt_version}"
    lines = [versions, platform.platform()]
    seen: list[BaseException] = []
    cause: BaseException | None = error
    while cause is not None and cause not in seen:
        seen.append(cause)
        lines += ["", type(cause).__qualname__]
        for frame, number in traceback.walk_tb(cause.__traceback__):
            lines.append(f"  {frame.f_globals.get('__name__')}:{number} in {frame.f_code.co_name}")
        cause = cause.__cause__ or cause.__context__
    return "\n".join(lines) + "\n"


def _saying(parent: QWidget, title: str, text: str) -> Dialog:
    dialog = Dialog(parent, title, 460)
    words = label(text)
    words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    dialog.body.addWidget(words)
    dialog.setAccessibleDescription(text)
    return dialog


def _reporting(parent: QWidget) -> bool:
    """An error that repeats at every repaint must not pile up dialogs."""
    return any(dialog.isVisible() for dialog in parent.window().findChildren(Dialog, "unexpected"))


def _unexpected(parent: QWidget, details: str) -> None:
    dialog = _saying(
        parent,
        tr("出现了意外错误", "Something went wrong"),
        tr(
            "刚才的操作没有完成，此前的工作都还在。可以重试，或保存诊断文件用于反馈；诊断文件只记录程序出错的位置，不含合同内容。",
            "The last step did not finish. Your work is still here. Try again, or save a diagnostic file for "
            "a bug report: it records where the program failed, and holds no contract text.",
        ),
    )
    dialog.setObjectName("unexpected")
    words = tr("保存诊断文件…", "Save a diagnostic file…")

    def save() -> None:
        name, _ = QFileDialog.getSaveFileName(dialog, words, str(Path.home() / "clausegate-diagnostic.txt"))
        if name:
            write_atomically(Path(name), details.encode())
            dialog.accept()

    dialog.buttons.insertWidget(0, button(words, save))
    dialog.finish(tr("继续", "Continue"), dialog.accept, cancel=False).setFocus()
    dialog.open()
