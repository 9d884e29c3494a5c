"""Before any file: somewhere to drop one, a sample, and whatever features add."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from clausegate.samples import sample
from clausegate.ui.flow import choose_files
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import (
    banner,
    button,
    clear,
    column,
    frame,
    glyph,
    label,
    row,
    scrolled,
    set_kind,
    set_lead,
)
from clausegate.ui.words import say, tr


class Home(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        name = column(
            label(tr("合同把关", "ClauseGate"), "display"),
            label(
                tr(
                    "每条意见有出处，每项检查有结论。",
                    "Every finding has a source. Every check has an answer.",
                ),
                "lead",
            ),
            gap=0,
        )
        settings = button(tr("设置", "Settings"), shell.show_settings, "quiet", icon="settings")
        self._buttons = row(gap=2)
        masthead = row(glyph("app", size=64), name, row(self._buttons, settings, gap=2), gap=16)
        masthead.setStretch(1, 1)
        self._target = self._drop_target()
        self._resume, self._sections = column(), column(gap=22)
        private = tr(
            "在本机完成审查。未经您同意，合同不会离开这台电脑。",
            "Reviewed on this computer. Nothing leaves it unless you ask.",
        )
        promise = row(None, glyph("lock", size=14), label(private, "caption", wrap=False), None, gap=6)
        page = column(
            None,
            masthead,
            6,
            self._resume,
            self._target,
            promise,
            self._sections,
            None,
            None,
            gap=14,
            margins=28,
        )
        self.setLayout(column(scrolled(page, 920)))
        shell.extended.connect(self._extend)
        shell.dragging.connect(self._highlight)
        shell.session.opened.connect(self._offer_resume)
        self._extend()
        self._offer_resume()

    def _drop_target(self) -> QWidget:
        shell = self._shell
        opener = button(
            tr("选择文件…", "Open a file…"),
            lambda: shell.open_files(choose_files(self)),
            "primary",
            icon="folder",
        )
        set_lead(self, opener)
        samples = row(
            None,
            label(tr("或试用示例：", "Or try a sample:"), "muted", wrap=False),
            button(tr("中文合同", "Chinese contract"), partial(shell.flow.open_file, sample("zh")), "link"),
            button(tr("英文合同", "English contract"), partial(shell.flow.open_file, sample("en")), "link"),
            None,
            gap=4,
        )
        title = label(tr("把合同拖到这里", "Drop a contract here"), "title")
        kinds = label(
            tr(
                "Word、WPS、PDF、扫描件、照片或纯文本；可拖入多份或整个文件夹",
                "Word, WPS, PDF, scans, photos or plain text: one, several or a folder",
            ),
            "muted",
        )
        for words in (title, kinds):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        picture = row(None, glyph("file", "link", 40), None)
        return frame(
            column(picture, title, kinds, 10, row(None, opener, None), 4, samples, gap=6, margins=22), "drop"
        )

    def _extend(self) -> None:
        for title, run, icon in self._shell.home_buttons[self._buttons.count() :]:
            self._buttons.addWidget(button(say(title), run, "quiet", icon=icon))
        for build in self._shell.home_sections[self._sections.count() :]:
            self._sections.addWidget(build())

    def _highlight(self, dragging: bool) -> None:
        set_kind(self._target, "dropping" if dragging else "drop")

    def _offer_resume(self) -> None:
        clear(self._resume)
        if intake := self._shell.session.intake:
            resume = button(tr("继续审查", "Continue"), partial(self._shell.show_page, "review"), "link")
            self._resume.addWidget(
                banner(tr("正在审查：", "Open now: ") + intake.document.name, "info", resume)
            )
