"""The library's state, and the one change to it that may be under way."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog

from clausegate.domain.errors import Progress
from clausegate.law import download
from clausegate.law.importer import import_path, remove_added
from clausegate.law.shelf import added_path, archive_shelf, open_shelf
from clausegate.law.statute import Statute
from clausegate.ui import messages
from clausegate.ui.shell import Shell
from clausegate.ui.words import tr

_STALE_DAYS = 90


class Holdings(NamedTuple):
    current_to: date | None  # None without the archive
    texts: int
    added: list[Statute]

    @property
    def stale(self) -> bool:
        return self.current_to is None or (date.today() - self.current_to).days > _STALE_DAYS

    def summary(self) -> str:
        if self.current_to is None:
            return tr(
                "尚未安装法规库：只能核验条号和效力，不能显示原文、比对引文或检索。",
                "No statute library yet. Citations are checked for existence and force only: "
                "no article text, no quotation check, no search.",
            )
        return tr(
            f"法规库共 {self.texts} 部，收录至 {self.current_to}；此后公布或废止的不在其中。",
            f"{self.texts} texts, current to {self.current_to}. Later enactments and repeals are not in it.",
        )


def holdings() -> Holdings:
    archive, own = archive_shelf(), open_shelf(added_path())
    added = own.statutes() if own else []
    return Holdings(archive.current_to, archive.texts, added) if archive else Holdings(None, 0, added)


class Keeper(QObject):
    changed = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell
        self._busy = False
        self.held = holdings()

    def idle(self) -> bool:
        return not self._busy

    def update(self, address: str = "") -> None:
        self._run(
            tr("正在更新法规", "Updating statutes"), lambda progress: download.update(address, progress)
        )

    def choose(self) -> None:
        kinds = tr("法规或法规包", "Statutes or the archive") + " (*.docx *.md *.txt *.zip)"
        names, _ = QFileDialog.getOpenFileNames(
            self._shell, tr("添加法规文件", "Add a statute file"), "", kinds
        )
        if names:
            self.add([Path(name) for name in names])

    def add(self, paths: list[Path]) -> None:
        self._run(
            tr("正在导入法规", "Importing statutes"),
            lambda progress: [import_path(p, progress) for p in paths],
        )

    def remove(self, statute: Statute) -> None:
        self._run(tr("正在移除", "Removing"), lambda _: remove_added(statute))

    def _run(self, label: str, work: Callable[[Progress], object]) -> None:
        if self._busy:
            self._shell.tell(
                tr("法规库正在更新，请稍后再试。", "The library is being changed. Try again shortly.")
            )
            return
        self._settle(busy=True)
        self._shell.jobs.run(work, self._done, label=label, failed=self._failed)

    def _done(self, _: object) -> None:
        self._settle(busy=False)
        again = tr("当前合同将据此重新审查。", " The open review is run again with it.")
        self._shell.tell(
            tr("法规库已更新。", "The library was updated.") + again * bool(self._shell.session.review)
        )
        self._shell.flow.review_again()

    def _failed(self, error: Exception) -> None:
        self._settle(busy=False)
        messages.report(self._shell, error)

    def _settle(self, *, busy: bool) -> None:
        self._busy, self.held = busy, holdings()
        self._shell.refresh_commands()
        self.changed.emit()
