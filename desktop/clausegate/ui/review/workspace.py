"""The review screen: the contract, the work on it, and the gates, side by side under one toolbar."""

from PySide6.QtWidgets import QApplication, QSplitter, QStackedWidget, QTabWidget, QWidget

from clausegate import decisions
from clausegate.domain.gates import GateResult
from clausegate.ui.contract.pane import ContractPane
from clausegate.ui.review.checklist import ChecklistTab
from clausegate.ui.review.editor import add_finding
from clausegate.ui.review.export import start_export
from clausegate.ui.review.facts import FactsTab
from clausegate.ui.review.file import FileTab
from clausegate.ui.review.findings import FindingsTab
from clausegate.ui.review.gates import GatePanel
from clausegate.ui.review.stance import StancePanel
from clausegate.ui.review.toolbar import Toolbar
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import column, enter, frame, literal, set_lead
from clausegate.ui.words import say, tr


class Workspace(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._session = shell, shell.session
        self.toolbar = Toolbar(shell, self.ask_stance, self.export)
        self.contract = ContractPane(shell)
        self.stance = StancePanel(shell)
        self.findings = FindingsTab(shell)
        self.checklist = ChecklistTab(shell)
        self.gates = GatePanel(shell)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("审查结果", "The review"))
        self.tabs.tabBar().setAccessibleName(tr("标签页", "Tabs"))
        self._tabs: dict[str, QWidget] = {}
        self._add_tab("findings", "", self.findings)
        self._add_tab("checklist", tr("检查清单", "Checklist"), self.checklist)
        self._add_tab("facts", tr("要点", "Facts"), FactsTab(shell))
        self._add_tab("file", tr("文件", "File"), FileTab(shell))
        self._reviewed = frame(column(self.tabs), "pane")
        self._middle = QStackedWidget()
        self._middle.addWidget(self.stance)
        self._middle.addWidget(self._reviewed)
        panes = QSplitter(childrenCollapsible=False, handleWidth=1)
        for pane, least in ((self.contract, 300), (self._middle, 410), (self.gates, 280)):
            pane.setMinimumWidth(least)
            panes.addWidget(pane)
        self.gates.setMaximumWidth(420)
        panes.setSizes([510, 496, 358])
        layout = column(self.toolbar, panes, gap=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.tabs.currentChanged.connect(self._follow_tab)
        self.stance.finished.connect(self._show_review)
        self.gates.remedy_wanted.connect(self.remedy)
        self._session.opened.connect(self._opened)
        self._session.changed.connect(self._count)
        shell.extended.connect(self._extend)
        shell.tab_wanted.connect(self._show_tab)
        self._extend()
        self._count()
        self._opened()

    def ask_stance(self) -> None:
        self.stance.start()
        self._show(self.stance, self.stance)

    def export(self) -> None:
        start_export(self._shell, self.remedy)

    def search(self) -> None:
        self.contract.search()

    def zoom(self, step: int) -> None:
        self.contract.view.zoom(step)

    def accept(self) -> None:
        self._show_tab("findings")
        self.findings.decide("accepted")

    def dismiss(self) -> None:
        self._show_tab("findings")
        self.findings.decide("dismissed")

    def edit(self) -> None:
        self.findings.edit()

    def add(self) -> None:
        add_finding(self._shell)

    def switch_mode(self) -> None:
        self._session.change_settings(mode="warning" if self._session.settings.mode == "strict" else "strict")

    def next_pane(self) -> None:
        middle = self.stance if self.stance.isVisible() else self.tabs.currentWidget()
        panes: list[QWidget] = [self.contract, middle, self.gates]
        focus = QApplication.focusWidget()
        here = next((n for n, pane in enumerate(panes) if focus and pane.isAncestorOf(focus)), -1)
        enter(panes[(here + 1) % len(panes)])

    def remedy(self, gate: GateResult) -> None:
        """Does what a failed gate asks for, or goes to where the lawyer can."""
        review = self._session.review
        if review is None or gate.id in ("stance", "route"):
            self.ask_stance()
        elif gate.id == "profile":
            self._shell.flow.review_again()
        elif gate.id == "reading":
            self._show_tab("file", focus=True)
        elif gate.id == "scope":
            self._session.apply(decisions.roll_back(review), say(gate.remedy))
        elif ids := [finding.id for finding in review.findings if finding.id in gate.subjects]:
            self._show_tab("findings", focus=True)
            self.findings.show_failures(gate)
            if gate.id != "coverage" and len(ids) == 1:
                self.findings.edit()
        else:
            self._show_tab("checklist", focus=True)
            self.checklist.select(gate.subjects[0])

    def _opened(self) -> None:
        if self._session.review:
            self.tabs.setCurrentIndex(0)
            self._show_review()
        elif self._session.intake:
            self.ask_stance()

    def _show_review(self) -> None:
        self._show(self._reviewed, self.tabs.currentWidget())

    def _show(self, pane: QWidget, focus: QWidget) -> None:
        self._middle.setCurrentWidget(pane)
        set_lead(self, focus)
        if self.isVisible():
            enter(focus)

    def _show_tab(self, name: str, *, focus: bool = False) -> None:
        if self._session.review:
            self._middle.setCurrentWidget(self._reviewed)
            self.tabs.setCurrentWidget(self._tabs[name])
            if focus:
                enter(self._tabs[name])

    def _follow_tab(self) -> None:
        focus, tab = QApplication.focusWidget(), self.tabs.currentWidget()
        if focus and tab.isAncestorOf(focus):
            enter(tab)

    def _add_tab(self, name: str, title: str, tab: QWidget) -> None:
        self._tabs[name] = tab
        self.tabs.addTab(tab, literal(title))

    def _extend(self) -> None:
        for name, (title, build) in self._shell.review_tabs.items():
            if name not in self._tabs:
                self._add_tab(name, say(title), build())

    def _count(self) -> None:
        count = len(self._session.review.kept) if self._session.review else 0
        self.tabs.setTabText(0, tr(f"审查意见 {count}", f"Findings {count}"))
