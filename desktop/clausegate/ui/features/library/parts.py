"""What the library's screens share."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QFrame, QPushButton, QWidget

from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase
from clausegate.library.overlay import Overlay, load_overlay, save_overlay
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import Item, column, frame, row
from clausegate.ui.words import say, tr

_PACKS = {
    "core": Phrase("通用", "General"),
    "commercial": Phrase("商事合同", "Commercial"),
    "employment": Phrase("劳动与保密", "Employment and confidentiality"),
    "english": Phrase("英文合同", "English contracts"),
}


def pack_title(name: str) -> str:
    return say(_PACKS[name]) if name in _PACKS else name


def save(shell: Shell, overlay: Overlay) -> None:
    """`overlay` was made from the session's, so it must not replace one that another window has saved."""
    if load_overlay() != shell.session.library.overlay:
        shell.session.reload()
        raise Refusal(
            "changed-elsewhere",
            Phrase(
                "技能库刚在另一个窗口中被修改，现已重新载入。请再操作一次。",
                "The library was just changed in another window, and has been reloaded. Try again.",
            ),
        )
    save_overlay(overlay)
    saved(shell)


def saved(shell: Shell) -> None:
    shell.session.reload()
    shell.tell(tr("已保存，从下一次审查起生效。", "Saved. It applies from the next review."))


def file_to_open(parent: QWidget, title: str, pattern: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, "", f"{pattern};;*")
    return Path(name) if name else None


def relabel(control: QPushButton, words: str) -> None:
    control.setText(words)
    control.setAccessibleName(words)


def footer(*items: Item) -> QFrame:
    return frame(row(*items, margins=(16, 10, 16, 10)), "footer")


def side_by_side(tab: QWidget, left: QFrame, right: QFrame) -> None:
    left.setFixedWidth(300)
    rule = frame(kind="rule")
    rule.setFixedWidth(1)
    tab.setLayout(row(left, rule, right, gap=0))


def pane(*items: Item) -> QFrame:
    return frame(column(*items, gap=0), "pane")
