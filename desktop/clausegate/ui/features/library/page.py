"""The library page. Each tab is built when it is first shown."""

from functools import cached_property

from PySide6.QtWidgets import QTabWidget, QWidget

from clausegate.domain.phrase import Language, Phrase
from clausegate.ui.features.library.checks import ChecksTab
from clausegate.ui.features.library.health import HealthTab
from clausegate.ui.features.library.packs import PacksTab
from clausegate.ui.features.library.positions import PositionsTab
from clausegate.ui.features.library.skills import SkillsTab
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import column, frame
from clausegate.ui.words import say

_TABS = {
    "checks": Phrase("检查项", "Checks"),
    "positions": Phrase("立场", "Positions"),
    "skills": Phrase("技能与工作流", "Skills and workflows"),
    "packs": Phrase("技能包", "Packs"),
    "health": Phrase("健康状况", "Health"),
}


class LibraryPage(QTabWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._holders = [column() for _ in _TABS]
        for holder, title in zip(self._holders, _TABS.values(), strict=True):
            self.addTab(frame(holder), say(title))
        self.currentChanged.connect(self._build)
        self._build(0)

    def show_tab(self, name: str) -> None:
        self.setCurrentIndex(list(_TABS).index(name))

    @cached_property
    def checks(self) -> ChecksTab:
        return ChecksTab(self._shell)

    @cached_property
    def positions(self) -> PositionsTab:
        return PositionsTab(self._shell)

    @cached_property
    def skills(self) -> SkillsTab:
        return SkillsTab(self._shell)

    @cached_property
    def packs(self) -> PacksTab:
        return PacksTab(self._shell)

    @cached_property
    def health(self) -> HealthTab:
        tab = HealthTab(self._shell)
        tab.check_wanted.connect(self._show_check)
        tab.question_wanted.connect(self._show_question)
        return tab

    def _build(self, index: int) -> None:
        if not self._holders[index].count():
            tab: QWidget = getattr(self, list(_TABS)[index])
            self._holders[index].addWidget(tab)

    def _show_check(self, contracts: Language, name: str, check_id: str) -> None:
        self.show_tab("checks")
        self.checks.show_check(contracts, name, check_id)

    def _show_question(self, question: str) -> None:
        self.show_tab("positions")
        self.positions.show_question(question)
