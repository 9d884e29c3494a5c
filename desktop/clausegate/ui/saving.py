"""Asks where one exported file goes, then makes and writes it off the UI thread."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from clausegate.export.files import write_all
from clausegate.ui.shell import Shell
from clausegate.ui.words import tr


def save_file(shell: Shell, name: str, make: Callable[[], bytes]) -> None:
    start = Path(shell.session.settings.export_folder or Path.home()) / name
    chosen, _ = QFileDialog.getSaveFileName(shell, tr("导出", "Export"), str(start), f"*{start.suffix}")
    if not chosen:
        return
    asked = chosen.lower().endswith(start.suffix)  # the dialog's question on replacing was about this name
    path = Path(chosen if asked else chosen + start.suffix)
    shell.jobs.run(
        lambda _: write_all({path: make()}, overwrite=asked),
        lambda _: shell.tell(tr(f"已导出 {path}", f"Exported {path}")),
    )
