"""Who the parties are, and which of them the lawyer means."""

import re
from itertools import permutations

from msgspec.structs import replace

from clausegate.documents.fold import fold
from clausegate.domain.errors import Refusal
from clausegate.domain.facts import ContractType, Party
from clausegate.domain.phrase import Phrase
from clausegate.facts.parties.chinese import chinese_parties
from clausegate.facts.parties.english import english_parties
from clausegate.facts.parties.roles import role_named, with_roles
from clausegate.facts.text import ContractText

_MOST = 12
_ACTS = (
    r"[”\"]?(?: ?[：:]|[）)]|应|须|有权|同意|承诺|保证|负责|不得|可以|将|向| (?:shall|will|must"
    r"|may|agrees?|hereby)\b)"
)
_IS_PARTY = r"[甲乙丙丁]方|.+(?:公司|银行|事务所| (?:inc|ltd|llc|limited|corporation|gmbh|plc)\.?)"
_SAME = {"甲": "甲方", "乙": "乙方", "丙": "丙方", "partya": "甲方", "partyb": "乙方", "partyc": "丙方"}


def find_parties(text: ContractText, type: ContractType) -> tuple[Party, ...]:
    """From the party block; where that is missing, the role words that recur."""
    words = [word for role in type.roles for word in role.words]
    first, second = chinese_parties, english_parties
    if text.document.language == "en":
        first, second = second, first
    parties = first(text, words) or second(text, words)
    return with_roles(text, type, parties[:_MOST])


def find_client(text: ContractText, type: ContractType, parties: tuple[Party, ...], wanted: str) -> Party:
    """One of the parties found, else a word that the contract plainly uses for a party."""
    word = fold(wanted).lower().strip()
    acts = any(re.search(re.escape(word) + _ACTS, use.text) for use in text.find((word,)))
    plainly = (acts and not re.search("合同|协议|双方|agreement|parties", word)) or re.fullmatch(
        _IS_PARTY, word
    )
    missed = plainly and not _matching(parties, type, wanted) and party_named(text, type, wanted)
    return missed or match_client(parties, type, wanted)


def party_named(text: ContractText, type: ContractType, label: str) -> Party | None:
    """The party that the lawyer typed in, if the contract uses that word."""
    label = label.strip()
    found = find_parties(text, type)
    if len(known := _matching(found, type, label)) == 1:
        return known[0]
    word = fold(label).lower()
    if not (uses := text.find((word,))):
        return None
    # A name that stands beside the label of one nameless party is that party's.
    beside = [party for party in found if not party.name and party.label.lower() in uses[0].text]
    if len(beside) == 1 and re.fullmatch(_IS_PARTY, word) and len(word) > 2:
        return replace(beside[0], name=label)
    start = uses[0].text.find(word)
    typed = Party(label, evidence=text.evidence(uses[0], start, start + len(word)))
    if len(found) < 2:
        return with_roles(text, type, (*found, typed))[-1]
    # It may be another word for a party already found, so elimination would be a guess.
    role = role_named(type, typed)
    return typed.playing(role) if role else typed


def match_client(parties: tuple[Party, ...], type: ContractType, wanted: str) -> Party:
    matched = _matching(parties, type, wanted)
    if len(matched) == 1:
        return matched[0]
    raise Refusal("no-stance", _which(matched or list(parties), wanted, several=bool(matched)))


def _matching(parties: tuple[Party, ...], type: ContractType, wanted: str) -> list[Party]:
    """By label, else name or alias, else two of these together, else role, else a part of the name."""
    key = _key(wanted)
    roles = {
        role.id for role in type.roles if key in map(_key, (role.id, role.name.zh, role.name.en, *role.words))
    }
    tiers = (
        [party for party in parties if key == _key(party.label)],
        [party for party in parties if key in _words(party)],
        [party for party in parties if key in map("".join, permutations(_words(party), 2))],
        [party for party in parties if party.role in roles],
        [party for party in parties if len(key) > 1 and key in _key(party.name)],
    )
    return next(filter(None, tiers), []) if key else []


def _which(parties: list[Party], wanted: str, *, several: bool) -> Phrase:
    if not parties:
        return Phrase(
            "未能识别合同当事人。请输入合同中对我方的称谓。",
            "No party was found. Type the word that the contract uses for your client.",
        )
    zh = "、".join(f"{party.label}（{party.name}）" if party.name else party.label for party in parties)
    en = ", ".join(f"{party.label} ({party.name})" if party.name else party.label for party in parties)
    if several:
        return Phrase(
            f"“{wanted}”对应不止一方。请指明我方：{zh}。",
            f"“{wanted}” fits several parties. Choose one: {en}.",
        )
    if wanted.strip():
        return Phrase(
            f"当事人中没有“{wanted}”。请指明我方：{zh}。",
            f"No party is “{wanted}”. Choose your client: {en}.",
        )
    return Phrase(f"请指明我方：{zh}。", f"Choose your client: {en}.")


def _words(party: Party) -> set[str]:
    return {_key(word) for word in (party.label, party.name, *party.aliases) if word}


def _key(word: str) -> str:
    key = "".join(filter(str.isalnum, fold(word).lower().strip().removeprefix("the ")))
    return _SAME.get(key, key)
