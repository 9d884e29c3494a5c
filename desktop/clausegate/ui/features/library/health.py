"""The health page: what is wrong with the library, and what local use says about it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from clausegate.domain.errors import Progress
from clausegate.domain.phrase import Language
from clausegate.gates.rules import RULES
from clausegate.library.catalog import Library
from clausegate.library.health import Problem, problems
from clausegate.library.schema import Check
from clausegate.store.matters import Usage, usage
from clausegate.ui.features.library.parts import footer, pane
from clausegate.ui.features.library.upgrades import show_conflicts
from clausegate.ui.rich import Reader, link, paragraph, section, text
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import button, column
from clausegate.ui.words import say, tr

_OFTEN = 3  # reviews in which a check must have been dismissed before that is called a habit

Found = tuple[Language, str, Check]


class HealthTab(QWidget):
    check_wanted = Signal(str, str, str)
    question_wanted = Signal(str)

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._stale = shell, True
        self._links: list[Callable[[], object]] = []
        self.reader = Reader(tr("健康状况", "Health"), 24)
        self._again = button(tr("重新检查", "Check again"), self.refresh, icon="refresh")
        self.setLayout(column(pane(self.reader, footer(self._again, None))))
        self.setFocusProxy(self.reader)
        self.reader.linked.connect(self._follow)
        shell.session.reloaded.connect(self._outdated)

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self.refresh()

    def refresh(self) -> None:
        library = self._shell.session.library

        def work(progress: Progress) -> tuple[list[Problem], Usage, list[Found]]:
            used = usage()
            return list(problems(library, progress)), used, list(_always_dismissed(library, used))

        self._stale = False
        running = tr("正在运行全部例句并核验依据", "Running every example and verifying every basis")
        self.reader.display(
            paragraph(
                text(
                    tr("检查完成后，结果显示在这里。", "The result shows here once the check is done."),
                    "muted",
                )
            )
        )
        self._shell.jobs.run(work, lambda found: self._show(*found), label=running, owner=self)

    def _outdated(self) -> None:
        self._stale = True
        if self.isVisible():
            self.refresh()

    def _follow(self, target: str) -> None:
        self._links[int(target)]()

    def _link(self, words: str, run: Callable[[], object]) -> str:
        self._links.append(run)
        return "&nbsp; " + link(words, str(len(self._links) - 1))

    def _show(self, found: list[Problem], used: Usage, dismissed: list[Found]) -> None:
        self._links = []
        clean = tr(
            "未发现问题：技能长度和格式合规，标题用词不重叠，例句全部通过，所引法条现行有效。",
            "No problem found: the skills are well formed, no title words overlap, "
            "every example passes and every basis is in force.",
        )
        types = {key: say(row.name) for key, row in self._shell.session.library.types.items()}
        gates = (f"{say(rule.name)}  {used.gates[gate]}" for gate, rule in RULES.items() if used.gates[gate])
        types[""] = tr("未能判定", "Undecided")
        routes = (
            f"{types.get(routed, routed)} → {types.get(chosen, chosen)}  {count}"
            for (routed, chosen), count in used.overrides.most_common()
        )
        none = paragraph(text(tr("无", "None"), "muted"))
        self.reader.display(
            paragraph(
                text(tr(f"技能库：{len(found)}个问题", f"The library: {len(found)} problems")), kind="title"
            )
            + ("".join(map(self._problem, found)) or paragraph(text(clean, "good")))
            + "<br>"
            + paragraph(
                text(tr(f"本机的{used.reviews}次审查", f"Reviews on this computer: {used.reviews}")),
                kind="title",
            )
            + section(
                tr("拦截过的关卡（次数）", "Gates that failed, and how often"),
                paragraph(text("\n".join(gates))) or none,
            )
            + section(
                tr("总被忽略的检查项", "Checks that you always dismiss"),
                "".join(self._habit(used, *habit) for habit in dismissed) or none,
            )
            + section(
                tr("被改过的类型判定（次数）", "Routes that you overrode"),
                paragraph(text("\n".join(routes))) or none,
            )
        )

    def _problem(self, problem: Problem) -> str:
        remedy = ""
        if problem.kind == "conflict":
            remedy = self._link(tr("对照", "Compare"), partial(show_conflicts, self._shell))
        elif problem.checklist:
            remedy = self._link(
                tr("查看", "Show"), partial(self.check_wanted.emit, *problem.checklist, problem.subject)
            )
        return paragraph(text(f"{problem.subject}  ", "strong"), text(say(problem.message)), remedy)

    def _habit(self, used: Usage, contracts: Language, name: str, check: Check) -> str:
        if check.limit and check.limit.position:
            offer = self._link(
                tr("调整立场", "Change the position"),
                partial(self.question_wanted.emit, check.limit.position),
            )
        else:
            offer = self._link(
                tr("修改或停用", "Edit or switch off"),
                partial(self.check_wanted.emit, contracts, name, check.id),
            )
        return paragraph(text(f"{check.question}  {used.dismissed[check.id]}"), offer)


def _always_dismissed(library: Library, used: Usage) -> Iterator[Found]:
    wanted = {check for check, count in used.dismissed.items() if count == used.raised[check] >= _OFTEN}
    for contracts in get_args(Language):
        for name in library.checklist_names(contracts):
            checklist = library.checklist(contracts, name)
            yield from (
                (contracts, name, c) for c in (checklist.checks if checklist else ()) if c.id in wanted
            )
