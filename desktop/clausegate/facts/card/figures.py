"""The three figures of the card that checks rely on: the price, the term and the signing date."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal

from msgspec import Struct

from clausegate.domain.document import Evidence
from clausegate.facts import quantities
from clausegate.facts.text import ContractText, Sentence

_SUMS = "合计|共计|总计|一共"
# In each table an earlier row of words outranks a later one.
_PRICE = (
    (
        "总价|合同价|合同金额|总金额|总货款|借款金额|贷款金额|借款本金|转让价|成交价|中标价|中标金额"
        "|total price|purchase price|contract price|contract sum"
    ),
    "总额|总费用|本金|价款|total fee|principal amount|principal sum",
    _SUMS,
    "借款|出借|借到|服务费|开发费|加工费|许可费|使用费|报酬",
)
_NOT_PRICE = (
    "违约|赔偿|定金|保证金|押金|注册资本|利息|预付|首付|尾款|余款|[首一二三]期|超过|%|分之"
    "|每[月年日天季人次]|月租|单价|liab|damages|insur|exceed"
)
_PER_UNIT = r"[^，；。（]{0,3}(?:/|每)| per "
_TERM = (
    (
        "合同期|协议期|租赁期|租期|借款期|贷款期|服务期|许可期|订阅期|合作期|委托期|派遣期|合伙期"
        "|限制期|保证期间|工期|initial term|the term of this"
    ),
    (
        "有效期|固定期限|subscription period|shall continue|remain in effect|remain in force"
        "|remain in full force"
    ),
    "期限|本合同自|本协议自|保密期|term:|term of",
)
_NOT_TERM = (
    "试用期[^，]{0,3}[为是]|保修|质保|免租|时效|届满|期满|提前|逾期|延[误期]|付款|支付|交[货付]"
    "|renew|terminat|surviv|notice|warrant|during|throughout|after|end of|expir"
)
_LABEL = r"(?:[一-鿿]{2,6}|[a-z ]{4,20})(?:（.{1,4}）)?[：:]?"
_OPEN_ENDED = "无固定期限|不定期|indefinite|perpetu"
_SIGNED = (
    r"(?:签订|签署|签约|订立)(?:日期|时间)?[：为于]? *$|(?:合同|协议).{0,6}于 *$",
    (
        r"(?:\b(?:dated|made|entered into|executed)(?: and effective| effective)?(?: as of| on)?"
        r"|^date[d:]*)(?: this| the)? +$"
    ),
    r"(?<![一-鿿])(?:日 *期|时 *间)： *$",
)
_CANDIDATES = 80
_EDGE = 40  # sentences at either end, where a contract is dated


class Term(Struct, frozen=True):
    months: Decimal | None  # None if it is open-ended
    first: date | None
    last: date | None
    evidence: Evidence


def contract_price(text: ContractText) -> tuple[Decimal, Evidence] | None:
    """The total or the principal: never a rate, an instalment, a deposit or a penalty."""
    for sentence, said, word in _mentions(text, _PRICE):
        amount = next((a for a in quantities.amounts(said) if 0 <= a.start - word.end() < 24), None)
        if amount and not re.match(_PER_UNIT, said[amount.end :]):
            start = max(said.rfind(mark, 0, word.start()) for mark in "，；;") + 1
            start = 0 if word[0] in _SUMS else start  # a sum is of whatever the sentence has listed
            if not re.search(_NOT_PRICE, said[start : amount.start]):
                return amount.value, text.evidence(sentence)
    return None


def contract_term(text: ContractText) -> Term | None:
    for sentence, said, word in _mentions(text, _TERM):
        evidence = text.evidence(sentence)
        reach = 90 if word[0].isascii() else 16
        span = next((r for r in quantities.ranges(said) if r.start >= word.start()), None)
        period = next((p for p in quantities.periods(said) if 0 <= p.start - word.end() < reach), None)
        found = span or period
        if re.search(_NOT_TERM, said[: found.start if found else None].replace("unless terminat", "")):
            continue
        if "保密" in said and "保密" not in text.document.outline.title.replace(" ", ""):
            continue
        if span:
            return Term(span.months, span.first, span.last, evidence)
        if period and not re.match("之?[内前]", said[period.end :]):
            return Term(period.months, None, None, evidence)
        if re.search(_OPEN_ENDED, said) and not re.search("连续|续[签订]|符合|视为|合同的，|licen", said):
            return Term(None, None, None, evidence)
    return None


def signing_date(text: ContractText) -> tuple[date, Evidence] | None:
    """A date said to be that of signing, else one that stands alone under the signatures."""
    if not text.sentences:
        return None
    main = text.document.outline.parts[0]
    body = text.within(main.first, main.last)
    edges = dict.fromkeys((*body[:_EDGE], *text.find(("签订", "签署", "签约"))[:_CANDIDATES], *body[-_EDGE:]))
    dated = [
        (sentence, day.value, day)
        for sentence in edges
        for day in quantities.dates(sentence.text)
        if day.value and not re.match(r" *(?:[前起至内]|之前|以前|签[订署]的)", sentence.text[day.end :])
    ]
    for lead in _SIGNED:
        for sentence, value, day in dated:
            before = sentence.text[: day.start]
            if re.search(lead, before) and not re.search(
                "《|[主原]合同|whereas|that certain|convention", before
            ):
                return value, text.evidence(sentence, day.start, day.end)
    for sentence, value, day in dated:
        alone = day.start == 0 and not sentence.text[day.end :].strip("0123456789年月日 ")
        if alone and sentence in body[-6:] and not text.document.blocks[sentence.block].cell:
            return value, text.evidence(sentence, day.start, day.end)
    return None


def _mentions(text: ContractText, rows: Sequence[str]) -> Iterator[tuple[Sentence, str, re.Match[str]]]:
    """Each with what is said. A label in a cell of its own is read with the cell beside it."""
    for row in rows:
        for sentence in text.find(row.split("|"))[:_CANDIDATES]:
            value = _beside(text, sentence) if row != _SUMS else None
            said = f"{sentence.text}：{value.text}" if value else sentence.text
            for word in re.finditer(rf"(?<![a-z])(?:{row})(?![a-z])", said):
                yield value or sentence, said, word


def _beside(text: ContractText, label: Sentence) -> Sentence | None:
    cell = text.document.blocks[label.block].cell
    if not cell or not re.fullmatch(_LABEL, label.text) or text.document.part_at(label.block):
        return None
    held = text.tables[cell.table].get((cell.row, cell.column + 1), [])
    return next((sentence for block in held for sentence in text.within(block)), None)
