from functools import partial

from clausegate.domain.phrase import Phrase
from clausegate.ui.features.matters.again import show_differences
from clausegate.ui.features.matters.keeper import Keeper
from clausegate.ui.features.matters.recent import Recent, offer_saved, repair
from clausegate.ui.shell import Shell


def install(shell: Shell) -> None:
    keeper = Keeper(shell)
    shell.close_hooks.append(keeper.flush)
    shell.session.opened.connect(partial(offer_saved, shell))
    shell.flow.reviewed_again = partial(show_differences, shell)
    shell.add_home_section(partial(Recent, shell, keeper))
    shell.add_action(
        "upkeep", Phrase("修复已保存的审查", "Repair saved reviews"), partial(repair, shell, keeper)
    )
