"""Sums of money and percentages."""

from decimal import Decimal
from functools import lru_cache

from msgspec import Struct

from clausegate.domain.numerals import parse_number
from clausegate.facts.patterns import CACHED, after, before, pattern
from clausegate.facts.quantities.number import GAP, Number, numbers

_CURRENCIES = {
    "CNY": "人民币 ¥ rmb cny renminbi yuan",
    "USD": "美元 美金 us$ u.s.$ $ usd dollars dollar",
    "EUR": "欧元 € eur euros euro",
    "GBP": "英镑 £ gbp sterling",
    "HKD": "港元 港币 hk$ hkd",
    "JPY": "日元 jpy yen",
    "SGD": "s$ sgd",
    "AUD": "澳元 a$ aud",
    "CAD": "加元 c$ cad",
    "CHF": "chf",
}
_CODES = {word: code for code, words in _CURRENCIES.items() for word in words.split()}
_LEAD = (
    r"(人民币|美元|美金|欧元|英镑|港币|港元|日元|[¥€£]|(?:\b(?:us|u\.s\.|hk|s|a|c))?\$"
    r"|(?<![a-z])(?:rmb|cny|usd|eur|gbp|hkd|jpy|sgd|aud|cad|chf))[\s_：:【\[]{0,8}"
)
_SMALL_CHANGE = (
    r"(?:[ _]*零?[ _]*[0-9零一二三四五六七八九壹贰叁肆伍陆柒捌玖][ _]*(?:角|分(?![期次别批之]))){0,2}"
)
_UNIT = (
    rf"{GAP}(?:(?P<yuan>(?:[元圆圓](?![旦月器])|块钱|(?<=[万千百])块(?=[，。；的]|$)){_SMALL_CHANGE})"
    r"(?: ?整|正(?![常式在]))?"
    r"|(?:and (?P<cents>\d\d|no)/100 )?(?:(?:u\.?s\.?|united states|pounds) )?"
    r"(?P<name>[美欧港日澳加]元|美金|英镑|港币|人民币(?![0-9壹贰叁肆伍陆柒捌玖])"
    r"|(?:dollars?|euros?|sterling|yen|yuan|renminbi|rmb|cny|usd|eur|gbp|hkd)\b(?! ?[$0-9]))整?)"
)
_SHORT_SCALES = {"k": 1000, "m": 10**6, "mm": 10**6, "bn": 10**9}
_FRACTIONS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}
_PARTS = {"百": 100, "千": 1000, "万": 10000, "佰": 100, "仟": 1000}
_SIGNS = {"‰": 10, "‱": 100, "%0": 10}


class Amount(Struct, frozen=True):
    """`currency` is an ISO code, or "" for a bare 3万. Words and their figures are two amounts."""

    start: int
    end: int
    value: Decimal
    currency: str
    in_words: bool


class Share(Struct, frozen=True):
    """`restated` is the second value of `ten percent (10%)`."""

    start: int
    end: int
    percent: Decimal
    restated: Decimal | None = None


@lru_cache(CACHED)
def amounts(text: str) -> tuple[Amount, ...]:
    found: list[Amount] = []
    for number in numbers(text):
        reached = found[-1].end if found else 0
        if number.start >= reached and (amount := _amount(text, number, reached)):
            found.append(amount)
    return tuple(found)


@lru_cache(CACHED)
def shares(text: str) -> tuple[Share, ...]:
    if not pattern(r"[%‰‱成半/]|分之|百分点|cent|half|third|quarter|[fnr]th").search(text):
        return ()
    found: list[Share] = []
    previous = None
    for number in numbers(text):
        share = _share(text, previous, number)
        previous = number
        last = found[-1] if found else None
        if not share or (last and share.start < last.end):
            continue
        close = after(r" ?[)）]", text, share.end)
        if last and close and text[last.end : share.start].strip() in ("(", "（", "（即", "（大写："):
            found[-1] = Share(last.start, close.end(), last.percent, share.percent)
        else:
            found.append(share)
    return tuple(found)


def _amount(text: str, number: Number, reached: int) -> Amount | None:
    start, end, value = number.start, number.end, number.value
    lead = before(_LEAD, text, start, min(14, start - reached))
    currency = _CODES[lead[1]] if lead else ""
    if unit := after(_UNIT, text, end):
        if unit["yuan"]:
            value += parse_number("0" + pattern("块钱?").sub("元", unit["yuan"])) or 0
        elif (unit["cents"] or "").isdigit():
            value += Decimal(unit["cents"]) / 100
        currency, end = currency or _CODES.get(unit["name"], "CNY"), unit.end()
    elif lead:
        if after(r" ?[%‰年次个]|分之", text, end) or (value < 10 and text[start] in "一二两三"):
            return None
        if scale := after(r"(k|mm?|bn)\b", text, end):
            value, end = value * _SHORT_SCALES[scale[1]], scale.end()
    elif not _bare_money(text, number):
        return None
    return Amount(lead.start() if lead else start, end, value, currency, number.in_words)


def _bare_money(text: str, number: Number) -> bool:
    """3万 and 三千五 are money unless they count something."""
    return bool(
        number.value >= 100
        and pattern("[百千万亿佰仟]").search(text, number.start, number.end)
        and after(r"\s*(?:$|[，。；、）（/整的作给为以即]|[定押订现违保]|左右)", text, number.end)
        and not before("第|分之", text, number.start, 2)
    )


def _share(text: str, previous: Number | None, number: Number) -> Share | None:
    start, end, value = number.start, number.end, number.value
    if previous and previous.value and text[previous.end : start] == "分之":
        return Share(previous.start, end, value * 100 / previous.value)
    if part := before(r"([百千万佰仟])分之[\s_【\[]*", text, start):
        return Share(part.start(), end, value * 100 / _PARTS[part[1]], number.restated)
    if sign := after(rf"{GAP}(%0(?![0-9.])|[%‰‱]|个百分点|-?per ?cent(?:um|age points?)?\b)", text, end):
        return Share(start, sign.end(), value / _SIGNS.get(sign[1], 1), number.restated)
    if 0 < value <= 10 and (
        tenths := after(r"成([一二三四五六七八九半])?(?![立员本品交果套年为功效])", text, end)
    ):
        extra = parse_number((tenths[1] or "0").replace("半", "五")) or 0
        return None if before("[第统之]", text, start) else Share(start, tenths.end(), value * 10 + extra)
    if text[start : end + 1] == "一半":
        return Share(start, end + 1, Decimal(50))
    if value < 5 and (fraction := after(r"[ -](half|third|quarter|fourth|fifth|tenth)s?\b", text, end)):
        if after(r" of (?:one|a) per| ?\(\d/\d\)| of\b|[,.;]|$", text, fraction.end()):
            one = after(r" of (?:one|a) per ?cent", text, fraction.end())
            return Share(
                start, (one or fraction).end(), value * (1 if one else 100) / _FRACTIONS[fraction[1]]
            )
    elif (
        previous
        and text[previous.end : start] == "/"
        and 0 < previous.value < value
        and before("的|[过于]|以上", text, previous.start, 2)
        and not after("[/0-9]", text, end)
    ):
        return Share(previous.start, end, previous.value * 100 / value)
    return None
