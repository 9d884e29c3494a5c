"""What kind of contract this is, who its parties are, and its key terms."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from clausegate.domain.document import Evidence
from clausegate.domain.phrase import Phrase

Side = Literal["buying", "selling"]
"""`buying` receives the thing (goods, premises, work, credit, secrecy); `selling` provides it."""

OTHER_CONTRACT = "other-contract"
NOT_A_CONTRACT = "not-a-contract"


class Role(Struct, frozen=True, forbid_unknown_fields=True):
    """A legal role in one type of contract. `words` are what contracts call it, in either language."""

    id: str
    name: Phrase
    side: Side | None = None  # None for a third party, such as the guarantor of a loan
    words: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()  # patterns, with {party}, for what only this role does


class ContractType(Struct, frozen=True, forbid_unknown_fields=True):
    """A row of the routing table."""

    id: str
    name: Phrase
    roles: tuple[Role, ...] = ()
    aliases: tuple[str, ...] = ()  # in a title, they select this type
    exclusions: tuple[str, ...] = ()  # in a title, they rule it out
    cues: tuple[str, ...] = ()  # words of the body, for when the title does not decide

    def role(self, role_id: str | None) -> Role | None:
        return next((role for role in self.roles if role.id == role_id), None)


class Route(Struct, frozen=True):
    """`type` None means that the lawyer must be asked."""

    type: str | None
    by: Literal["lawyer", "title", "body", "nobody"]
    reason: Phrase
    candidates: tuple[str, ...] = ()
    annexes: tuple[tuple[int, str], ...] = ()  # (index of a part, the type that it adds)
    prc: bool = True  # whether PRC law governs, by the contract's word or for want of another
    foreign_law: str = ""  # the other law that the contract names


class Party(Struct, frozen=True):
    label: str  # what the contract calls it: 甲方, 供方, Supplier
    name: str = ""
    role: str | None = None
    side: Side | None = None
    aliases: tuple[str, ...] = ()  # other words that this contract uses for it
    evidence: Evidence | None = None

    def playing(self, role: Role) -> "Party":
        return replace(self, role=role.id, side=role.side)


FactKey = Literal["parties", "subject", "price", "payments", "term", "liability", "forum", "signed"]

FACT_NAMES: dict[FactKey, Phrase] = {
    "parties": Phrase("当事人", "Parties"),
    "subject": Phrase("标的", "Subject"),
    "price": Phrase("价款", "Price"),
    "payments": Phrase("付款", "Payments"),
    "term": Phrase("期限", "Term"),
    "liability": Phrase("违约责任", "Liability"),
    "forum": Phrase("争议解决", "Forum"),
    "signed": Phrase("签订日期", "Signed"),
}


class Fact(Struct, frozen=True):
    """A line of the key facts card. An empty `value` means that it was not located."""

    key: FactKey
    value: str = ""
    evidence: tuple[Evidence, ...] = ()
    corrected: bool = False


class Topic(Struct, frozen=True):
    """A located clause, best quotation first. `holds` is false where the contract says the opposite."""

    holds: bool
    evidence: tuple[Evidence, ...]
