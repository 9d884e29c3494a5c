"""The ways into a comparison: the menu, the review's toolbar, and a reply dropped on an open review."""

from functools import partial
from pathlib import Path

from clausegate.domain.phrase import Phrase
from clausegate.domain.review import Intake
from clausegate.ui.features.compare.choose import ChooseDialog
from clausegate.ui.features.compare.page import PAGE, ComparePage, Shown
from clausegate.ui.shell import Shell


def install(shell: Shell) -> None:
    shown = Shown(shell)

    def choose(reply: Intake | None = None) -> None:
        ChooseDialog(shell, shown, reply).open()

    def dropped(paths: list[Path]) -> bool:
        taken = len(paths) == 1 and paths[0].is_file() and shell.current_page == "review"
        if taken and shell.session.review:
            shell.flow.read(paths[0], recognise)
            return True
        return False

    def recognise(intake: Intake) -> None:
        from clausegate.compare.drafts import same_contract

        current = shell.session.intake
        another = current is None or current.document.original == intake.document.original

        def act(is_reply: bool) -> None:
            if is_reply:
                choose(intake)
            else:
                shell.flow.leave(partial(shell.session.open_intake, intake))

        shell.jobs.run(
            lambda _: not another and bool(current and same_contract(current.document, intake.document)), act
        )

    shell.add_page(PAGE, Phrase("文本比对", "Compare drafts"), partial(ComparePage, shell, shown))
    shell.add_action("send", Phrase("比对两份文本…", "Compare drafts…"), choose, "Ctrl+Shift+C")
    shell.add_review_button(Phrase("比对", "Compare"), choose, "compare")
    shell.drop_hooks.insert(0, dropped)
