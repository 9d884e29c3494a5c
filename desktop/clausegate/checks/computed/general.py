"""General checks that take a figure: 定金, penalties, limitation periods, the floor on late interest."""

import re
from collections.abc import Iterator
from decimal import Decimal

from msgspec.structs import replace

from clausegate.checks.computed.statutory import DEPOSIT_CAP
from clausegate.checks.context import Context
from clausegate.checks.grammar import denied, phrase_around
from clausegate.checks.limits import Reading, figure, judge_values, reading_near, readings
from clausegate.checks.shapes import left_open, select, undecided
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.document import Evidence
from clausegate.facts import card, quantities
from clausegate.facts.text import Sentence
from clausegate.law.lpr import lpr_on
from clausegate.library.schema import Check, Measure

_Price = tuple[Decimal, tuple[Evidence, ...]]

_LIMITATION_MONTHS = 36
_NAMED_AFTERWARDS = re.compile(r"(?:作为?|为|即|系|是|算|当|具有|属)[^，；。]{0,6}$")
_NOT_THE_DEPOSIT = re.compile(
    r"双倍|两倍|违约金|利息|余款|尾款|其余|剩余|剩下|扣除|抵[作扣充]|(?:含|连同?|包括)[^，；。）]{0,4}定金|定金在内|累计|付[至到够]|超[过出]"
)
_IN_PARTS = re.compile(
    "定金分[两二2][次笔期]|分[两二2][次笔期][^，；。]{0,3}定金|定金[^。]*(?:追加|再[付交]|再支付|补[交付])定金"
)
_OF_CLAIMS = re.compile(r"诉|请求|索赔|债权|主张")
_SUIT_DEADLINE = re.compile(
    r"内[^，；。]{0,14}(?:起诉|提起诉讼|打官司|向[^，；。]{0,4}法院)|(?:起诉|打官司)[^，；。]{0,12}[内里]|(?:起诉|诉讼)的?期[限间]|诉权"
)
_RIGHT_LOST = re.compile(
    r"(?:逾期|过期|否则|超过|期满|未|不)[^。]{0,24}(?:丧失|放弃|不得|无权|消灭|不能|作废|不再|时效)"
    r"|(?:起诉|诉讼)的?期(?:限|间为)|诉权[^。]*(?:消灭|丧失|失效)"
)
_BARE = re.compile(r"\d[\d,]*(?:\.\d+)?")
_RENT = re.compile(r"[年月]租金|租金为?每[年月]")
_TIMES_THE_PRICE = re.compile(r"(?:价款?|[总金]额|总费用|货款)的?[^，；。的]{1,3}(?=倍)")
_NO_INTEREST = re.compile(
    r"(?:(?:不用?|无[须需])(?:计|付|支付|承担|主张)|放弃)[^，；。]{0,8}(?:息|违约金)|免息|无息|存款(?:基准)?利率"
)


@computed
def deposit_cap(context: Context, check: Check) -> Iterator[Verdict]:
    sentences = context.locate(check)
    if not sentences:
        return
    price = context.case.price or _table_total(context) or _total_rent(context)
    unpriced = []
    shares: list[tuple[Decimal, Sentence, str, tuple[Evidence, ...]]] = []
    for sentence in sentences:
        if share := _deposit(sentence, "percent"):
            shares.append((share.value, sentence, f"定金为标的额的{figure(share.value)}%。", ()))
        elif (amount := _deposit(sentence, "money")) and price and price[0] > amount.value:
            percent = amount.value / price[0] * 100
            detail = f"定金{figure(amount.value)}元，占标的额{figure(price[0])}元的{figure(percent)}%。"
            shares.append((percent, sentence, detail, price[1]))
        elif amount or left_open(sentence):
            unpriced.append(sentence)
    if shares:
        percent, sentence, detail, priced = max(shares, key=lambda found: found[0])
        evidence = (*context.quote([sentence]), *priced)
        yield Verdict("risk" if percent > DEPOSIT_CAP else "satisfied", evidence, detail)
    elif unpriced:
        yield undecided(context, unpriced)


def _table_total(context: Context) -> _Price | None:
    """The last figure in a row headed 合计, in a table that counts in 元."""
    for cells in context.text.tables.values():
        said = {at: s for at, blocks in sorted(cells.items()) for b in blocks for s in context.text.within(b)}
        rows = {row for (row, _), cell in said.items() if re.match("[合总]计", cell.text)}
        totals = [cell for (row, _), cell in said.items() if row in rows and _BARE.fullmatch(cell.text)]
        if totals and any(re.search("(?:金额|[总合]价|小计)（元）", cell.text) for cell in said.values()):
            return Decimal(totals[-1].text.replace(",", "")), context.quote(totals[-1:])
    return None


