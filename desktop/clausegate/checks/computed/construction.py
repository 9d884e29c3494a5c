"""Figures in building contracts: warranty periods, sums held back, interest on advances."""

import re
from collections.abc import Iterator
from decimal import Decimal
from operator import itemgetter

from clausegate.checks.context import Context
from clausegate.checks.grammar import phrase_around
from clausegate.checks.limits import figure, judge_values, limit_of, readings
from clausegate.checks.shapes import left_open, select, undecided
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.numerals import parse_number
from clausegate.facts import quantities
from clausegate.facts.text import Sentence
from clausegate.law.lpr import lpr_on
from clausegate.library.schema import Check, Measure

# The structure is warranted for its design life, which only the drawings state: 50 years is usual.
_WARRANTED = (
    ("地基基础和主体结构", re.compile("地基|主体|基础工程"), 50),
    ("防水和防渗漏", re.compile("防水|渗[漏水]|防渗|漏水"), 5),
    ("供热与供冷系统", re.compile("供[热冷暖]|暖气|采暖(?![期季])"), 2),
    ("管线、设备安装和装修", re.compile("电气|管线|管道|排水|水电|设备安装|装修|装饰"), 2),
)
_GRADES = "特一二三"
_SEASONS = re.compile(r"([\d一二两三四五])个(?:[采取]暖|供[暖冷热]|冬)")
_WHOLE_WORKS = re.compile(
    r"(?:工程|部位|项目|整体|全部|统一|一律|^[\d.、 ]*)的?"
    r"(?:质量)?(?:保修|质保)期?限?[均统一律]*[为是：自\d一半]"
)
_DEADLINE = re.compile(
    r"(?:之?[内前]|以[内上])(?!(?:负责|承担|提供|予以)?(?:免费|保修))|.{0,3}(?:试验|响应|到场)"
)
_ANOTHER_SUM = re.compile(r"[付至到]至|付到|违约金|利息|退还|返还|扣除|每[日天]")


@computed
def grade(context: Context, check: Check) -> Iterator[Verdict]:
    needed: list[tuple[int, Sentence]] = []
    held: list[tuple[int, Sentence]] = []
    for sentence in context.locate(check):
        for found in re.finditer(f"([{_GRADES}])级", sentence.text):
            first, _ = phrase_around(sentence.text, found.start(), found.end())
            asked = re.search("要求|须|需|应|不低于", sentence.text[first : found.start()])
            (needed if asked else held).append((_GRADES.index(found[1]), sentence))
    if needed and held:
        (least, demand), (best, holding) = max(needed, key=itemgetter(0)), min(held, key=itemgetter(0))
        detail = f"工程要求{_GRADES[least]}级，承包人为{_GRADES[best]}级。"
        yield Verdict("risk" if best > least else "satisfied", context.quote([holding, demand]), detail)
    elif needed:
        detail = "合同未写明承包人的等级，请核对证书。"
        yield Verdict("needs_lawyer", context.quote([needed[0][1]]), detail, minor=True)


@computed
def warranty(context: Context, check: Check) -> Iterator[Verdict]:
    sentences, _, _ = select(context, check)
    for sentence in sentences:
        terms = list(_warranties(context, sentence))
        short = [
            f"{part}保修{figure(years)}年，应不少于{least}年。"
            for part, years, least in terms
            if years < least
        ]
        if short:
            yield Verdict(
                "risk",
                context.quote([sentence]),
                "".join(short).replace("50年", "设计使用年限（通常为50年）"),
            )
        elif terms:
            yield Verdict("satisfied", context.quote([sentence]))
        elif left_open(sentence):
            yield undecided(context, [sentence])


def _warranties(context: Context, sentence: Sentence) -> Iterator[tuple[str, Decimal, int]]:
    """Each period belongs to the parts named since the period before it, or to its table row."""
    text = sentence.text
    periods = [
        (p.start, p.end, p.months / 12) for p in quantities.periods(text) if not _DEADLINE.match(text, p.end)
    ]
    periods += [(m.start(), m.end(), parse_number(m[1]) or Decimal()) for m in _SEASONS.finditer(text)]
    in_table = context.document.blocks[sentence.block].cell is not None
    row = context.text.heading(sentence.block) if in_table else ""
    last = 0
    for start, end, years in sorted(periods):
        subject, last = re.split("使用年限[^，；]*[，；]", text[last:start])[-1], end
        parts = [(name, least) for name, words, least in _WARRANTED if words.search(subject)]
        parts = parts or [(name, least) for name, words, least in _WARRANTED if words.search(row)]
        ends = re.match("[时后]?即?(?:终止|届满|结束|免除)", text[end:])
        if re.search("其[他余它]|延长|使用年限|每隔?$", subject) or (subject.endswith("满") and not ends):
            continue
        if (
            not parts
            and _WHOLE_WORKS.search(subject)
            and context.holds("[楼房]|装修|装饰|管线|各部位|建筑|建设工程")
        ):
            parts = [("工程", 2)]
        yield from ((name, years, least) for name, least in parts)


@computed
def share_of_price(context: Context, check: Check) -> Iterator[Verdict]:
    """A sum named by `limit.near`, given as a percentage or as an amount."""
    limit = limit_of(check)
    sentences, _, _ = select(context, check)
    price, stated = context.case.price, []
    for sentence in sentences:
        if share := _named(context, sentence, "percent", limit.near):
            stated.append((sentence, share))
        elif price and (amount := _sum_named(context, sentence, limit.near)) and amount < price[0]:
            stated.append((sentence, amount / price[0] * 100))
    if stated:
        yield judge_values(context, limit, stated)
    elif sentences:
        yield undecided(context, sentences)


def _sum_named(context: Context, sentence: Sentence, name: str) -> Decimal | None:
    """A sum that is paid in parts counts as a whole."""
    if context.holds("追加|再[交缴]|另[交缴]|补[交缴] & no:共|合计|总", sentence):
        return sum((amount.value for amount in readings(sentence.text, "money")), Decimal())
    return _named(context, sentence, "money", name)


def _named(context: Context, sentence: Sentence, measure: Measure, name: str) -> Decimal | None:
    """The value in the phrase with the name, or beside it: 余款5%，作为质保金."""
    text = sentence.text
    for word in context.pattern(name).finditer(text):
        first, last = phrase_around(text, word.start(), word.end())
        if first and re.fullmatch("[留用]?作为?.{0,4}", text[first : word.start()]):
            first = phrase_around(text, first - 1, first - 1)[0]
        elif re.match("：|，(?:即|计|金额|数额|比例|为|按|标准)", text[last:]):
            last = phrase_around(text, last + 1, last + 1)[1]
        values = [value for value in readings(text, measure) if first <= value.start < last]
        for value in sorted(values, key=lambda value: abs(value.start - word.start())):
            if not _ANOTHER_SUM.search(text, first, value.start):
                return value.value
    return None


@computed
def advance_interest(context: Context, check: Check) -> Iterator[Verdict]:
    sentences, _, _ = select(context, check)
    lpr = lpr_on(context.case.signed)
    for sentence in sentences:
        rate = max((rate.annual(lpr.percent) for rate in quantities.rates(sentence.text)), default=None)
        if rate is None:
            yield undecided(context, [sentence])
            continue
        dated = "" if lpr.certain else f"（利率表截至{lpr.known_until}，请核对）"
        detail = f"垫资利息折合年利率{figure(rate)}%，一年期LPR为{figure(lpr.percent)}%{dated}。"
        yield Verdict("risk" if rate > lpr.percent else "satisfied", context.quote([sentence]), detail)
