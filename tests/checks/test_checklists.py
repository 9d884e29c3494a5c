"""Every bundled check against its own examples."""

from collections import Counter

import pytest

from clausegate.checks.examples import faults
from clausegate.library.catalog import Library

LIBRARY = Library()
NAMES = [(language, name) for language in ("zh", "en") for name in LIBRARY.checklist_names(language)]


@pytest.mark.parametrize(("language", "name"), NAMES, ids=[f"{language}_{name}" for language, name in NAMES])
def test_each_check_behaves_as_its_examples_say(language, name):
    checklist = LIBRARY.checklist(language, name)
    problems = []
    for check in checklist.checks:
        problems += [f"{check.id}: {fault}" for fault in faults(LIBRARY, language, name, checklist, check)]
        needed = ("unsure",) if check.shape == "question" else ("fire", "quiet", "unsure")
        problems += [f"{check.id}: no {kind} example" for kind in needed if not getattr(check.examples, kind)]
    assert not problems, "\n".join(problems)


@pytest.mark.parametrize("language", ["zh", "en"])
def test_ids_are_unique_and_every_reference_resolves(language):
    lists = [LIBRARY.checklist(language, name) for name in LIBRARY.checklist_names(language)]
    ids = Counter(check.id for checklist in lists for check in checklist.checks)
    assert [name for name, count in ids.items() if count > 1] == []
    for checklist in lists:
        assert set(checklist.skips) <= set(ids)
        assert set(checklist.borrows) <= set(LIBRARY.checklist_names(language))
        assert checklist.pack in LIBRARY.packs
        assert not checklist.skill or LIBRARY.skill(f"{checklist.pack}:{checklist.skill}").body
