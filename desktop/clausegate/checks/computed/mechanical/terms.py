"""Named terms with the values that stand beside them: 押金6,000元, 十二个月的保修期."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache

from msgspec import Struct

from clausegate.checks.computed.mechanical.sums import sums
from clausegate.checks.context import Context
from clausegate.domain.document import Evidence
from clausegate.facts.patterns import CACHED, after, before, pattern
from clausegate.facts.quantities import dates, numbers, periods, ranges, rates, shares
from clausegate.facts.text import Sentence

KINDS = ("money", "length", "share", "date", "size", "payday")

LINK = (
    r"[（(][^（）()]{1,10}[）)]|[自从][^，。；\d]{2,16}起(?:计算|算)?|(?<=[为是])[^，。；\d]{2,10}"
    r"(?:之日起|后)$|(?:，其?)?期[限间]?|限|金额|数额|标准|比例|总额"
    r"|[共合总]计?|暂定|约定|确定|固定|(?:仍然?|继续|持续)?有效|存续|持续|不[低少]于|税前|人民币|[大小]写"
    r"|每[月年人]|[年月]利率|[自从]$|[均仍即按的为是计：:（(\s”\")]"
    r"|\b(?:shall be|will be|is|of|means|equal to|in the (?:amount|sum)|a period|an amount)\b"
)
"""What may stand between a term and its value."""

_VALUE_THEN_NAME = (
    r"[）)]?(?:这[个一][一-鿿]{0,2})?(?:的?约定)?的?(?:免费|质量|履约|房屋|租赁|标准(?:，[^，。；]{0,9})?(?:向.方)?(?:支付|发放))?"
    r"|[ -]"
)
_AGREED = r"约定|规定|所述|载明|承诺|确定|商定|说好|[交缴]纳|支付|收取|已[付收交]"
_REFERRING = (
    rf"(?:(?:{_AGREED})的|上述|前述|该笔?|[退返]还|退回|没收)[^，。；\d]{{0,5}}"
    r"|[按以]照?(?:每月)?|到期(?:一次性?)?[归偿]还|(?:agreed|said|aforesaid|return|refund|repay)(?: the)? "
)
_CHANGED = (
    r"续[租签约期展]|调整|变更|改[为按]|延长|顺延|递增|上[涨调浮]|第[一二三四五六七八九十\d]{1,2}个?"
    r"(?:租赁)?(?:年|月|期|阶段)|超[过出]|累计|不足|低于|例如|[双两二]倍|扣|部分|更换|重新|追加"
    r"|另行?[收付支]|剩余|其余"
    r"|renew|extend|increase|additional|exceed|thereafter|example|remaining"
)
_BOUNDARY = (
    rf".*(?:[，。；：、（）()\s\d.]|[甲乙丙丁双供需买卖]方|(?:承租|出租|借款|出借|发包|承包|买受"
    rf"|出卖)[人方]|{_AGREED}|上述|前述"
    r"|提供|[退返归偿]还|享有|给予|承担|达到|付清|按照|[把将在按以于对为是的该及和与自从付交收应内后满])的?"
)
_NEUTRAL = (
    r"本?(?:合同|协议|项目|工程)(?:项下)?|整机|设备|产品|货物|房屋|租赁|免费|质量|税前|含税|全部|服务|借款"
    r"|系统|[每本其]|^.$"
)
_NOT_AN_OWNER = rf"{_AGREED}|[方人日天月年元]$|合同|协议|项下|设备|产品|货物|房屋|借款|担保"
_NOT_A_QUALIFIER = r"|the|an?|this|such|said|agreed|its|of|and|for|pay|any|goods|.*[^a-z].*"
_SIZE = (
    r" ?(?:平方米|平米|㎡|亩|吨|公斤|[台套件箱辆名人]"
    r"|分(?![钟之期次别批公])|个(?![月工小日自百])|square (?:feet|met\w+))"
)
_LONGEST_LINK = 40


class Value(Struct, frozen=True):
    """A rate reads both as written and by the year."""

    sentence: Sentence
    start: int
    end: int
    readings: frozenset[Decimal]

    def place(self, context: Context) -> Evidence:
        return context.text.evidence(self.sentence, self.start, self.end)

    def equals(self, other: "Value") -> bool:
        return bool(self.readings & other.readings)


class Mention(Struct, frozen=True):
    """A term with its value beside it. One that `refers` cites a value which was fixed elsewhere."""

    value: Value
    name: str
    qualifier: str
    refers: bool


@lru_cache(CACHED)
def values(sentence: Sentence, kind: str) -> tuple[Value, ...]:
    return tuple(
        Value(sentence, start, end, frozenset(map(Decimal, readings)))
        for start, end, readings in _spans(sentence, kind)
    )


def mentions(sentence: Sentence, kind: str, names: Sequence[str]) -> Iterator[Mention]:
    text = sentence.text
    for start, end in occurrences(text, names):
        for value in values(sentence, kind):
            follows = 0 <= value.start - end < _LONGEST_LINK and not pattern(LINK).sub(
                "", text[end : value.start]
            )
            leads = 0 <= start - value.end < 18 and bool(
                pattern(_VALUE_THEN_NAME).fullmatch(text, value.end, start)
            )
            first = min(value.start, start)
            if (follows or leads) and not special_case(kind, text[start:end], value, first):
                cited = leads and (kind != "money" or "约定" in text[value.end : start])
                named = kind == "date" and text[end : value.start] in ("即", "") and "到期" in names[0]
                refers = cited or named or kind == "payday" or bool(before(_REFERRING, text, first, 16))
                yield Mention(value, text[start:end], "" if leads else _qualifier(text, first), refers)
                break


def occurrences(text: str, words: Sequence[str]) -> Iterator[tuple[int, int]]:
    """In order, and the longest where two overlap."""
    found = []
    for word in words:
        at = text.find(word)
        while at >= 0:
            found.append((at, -len(word)))
            at = text.find(word, at + 1)
    reached = 0
    for start, shortness in sorted(found):
        if start >= reached:
            reached = start - shortness
            yield start, reached


def _spans(sentence: Sentence, kind: str) -> Iterator[tuple[int, int, Sequence[Decimal | int]]]:
    text = sentence.text
    if kind == "money":
        yield from ((found.start, found.end, [found.value]) for found in sums(sentence))
    elif kind == "length":
        yield from ((period.start, period.end, [period.months]) for period in periods(text))
        yield from ((span.start, span.end, [round(span.months)]) for span in ranges(text))
    elif kind == "share":
        for share in shares(text):
            yearly = [
                rate.yearly for rate in rates(text) if rate.yearly and rate.start <= share.start < rate.end
            ]
            yield share.start, share.end, [share.percent, *yearly]
    elif kind == "date":
        yield from ((day.start, day.end, [day.value.toordinal()]) for day in dates(text) if day.value)
    else:
        for number in numbers(text):
            unit = after(_SIZE if kind == "size" else "[日号]", text, number.end)
            if unit and (kind == "size" or before("[每次当]个?月的?", text, number.start)):
                yield number.start, unit.end(), [number.value]


def special_case(kind: str, name: str, value: Value, first: int) -> bool:
    """A value for a renewal, a default or one unit is not the term's own."""
    text = value.sentence.text
    if pattern(_CHANGED).search(text, max(first - 24, 0), value.start):
        return True
    if kind == "length" and not name.endswith(("期", "期限", "period")):
        return bool(after("[前后]|内(?!有效)|以[上内]| (?:before|prior|after)", text, value.end))
    if "利率" in name:
        part = text.endswith("利率的", 0, value.start)
        return part or bool(pattern("逾期|罚息|违约|挪用|未按|追偿|代[还偿]").search(text, 0, first))
    return kind == "money" and bool(after("/(?![月年])", text, value.end))


def _qualifier(text: str, at: int) -> str:
    """What sets this 押金 apart from another: 车位 in 车位押金."""
    lead = text[max(at - 16, 0) : at]
    if text[at].isascii():
        word = lead.rstrip(' "“').rpartition(" ")[2]
        return "" if pattern(_NOT_A_QUALIFIER).fullmatch(word) else word
    if (owner := before("([一-鿿]{2,8})的", lead, len(lead))) and not pattern(_NOT_AN_OWNER).search(owner[1]):
        lead = lead[:-1]
    return pattern(_NEUTRAL).sub("", pattern(_BOUNDARY).sub("", lead))
