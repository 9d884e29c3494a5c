"""The window's own commands and their shortcuts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence

from clausegate import __version__
from clausegate.domain.phrase import Phrase
from clausegate.samples import sample
from clausegate.ui import messages
from clausegate.ui.dialog import Dialog
from clausegate.ui.flow import choose_files
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import column, label, row
from clausegate.ui.words import language, tr


def add_commands(shell: Shell) -> None:
    session, add = shell.session, shell.add_action

    def on_screen(method: str, *arguments: object) -> Callable[[], object]:
        """A method of the review screen, which is neither imported nor built until it is needed."""
        return lambda: getattr(shell.page("review"), method)(*arguments)

    def reading() -> bool:
        return shell.current_page == "review"

    def reviewing() -> bool:
        return reading() and session.review is not None

    def deciding() -> bool:
        return reading() and session.finding is not None

    def close() -> None:
        shell.flow.leave(partial(session.open_intake, None))

    def switch_language() -> None:
        session.change_settings(language="en" if language() == "zh" else "zh")

    add(
        "open",
        Phrase("打开合同…", "Open a contract…"),
        lambda: shell.open_files(choose_files(shell)),
        "Ctrl+O",
    )
    add("send", Phrase("导出…", "Export…"), on_screen("export"), "Ctrl+E", reviewing)
    add("leave", Phrase("关闭合同", "Close the contract"), close, "Ctrl+W", lambda: session.intake)
    add("leave", Phrase("退出", "Quit"), shell.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    add("undo", Phrase("撤销", "Undo"), session.undo, "Ctrl+Z", lambda: reading() and session.past)
    redo = add("undo", Phrase("重做", "Redo"), session.redo, "", lambda: reading() and session.future)
    redo.setShortcuts([QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")])
    add("find", Phrase("在合同中查找", "Find in the contract"), on_screen("search"), "Ctrl+F", reading)

    add("pages", Phrase("返回", "Back"), shell.back, "Ctrl+[", lambda: shell.current_page != "home")
    add("pages", Phrase("首页", "Home"), partial(shell.show_page, "home"), "Ctrl+Shift+H")
    add("panes", Phrase("下一栏", "Next pane"), on_screen("next_pane"), "F6", reading)
    larger = add("panes", Phrase("放大合同文字", "Larger contract text"), on_screen("zoom", 1), "", reading)
    larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
    add("panes", Phrase("缩小合同文字", "Smaller contract text"), on_screen("zoom", -1), "Ctrl+-", reading)
    add("language", Phrase("English", "简体中文"), switch_language)

    add("finding", Phrase("采纳意见", "Accept the finding"), on_screen("accept"), "Ctrl+Return", deciding)
    add("finding", Phrase("忽略意见", "Dismiss the finding"), on_screen("dismiss"), "Ctrl+D", deciding)
    add("finding", Phrase("修改意见…", "Edit the finding…"), on_screen("edit"), "F2", deciding)
    add("finding", Phrase("添加意见…", "Add a finding…"), on_screen("add"), "Ctrl+N", reviewing)
    add("review", Phrase("合同类型与我方…", "Type and client…"), on_screen("ask_stance"), "Ctrl+T", reviewing)
    add("review", Phrase("重新审查", "Review again"), shell.flow.review_again, "F5", reviewing)
    modes = Phrase("切换严苛／提示模式", "Switch strict / warning mode")
    add("review", modes, on_screen("switch_mode"), "Ctrl+Shift+M", reviewing)

    settings = add("settings", Phrase("设置…", "Settings…"), shell.show_settings, "Ctrl+,")
    settings.setMenuRole(QAction.MenuRole.PreferencesRole)

    add("help", Phrase("试用示例合同", "Try a sample"), lambda: shell.flow.open_file(sample(language())))
    add("help", Phrase("快捷键", "Keyboard shortcuts"), partial(_shortcuts, shell), "F1")
    about = add("about", Phrase("关于合同把关", "About ClauseGate"), partial(_about, shell))
    about.setMenuRole(QAction.MenuRole.AboutRole)


def _shortcuts(shell: Shell) -> None:
    native = QKeySequence.SequenceFormat.NativeText
    keys = [(action.iconText(), action.shortcut().toString(native)) for action in shell.commands()]
    keys += [
        (tr("下一个标签页", "Next tab"), "Ctrl+Tab"),
        (tr("在合同中选择文字", "Select words in the contract"), "Shift+← → ↑ ↓"),
        (tr("打开光标处的意见", "Open the finding at the cursor"), "Enter"),
    ]
    lines = [row(label(name, wrap=False), None, label(key, "muted", wrap=False)) for name, key in keys if key]
    half = (len(lines) + 1) // 2
    dialog = Dialog(shell, tr("快捷键", "Keyboard shortcuts"), 760)
    dialog.body.addLayout(row(column(*lines[:half], None), column(*lines[half:], None), gap=48))
    dialog.finish(tr("关闭", "Close"), dialog.accept, cancel=False)
    dialog.open()


def _about(shell: Shell) -> None:
    messages.inform(
        shell,
        tr(f"合同把关 {__version__}", f"ClauseGate {__version__}"),
        tr(
            "供律师使用的本地合同审查工具。审查结果须经律师判断，未列出的条款不代表没有风险。"
            "\n\n以 MIT 许可发布；界面使用 Qt（LGPL v3）。",
            "A local contract reviewer for lawyers. Its results need a lawyer's judgment, and a clause with "
            "no finding may still carry risk.\n\nMIT licence. The window uses Qt (LGPL v3).",
        ),
    )
