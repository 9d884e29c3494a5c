"""The lines of the card, in the contract's own words."""

import re
from collections.abc import Iterable, Sequence

from clausegate.domain.document import Evidence
from clausegate.domain.facts import ContractType, Fact, FactKey, Party
from clausegate.facts.card.clauses import GOVERNING_LAW, LINES, PRICE, TERM, quoted, subject
from clausegate.facts.card.figures import contract_price, contract_term, signing_date
from clausegate.facts.text import ContractText, Sentence

_NUMBER = (
    r"^\s*(?:第\S{1,5}[条款]|[（(]\w{1,3}[）)]|[一二三四五六七八九十]+、|\d+(?:\.\d+)+\.?"
    r"|\d+[.、．](?!\d))\s*"
)
_LONGEST = {"zh": 90, "en": 220}


def key_facts(text: ContractText, type: ContractType, parties: Iterable[Party]) -> tuple[Fact, ...]:
    parties = tuple(parties)
    colon, joint = ("：", "；") if text.document.language == "zh" else (": ", "; ")
    names = joint.join(colon.join(dict.fromkeys(filter(None, (p.label, p.name)))) for p in parties)
    price, term, signed = contract_price(text), contract_term(text), signing_date(text)

    def fact(key: FactKey, sentences: Iterable[Sentence]) -> Fact:
        return _quoting(text, key, [text.evidence(sentence) for sentence in dict.fromkeys(sentences)])

    return (
        Fact("parties", names, tuple(party.evidence for party in parties if party.evidence)),
        fact("subject", subject(text, type.id)),
        _quoting(text, "price", [price[1]]) if price else fact("price", quoted(text, PRICE)),
        fact("payments", quoted(text, LINES["payments"])),
        _quoting(text, "term", [term.evidence]) if term else fact("term", quoted(text, TERM)),
        fact("liability", quoted(text, LINES["liability"])),
        fact("forum", (*quoted(text, LINES["forum"]), *quoted(text, GOVERNING_LAW))),
        _quoting(text, "signed", [signed[1]] if signed else []),
    )


def _quoting(text: ContractText, key: FactKey, places: Sequence[Evidence]) -> Fact:
    longest = _LONGEST[text.document.language]
    quotes = []
    for place in places:
        quote = re.sub(r"_{2,}", "__", " ".join(re.sub(_NUMBER, "", place.quote).split())).rstrip("。；;")
        quotes.append(quote if len(quote) <= longest else f"{quote[:longest].rstrip()}…")
    return Fact(
        key, ("；" if text.document.language == "zh" else " ").join(dict.fromkeys(quotes)), tuple(places)
    )
