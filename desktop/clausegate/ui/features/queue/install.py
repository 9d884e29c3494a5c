from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from clausegate.domain.phrase import Phrase
from clausegate.matters.batch import files_in
from clausegate.ui import messages
from clausegate.ui.features.queue.page import QueueLink, QueuePage
from clausegate.ui.features.queue.runner import Runner
from clausegate.ui.shell import Shell
from clausegate.ui.words import tr


def install(shell: Shell) -> None:
    runner = Runner(shell)

    def add(files: list[Path]) -> None:
        if files:
            runner.add(files)
            shell.show_page("queue")
        else:
            words = tr("这个文件夹中没有文件。", "That folder holds no files.")
            messages.inform(shell, tr("没有可审查的合同", "Nothing to review"), words)

    def take(paths: list[Path]) -> bool:
        if many := len(paths) > 1 or paths[0].is_dir():
            shell.jobs.run(lambda _: files_in(paths), add, label=tr("正在查找文件", "Finding files"))
        return many

    def choose_folder() -> None:
        if name := QFileDialog.getExistingDirectory(shell, tr("选择文件夹", "Choose a folder")):
            take([Path(name)])

    title = Phrase("批量审查", "Queue")
    shell.add_page("queue", title, partial(QueuePage, shell, runner))
    shell.add_home_section(partial(QueueLink, shell, runner))
    shell.drop_hooks.append(take)
    shell.add_action("open", Phrase("打开文件夹…", "Open a folder…"), choose_folder, "Ctrl+Shift+O")
    shell.add_action("pages", title, partial(shell.show_page, "queue"), "Ctrl+B", lambda: runner.items)
