"""The key facts: price, term, signing date and the clauses that a lawyer looks at first."""

import re
from collections.abc import Iterable
from datetime import date
from decimal import Decimal

from msgspec import Struct

from clausegate.domain.document import Evidence
from clausegate.domain.facts import ContractType, Fact, FactKey, Party
from clausegate.facts import quantities
from clausegate.facts.text import ContractText, Sentence

_PRICE = (
    *(
        "总价",
        "合同价",
        "总金额",
        "合同金额",
        "总额",
        "总费用",
        "总货款",
        "本金",
        "借款金额",
        "转让价",
        "价款",
        "成交价",
    ),
    *(
        "合计",
        "共计",
        "总计",
        "一共",
        "total price",
        "purchase price",
        "contract price",
        "total fee",
        "principal",
    ),
)
_NOT_PRICE = re.compile(r"违约|赔偿|定金|保证金|押金|注册资本|利息|liab|damages|insur")
_TERM = (
    *(
        "合同期",
        "协议期",
        "租赁期",
        "租期",
        "借款期",
        "服务期限",
        "许可期",
        "有效期",
        "订阅期",
        "合作期",
        "固定期限",
        "期限",
    ),
    *("initial term", "the term of", "subscription period", "shall continue", "remain in effect", "term"),
)
_NOT_TERM = re.compile(r"试用期[^，]{0,3}[为是]|保修|质保|保证期|保密期|免租|竞业|时效")
_OPEN_ENDED = re.compile(r"无固定期限|不定期|indefinite")
_SIGNED = (
    "签订日期",
    "签订时间",
    "签署日期",
    "签约日期",
    "签约时间",
    "签署时间",
    "dated",
    "effective date",
    "as of",
    "日期",
)
_CLAUSES: dict[FactKey, tuple[str, ...]] = {
    "subject": (
        "标的",
        "产品",
        "货物",
        "租赁物",
        "房屋",
        "内容",
        "用途",
        "范围",
        "岗位",
        "services",
        "scope",
        "license",
    ),
    "payments": ("付款", "支付", "结算", "还款", "租金", "报酬", "payment", "fees"),
    "liability": ("违约", "liability"),
    "forum": ("争议", "纠纷", "管辖", "governing law", "dispute", "jurisdiction"),
}
_LONGEST = 120


class Term(Struct, frozen=True):
    months: Decimal | None  # None if it is open-ended
    first: date | None
    last: date | None
    evidence: Evidence


def key_facts(text: ContractText, type: ContractType, parties: Iterable[Party]) -> tuple[Fact, ...]:
    parties = tuple(parties)
    names = " / ".join(f"{party.label} {party.name}".strip() for party in parties)
    price, term, signed = contract_price(text), contract_term(text), signing_date(text)
    return (
        Fact("parties", names, tuple(party.evidence for party in parties if party.evidence)),
        _clause(text, "subject"),
        _quoting("price", price and price[1]),
        _clause(text, "payments"),
        _quoting("term", term and term.evidence),
        _clause(text, "liability"),
        _clause(text, "forum"),
        _quoting("signed", signed and signed[1]),
    )


def contract_price(text: ContractText) -> tuple[Decimal, Evidence] | None:
    for word in _PRICE:
        for sentence in text.find([word]):
            at = sentence.text.index(word)
            amount = next((a for a in quantities.amounts(sentence.text) if 0 <= a.start - at < 30), None)
            if amount and not _NOT_PRICE.search(sentence.text, 0, amount.start):
                return amount.value, text.evidence(sentence)
    return None


def contract_term(text: ContractText) -> Term | None:
    for word in _TERM:
        for sentence in text.find([word]):
            at, evidence = sentence.text.index(word), text.evidence(sentence)
            if _NOT_TERM.search(sentence.text, 0, at + len(word)):
                continue
            if span := next((r for r in quantities.ranges(sentence.text) if r.start > at), None):
                return Term(span.months, span.first, span.last, evidence)
            if period := next((p for p in quantities.periods(sentence.text) if 0 < p.start - at < 16), None):
                return Term(period.months, None, None, evidence)
            if _OPEN_ENDED.search(sentence.text):
                return Term(None, None, None, evidence)
    return None


def signing_date(text: ContractText) -> tuple[date, Evidence] | None:
    for word in _SIGNED:
        for sentence in text.find([word]):
            for day in quantities.dates(sentence.text):
                if day.value and 0 < day.start - sentence.text.index(word) < len(word) + 8:
                    return day.value, text.evidence(sentence, day.start, day.end)
    return None


def _clause(text: ContractText, key: FactKey) -> Fact:
    found: list[Sentence] = text.under(_CLAUSES[key]) or text.find(_CLAUSES[key])
    return _quoting(
        key, next((text.evidence(sentence) for sentence in found if len(sentence.text) > 20), None)
    )


def _quoting(key: FactKey, evidence: Evidence | None) -> Fact:
    if evidence is None:
        return Fact(key)
    return Fact(key, evidence.quote[:_LONGEST] + "…" * (len(evidence.quote) > _LONGEST), (evidence,))
