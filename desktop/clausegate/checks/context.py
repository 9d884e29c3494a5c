"""All that a check may know: the text, the parties, the client's side, the profile and the law."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from decimal import Decimal
from functools import cached_property

from msgspec import Struct

from clausegate.checks import conditions
from clausegate.checks.conditions import Term, Truth
from clausegate.checks.grammar import Cast, any_of
from clausegate.domain.document import Evidence
from clausegate.domain.facts import ContractType, FactKey, Party, Role
from clausegate.domain.phrase import Phrase
from clausegate.domain.profile import Profile
from clausegate.domain.review import Intake, Stance
from clausegate.facts import card, patterns, quantities
from clausegate.facts.text import ContractText, Sentence
from clausegate.law.checker import Checker
from clausegate.library.schema import Check, Vocabulary

MACRO = re.compile(r"(?<!\\)\{([^\W\d][\w-]*)\}")
_CLAUSE_BLOCKS = 40


class Case(Struct, frozen=True, dict=True):
    """One contract, or one of several in a file, seen from one side."""

    intake: Intake
    text: ContractText
    type: ContractType
    stance: Stance
    profile: Profile
    law: Checker
    signed: date | None

    @cached_property
    def cast(self) -> Cast:
        return Cast(self.text, self.type, (self.stance.client, *self.stance.others))

    @cached_property
    def price(self) -> tuple[Decimal, tuple[Evidence, ...]] | None:
        """The total price or principal; the lawyer's correction comes first."""
        if (typed := self._corrected("price")) is not None:
            return next(((amount.value, ()) for amount in quantities.amounts(typed)), None)
        found = card.contract_price(self.text)
        return (found[0], (found[1],)) if found else None

    @cached_property
    def corrected_months(self) -> Decimal | None:
        """The contract's term, if the lawyer corrected it."""
        typed = self._corrected("term") or ""
        lengths = (
            *(r.months for r in quantities.ranges(typed)),
            *(p.months for p in quantities.periods(typed)),
        )
        return next(iter(lengths), None)

    def _corrected(self, key: FactKey) -> str | None:
        return next((f.value.lower() for f in self.intake.facts if f.key == key and f.corrected), None)


class Context:
    """A case as one checklist sees it, through that checklist's words and role names."""

    def __init__(self, case: Case, words: Vocabulary, roles: Iterable[Role] = ()) -> None:
        self.case = case
        self.text = case.text
        self.document = case.text.document
        self.language = self.document.language
        self.law = case.law
        self.client = case.stance.client
        self.parties = (self.client, *case.stance.others)
        self.settled: dict[Term, Truth] = {}
        self._words = words
        self._roles: Mapping[str, Role] = {role.id: role for role in (*roles, *case.type.roles)}
        self._patterns: dict[str, re.Pattern[str]] = {}

    def say(self, zh: str, en: str) -> str:
        return Phrase(zh, en).say(self.language)

    def pattern(self, source: str) -> re.Pattern[str]:
        """Compiled, with each {word} and {party} written out."""
        if source not in self._patterns:
            self._patterns[source] = patterns.pattern(self._expanded(source))
        return self._patterns[source]

    def holds(self, condition: str, sentence: Sentence | None = None) -> Truth:
        return conditions.holds(self, condition, sentence)

    def locate(self, check: Check) -> list[Sentence]:
        """The sentences that the check's `look`, `headings` and `topic` point to, in order."""
        found = [*self.text.find(self.plain_words(check.look))]
        if check.headings:
            found += self.text.under(self.plain_words(check.headings))
        if (topic := self.case.intake.topics.get(check.topic)) and topic.holds:
            found += (
                sentence
                for place in topic.evidence
                for sentence in self.text.within(place.block)
                if sentence.start < place.end and place.start < sentence.end
            )
        return [self.text.sentences[index] for index in sorted({sentence.index for sentence in found})]

    def plain_words(self, entries: Iterable[str]) -> list[str]:
        words: list[str] = []
        for entry in entries:
            macro = MACRO.fullmatch(entry)
            words += self.plain_words(self._words[macro[1]]) if macro else [entry.lower()]
        return words

    def quote(self, sentences: Iterable[Sentence]) -> tuple[Evidence, ...]:
        return tuple(dict.fromkeys(self.text.evidence(sentence) for sentence in sentences))

    def clause_around(self, sentence: Sentence) -> list[Sentence]:
        """The widest clause of ordinary length that holds this sentence."""
        for clause in self.document.clauses_at(sentence.block):
            if clause.last - clause.first < _CLAUSE_BLOCKS:
                return self.text.within(clause.first, clause.last)
        return self.text.within(sentence.block)

    def acts(self, who: str, sentence: Sentence, at: int) -> Truth:
        """Whether `who` is the subject of what starts at `at`."""
        actor = self.case.cast.actor(sentence, at)
        if actor is None:
            return None
        return who == "both" if isinstance(actor, str) else self.is_(actor, who)

    def is_(self, party: Party, who: str) -> Truth:
        """`who` is client, other, party, a side or a role. Another type's role stands for its side."""
        if who in ("client", "other"):
            ours = party == self.client or (party.side is not None and party.side == self.client.side)
            return ours == (who == "client")
        if who in ("party", "both"):
            return who == "party"
        if party.role is None and party.side is None:
            return None
        if who in ("buying", "selling"):
            return party.side == who
        role = self._roles[who]
        if role in self.case.type.roles:
            return party.role == who
        return role.side is not None and party.side == role.side

    def label(self, who: str) -> str:
        """What this contract calls `who`, for proposed wording."""
        if party := next((party for party in self.parties if self.is_(party, who)), None):
            return party.label
        if role := self._roles.get(who) or next((r for r in self._roles.values() if r.side == who), None):
            return role.name.say(self.language)
        return self.say("对方", "the other party")

    def fill(self, template: str, values: Mapping[str, str]) -> str:
        return MACRO.sub(lambda m: values[m[1]] if m[1] in values else self._known_label(m[1]), template)

    def _known_label(self, who: str) -> str:
        if who not in ("client", "other", "buying", "selling", *self._roles):
            return f"{{{who}}}"
        return self.label(who)

    def _expanded(self, source: str) -> str:
        return MACRO.sub(lambda macro: self._macro(macro[1]), source)

    def _macro(self, name: str) -> str:
        if name in self._words:
            return f"(?:{'|'.join(map(self._expanded, self._words[name]))})"
        if name not in ("client", "other", "party", "buying", "selling", *self._roles):
            raise KeyError(f"unknown word {{{name}}}")
        return any_of(self.case.cast.words_for(party for party in self.parties if self.is_(party, name)))
