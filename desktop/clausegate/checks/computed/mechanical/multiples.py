"""Products written in prose: price times quantity, twelve months' rent, a share and its amount."""

from bisect import bisect_left
from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby, permutations
from math import prod

from clausegate.checks.computed.mechanical.sums import TOTAL, Sum, comparable, neighbours, reachable, same
from clausegate.checks.computed.mechanical.verdicts import agreed, conflict, figure, percent, place
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict
from clausegate.domain.document import Evidence
from clausegate.facts.patterns import after, before, pattern
from clausegate.facts.quantities import Share, numbers, periods, shares
from clausegate.facts.text import Sentence

_MONTHS = {"月": 1, "month": 1, "季": 3, "quarter": 3, "半年": 6, "年": 12, "year": 12, "annu": 12}
_UNITS = (
    "平方米|平米|㎡|立方米|公斤|千克|小时|课时|人天|人月|半年"
    "|[台套件吨个只箱批人名辆张份株亩米次场期股天日月季年店间瓶册幅篇页条根块桶袋]"
    "|month|quarter|year|annu|unit|user|seat|hour|day|instal|share|licen"
)
_PER = (
    rf"(?:每个?|/ ?|·|per |each )({_UNITS})|(?<![\d一二两三四五六七八九十个半首当次])(半年"
    rf"|[月季年])度?(?=[^\d#]{{0,4}}[租薪费资额酬偿])"
    r"|全(年)|(month|quarter|annu|year)(?:ly|al)|(单价)"
)
_SUBJECT = (
    r"押金|保证金|[定订]金|违约金|租|物业|管理费|薪|工资|补偿|补贴|利息|本金|运费|税[额金款]|deposit"
    r"|rent|salary"
)
_ALIKE = {"薪": "工资", "平米": "平方米", "㎡": "平方米", "名": "人", "千克": "公斤", "日": "天", "次": "期"}
_ADJUSTED = (
    r"免[租收费]|折|优惠|递增|上[涨浮调]|不[低高少超]|最[高低多]|上限|奖金|绩效|\d薪|十.薪|扣|首[年月]"
    r"|第.{1,2}年|discount|up to|exceed|increase|minimum"
)
_PRICE_WORDS = r"总价|合同(?:总?价|总?金?额)|总金?额|价款|货款|price|total"
_THAT_IS = (
    r"[\s，,]*(?:的?[作为]*[^\d，。；及和与加]{0,6}?[，,]?\s*(?:[（(]即?|即|计|合计|共计|金额为?|being)"
    r"|[（(]|为)(?:人民币|为|计|：|\s)*"
)
_EACH_TIME = r"(?:一[付交结]|[支缴交]?[付纳]一次|为一期)[，（]每[次期](?:[支缴交]?[付纳])?(?:租金|房租)?为?"
_WHICH_IS = r"[）)]?(?:[（(]|[，,] ?(?:即|占|相当于))[^\d，。；]{0,10}"
_OTHER_BASE = r"税率|股|剩余|其余|未|已|当期|利"


def shares_of(context: Context, money: list[Sum]) -> Iterator[Verdict]:
    """总价的30%，即90,000元 must be 30% of a sum that the contract states."""
    for part in money:
        if share := _share_beside(part):
            yield from _share_and_amount(context, share, part, neighbours(money, part))


def _share_beside(part: Sum) -> Share | None:
    text = part.sentence.text
    found = shares(text)
    at = bisect_left(found, part.start, key=lambda share: share.start)
    if at and pattern(_THAT_IS).fullmatch(text, found[at - 1].end, part.start):
        return found[at - 1]
    return (
        found[at]
        if at < len(found) and pattern(_WHICH_IS).fullmatch(text, part.end, found[at].start)
        else None
    )


def _share_and_amount(context: Context, share: Share, part: Sum, others: list[Sum]) -> Iterator[Verdict]:
    text, fraction = part.sentence.text, share.percent / 100
    base = before(r"([^\W\d_的]{2,6}?)的? ?", text, share.start, 7)
    named = base[1] if base else ""
    if pattern(_OTHER_BASE).search(named) or after("的?股", text, share.end):
        return
    places = [part.place(context), place(context, part.sentence, share)]
    if any(same(other.value * fraction, part.value) for other in others):
        yield agreed(*places)
        return
    price = context.case.price
    by_name = named and not pattern(_PRICE_WORDS).search(named)
    for whole in others:
        meant = (by_name and named[-2:] in whole.lead) or (price and whole.value == price[0])
        if meant and comparable(whole.value * fraction, part.value):
            working = f"{figure(whole.value)} × {percent(share.percent)} = {figure(whole.value * fraction)}"
            yield _miscalculated(context, working, part, [*places, whole.place(context)])
            return


def products(context: Context, money: list[Sum]) -> Iterator[Verdict]:
    for block, held in groupby(money, key=lambda found: found.sentence.block):
        if 1 < len(found := list(held)) < 9:
            yield from _in_paragraph(context, found, counts_in(context.text.within(block)))
    yield from _months_of_rent(context, money)


def _per(found: Sum) -> frozenset[str]:
    tail = after(r"[）)]?(?:[/·每][^\s，]{1,8}|(?: ?(?:per|a|each|/) ?\w+)+)", found.tail, 0)
    words = (
        found.lead[-16 if not found.lead.isascii() else -40 :]
        + "#"
        + (tail[0].replace(" a ", " per ") if tail else "")
    )
    units = (next(filter(None, match.groups())) for match in pattern(_PER).finditer(words))
    return frozenset(_ALIKE.get(unit, unit) for unit in units)


