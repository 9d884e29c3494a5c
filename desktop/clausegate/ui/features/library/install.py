"""The ways into the library: its page, the palette, the trace, and a finding that becomes a check."""

from collections import Counter
from functools import partial
from typing import cast

from clausegate.domain.facts import NOT_A_CONTRACT, OTHER_CONTRACT
from clausegate.domain.phrase import Phrase
from clausegate.domain.review import Finding
from clausegate.library.workflows import runs_of, steps_of
from clausegate.ui.features.library.editor import CheckEditor
from clausegate.ui.features.library.page import LibraryPage
from clausegate.ui.features.library.palette import Palette, run_action
from clausegate.ui.features.library.rates import Rates
from clausegate.ui.features.library.trace import show_trace
from clausegate.ui.features.library.transfer import transfer
from clausegate.ui.features.library.upgrades import notice_upgrade
from clausegate.ui.shell import Shell

PAGE = "library"


def install(shell: Shell) -> None:
    session = shell.session
    taken: Counter[str] = Counter()  # by finding, how many of the model's steps were started on it

    def show(tab: str) -> None:
        shell.show_page(PAGE)
        cast(LibraryPage, shell.page(PAGE)).show_tab(tab)

    def palette() -> None:
        library = session.library
        shell.jobs.run(lambda _: library.skills, lambda skills: Palette(shell, skills).open())

    def model_steps() -> list[str]:
        library = session.library
        workflow = library.skills.get(session.workflow) if not session.workflow.startswith("core:") else None
        return [step for step in steps_of(workflow) if not runs_of(library, step)] if workflow else []

    def next_step(finding: Finding) -> None:
        steps = model_steps()
        run_action(shell, steps[taken[finding.id] % len(steps)])
        taken[finding.id] += 1

    shell.add_page(PAGE, Phrase("技能库", "Library"), partial(LibraryPage, shell))
    shell.add_home_button(Phrase("技能库", "Library"), partial(show, "checks"), "book")
    shell.add_action(
        "library", Phrase("技能库与检查项", "Library and checks"), partial(show, "checks"), "Ctrl+Shift+L"
    )
    shell.add_action("library", Phrase("我的立场", "My positions"), partial(show, "positions"))
    shell.add_action("library", Phrase("技能库健康状况", "Library health"), partial(show, "health"))
    shell.add_action("find", Phrase("命令面板…", "Command palette…"), palette, "Ctrl+K")
    shell.add_action(
        "review", Phrase("审查记录…", "Trace…"), partial(show_trace, shell), "", lambda: session.review
    )
    shell.add_finding_action(
        Phrase("存为检查项…", "Make this a check…"),
        partial(_make_check, shell),
        lambda f: f.origin == "lawyer",
    )
    shell.add_finding_action(
        Phrase("运行工作流的下一步", "Run the workflow's next step"), next_step, lambda _: model_steps()
    )
    shell.add_settings_page("rates", Phrase("LPR 利率", "LPR rates"), Rates)
    shell.add_settings_page("transfer", Phrase("备份与迁移", "Backup and transfer"), partial(transfer, shell))
    notice_upgrade(shell)


def _make_check(shell: Shell, finding: Finding) -> None:
    """The words that the lawyer marked become the first example."""
    if intake := shell.session.intake:
        quote = " ".join(place.quote for place in finding.evidence)
        draft = {
            "question": finding.title,
            "shape": "forbidden" if quote else "required",
            "severity": finding.severity,
            "advice": finding.advice,
            "wording": finding.wording,
            "fallback": finding.fallback,
            "basis": "\n".join(citation.label for citation in finding.citations),
            "fire": " ".join(quote.split()),
        }
        name = "general" if intake.type.id in (OTHER_CONTRACT, NOT_A_CONTRACT) else intake.type.id
        CheckEditor(shell, intake.document.language, name, None, draft).open()
