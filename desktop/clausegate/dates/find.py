"""The deadlines of a contract, each tied to the day that it runs from where that is known."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from clausegate.dates import chinese, english
from clausegate.domain.deadlines import Deadline
from clausegate.domain.place import place_of
from clausegate.domain.review import Review
from clausegate.facts.text import ContractText

_TIME = ("日", "天", "月", "年", "周", "day", "week", "month", "year", "anniversary", "19", "20")
_OWN_DAYS = re.compile(
    r"工作日[”\"]?[：，\s]*[是系]?指|(?:business|working) days?[”\"]? (?:means|shall mean)"
)
_EITHER = re.compile(r"[较孰][早晚先后]|[先后]到|whichever|(?:later|earlier|first|last) (?:of|to occur)")


def deadlines_of(review: Review) -> list[Deadline]:
    """In the contract's order."""
    document, text = review.document, ContractText.of(review.document)
    reader = chinese if document.language == "zh" else english
    signed, own_days = review.signed, bool(_OWN_DAYS.search(text.joined))
    doubted = {place.block for f in review.kept if f.check == "date-logic" for place in f.evidence}
    found = []
    for sentence in text.find(_TIME):
        for deadline in reader.read(text, sentence):
            if _EITHER.search(sentence.text):  # one of several days: only the lawyer can say which
                if not deadline.count:
                    continue
                deadline = replace(deadline, event=f"{deadline.event} …".strip())
            at, event = deadline.evidence, deadline.event
            start = deadline.start or reader.day_of(event, text, signed)
            key = "" if start else f"{at.block}:{at.start}:{event}:{deadline.term}"
            found.append(
                replace(
                    deadline,
                    start=start or review.events.get(key),
                    key=key,
                    place=place_of(document, at.block),
                    civil_code=review.intake.route.prc and not (own_days and deadline.unit == "working-day"),
                    disputed=at.block in doubted,
                )
            )
    terms = [deadline for deadline in found if deadline.term]
    return [_linked(review, deadline, terms, reader.is_end_of) for deadline in dict.fromkeys(found)]


def _linked(
    review: Review, deadline: Deadline, terms: list[Deadline], is_end_of: Callable[[str, str], bool]
) -> Deadline:
    """To the term whose end it runs from, if its part of the file has just one such."""
    part = review.document.part_at
    meant = {
        (term.start, term.count, term.unit): term
        for term in reversed(terms)
        if term != deadline
        and part(term.evidence.block) == part(deadline.evidence.block)
        and is_end_of(deadline.event, term.term)
    }
    if len(meant) != 1:
        return deadline
    (term,) = meant.values()
    return replace(deadline, after=term, key=term.key)
