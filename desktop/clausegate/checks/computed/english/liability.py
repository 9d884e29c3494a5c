"""Whom an English limit of liability protects, and how large it is."""

import re
from collections.abc import Iterator
from decimal import Decimal

from msgspec.structs import replace

from clausegate.checks.context import Context
from clausegate.checks.limits import figure, judge_values
from clausegate.checks.shapes import SHOWN, left_open, select, undecided
from clausegate.checks.verdict import Verdict, computed
from clausegate.facts import quantities
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check

_NOMINAL_CAP = 1000  # in any currency
_WEIGH = "Weigh the cap against the likely loss."
_BOTH = frozenset({"client", "other"})
_VERB = re.compile(r"\b(?:liable|liability|responsible|recover|damages payable|waives?|disclaims?)\b")
_SPECIAL_CAP = re.compile(
    r"increased|super.?cap|enhanced|indemnif\w+ obligations? (?:\w+ )?(?:shall|will|exceed)"
)
_PROTECTS = (
    r"(?:WHO)(?:['’]s?)? (?:\(?(?:and|or) [^.;]{0,70}?)?(?:{whole},? ){0,5}liabilit",
    r"(?:WHO) (?:shall|will|is|are)(?: not)?(?: be)? liable",
    r"liabilit\w+(?: \w+){0,4}? of (?:the )?(?:WHO)",
    r"(?:(?:recover\w*|claim) (?:from|against)|damages payable by) (?:the )?(?:WHO)",
    r"(?:event|circumstances?)[^.;]{0,80}?(?:shall|will),? (?:the )?(?:WHO)(?!['’])[^.;]{0,160}?\bliable",
)


@computed
def shelter(context: Context, check: Check) -> Iterator[Verdict]:
    """A limit should protect the client. Having none at all matters only to a supplier."""
    limits = [(sentence, _protected(context, sentence)) for sentence in select(context, check)[0]]
    if ours := [sentence for sentence, who in limits if "client" in who]:
        yield Verdict("satisfied", context.quote(ours[:SHOWN]))
    elif unclear := [sentence for sentence, who in limits if not who]:
        yield undecided(context, unclear)
    elif limits:
        detail = f"This clause protects only {context.label('other')}."
        theirs = context.quote(sentence for sentence, _ in limits[:SHOWN])
        yield Verdict("missing", theirs, detail, {"whose": f"{context.label('client')}'s"})
    elif (selling := context.is_(context.client, "selling")) is None:
        yield Verdict("needs_lawyer", detail="No such limit was found, and the client's role is unknown.")
    elif selling:
        yield Verdict("missing", values={"whose": "Each party's"})


@computed
def cap_size(context: Context, check: Check) -> Iterator[Verdict]:
    """The supplier's cap in months of fees, against the position for the client's side."""
    buying = context.is_(context.client, "buying")
    supplier = "other" if buying else "client"
    caps = [s for s in select(context, check)[0] if supplier in (_protected(context, s) or _BOTH)]
    if not caps or not check.limit:
        return
    clause = next((cap for cap in caps if not _SPECIAL_CAP.search(cap.text)), caps[0])
    cap = _stated_at(context, clause)
    sums = [amount.value for amount in quantities.amounts(cap.text)]
    months = _months_of_fees(cap.text)
    if left_open(cap):
        yield undecided(context, [cap])
    elif months is not None:
        verdict = judge_values(context, check.limit, [(cap, months)])
        # A fixed sum beside the fees ("the greater of", "the lesser of") may overturn the result.
        raises = bool(re.search("(?:greater|higher) of", cap.text))
        if sums and (verdict.outcome == "risk") == (raises == buying):
            yield Verdict("needs_lawyer", verdict.evidence, _WEIGH)
        else:
            length = f"{figure(months)} month{'s' * (months != 1)}"
            yield replace(verdict, detail=f"The cap is set by the fees for {length}.")
    elif buying and sums and max(sums) <= _NOMINAL_CAP and not context.holds("{price}|paid", cap):
        verdict = judge_values(context, check.limit, [(cap, Decimal())])
        yield replace(verdict, detail="The cap is a nominal sum.")
    else:
        yield Verdict("needs_lawyer", context.quote([cap]), _WEIGH)


def _stated_at(context: Context, cap: Sentence) -> Sentence:
    """The row of a cover page that fills in a term such as "the General Cap Amount", or else the clause."""
    term = re.search(r"the ((?:\w+ ){0,2}cap(?: amount)?)\W*$", cap.text)
    rows = context.text.under([term[1]]) if term else []
    cells = (row for row in rows if context.document.blocks[row.block].cell)
    return next((cell for cell in cells if re.search(r"\d|\bfees\b", cell.text)), cap)


def _protected(context: Context, sentence: Sentence) -> frozenset[str]:
    """Empty if the sentence does not say. An item of a list goes by its lead-in."""
    if not (verb := _VERB.search(sentence.text)):
        earlier = [s for s in context.clause_around(sentence) if s.index < sentence.index]
        lead_in = next((s for s in reversed(earlier) if s.text.endswith(":")), None)
        return _protected(context, lead_in) if lead_in else frozenset()

    def named(words: str) -> bool:
        return any(context.holds(shape.replace("WHO", words), sentence) for shape in _PROTECTS)

    if named("{each}|their"):
        return _BOTH
    if owners := frozenset(who for who in _BOTH if named(f"{{{who}}}")):
        return owners
    if context.acts("both", sentence, verb.start()):
        return _BOTH
    subjects = frozenset(who for who in _BOTH if context.acts(who, sentence, verb.start()))
    return _BOTH - subjects if subjects and verb[0].startswith(("waive", "recover")) else subjects


def _months_of_fees(text: str) -> Decimal | None:
    if not re.search(r"\b(?:fees?|charges|paid|payable)\b", text):
        return None
    if periods := quantities.periods(text):
        months = periods[0].months
    elif named := re.search(r"annual|\byear\b|(month)", text):
        months = Decimal(1 if named[1] else 12)
    else:
        return None
    if shares := quantities.shares(text):
        return months * shares[0].percent / 100
    for number in quantities.numbers(text):
        if re.match(r"\)?\s?(?:x|times)\b", text[number.end :]):
            return months * number.value
    if re.search(r"(?:[\]}_]x|\btimes) the\b", text):
        return None
    return months * 2 if re.search(r"\b(?:twice|double)\b", text) else months
