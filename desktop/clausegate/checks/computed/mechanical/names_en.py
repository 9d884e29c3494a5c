"""Company names in an English contract, against those that it introduces with a defined term."""

from collections.abc import Iterator

from msgspec import Struct

from clausegate.checks.computed.mechanical.names import Name, changes, differs, key_of
from clausegate.checks.computed.mechanical.verdicts import agreed, doubt
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict
from clausegate.facts.patterns import after, pattern

_FORMS = (
    "inc",
    "incorporated",
    "llc",
    "l.l.c",
    "ltd",
    "limited",
    "corp",
    "corporation",
    "gmbh",
    "llp",
    "plc",
)
_COMPANY = rf"\b(?:[A-Z][\w&'’-]*\.? ){{0,5}}[A-Z][\w&'’-]*\.?,? (?=[A-Z]|plc)(?i:{'|'.join(_FORMS)})\b"
_SHORT_FORMS = {"incorporated": "inc", "limited": "ltd", "corporation": "corp"}
_DEFINED = r"[^()]{0,200}\([^()]{0,40}[“\"]"
_RELATED = r"affiliate|subsidiar|parent|formerly|f/k/a"


class _Company(Struct, frozen=True):
    name: Name
    words: tuple[str, ...]
    introduced: bool


def english_names(context: Context) -> Iterator[Verdict]:
    companies = list(_companies(context))
    known = [company for company in companies if company.introduced]
    named = [key_of(party.name) for party in context.parties if party.name]
    parties = [c for c in known if any(c.name.key[:8] in name for name in named)] or known[:2]
    keys = {company.name.key for company in known}
    for company in companies:
        if any(company.name.key.endswith(key) or key.endswith(company.name.key) for key in keys):
            yield agreed(company.name.place)
        elif verdict := next(filter(None, (_drift(context, party, company) for party in parties[:6])), None):
            yield verdict


def _companies(context: Context) -> Iterator[_Company]:
    for sentence in context.text.find(f" {form}" for form in _FORMS):
        text = context.text.plain[sentence.block][sentence.start : sentence.end]
        for match in pattern(_COMPANY).finditer(text):
            words = tuple(_SHORT_FORMS.get(key, key) for word in match[0].split() if (key := key_of(word)))
            introduced = after(_DEFINED, text, match.end()) or pattern(_RELATED).search(sentence.text)
            name = Name("".join(words), context.text.evidence(sentence, *match.span()))
            yield _Company(name, words, bool(introduced))


def _drift(context: Context, party: _Company, company: _Company) -> Verdict | None:
    """Exactly one word differs. A whole other word may name an affiliate, except where one signs."""
    own, other = party.words, company.words[-len(party.words) :]
    if len(own) != len(other) or sum(a != b for a, b in zip(own, other, strict=True)) != 1:
        return None
    misspelled = changes(party.name.key, "".join(other)) <= 2 and len(party.name.key) > 9
    if own[-1] != other[-1] or misspelled:
        return differs(context, party.name, company.name)
    if len(own) < 3 or own[0] != other[0] or context.text.joined.count(" ".join(other[:-1])) > 2:
        return None
    quoted = company.name.place
    if len(context.text.plain[quoted.block]) < len(quoted.quote) + 40:
        return differs(context, party.name, company.name)
    like = f"“{quoted.quote}” is like the party “{party.name.place.quote}”."
    return doubt(context, [quoted, party.name.place], like, like)