def _subject(found: Sum) -> str:
    named = pattern(_SUBJECT).findall(found.lead)
    return _ALIKE.get(named[-1], named[-1]) if named else ""


def counts_in(sentences: list[Sentence]) -> dict[str, list[Decimal]]:
    """How many of each unit the paragraph speaks of; lengths of time are in months, under 月."""
    counts: dict[str, list[Decimal]] = {}
    for sentence in sentences:
        text = sentence.text
        for period in periods(text):
            if period.unit in ("month", "year"):
                counts.setdefault("月", []).append(period.months)
            elif not after("[内前后]", text, period.end):
                counts.setdefault({"hour": "小时"}.get(period.unit, "天"), []).append(period.count)
        for number in numbers(text):
            unit = after(rf"(?: equal| monthly| quarterly)* ?({_UNITS})", text, number.end)
            if (
                unit
                and unit[1] not in (*_MONTHS, "日", "天")
                and number.value > 1
                and not before("第", text, number.start)
            ):
                counts.setdefault(_ALIKE.get(unit[1], unit[1]), []).append(number.value)
    return counts


def extended(found: Sum) -> Decimal:
    """两台，每台18万元 is 36万元."""
    counts = counts_in([found.sentence])
    times = [counts.get(unit, []) for unit in _per(found) if unit not in _MONTHS]
    return found.value * (times[0][0] if len(times) == 1 and len(times[0]) == 1 else 1)


def _factors(unit: frozenset[str], whole: frozenset[str], counts: dict[str, list[Decimal]]) -> list[Decimal]:
    """What turns a price per `unit` into a price per `whole`, where the paragraph says."""
    if whole - unit - _MONTHS.keys() or not unit - whole:
        return []
    longer = [Decimal(_MONTHS[name]) for name in whole - unit]
    choices = []
    for name in unit - whole:
        if name in _MONTHS:
            spans = [months / _MONTHS[name] for months in longer or counts.get("月", [])]
            choices.append(spans + ([] if longer else counts.get("期", []) + counts.get("instal", [])))
            longer = []
        elif name == "单价":
            if len(unit) == 1:
                choices.append([n for key, values in counts.items() if key not in "月天" for n in values])
        else:
            choices.append(counts.get(name, []))
    if longer or not choices or not all(choices):
        return []
    return [factor * prod(choice[0] for choice in choices[1:]) for factor in choices[0] if factor > 1]


def _in_paragraph(context: Context, found: list[Sum], counts: dict[str, list[Decimal]]) -> Iterator[Verdict]:
    wrong: dict[Sum, tuple[Sum, Decimal]] = {}
    right: set[Sum] = set()
    times = [n for values in counts.values() for n in values]
    for unit, whole in permutations(found, 2):
        per = _per(whole)
        subjects = {_subject(unit), _subject(whole)} - {""}
        totalled = (
            per
            or whole.says(rf"{TOTAL}|即|计|价款|货款|金额")
            or (whole.start < unit.start and whole.sentence is unit.sentence)
        )
        if len(subjects) > 1 or not totalled:
            continue
        for factor in _factors(_per(unit), per, counts):
            others = [other for other in found if other is not whole]
            if same(unit.value * factor, whole.value) or (
                len(others) > 1 and reachable(whole.value, others, [factor, *times])
            ):
                right.add(whole)
                yield agreed(unit.place(context), whole.place(context))
            elif comparable(unit.value * factor, whole.value):
                wrong.setdefault(whole, (unit, factor))
    for whole, (unit, factor) in wrong.items():
        if whole not in right and not pattern(_ADJUSTED).search(unit.sentence.text + whole.sentence.text):
            yield _wrong_product(context, unit, factor, whole)


def _months_of_rent(context: Context, money: list[Sum]) -> Iterator[Verdict]:
    """两个月租金，即6,000元, and a year's rent, against the monthly rent stated elsewhere."""
    rents = [m for m in money if _subject(m) in ("租", "rent") and _per(m) in ({"月"}, {"month"})]
    if len({rent.value for rent in rents}) != 1:
        return
    rent = rents[0]
    for found in money:
        if found.value != rent.value and (months := _months_paid(found)):
            if same(rent.value * months, found.value):
                yield agreed(found.place(context), rent.place(context))
            elif found.value <= rent.value * months * 3:
                yield _wrong_product(context, rent, months, found)


def _months_paid(found: Sum) -> Decimal | None:
    text = found.sentence.text
    for period in periods(text) if "租" in text or "rent" in text else ():
        leads = pattern(rf"的?(?:(?:首年|月)?租金|房租|'?s?'? rent)(?:{_THAT_IS})?|{_EACH_TIME}").fullmatch(
            text, period.end, found.start
        )
        follows = pattern(r"[）)]?[，（](?:即|相当于|为|等于)+").fullmatch(text, found.end, period.start)
        if period.unit in ("month", "year") and (
            leads or (follows and after("的?(?:租金|房租)", text, period.end))
        ):
            return period.months
    yearly = _subject(found) == "租" and _per(found) == {"年"} and not pattern(_ADJUSTED).search(text)
    return Decimal(12) if yearly else None


def _wrong_product(context: Context, unit: Sum, factor: Decimal, whole: Sum) -> Verdict:
    working = f"{figure(unit.value)} × {figure(factor)} = {figure(unit.value * factor)}"
    return _miscalculated(context, working, whole, [whole.place(context), unit.place(context)])


def _miscalculated(context: Context, working: str, stated: Sum, places: list[Evidence]) -> Verdict:
    written = figure(stated.value)
    return conflict(
        context, places, f"{working}，合同却写作{written}。", f"{working}, but the contract gives {written}."
    )
