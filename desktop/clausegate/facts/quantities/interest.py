"""Interest and charges that run with time, as percent a year."""

from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache

from msgspec import Struct

from clausegate.domain.numerals import parse_number
from clausegate.facts.patterns import CACHED, after, before, pattern
from clausegate.facts.quantities.money import Share, shares

_A_YEAR = {"day": 365, "week": 52, "month": 12, "quarter": 4, "year": 1}
_LATE = r"(?:逾期|迟延|延迟|延期|延误|拖延|拖欠|超期|超过|超出|推迟|[迟晚][交付到]?)"
_LATE_BY = rf"(?:每{_LATE}[^，。；]{{0,10}}?|{_LATE}[^，。；0-9]{{0,4}}?(?<![十第])[一1壹] ?)个?"
_LEADING = (
    rf"(?P<day>{_LATE_BY}(?:工作|自然|日历)?[日天]|[每按]一?[日天]|日(?:利率|利息|息|费率)|"
    r"(?<![0-9十])日[\s_]*\Z"
    r"|daily|(?:each|every|per) (?:calendar )?day)"
    rf"|(?P<week>{_LATE_BY}(?:周|星期)|[每按]周|weekly|(?:each|every|per) week)"
    rf"|(?P<month>{_LATE_BY}月|[每按]个?月(?![利息])|月(?:利率|利息|息|费率|综合费率|利)|月[\s_]*\Z|"
    r"monthly|(?:each|every|per) month)"
    r"|(?P<quarter>每季度?|季度?(?:利率|息))"
    r"|(?P<year>[每按]年(?![利息化])|年(?:利率|利息|息|费率|化|收益率|回报率|利)|年[\s_]*\Z|annual "
    r"(?:interest )?rate"
    r"|per annum)"
)
_TRAILING = (
    r"(?:[)）]? ?(?:/ ?|每)|(?:的(?:标准|比例|利率|违约金|滞纳金))?[，,]?(?:按|每)(?=.(?:计|支付|[加收]))"
    r"|(?: (?:of|on) [^,;%]{0,70}?| interest)?,? (?:per|a|each|for (?:each|every)) "
    r"(?:full |calendar |business )?)"
    r"(?:(?P<day>[日天]|day|diem)|(?P<week>周|week)|(?P<month>月|month)|"
    r"(?P<quarter>季|quarter)|(?P<year>年|year|annum))"
)
_ADVERBS = {"daily": 365, "weekly": 52, "monthly": 12, "annually": 1, "yearly": 1, "p.a": 1}
_GROWTH = r"递增|递减|上涨|上调|增长|涨幅|increase|escalat|uptime|availab|可用"
_CEILING = r"累计|总额不|最高|最多|上限|封顶|[，,].*(?:不超过|不得超过|超过|达到)|up to|maximum|cap"
_N = r"[0-9]+(?:\.[0-9]+)?|[一二两三四五六七八九十壹贰叁肆伍陆柒捌玖][点一二三四五六七八九]*"
_FOLK = (
    rf"(?:(?P<per>[年月日])(?:利率|利息|息|利)|利息|利率)[为按是：\s]*(?=(?:{_N}) ?[分厘](?!之))"
    rf"(?:(?P<fen>{_N}) ?分)?(?:(?P<li>{_N}) ?厘?|(?P<half>半))?|(?P<bare>{_N})分(?:利|息|的?月息)"
)
_FEN = {"年": Decimal(10), "月": Decimal(12), "日": Decimal("36.5")}
_BENCHMARK = (
    r"(?:(?:贷款)?市场报价利率|"
    r"(?<![a-z])lpr(?![a-z])|loan prime rate|同期[^，。；]{0,8}贷款(?:基准)?利率)"
)
_LPR = rf"{_BENCHMARK}(?: ?[（(][^）)]{{0,30}}[）)])?(?:利率|标准)?"
_STEP = (
    r"(?:为基[础准数]|的?基础上)?[，,]? ?"
    r"(?:(?P<up>上浮|加计|加收|上调)|(?P<down>下浮|下调)|(?P<plus>加上?|\+|＋|plus)|减去?|-|minus) ?"
)


