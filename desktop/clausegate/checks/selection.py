"""Which checklists a contract gets, and through whose eyes each one reads it."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from clausegate.checks.context import Case, Context
from clausegate.checks.engine import Checkpoint
from clausegate.domain.facts import Party, Route
from clausegate.domain.review import CheckResult, Stance
from clausegate.facts.parties import find_parties
from clausegate.facts.text import ContractText
from clausegate.library.catalog import Library
from clausegate.library.schema import Check, Checklist

ALWAYS = ("mechanical", "general", "balance")
UNDER_PRC_LAW = "prc"

# What each step of a workflow takes, by the `runs` of its skill. The first argument is the checklist's name.
STEPS: dict[str, Callable[[str, Checkpoint], bool]] = {
    "mechanical": lambda name, _: name == "mechanical",
    "general": lambda name, _: name in ("general", UNDER_PRC_LAW),
    "balance": lambda name, _: name == "balance",
    "type": lambda name, _: name not in (*ALWAYS, UNDER_PRC_LAW),
    "serious": lambda _, point: _may_be_high(point.check),
}


def general_lists(route: Route) -> tuple[str, ...]:
    """Those that a contract gets whatever its type."""
    return (*ALWAYS, UNDER_PRC_LAW) if route.prc else ALWAYS


def context_for(case: Case, library: Library, name: str, checklist: Checklist) -> Context:
    words = {**library.vocabulary(case.text.document.language), **checklist.words}
    return Context(case, words, library.types[name].roles if name in library.types else ())


def planned(case: Case, library: Library, steps: Iterable[str]) -> tuple[list[Checkpoint], list[Checkpoint]]:
    """The checkpoints that these steps run, in their order, and those that they leave out."""
    left = _checkpoints(case, library)
    active: list[Checkpoint] = []
    for takes in (STEPS[step] for step in steps if step in STEPS):
        active += (point for name, point in left if takes(name, point))
        left = [(name, point) for name, point in left if not takes(name, point)]
    return active, [point for _, point in left if not point.borrowed]


def not_run(point: Checkpoint) -> CheckResult:
    """What a workflow leaves out stays in the checklist, where the coverage gate sees it."""
    detail = point.context.say("所选工作流不含此项。", "The chosen workflow leaves this out.")
    return CheckResult(
        point.check.id, point.checklist.group, point.check.question, "not_run", "low", (), detail
    )


def _may_be_high(check: Check) -> bool:
    return "high" in check.severities or bool(check.limit and check.limit.position)


def _checkpoints(case: Case, library: Library) -> list[tuple[str, Checkpoint]]:
    """The general checks, then those of the type and of each annex's type, then the borrowed ones."""
    language, route = case.text.document.language, case.intake.route
    general = [(name, case) for name in general_lists(route)]
    own = [*general, *_typed(case, library)]
    lists = [(name, seen, found) for name, seen in own if (found := library.checklist(language, name))]
    main = library.checklist(language, case.type.id)
    taken = set(main.skips if main else ())
    active = []

    def add(name: str, seen: Case, checklist: Checklist, borrowed: bool) -> None:
        context = context_for(seen, library, name, checklist)
        for check in checklist.checks:
            if check.id not in taken and (check.portable or not borrowed):
                taken.add(check.id)
                active.append((name, Checkpoint(check, checklist, context, borrowed)))

    for name, seen, checklist in lists:
        add(name, seen, checklist, borrowed=False)
    for name in dict.fromkeys(name for _, _, checklist in lists for name in checklist.borrows):
        if lender := library.checklist(language, name):
            add(name, case, lender, borrowed=True)
    return active


def _typed(case: Case, library: Library) -> Iterator[tuple[str, Case]]:
    """An annex is read together with its contract. A second contract is read alone, with its own parties."""
    document = case.text.document
    apart: set[int] = set()
    added = []
    for index, name in case.intake.route.annexes:
        part = document.outline.parts[index]
        if part.kind == "annex":
            added.append((name, case))
            continue
        blocks = set(range(part.first, part.last + 1))
        apart |= blocks
        text = ContractText(document, without=set(range(len(document.blocks))) - blocks)
        parties = find_parties(text, library.types[name])
        label = case.stance.client.label
        client = next((party for party in parties if party.label == label), Party(label))
        stance = Stance(client, tuple(party for party in parties if party != client))
        added.append((name, replace(case, text=text, type=library.types[name], stance=stance)))
    yield case.type.id, replace(case, text=ContractText(document, without=apart)) if apart else case
    yield from added
