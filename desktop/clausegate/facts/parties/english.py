"""The parties of an English contract: defined terms, cover-page fields, or the role words that recur."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate

from msgspec.structs import replace

from clausegate.documents.fold import fold
from clausegate.domain.facts import Party
from clausegate.facts.parties.block import beside, evidence_of, opening
from clausegate.facts.text import ContractText

_COMMON = (
    "party a", "party b", "company", "customer", "client", "provider", "supplier", "buyer", "seller",
    "vendor", "contractor", "consultant", "employee", "investor", "partner", "licensor", "licensee",
    "distributor", "recipient", "bidder", "agent", "sponsor", "university", "counterparty",
)  # fmt: skip
_SUFFIX = (
    r"(?i:inc|incorporated|l\.?l\.?c|l\.?l\.?p|l\.?p|ltd|limited|corp|corporation|co|company|plc|gmbh|ag|s\.?a|n\.?v"
    r"|b\.?v|n\.a|pte|pty|ab|s\.p\.a|s\.r\.l)\b\.?"
)
_WORD = r"(?:[A-Z0-9]|[a-z]{1,3}[A-Z-])[\w&'’.+!/-]*"
_NAME = rf"{_WORD}(?:(?!, incorporated),? {_SUFFIX}| (?:of (?!\d)|for |de |& |\(\w+\) )?{_WORD})*"
_ENTITY = (
    rf"\b{_SUFFIX}|(?i:individual|partnership|university|institut|resid|offices?\b"
    r"|place of business|address)|__|\["
)
_DEFINITION = (
    r"\((?P<bracket>[^()]{2,200})\)"
    r"|(?i:herein(?:after)?,? (?:referred to as|called|known as)"
    r"|hereinafter(?= [\"“])|referred to (?:herein )?as) (?i:the )?"
    r"(?P<bare>[\"“'‘][^\"”'’]{2,40}[\"”'’]|[A-Z]\w+(?: [A-Z]\w+)?)"
)
_NOT_A_PARTY = (
    r"(?i)agreement|contract$|date|^part(?:y|ies)$|amendment|addendum|information|purpose|product|services?$|software"
    r"|territory|\bterms?\b|transaction|project|\bact\b|affiliates?$|representatives|exhibit|schedule|section|^m?nda$"
    r"|material|program|site$|plan$|shares|stock\b|amount|premises|business$|^safe$|system|^dpa$|order|marks?$"
    r"|period|\blaws?$|offering|merger$|property|contracts|field$|^name|^in |^\W*$"
)
# What precedes a term that defines a capacity ("one party"), a statute or a party's adviser.
_NOBODY = (
    r"(?i:\b(?:(?:each|either|one|a|other|such|the) party|the other)\b[^,]{0,60}$)"
    r"|\b(?:Act|Regulation|Directive|et seq)\b[^()]{0,8}$"
    r"|\b(?:is|are) (?:being )?(?:advised|represented) by [^()]{0,160}$"
)
_RECITALS = r"\b(?:WHEREAS|Whereas|RECITALS?|WITNESSETH|BACKGROUND|NOW,? THEREFORE)\b"
_HEADING = (
    r"(?i)(?:[\w&,-]+ ){0,6}(?:agreement|contract|lease|employment|parties|terms of \w+):?"
    r"|dear .{2,40}|\w+ \d\d?, \d{4}"
)
_ACTOR = r"\b((?:[A-Z][\w-]+ )?[A-Z][\w-]+) (?:shall|will|agrees|may|hereby|acknowledges|desires)\b"
_NO_ACTOR = (
    r"(?i)\b(?:party|parties|it|they|there|which|and|or|that|notices?|payments?|fees?|nothing|each|this|such|who)$"
    r"|^this "
)
_PREAMBLE = 7000
_READ = 60_000


def english_parties(text: ContractText, role_words: Sequence[str]) -> list[Party]:
    words = list(dict.fromkeys(word for word in (*role_words, *_COMMON) if word.isascii()))
    blocks = opening(text)
    lines = [" ".join(fold(text.document.blocks[block].text[:_PREAMBLE]).split()) for block in blocks]
    lines = ["" if re.fullmatch(_HEADING, line) else line for line in lines]
    fields = _joined([], _fields(text, lines, words))
    if len(filled := [party for party in fields if party.name]) > 1:
        return filled
    parties = _defined(text, lines, words)
    if len(parties) < 2:
        parties = _joined(parties, iter(fields))
    for source in (_between(text, lines), _recurring(text, words), _companies(text), _actors(text)):
        if len(parties) < 2:
            parties = _joined(parties, source, most=2)
    return parties or list(_capacities(text))


def _joined(parties: list[Party], more: Iterator[Party], most: int = 6) -> list[Party]:
    for party in more:
        taken = {word.lower().rstrip(".") for p in parties for word in (p.label, p.name, *p.aliases) if word}
        taken |= {word.removeprefix("the ") for word in taken}
        if len(parties) < most and not taken & {party.label.lower(), party.name.lower().rstrip(".")}:
            parties = [*parties, party]
    return parties


def _defined(text: ContractText, lines: list[str], words: list[str]) -> list[Party]:
    """Acme, Inc., a Delaware corporation ("Supplier"), and …"""
    starts = list(accumulate((len(line) + 1 for line in lines), initial=0))
    preamble = "\n".join(lines)[:_PREAMBLE]
    parties: list[Party] = []
    previous = last_party = 0
    for match in re.finditer(_DEFINITION, preamble):
        before = preamble[max(previous, match.start() - 500) : match.start()]
        if not (terms := _terms(match["bracket"] or match["bare"], before, words)):
            continue
        previous = match.end()
        passed = preamble[last_party : match.start()]
        if len(parties) > 1 and (len(passed) > 450 or re.search(rf"{_RECITALS}|^\W*\.\s", passed)):
            break
        terms = [term for term in terms if not re.search(_NOT_A_PARTY, term)]
        if not terms or re.search(_NOBODY, before):
            continue
        name = _name_in(before, terms)
        known = any(term.lower() in (*words, "we", "you") for term in terms)
        short = any(term.split()[0].lower() in name.lower() for term in terms)
        listed = re.search(r"(?i)\b(?:between|among|by)\b", preamble[: match.start()])
        introduced = (
            (listed or re.search(rf" {_SUFFIX}$", name))
            and re.search(r"(?i)\b(?:between|among|and)\b", before)
            and re.search(_ENTITY, before)
        ) or re.search(rf"(?i:between) {_NAME} $|^,? and you\b", before)
        if (
            known
            or (name and short and (parties or re.search(rf"{_ENTITY}|(?i:between)", before)))
            or introduced
        ):
            block = bisect_right(starts, match.start()) - 1
            label, *aliases = terms
            aliases += [word for word in words if before.rstrip().lower().endswith(f" as {word}")]
            party = Party(
                label, name, aliases=tuple(aliases), evidence=evidence_of(text, block, name or label)
            )
            parties = _joined(parties, iter([party]))
            last_party = match.end()
    return parties


def _terms(bracket: str, before: str, words: list[str]) -> list[str]:
    """The terms that a bracket defines for what precedes it, less those for several parties together."""
    if re.search(r"\b(?:(?:en)?titled|headed|captioned) [\"“]", bracket):  # a cross-reference
        return []
    own = re.split(r"(?i)(?<=[\"”]),? (?:and,? )?(?:together|collectively|each)\b|;", bracket)[0]
    if quoted := re.findall(r"(?:[\"“]|(?<!\w)['‘]+)\s*([^\"“”]{1,40}?)[,.]?\s*(?:[\"”]|['’]+(?!\w))", own):
        return [re.sub(r"^[Tt]he ", "", term) for term in quoted if term.strip()]
    bare = re.sub(r"(?i)^herein(?:after)?,? (?:referred to as |called |known as )?", "", own)
    term = re.sub(r"(?i)^the ", "", bare)
    plain = bare != own or term.lower() in words or re.search(rf"{_SUFFIX}\W*$", before)
    return [term] if plain and re.fullmatch(r"[A-Z][\w&-]+(?: [A-Z][\w-]*){0,2}", term) else []


def _name_in(before: str, terms: list[str]) -> str:
    """The first name after "between" or "and"."""
    before = re.split(r"(?i)\b(?:between|among(?:st)?|(?:made|entered into) by(?! and))\b:?", before)[-1]
    before = (
        re.sub(r"^.{0,200}?(?:[,;\n] ?(?:and|AND)\b|^\W*(?:and|AND)\b):?", "", before, count=1, flags=re.S)
        if re.match(r"\W*[a-z]|\W*AND\b", before) and not re.match(r"\W*(?:the )?[A-Z]", before)
        else before
    )
    before = re.sub(r"^\s*you and ", "", before)
    before = re.sub(r"^\W*?(?:(?:and|And|AND|the|engages|appoints)\b|\(?\w[.)]|[\s,:;.])+\s*", "", before)
    if match := re.match(_NAME, before):
        name = match[0]
        if not re.search(r"(?i)^(?:this|whereas|you$|we$|in|dear|a|an|for|or|and$)\b|agreement", name):
            return name.rstrip(",")
    owned = [name for name in re.findall(_NAME, before) if re.search(rf" {_SUFFIX}$", name)]
    return next((name for name in owned if any(t.split()[0].lower() in name.lower() for t in terms)), "")


def _fields(text: ContractText, lines: list[str], words: list[str]) -> Iterator[Party]:
    """Customer: Acme Ltd, on a line or across two cells."""
    pattern = (
        rf"(?i)(?:name of )?(?:the )?({'|'.join(map(re.escape, words))})"
        rf"(?: name)?(?: ?\(([^()]{{2,30}})\))?(?::(.{{0,160}})|$)"
    )
    for block, line in enumerate(lines):
        if (match := re.fullmatch(pattern, line)) and (
            match[3] is not None or text.document.blocks[block].cell
        ):
            name = re.match(_NAME, (match[3] or beside(text, block)).strip())
            written = name[0] if name and name[0].lower() not in words and " " in name[0] else ""
            party = Party(match[1].title(), written, evidence=evidence_of(text, block, written or match[1]))
            if written or len(text.find((match[1].lower(),))) > 2:
                yield replace(party, aliases=(match[2].strip('"“”'),)) if match[2] else party


def _between(text: ContractText, lines: list[str]) -> Iterator[Party]:
    """Names that are given no defined term."""
    preamble = " ".join(lines)[:1500]
    if match := re.search(rf"(?i:between):? ({_NAME})[^.]{{0,200}}? (?:and|AND) ({_NAME})", preamble):
        for written in match.groups():
            name = re.split(r"(?<=[a-z]{5})\. ", written)[0]
            if re.fullmatch(rf".+ {_SUFFIX}|[A-Za-z.-]+(?: [A-Za-z.-]+){{1,4}}\.?", name):
                block = next((index for index, line in enumerate(lines) if name in line), 0)
                yield _known_by_name(text, block, name.removeprefix("The "))


def _companies(text: ContractText) -> Iterator[Party]:
    """The companies named at the start, or where they sign."""
    held = [block for block, line in enumerate(text.plain) if line.strip()]
    for block in dict.fromkeys((*held[:8], *held[-20:])):
        for match in re.finditer(_NAME, text.plain[block][:600]):
            name = re.match(rf"(?i:signed |for |by )*(.+? {_SUFFIX}(?:,? {_SUFFIX})?)", match[0])
            if name and not re.search(r"(?i:\b(?:the|this|a|any|not) \S+$|agreement)| [a-z]+$|^\d", name[1]):
                yield _known_by_name(text, block, name[1])


def _known_by_name(text: ContractText, block: int, name: str) -> Party:
    first = name.split()[0].rstrip(",")
    short = len(first) > 2 and text.joined.count(first.lower(), 0, _READ) > 3
    return Party(first if short else name, name, evidence=evidence_of(text, block, name))


def _actors(text: ContractText) -> Iterator[Party]:
    """Whoever is said, more than once, to promise something."""
    actors = Counter(
        re.sub("^(?:The|If) ", "", actor) for actor in re.findall(_ACTOR, "\n".join(text.plain)[:_READ])
    )
    for label, count in actors.most_common(8):
        uses = text.find((label.lower(),))
        if count > 1 and uses and not re.search(_NO_ACTOR, label) and not re.search(_NOT_A_PARTY, label):
            yield Party(label, evidence=evidence_of(text, uses[0].block, label))


def _capacities(text: ContractText) -> Iterator[Party]:
    """A form that names nobody still has two sides."""
    for label in ("Disclosing Party", "Receiving Party"):
        if uses := text.find((label.lower(),)):
            yield Party(label, evidence=evidence_of(text, uses[0].block, label.lower()))


def _recurring(text: ContractText, words: list[str]) -> Iterator[Party]:
    body = "\n".join(text.plain)[:_READ]
    counts = {
        word.title(): len(re.findall(rf"{word.title()}\b", body)) for word in words if word.title() in body
    }
    counts |= {word.title(): len(re.findall(rf"\b{word}\b", text.joined[:_READ])) for word in ("you", "we")}
    for label in sorted(counts, key=lambda label: -counts[label]):
        if counts[label] >= 2 and not any(
            label in other and label != other and counts[other] * 2 > counts[label] for other in counts
        ):
            block = text.find((label.lower(),))[0].block
            yield Party(label, evidence=evidence_of(text, block, label))