def _total_rent(context: Context) -> _Price | None:
    term = card.contract_term(context.text)
    for sentence in context.text.search(_RENT) if term else ():
        rent = reading_near(context, sentence, "money", _RENT.pattern)
        if rent and term and term.months and "平方" not in sentence.text:
            months = 12 if re.search("年租金|每年", sentence.text) else 1
            return rent.value * term.months / months, (*context.quote([sentence]), term.evidence)
    return None


def _deposit(sentence: Sentence, measure: Measure) -> Reading | None:
    """The value in the phrase that says 定金, or in the one before it (付三成，作为定金)."""
    text = sentence.text
    values = readings(text, measure)
    if _IN_PARTS.search(text) and len(values) > 1 and not _NOT_THE_DEPOSIT.search(text):
        return values[-1]._replace(value=values[-2].value + values[-1].value)
    for word in re.finditer("定金", text):
        first, last = phrase_around(text, word.start(), word.end())
        if denied(text, word.start()):
            continue
        if first and _NAMED_AFTERWARDS.search(text, first, word.start()):
            own = readings(text[first:last], "percent") or readings(text[first:last], "money")
            first = first if own else phrase_around(text, first - 1, first - 1)[0]
        elif text[last : last + 1] == "：" or re.match(r"，(?:即|计|合计|共计|金额|数额)", text[last:]):
            last = phrase_around(text, last + 1, last + 1)[1]
        for value in sorted(values, key=lambda value: abs(value.start - word.start())):
            between = text[min(value.end, word.end()) : max(value.start, word.start())]
            if first <= value.start < last and not _NOT_THE_DEPOSIT.search(
                text[first : value.start] + between
            ):
                return value
    return None


@computed
def penalty_share(context: Context, check: Check) -> Iterator[Verdict]:
    sentences, _, _ = select(context, check)
    stated = [(s, share) for s in sentences if (share := _penalty_percent(context, s))]
    if stated and check.limit:
        yield judge_values(context, check.limit, stated)
    elif sentences:
        yield replace(undecided(context, sentences), minor=True)


def _penalty_percent(context: Context, sentence: Sentence) -> Decimal | None:
    """As a share of the price, whether it is written as a share, a multiple or a sum."""
    if share := reading_near(context, sentence, "percent", "违约金"):
        return share.value
    if times := _TIMES_THE_PRICE.search(sentence.text):
        return next((n.value * 100 for n in quantities.numbers(sentence.text) if n.end == times.end()), None)
    amount, price = reading_near(context, sentence, "money", "违约金"), context.case.price
    return amount.value / price[0] * 100 if amount and price and price[0] else None


@computed
def limitation(context: Context, check: Check) -> Iterator[Verdict]:
    waived, _, rest = select(context, check)
    about = [sentence for sentence in rest if "时效" in sentence.text and _OF_CLAIMS.search(sentence.text)]
    changed = [s for s in about if _other_than_three_years(s.text, s.text.index("时效"))]
    for sentence in rest:
        deadline = _SUIT_DEADLINE.search(sentence.text)
        if deadline and _RIGHT_LOST.search(sentence.text) and "裁决" not in sentence.text:
            start = phrase_around(sentence.text, deadline.start(), deadline.start())[0]
            changed += [sentence] if _other_than_three_years(sentence.text, start) else []
    if waived or changed:
        yield Verdict("risk", context.quote([*waived, *changed]))
    elif any(map(left_open, about)):
        yield undecided(context, about)
    elif about:
        yield Verdict("satisfied", context.quote(about))


def _other_than_three_years(text: str, at: int) -> bool:
    first, last = phrase_around(text, at, at)
    periods = [period for period in quantities.periods(text) if period.start >= first]
    stated = [period for period in periods if period.start < last] or periods[:1] * (
        "约定" in text or "延长" in text
    )
    return bool(stated) and (stated[-1].months != _LIMITATION_MONTHS or "再延长" in text or "另延长" in text)


@computed
def interest_floor(context: Context, check: Check) -> Iterator[Verdict]:
    sentences, _, _ = select(context, check)
    lpr = lpr_on(context.case.signed).percent
    for sentence in sentences:
        rates = [rate.annual(lpr) for rate in quantities.rates(sentence.text)]
        none = (word := _NO_INTEREST.search(sentence.text)) and not denied(sentence.text, word.start())
        if none or (rates and max(rates) < lpr):
            stated = max(rates, default=Decimal())
            detail = "" if none else f"约定折合年利率{figure(stated)}%，一年期LPR为{figure(lpr)}%。"
            yield Verdict("risk", context.quote([sentence]), detail)
        elif rates or "lpr" in sentence.text or "报价利率" in sentence.text:
            yield Verdict("satisfied", context.quote([sentence]))
        elif left_open(sentence):
            yield undecided(context, [sentence])
