"""What is wrong with the library, for the health page and `clausegate skills check`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import get_args

from msgspec import Struct

from clausegate.domain.errors import Progress, no_progress
from clausegate.domain.phrase import Language, Phrase, listed
from clausegate.law.checker import Checker
from clausegate.library.catalog import Library
from clausegate.library.editing import conflicts, troubles
from clausegate.library.packs import NAME, Skill
from clausegate.library.workflows import steps_of

_MOST_LINES = 300
_MOST_DESCRIPTION = 1024
_ALIKE = 0.85  # the share of their letter triples that two descriptions have in common
# An article pasted under its number, or a long quotation straight after a citation.
_PASTED = re.compile(
    r"^[\s>*#-]*(?:《[^》]+》)?第[零一二三四五六七八九十百千]+条[\s*：:]+.{25,}|条(?:规定)?[：:，]?[“\"][^”\"]{40,}",
    re.MULTILINE,
)


class Problem(Struct, frozen=True):
    kind: str
    subject: str  # a skill, an alias or a check
    message: Phrase
    checklist: tuple[Language, str] | None = None  # where the subject is a check


def problems(library: Library, progress: Progress = no_progress) -> Iterator[Problem]:
    law = Checker()
    for name, skill in library.skills.items():
        yield from (Problem(kind, name, words) for kind, words in skill_faults(library, name, skill, law))
    yield from _overlaps(library)
    for change, _ in conflicts(library):
        words = Phrase("您修改过此项，技能包也更新了它。", "Both you and the pack have changed this check.")
        yield Problem("conflict", change.check.id, words, (change.language, change.checklist))
    lists = [
        (language, name) for language in get_args(Language) for name in library.checklist_names(language)
    ]
    for done, (language, name) in enumerate(lists):
        checklist = library.checklist(language, name)
        for check in checklist.checks if checklist else ():
            progress(done, len(lists))
            for trouble in troubles(library, language, name, check):
                yield Problem("check", check.id, trouble, (language, name))


def skill_faults(library: Library, name: str, skill: Skill, law: Checker) -> Iterator[tuple[str, Phrase]]:
    if not NAME.fullmatch(skill.name) or skill.name != name.partition(":")[2]:
        yield "format", Phrase("name 应与文件夹同名。", "Its name must be that of its folder.")
    if not 0 < len(skill.description) <= _MOST_DESCRIPTION:
        yield "format", Phrase("说明应为1至1024个字符。", "Its description needs 1 to 1,024 characters.")
    if (lines := len(skill.body.splitlines())) > _MOST_LINES:
        yield "length", Phrase(f"共{lines}行，请精简到300行以内。", f"It has {lines} lines. Cut it to 300.")
    if _PASTED.search(skill.body):
        words = Phrase(
            "粘贴了法条原文，修法后会过时。请只写条号。",
            "Statute text is pasted in. Cite the article instead.",
        )
        yield "statute-text", words
    for citation in law.check(skill.body):
        if citation.article and citation.status not in ("verified", "unchecked", "unknown-law"):
            label, why = citation.label, citation.message
            yield "citation", Phrase(f"{label}：{why.zh}", f"{label}: {why.en}")
    for step in steps_of(skill):
        if step not in library.skills:
            yield "step", Phrase(f"步骤 {step} 已不存在。", f"The step {step} no longer exists.")


def _overlaps(library: Library) -> Iterator[Problem]:
    owners: dict[str, dict[str, Phrase]] = defaultdict(dict)
    for row in library.types.values():
        for alias in row.aliases:
            owners[alias][row.id] = row.name
    for alias, names in owners.items():
        if len(names) > 1:
            types = listed(names.values())
            yield Problem(
                "alias",
                alias,
                Phrase(f"这个标题用词同时指向：{types.zh}。", f"This title word selects: {types.en}."),
            )
    triples = {name: _triples(skill.description.lower()) for name, skill in library.skills.items()}
    for (one, first), (other, second) in combinations(triples.items(), 2):
        if len(first & second) > _ALIKE * len(first | second):
            words = Phrase(f"说明与 {one} 几乎相同。", f"Its description is nearly that of {one}.")
            yield Problem("description", other, words)


def _triples(text: str) -> set[str]:
    return {text[at : at + 3] for at in range(len(text) - 2)}
