"""Where the statute library plugs into the window."""

import re
from functools import partial
from pathlib import Path

from clausegate.domain.phrase import Phrase
from clausegate.ui.features.statutes.keeper import Keeper
from clausegate.ui.features.statutes.library import LibrarySection, Offer
from clausegate.ui.features.statutes.panel import SearchPanel
from clausegate.ui.shell import Shell

_OFFICIAL = re.compile(
    r"(?:中华人民共和国|最高人民法院)(?!.*(?:合同|协议)(?:书|文本|范本)?$)|.*条例_\d{8}|(?:lawtext-)?laws(?:-main)?$"
)


def install(shell: Shell) -> None:
    keeper, name = Keeper(shell), Phrase("法规库", "Statutes")

    def find(words: str = "") -> None:
        shell.show_page("statutes")
        panel = shell.page("statutes")
        assert isinstance(panel, SearchPanel)
        panel.start(words)

    def dropped(paths: list[Path]) -> bool:
        """Anything dropped on the search page, and elsewhere a file that is named as the sources name it."""
        taken = shell.current_page == "statutes" or all(_OFFICIAL.match(path.stem) for path in paths)
        if taken:
            keeper.add(paths)
        return taken

    shell.add_page("statutes", Phrase("检索法规", "Search statutes"), partial(SearchPanel, shell, keeper))
    shell.add_settings_page("statutes", name, partial(LibrarySection, keeper))
    shell.add_home_button(Phrase("检索法规", "Statutes"), find, "search")
    shell.add_home_section(partial(Offer, keeper))
    shell.add_action("tools", Phrase("检索法规", "Search statutes"), find, "Ctrl+L")
    shell.add_action("upkeep", Phrase("更新法规", "Update statutes"), keeper.update, enabled=keeper.idle)
    shell.add_action(
        "upkeep", Phrase("添加法规文件…", "Add a statute file…"), keeper.choose, enabled=keeper.idle
    )
    shell.add_finding_action(
        Phrase("检索法条依据", "Find a statute for this"), lambda finding: find(finding.title)
    )
    shell.add_selection_action(Phrase("检索法规", "Search statutes"), lambda chosen: find(chosen[0].quote))
    shell.drop_hooks.insert(0, dropped)
