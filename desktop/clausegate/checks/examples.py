"""Holds a check to its own examples, and its patterns and texts to what the engine knows."""

import re
from collections.abc import Iterator
from datetime import date

from msgspec.structs import replace

from clausegate.checks.conditions import parse
from clausegate.checks.context import Case, Context
from clausegate.checks.drafting import draft
from clausegate.checks.engine import verdicts_of
from clausegate.checks.selection import context_for
from clausegate.documents.reader import read_text
from clausegate.domain.facts import OTHER_CONTRACT, ContractType, Party, Role, Route
from clausegate.domain.phrase import SILENT, Language
from clausegate.domain.profile import Profile
from clausegate.domain.review import Intake, Stance
from clausegate.facts.text import ContractText
from clausegate.gates.disclosure import gives_itself_away
from clausegate.law.checker import Checker
from clausegate.library.catalog import Library
from clausegate.library.schema import Check, Checklist

SIGNED = date(2026, 6, 1)
_EXPECTED = {
    "fire": ("risk", "missing"),
    "quiet": ("satisfied", "not_applicable"),
    "unsure": ("needs_lawyer",),
}
_LABELS = {"zh": ("甲方", "乙方"), "en": ("Alpha", "Beta")}
_NOT_PLAIN = re.compile(r"[|\\\[\]*+?^{}]")


def faults(library: Library, language: Language, name: str, checklist: Checklist, check: Check) -> list[str]:
    """Everything wrong with one check of the checklist `name`; empty if it is sound."""
    law = Checker()

    def context(example: str) -> Context:
        return context_for(_case(library, language, name, check, example, law), library, name, checklist)

    try:
        found = list(_malformed(context("。" if language == "zh" else "Text."), check))
        for kind, outcomes in _EXPECTED.items():
            for example in getattr(check.examples, kind):
                seen = context(example)
                verdict = verdicts_of(seen, check)[0]
                finding = draft(seen, check, verdict, "high")
                if verdict.outcome not in outcomes:
                    found.append(f"{kind} gave {verdict.outcome}: {example}")
                elif kind == "fire" and (not finding.advice or (check.wording and not finding.wording)):
                    found.append(f"advice or wording is empty, or has an unknown placeholder: {example}")
                elif kind == "fire" and gives_itself_away(finding):
                    found.append(f"the note or wording repeats the advice, or looks internal: {example}")
    except (KeyError, ValueError, ImportError, re.error) as error:
        return [f"{type(error).__name__}: {error}"]
    return found


def _malformed(context: Context, check: Check) -> Iterator[str]:
    conditions = (*check.match, *check.unless, *check.doubt, *check.elements.values(), check.when)
    for term in (term for condition in conditions if condition for term in parse(condition)):
        context.pattern(term.pattern)
        context.is_(context.client, term.actor or "client")
    for who in (*check.roles, check.protects or "client"):
        context.is_(context.client, who)
    for word in context.plain_words((*check.look, *check.headings)):
        if _NOT_PLAIN.search(word):
            yield f"look and headings take plain words, not patterns: {word}"
    for written in check.basis:
        citations = context.law.check(written)
        if not citations or any(citation.status != "verified" for citation in citations):
            yield f"basis is not verified: {written} {[citation.status for citation in citations]}"


def _case(library: Library, language: Language, name: str, check: Check, example: str, law: Checker) -> Case:
    """In an example 甲方 (Alpha) is the client and 乙方 (Beta) the other side; role words work too."""
    contract_type = library.types.get(name) or library.types[OTHER_CONTRACT]
    wanted = check.examples.client or next(iter(check.roles), "") or check.protects or "buying"
    mine = next((r for r in contract_type.roles if wanted in (r.id, r.side)), None)
    mine = mine or next(iter(contract_type.roles), None)
    opposed = (r for r in contract_type.roles if mine and r.side and mine.side and r.side != mine.side)
    client, other = map(_party, _LABELS[language], (mine, next(opposed, mine)))
    document = read_text(example)
    document = replace(document, outline=replace(document.outline, language=language, front=frozenset()))
    text = ContractText(document)
    intake = _intake(text, contract_type, (client, other))
    standard = {key: q.standard for key, q in library.questions.items() if q.standard is not None}
    return Case(intake, text, contract_type, Stance(client, (other,)), Profile(standard), law, SIGNED)


def _party(label: str, role: Role | None) -> Party:
    if role is None:
        return Party(label)
    words = () if role.side is None else role.words
    return Party(label, "", role.id, role.side, words)


def _intake(text: ContractText, contract_type: ContractType, parties: tuple[Party, ...]) -> Intake:
    topics = {}
    if text.document.language == "en":
        from clausegate.facts.topics import locate_topics

        topics = locate_topics(text)
    return Intake(
        text.document, Route(contract_type.id, "lawyer", SILENT), contract_type, parties, (), topics
    )
