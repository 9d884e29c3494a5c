"""Each party's legal role: from what it is called, else what it does, else by elimination, else none."""

import re
from collections import Counter
from collections.abc import Sequence

from clausegate.domain.facts import ContractType, Party, Role
from clausegate.facts.text import ContractText

# While cues are matched, each party is one private-use character.
_FIRST_MARK = 0xF0000
_MARKS = f"{chr(_FIRST_MARK)}-{chr(_FIRST_MARK + 255)}"
_READ = 30_000
_ODDS = 2  # a reading needs more than this many cues for each one against it
_ONE_WAY = 3  # and a duty is one-way only with this many cues for each mutual one
_COMPANY = (
    r"公司|集团|中心|研究[院所]|事务所|[厂店院]$|(?i:\b(?:inc|ltd|llc|limited|corp|corporation|plc|gmbh)\b)"
)
_PERSON = r"[一-鿿]{2,4}|[A-Z][a-z]+(?: [A-Z]\.?)? [A-Z][a-z]+"
_NOT_THE_PRICE = "(?![^，。；\n]{0,24}(?:违约金|赔偿|损失|保证金|押金|补偿|工资|退))"
_PAYMENT = {
    "{pays}": (
        "(?<![向给]){party}{gap}(?:向{other}{gap})?(?:付款|付清|结清|[汇转]入{other}|付给{other})"
        + _NOT_THE_PRICE,
        "(?<![向给]){party}{gap}(?:向{other}{gap})?支付{other}?{gap}(?:费|款|报酬|租金)" + _NOT_THE_PRICE,
        "(?:[费款]|报酬)由{party}{gap}(?:支付|结清|付清)",
        "{party} (?:shall|will|must|agrees to) pay(?!.{0,60}(?:damages|costs|penalt|tax))",
    ),
    "{paid}": ("{party}的?(?:指定的?)?收款", "{party}{gap}开具{gap}发票", "invoices? from {party}"),
}
Votes = Counter[tuple[int | None, str]]


def with_roles(text: ContractText, type: ContractType, parties: Sequence[Party]) -> tuple[Party, ...]:
    roles = [role_named(type, party) for party in parties]
    sided = [role for role in type.roles if role.side]
    if len(parties) == 2 and roles[0] is roles[1] and roles[0] in sided:
        roles = [None, None]
    if None in roles or any(role.id == "mutual" for role in type.roles):
        roles = _by_conduct(text, type, parties, roles)
    if not any(roles):
        roles = _company_and_person(type, parties) or roles
    unknown = [index for index, role in enumerate(roles) if role is None]
    if len(unknown) > 1:  # 发包人, 承包人 and 监理人: only one of the two left could be the contractor
        unknown = [index for index in unknown if _fitting(type, parties[index])]
    open_roles = [role for role in sided if role not in roles]
    principals = sum(role in sided for role in roles)
    if len(unknown) == len(open_roles) == 1 and (principals == 1 or _fitting(type, parties[unknown[0]])):
        roles[unknown[0]] = open_roles[0]
    return tuple(party.playing(role) if role else party for party, role in zip(parties, roles, strict=True))


def role_named(type: ContractType, party: Party) -> Role | None:
    """The role that a party's label or bracket names. 借款人、出质人 is a borrower in a loan."""
    fitting = _fitting(type, party)
    fitting = [role for role in fitting if role.side] or fitting
    return fitting[0] if len(fitting) == 1 else None


def _fitting(type: ContractType, party: Party) -> list[Role]:
    """For each word, the roles with the longest word that ends it: 被许可方 is no 许可方."""
    fitting: dict[str, Role] = {}
    for called in (party.label, *party.aliases):
        called = called.lower().rstrip("0123456789一二三 ")
        ends = [(len(word), role) for role in type.roles for word in role.words if _ends(called, word)]
        longest = max((length for length, _ in ends), default=0)
        fitting |= {role.id: role for length, role in ends if length == longest}
    return list(fitting.values())


