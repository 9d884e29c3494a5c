"""A licence cannot outlast the patent or the trade mark registration that it rests on."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from clausegate.checks.context import Context
from clausegate.checks.shapes import select, undecided
from clausegate.checks.verdict import Verdict, computed
from clausegate.facts import quantities
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check

_PATENT_YEARS = {"实用新型": 10, "外观设计": 15, "发明": 20}
_OF_LICENCE = re.compile(
    r"(?:许可|授权)(?:使用|实施)?的?(?:有效)?期|(?:合同|协议)(?:的?(?:有效)?期|(?=自.{4,20}有效期))|使用期限"
)
_EXPIRY = re.compile(r"有效期|保护期|专用权?期|届满|到期|专利权的?期限")
_FILING = re.compile(r"申请日期?[为是：]?$")


@computed
def outlasts_right(context: Context, check: Check) -> Iterator[Verdict]:
    sure, _, _ = select(context, check)
    if sure:
        yield Verdict("risk", context.quote(sure))
        return
    ends = [(last, s) for s in context.text.search(_OF_LICENCE) if (last := _licence_end(context, s))]
    expiries = [(last, s) for s in context.text.sentences if (last := _expiry(context, s))]
    if not ends or not expiries:
        if term := context.text.search(_OF_LICENCE):
            asked = undecided(context, list(term))
            yield Verdict("needs_lawyer", asked.evidence, "未能同时读出许可和权利的到期日。", minor=True)
        return
    (end, licence), (expiry, right) = (max(found, key=lambda pair: pair[0]) for found in (ends, expiries))
    detail = f"许可至{end}，权利至{expiry}届满。"
    renewed = context.holds("商标 & yes:续展 & no:不负责|不保证|无义务|没有义务")
    # Drafters count the last day either way.
    beyond = end > expiry + timedelta(days=1) and not renewed
    yield Verdict("risk" if beyond else "satisfied", context.quote([licence, right]), detail)


def _licence_end(context: Context, sentence: Sentence) -> date | None:
    named = _OF_LICENCE.search(sentence.text)
    rest = sentence.text[named.end() :] if named else ""
    if span := next(iter(quantities.ranges(rest)), None):
        return span.last
    days = [day for day in quantities.dates(rest) if day.value]
    if last := next((day for day in days if rest[: day.start].endswith(("至", "到"))), None):
        return last.value
    first = days[0].value if days else context.case.signed
    period = next((period for period in quantities.periods(rest) if period.start < 32), None)
    return first + timedelta(days=int(period.days)) if first and period else None


def _expiry(context: Context, sentence: Sentence) -> date | None:
    """As stated, or else counted from a patent's filing date."""
    named = _OF_LICENCE.search(sentence.text)
    text = sentence.text[: named.start()] if named else sentence.text
    days = [(day.start, day.value) for day in quantities.dates(text) if day.value]
    if not days or not context.holds("context:专利|商标", sentence):
        return None
    filed = [day for at, day in days if _FILING.search(text[:at])]
    if _EXPIRY.search(text) and (stated := [day for _, day in days if day not in filed]):
        return max(stated)
    kinds = [years for kind, years in _PATENT_YEARS.items() if context.holds(f"{kind}(?!人|创造)")]
    if filed and kinds:
        return date(filed[0].year + max(kinds), filed[0].month, 1) + timedelta(days=filed[0].day - 2)
    return None
