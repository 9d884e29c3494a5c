"""The language in which a check describes a sentence: `other:解除 & 随时|任意 & no:协商一致`."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

from clausegate.checks.grammar import denied, forbids_item, forbids_list
from clausegate.facts.text import Sentence

if TYPE_CHECKING:
    from clausegate.checks.context import Context

Truth = bool | None
"""None where the answer turns on a party or a role that cannot be told."""

_PREFIX = re.compile(r"([a-z][a-z-]*):")
_SCOPES = ("heading", "context", "block", "clause", "contract")


class Term(Struct, frozen=True):
    pattern: str
    absent: bool = False
    scope: str = ""
    polarity: str = ""
    actor: str = ""


@cache
def parse(condition: str) -> tuple[Term, ...]:
    return tuple(_term(piece.strip()) for piece in re.split(r"\s&\s", condition))


def _term(text: str) -> Term:
    absent, scope, polarity, actor = False, "", "", ""
    while prefix := _PREFIX.match(text):
        word, text = prefix[1], text[prefix.end() :]
        if word == "no":
            absent = True
        elif word in _SCOPES:
            scope = word
        elif word in ("yes", "denied"):
            polarity = word
        else:
            actor = word
    return Term(text, absent, scope, polarity or ("yes" if actor else ""), actor)


def holds(context: "Context", condition: str, sentence: Sentence | None) -> Truth:
    """Whether all terms hold for this sentence or, without one, somewhere in the contract."""
    truth: Truth = True
    for term in parse(condition):
        found = _anywhere(context, term) if sentence is None else _found(context, term, sentence)
        if found is None:
            truth = None
        elif found == term.absent:
            return False
    return truth


def any_holds(context: "Context", conditions: Iterable[str], sentence: Sentence) -> Truth:
    return _either(holds(context, condition, sentence) for condition in conditions)


def _either(truths: Iterable[Truth]) -> Truth:
    result: Truth = False
    for truth in truths:
        if truth:
            return True
        if truth is None:
            result = None
    return result


def _found(context: "Context", term: Term, sentence: Sentence) -> Truth:
    text = context.text
    if term.scope == "contract":
        return _anywhere(context, term)
    if term.scope in ("heading", "context"):
        if context.pattern(term.pattern).search(text.heading(sentence.block)):
            return True
        if term.scope == "heading":
            return False
    if not term.scope:
        sentences = [sentence]
    elif term.scope == "clause":
        sentences = context.clause_around(sentence)
    else:
        sentences = text.within(sentence.block)
    return _either(_matches(context, term, sentences))


def _anywhere(context: "Context", term: Term) -> Truth:
    if term not in context.settled:
        sentences = context.text.search(context.pattern(term.pattern))
        context.settled[term] = _either(_matches(context, term, sentences))
    return context.settled[term]


def _matches(context: "Context", term: Term, sentences: Iterable[Sentence]) -> Iterator[Truth]:
    pattern = context.pattern(term.pattern)
    for sentence in sentences:
        for match in pattern.finditer(sentence.text):
            if term.polarity and _denied(context, sentence, match.start()) != (term.polarity == "denied"):
                continue
            yield context.acts(term.actor, sentence, match.start()) if term.actor else True


def _denied(context: "Context", sentence: Sentence, at: int) -> bool:
    if denied(sentence.text, at) or forbids_list(context.text.heading(sentence.block)):
        return True
    earlier = (s.text for s in context.text.within(sentence.block) if s.index < sentence.index)
    return forbids_item("".join(earlier) + sentence.text[:at])