def _ends(called: str, word: str) -> bool:
    if word.isascii():
        return called in (word, f"{word}s", f"data {word}")
    return called == word or (len(word) > 2 and called.endswith(word) and f"被{word}" not in called)


def _by_conduct(
    text: ContractText, type: ContractType, parties: Sequence[Party], named: list[Role | None]
) -> list[Role | None]:
    body = _marked(text, parties)
    votes = _votes(body, type, english=text.document.language == "en")
    pair = len(parties) == 2
    roles = [role or _clear_role(type, votes, index, pair=pair) for index, role in enumerate(named)]
    # Conduct never overrules a label, nor gives a second party the role that a label gave.
    roles = [old or (None if new in named else new) for old, new in zip(named, roles, strict=True)]
    shared = next((role for role in type.roles if votes[None, role.id]), None)
    if shared is None:
        return roles
    if not any(role.side for role in type.roles):
        return [role or shared for role in roles]
    if any(role and party.name for role, party in zip(named, parties, strict=True)):
        return roles
    one_way = sum(count for (index, _), count in votes.items() if index is not None) if any(roles) else 0
    called_mutual = re.search("(?i)mutual|reciprocal|双向|相互", text.document.outline.title)
    if any(named) and not called_mutual and votes[None, shared.id] < 2:
        return roles
    return (
        [shared] * len(roles)
        if called_mutual or any(named) or _ONE_WAY * votes[None, shared.id] > one_way
        else roles
    )


def _clear_role(type: ContractType, votes: Votes, index: int, *, pair: bool) -> Role | None:
    """Between two parties, what one does counts for the other's opposite role too."""
    scores = []
    for role in type.roles:
        score = votes[index, role.id]
        if pair and role.side:
            score += sum(
                votes[1 - index, other.id] for other in type.roles if other.side not in (None, role.side)
            )
        scores.append((score, role))
    total = sum(score for score, _ in scores)
    return next((role for score, role in scores if score > _ODDS * (total - score)), None)


def _marked(text: ContractText, parties: Sequence[Party]) -> str:
    marks = {
        word.lower(): chr(_FIRST_MARK + index)
        for index, party in enumerate(parties)
        for word in (party.name, party.label, *party.aliases)
        if word
    }
    words = (
        rf"\b(?:the )?({re.escape(word)})\b" if word.isascii() else f"({re.escape(word)})"
        for word in sorted(marks, key=len, reverse=True)
    )
    body = text.joined[:_READ]
    return re.sub("|".join(words), lambda match: marks[match[match.lastindex or 0]], body) if marks else ""


def _votes(body: str, type: ContractType, *, english: bool) -> Votes:
    """How often each party does what only one role does; under None, the cues that name no party."""
    votes: Votes = Counter()
    gap = f"[^{_MARKS}.;\n]{{0,50}}?" if english else f"[^{_MARKS}，。；\n]{{0,18}}?"
    for role in type.roles:
        called = f"{{party}}(?:（即?|作为|系|,? as (?:the )?)(?:{'|'.join(role.words) or '(?!)'})"
        for cue in (called, *(each for listed in role.cues for each in _PAYMENT.get(listed, (listed,)))):
            if "{party}" in cue and cue != called and cue.replace("’", "").isascii() != english:
                continue
            pattern = cue.replace("{party}", f"([{_MARKS}])").replace("{other}", f"[{_MARKS}]")
            for match in re.finditer(pattern.replace("{gap}", gap), body):
                votes[ord(match[1]) - _FIRST_MARK if "{party}" in cue else None, role.id] += 1
    return votes


def _company_and_person(type: ContractType, parties: Sequence[Party]) -> list[Role | None]:
    """Only a natural person can be an employee, and it is the company that has secrets to keep."""
    company = type.role("employer") or type.role("discloser")
    person = type.role("employee") or type.role("recipient")
    roles = [
        company if re.search(_COMPANY, party.name) else person if re.fullmatch(_PERSON, party.name) else None
        for party in parties
    ]
    return roles if len(roles) == 2 and company in roles and person in roles else []