class Rate(Struct, frozen=True):
    """Either `yearly` percent, or `lpr_multiple` times the LPR plus `lpr_plus` percentage points."""

    start: int
    end: int
    yearly: Decimal | None
    lpr_multiple: Decimal | None = None
    lpr_plus: Decimal = Decimal(0)

    def annual(self, lpr: Decimal) -> Decimal:
        if self.yearly is not None:
            return self.yearly
        return lpr * (self.lpr_multiple or 0) + self.lpr_plus


@lru_cache(CACHED)
def rates(text: str) -> tuple[Rate, ...]:
    """A year has 365 days. A yearly rise in price is not a rate."""
    floating = list(_floating(text)) if "利率" in text or "lpr" in text or "loan prime" in text else []
    found = floating.copy()
    reached = 0
    for share in shares(text):
        taken = any(rate.start <= share.start < rate.end for rate in floating)
        if fixed := None if taken else _fixed(text, share, reached):
            found.append(fixed)
        reached = (fixed or share).end
    if ("分" in text or "厘" in text) and ("息" in text or "利" in text):
        found += _folk(text)
    return tuple(sorted(found, key=lambda rate: rate.start))


def _fixed(text: str, share: Share, reached: int) -> Rate | None:
    if before(f"(?:{_GROWTH})(?![为至到][年月日])[^，,；]*", text, share.start, 30):
        return None
    if unit := after(_TRAILING, text, share.end):
        return Rate(share.start, unit.end(), share.percent * _A_YEAR[unit.lastgroup or ""])
    if adverb := after(r" (daily|weekly|monthly|annually|yearly|p\.a)\b", text, share.end):
        return Rate(share.start, adverb.end(), share.percent * _ADVERBS[adverb[1]])
    cues = list(pattern(_LEADING).finditer(text, max(reached, share.start - 70), share.start))
    if not cues:
        return None
    # In 每日按年租金的1%, 年 belongs to the rent.
    cue = cues[0] if cues[0]["day"] and cues[-1][0] in ("按月", "按年") else cues[-1]
    between = text[cue.end() : share.start]
    if "；" in between or (len(between) > 8 and pattern(_CEILING).search(between)):
        return None
    if pattern("[，,]").search(between) and not pattern(f"{_LATE}|each|every|[每按][日天]").search(cue[0]):
        return None
    return Rate(cue.start(), share.end, share.percent * _A_YEAR[cue.lastgroup or ""])


def _folk(text: str) -> Iterator[Rate]:
    """一分 is 10% by the year, 1% by the month and 0.1% by the day; 一厘 is a tenth of it."""
    for match in pattern(_FOLK).finditer(text):
        fen = parse_number(match["fen"] or match["bare"] or "0") or 0
        li = parse_number(match["li"] or ("5" if match["half"] else "0")) or Decimal(0)
        yield Rate(*match.span(), (fen + li / 10) * _FEN[match["per"] or "月"])


def _floating(text: str) -> Iterator[Rate]:
    """The bank lending rate that older forms name is read as the LPR, which replaced it."""
    for match in pattern(_LPR).finditer(text):
        start, end = match.span()
        multiple, plus = Decimal(1), Decimal(0)
        if times := after(rf" ?(?:的|之)?[\s_【]*({_N})[\s_】]*倍| ?[×*x] ?({_N})", text, end):
            multiple, end = parse_number(times[1] or times[2]) or multiple, times.end()
        elif times := before(rf"({_N}|two|three|four) ?(?:倍|times)[^，。；,;]{{0,30}}", text, start, 40):
            multiple, start = parse_number(times[1]) or multiple, times.start()
        elif step := after(f"{_STEP}|(?P<of>的)", text, end):
            sign = 1 if step["up"] or step["plus"] else -1
            share = next((share for share in shares(text) if share.start == step.end()), None)
            if points := after(rf"[\s_]*({_N})[\s_]*(?:个?基点|bps?|basis points)", text, step.end()):
                plus, end = sign * (parse_number(points[1]) or plus) / 100, points.end()
            elif share:
                end = share.end
                if step["of"]:
                    multiple = share.percent / 100
                elif (step["up"] or step["down"]) and not text.endswith("百分点", 0, end):
                    multiple += sign * share.percent / 100
                else:
                    plus = sign * share.percent
        yield Rate(start, end, None, multiple, plus)
