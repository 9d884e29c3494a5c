"""Who the parties are, and which of them the lawyer means."""

from msgspec.structs import replace

from clausegate.documents.fold import fold
from clausegate.domain.errors import Refusal
from clausegate.domain.facts import ContractType, Party
from clausegate.domain.phrase import Phrase
from clausegate.facts.parties_en import english_parties
from clausegate.facts.parties_zh import chinese_parties
from clausegate.facts.roles import role_named, with_roles
from clausegate.facts.text import ContractText

_MOST = 12


def find_parties(text: ContractText, type: ContractType) -> tuple[Party, ...]:
    """From the party block; where that is missing, the role words that recur."""
    words = [word for role in type.roles for word in role.words]
    first, second = chinese_parties, english_parties
    if text.document.language == "en":
        first, second = second, first
    parties = first(text, words) or second(text, words)
    return with_roles(text, type, parties[:_MOST])


def party_named(text: ContractText, type: ContractType, label: str) -> Party | None:
    """The party that the lawyer typed in, if the contract uses that word."""
    label = label.strip()
    found = find_parties(text, type)
    if known := [party for party in found if _key(label) in _words(party)]:
        return known[0]
    word = fold(label).lower()
    if not (uses := text.find((word,))):
        return None
    start = uses[0].text.find(word)
    typed = Party(label, evidence=text.evidence(uses[0], start, start + len(word)))
    # It may be another word for a party already found, so elimination would be a guess.
    role = role_named(type, typed)
    return replace(typed, role=role.id, side=role.side) if role else typed


def match_client(parties: tuple[Party, ...], type: ContractType, wanted: str) -> Party:
    """By label, else name or alias, else role, else a part of the name."""
    key = _key(wanted)
    roles = {
        role.id for role in type.roles if key in map(_key, (role.id, role.name.zh, role.name.en, *role.words))
    }
    tiers = (
        [party for party in parties if key == _key(party.label)],
        [party for party in parties if key in _words(party)],
        [party for party in parties if party.role in roles],
        [party for party in parties if len(key) > 1 and key in _key(party.name)],
    )
    matched = next(filter(None, tiers), []) if key else []
    if len(matched) == 1:
        return matched[0]
    raise Refusal("no-stance", _which(matched or list(parties), wanted, several=bool(matched)))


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
    return "".join(filter(str.isalnum, fold(word).lower().strip().removeprefix("the ")))
