"""In an English contract a defined term is used, and a capitalised term is defined."""

from collections.abc import Iterator

from clausegate.checks.computed.mechanical.verdicts import conflict, doubt
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.document import Evidence
from clausegate.facts.patterns import pattern
from clausegate.library.schema import Check

_TERM = r"[“\"]([A-Z][\w'’/&-]*(?: [\w'’/&-]+){0,5})[,.]?[”\"]"
_DEFINITION = (
    rf"{_TERM},? (?:means|shall mean|has the meaning|shall have the meaning)|\("
    rf"(?:the|an?|each an?|collectively,?(?: the)?)? ?{_TERM}\)"
)
_HEADS = (
    "Date|Period|Fees?|Information|Services|Term|Products?|Materials|Price|Territory|Data|Deliverables"
    "|Specifications|Software|Technology|Rights|Amount|Event"
)
_USE = (
    rf" the ((?:[A-Z][a-z]+ ){{1,2}}(?:{_HEADS})|Territory|Deliverables"
    rf"|Specifications)\b(?! [A-Z]| of [A-Z]| and [A-Z])"
)
_BORROWED = (
    r"capitali[sz]ed (?:terms|words)|(?:defined|meanings? .{0,30}) (?:in|on) (?:the|an?) "
    r"(?:cover page|order form|key terms)"
)
_NAMED = 10


@computed
def check(context: Context, _: Check) -> Iterator[Verdict]:
    plain, joined = context.text.plain, context.text.joined
    defined: dict[str, Evidence] = {}
    used: dict[str, list[Evidence]] = {}
    for block, text in enumerate(plain):
        for match in pattern(_DEFINITION).finditer(text) if '"' in text or "“" in text else ():
            group = match.lastindex or 0
            defined.setdefault(match[group], context.document.evidence(block, *match.span(group)))
        for match in pattern(_USE).finditer(text):
            used.setdefault(match[1], []).append(context.document.evidence(block, *match.span(1)))
    # An abbreviation in brackets explains a name and need not be used again.
    terms = {term: quoted for term, quoted in defined.items() if not term.removesuffix("s").isupper()}
    unused = {
        term: quoted
        for term, quoted in terms.items()
        if joined.find(_stem(term), joined.find(_stem(term)) + 1) < 0
    }
    undefined = {
        term: places[0] for term, places in used.items() if len(places) > 1 and not _introduced(joined, term)
    }
    if unused:
        yield _fault(context, "Defined but never used", unused)
    if undefined and any(
        pattern(_BORROWED).search(s.text) for s in context.text.find(("capitali", "cover page", "order form"))
    ):
        said = f"Not defined here, though another document may define them: {_listed(undefined)}."
        yield doubt(context, undefined.values(), said, said)
    elif undefined and defined:
        yield _fault(context, "Used as defined terms but never defined", undefined)
    if defined:
        yield Verdict("satisfied", tuple(defined.values())[:3], f"Definitions compared: {len(defined)}.")


def _stem(term: str) -> str:
    """Party and Parties, Licence and Licences."""
    return pattern(r"(?:ies|y|e?s|e)$").sub("", term.lower())


def _introduced(joined: str, term: str) -> bool:
    """Quoted, bracketed or set at the head of a line, as a definition or a row of a cover page is."""
    stem = _stem(term)
    at = joined.find(stem)
    while at >= 0:
        opens = at == 0 or pattern(r"(?:[\n“\"('‘]|\d\.? |\) |\(the |[“\"][\w -]{0,30})\Z").search(
            joined, max(at - 32, 0), at
        )
        if opens or pattern(r"\w{0,3}(?:[”\":]| (?:means|shall mean|is|shall be|will be)\b)").match(
            joined, at + len(stem)
        ):
            return True
        at = joined.find(stem, at + 1)
    return False


def _listed(terms: dict[str, Evidence]) -> str:
    return ", ".join(f"“{term}”" for term in list(terms)[:_NAMED]) + (
        " and others" if len(terms) > _NAMED else ""
    )


def _fault(context: Context, what: str, terms: dict[str, Evidence]) -> Verdict:
    said = f"{what}: {_listed(terms)}."
    return conflict(context, terms.values(), said, said)
