"""Which checklists a contract gets, and through whose eyes each one reads it."""

from collections.abc import Iterator

from msgspec.structs import replace

from clausegate.checks.context import Case, Context
from clausegate.checks.engine import Checkpoint
from clausegate.domain.facts import Party
from clausegate.domain.review import Stance
from clausegate.facts.parties import find_parties
from clausegate.facts.text import ContractText
from clausegate.library.catalog import Library
from clausegate.library.schema import Checklist

ALWAYS = ("mechanical", "general", "balance")
UNDER_PRC_LAW = "prc"


def context_for(case: Case, library: Library, name: str, checklist: Checklist) -> Context:
    words = {**library.vocabulary(case.text.document.language), **checklist.words}
    return Context(case, words, library.types[name].roles if name in library.types else ())


def checkpoints(case: Case, library: Library) -> list[Checkpoint]:
    """The general checks, then those of the type and of each annex's type, then the borrowed ones."""
    language, route = case.text.document.language, case.intake.route
    general = [(name, case) for name in (*ALWAYS, *([UNDER_PRC_LAW] if route.prc else []))]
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
                active.append(Checkpoint(check, checklist, context, borrowed))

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
