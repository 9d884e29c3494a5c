"""Dates with the words around them, for the checks that compare them."""

from collections.abc import Iterator
from datetime import date

from msgspec import Struct

from clausegate.checks.computed.mechanical.verdicts import place
from clausegate.checks.context import Context
from clausegate.domain.document import Evidence
from clausegate.facts.patterns import after, pattern
from clausegate.facts.quantities import dates, ranges
from clausegate.facts.text import Sentence

PAST = (
    r"已|曾|截至|原|此前|发生|形成|产生|存在|成立|出生|申请日|颁|发布|施行|签[订署]的|dated|prior to|was"
    r"|were|had|since"
)


class Dated(Struct, frozen=True):
    """A date that stands alone, with the words of its phrase or table row."""

    sentence: Sentence
    place: Evidence
    value: date
    lead: str
    tail: str

    def says(self, expression: str) -> bool:
        return bool(pattern(expression).search(self.lead + self.tail))

    @property
    def due(self) -> bool:
        limit = after(r" ?(?:[（(]含[^）)]*[）)])?[之以]?前", self.tail, 0) or pattern(
            r"(?:[交到]货|交付|付款|支付|还款|完成|完工|竣工|验收|到期)(?:日期?|时间|期限?)为?[：\s]*$|[不最][迟晚]于?$"
            r"|(?:shall|must|will) .*(?:\bby|no later than|on or before) $"
        ).search(self.lead)
        return bool(limit or (pattern("应当?[于在]$").search(self.lead))) and not self.says(PAST)


def dated_in(context: Context, sentence: Sentence) -> Iterator[Dated]:
    text = sentence.text
    cell = context.document.blocks[sentence.block].cell
    for day in dates(text):
        if day.value and not any(span.start <= day.start < span.end for span in ranges(text)):
            lead = pattern("[，；。、]").split(text[max(day.start - 60, 0) : day.start])[-1]
            tail = pattern("[，；。,;]").split(text[day.end : day.end + 40])[0]
            if cell and not lead:
                lead = context.text.heading(sentence.block)[-30:]
            yield Dated(sentence, place(context, sentence, day), day.value, lead, tail)
