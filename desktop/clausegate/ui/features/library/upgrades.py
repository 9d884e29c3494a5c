"""After an upgrade: the new questions, and the checks that changed on both sides."""

from functools import partial

from clausegate.library import editing
from clausegate.library.fields import CHOICES, FIELDS
from clausegate.library.overlay import Change
from clausegate.library.schema import Check
from clausegate.library.upgrade import Upgrade, upgrade
from clausegate.ui.dialog import Dialog
from clausegate.ui.features.library.parts import save
from clausegate.ui.questions import QuestionDialog
from clausegate.ui.rich import Reader, box, paragraph, section, text
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import button, label
from clausegate.ui.words import say, tr


def notice_upgrade(shell: Shell) -> None:
    def announce(found: Upgrade | None) -> None:
        if found is None:
            return
        packs = ", ".join(f"{name} {version}" for name, version in found.versions.items())
        news = tr(
            f"技能包已更新（{packs}）。您的设置都在，并已备份。",
            f"Updated: {packs}. Your settings are intact, and backed up.",
        )
        shell.tell(news)
        if found.questions and profile.answers:
            dialog = QuestionDialog(shell, shell.session, found.questions, shell.session.reload)
            dialog.heading.setText(tr("更新带来了新的问题", "The update has new questions"))
            dialog.why.setText(
                news + tr("也可以留到审查时再答。", " You can leave these until a review needs them.")
            )
            dialog.finished.connect(lambda: shell.jobs.post(partial(show_conflicts, shell)))
            dialog.open()
        else:
            show_conflicts(shell)

    library, profile = shell.session.library, shell.session.profile
    shell.jobs.run(lambda _: upgrade(library, profile), announce)


def show_conflicts(shell: Shell) -> None:
    """One at a time. Until the lawyer chooses, their own words stay in force."""
    library = shell.session.library
    shell.jobs.run(
        lambda _: list(editing.conflicts(library)), lambda left: _ask(shell, *left[0]) if left else None
    )


def _ask(shell: Shell, change: Change, default: Check | None) -> None:
    def choose(mine: bool) -> None:
        overlay = shell.session.library.overlay
        save(
            shell,
            editing.keeping_mine(overlay, change, default) if mine else overlay.without_change(change.key),
        )
        dialog.accept()
        show_conflicts(shell)

    dialog = Dialog(shell, tr("您和技能包都修改了这一项", "You and the pack both changed this check"), 680)
    reader = Reader(tr("两个版本", "Both versions"), 4)
    reader.setMinimumHeight(320)
    reader.display(_both(shell, change, default))
    dialog.body.addWidget(label(change.check.question, "strong"))
    dialog.body.addWidget(reader)
    dialog.buttons.addWidget(button(tr("稍后", "Later"), dialog.reject, "quiet"))
    dialog.buttons.addWidget(button(tr("采用新版", "Take the new one"), partial(choose, False)))
    dialog.finish(tr("保留我的修改", "Keep my changes"), partial(choose, True), cancel=False)
    dialog.open()


def _both(shell: Shell, change: Change, default: Check | None) -> str:
    if default is None:
        return paragraph(text(tr("新版已撤下此项。", "The new version has withdrawn this check.")))
    form = partial(editing.form_for, shell.session.library, change.language, change.checklist)
    mine, new = form(change.check).values, form(default).values

    def shown(whose: str, key: str, value: str) -> str:
        words = say(CHOICES[key][value]) if key in CHOICES and value else value
        return box(text(f"{whose}  ", "muted") + text(words or "—"))

    parts = (
        section(
            say(name), shown(tr("您的", "Yours"), key, mine[key]), shown(tr("新版", "New"), key, new[key])
        )
        for key, name in FIELDS.items()
        if mine[key] != new[key]
    )
    rest = tr(
        "保留修改时，您没有动过的部分（含识别规则）仍采用新版。",
        "If you keep your changes, all that you did not touch still follows the new version.",
    )
    return "".join(parts) + paragraph(text(rest), kind="caption")
