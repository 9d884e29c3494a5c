"""Labour-law limits that follow from two clauses, or from several figures in one."""

import re
from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal

from clausegate.checks.computed.labour_figures import (
    breach,
    figures,
    lengthened,
    monthly_wage,
    phrases,
    portions,
    settled,
    times,
    until,
)
from clausegate.checks.context import Context
from clausegate.checks.limits import figure, reading_near
from clausegate.checks.shapes import select
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.numerals import parse_number
from clausegate.facts import quantities
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check

_ON_PROBATION = "{probation}(?!期?(?:届?满|结束))"
_BY_TASK = "任务为期限|以完成[^，；。]{1,16}为期限|(?:做完|完工|完成|竣工)(?:之日|时)?为?止"
_OPEN_ENDED = Decimal("Infinity")
_TERM = "合同的?(?:有效)?期|固定期限|聘用?期|聘用期限|合同(?:有效)?[自从为签]|[期限]限?[为自从]|年期"
_LESS = "下浮|下调|降低|减少|少发|扣减|减发|核减|比[^，]{1,10}[低少]|低\\d"
_OTHER_SHARE = "^[^%成折]*(?:最低.{0,8}的|绩效|提成|缴)"
_DAY_RATES = {
    "节假日|休假日|法定假|法定节|国定假|春节|国庆|元旦": ("法定休假日", 300),
    "休息日|周末|双休日|公休日|周六|周日": ("休息日", 200),
    "工作日|平时|平日|延时|延长|加点": ("工作日", 150),
}
_EVERY = {
    "day": "每个?(?:工作)?[日天班]|一天|日工作",
    "week": "每个?(?:周|星期)|一周|周工",
    "month": "每个?月|月累计|全月",
}
_CLOCK = r"(\d{1,2}|[一二两三四五六七八九十]{1,3})[:：点时](\d\d)?分?"
_SPAN = {"day": "每日", "week": "每周", "month": "每月"}


@computed
def probation_length(context: Context, check: Check) -> Iterator[Verdict]:
    located = context.locate(check)
    beside = [s for sentence in located for s in context.text.within(sentence.block) if "合同" not in s.text]
    other = "提前|工资|薪|通知|保|缴|假|旷工|缺勤|迟到|考核(?!期)|[天日月]内|重新|再试用|新岗位|以上"
    stated = figures(
        context,
        located,
        "months",
        "{probation}|^(?:其中)?(?:头|前|最初)",
        other,
        follows="[自从即]|.{0,4}[为共计]",
    )
    term = _term(context, located)
    if not stated and term and (spans := [r for s in term[2] for r in quantities.ranges(s.text)]):
        stated = until([s for s in located if re.search("试用期[^，]{0,6}[至到]", s.text)], spans[0].first)
    if not (length := lengthened(context, [*located, *beside], stated)):
        yield from settled(
            context, [s for s in located if not re.search("[不无][设约]?定?试用", s.text)], False
        )
        return
    months, sentences = length
    span, kind, sources = term or (_OPEN_ENDED, "任何期限的合同", [])
    cap = 0 if span < 3 else 1 if span < 12 else 2 if span < 36 else 6
    if months > cap:
        allowed = f"至多{cap}个月" if cap else "不得约定试用期"
        detail = f"试用期为{figure(months)}个月；{kind}{allowed}。"
        values = {"lawful": f"试用期为{cap}个月，包含在合同期限内。" if cap else "本合同不设试用期。"}
        yield Verdict("risk", context.quote([*sentences, *sources]), detail, values)
    else:
        yield from settled(
            context, [*sentences, *sources], term is not None, "未能读出合同期限，请自行核对。"
        )


def _term(context: Context, probation: list[Sentence]) -> tuple[Decimal, str, list[Sentence]] | None:
    """The contract's length in months, how to describe it, and where it stands."""
    if (corrected := context.case.corrected_months) is not None:
        return corrected, f"期限{figure(corrected)}个月的合同", []
    words = ("期限", "合同期", "聘期", "聘用期", "有效期", "合同自", "合同从", "合同签", "本合同", "年期")
    found = {*context.text.find(words), *context.text.under(["期限"])}
    sentences = sorted(found, key=lambda s: (s not in probation, s.index))
    other = (
        "{probation}|服务期|竞业|保密|提前|续[签订延]|届满|期满|到期|以上|[不未]满|医疗期|派遣期|[日月年]内"
    )
    fixed = figures(context, sentences, "months", _TERM, other, follows="[自从]|共")
    offered = [
        s
        for s in sentences
        if re.search(f"无固定期限|{_BY_TASK}", s.text) and not re.search("连续|续[签订]|符合", s.text)
    ]
    if fixed and not any(s in probation and "无固定" not in s.text for s in offered):
        return fixed[0].value, f"期限{figure(fixed[0].value)}个月的合同", [fixed[0].sentence]
    kinds = {bool(re.search(_BY_TASK, sentence.text)) for sentence in offered}
    if kinds == {True}:
        return Decimal(), "以完成一定任务为期限的合同", offered[:1]
    return (_OPEN_ENDED, "无固定期限合同", offered[:1]) if kinds == {False} else None


@computed
def probation_pay(context: Context, check: Check) -> Iterator[Verdict]:
    located = [s for s in context.locate(check) if re.search("工资|薪|报酬|待遇|元|发", s.text)]
    for sentence in located:
        about = context.pattern(f"{_ON_PROBATION}[^；。]*").search(sentence.text)
        if about and (shares := portions(about[0])) and not re.search(_OTHER_SHARE, about[0]):
            percent = 100 - shares[0] if re.search(_LESS, about[0]) else shares[0]
            if percent < 80:
                yield breach(context, [sentence], f"试用期工资为转正工资的{figure(percent)}%。")
            else:
                yield from settled(context, [sentence], True)
            return
    sentences = [*located, *context.text.under(["试用"])]
    other = "(?<!比)转正(?!前)|补贴|违约|期满"
    trial = figures(context, sentences, "money", _ON_PROBATION, other, ".{0,8}(?:工资|薪|每月|报酬)")
    if not trial or not (full := monthly_wage(context)):
        yield from settled(context, located, False, "未能同时读出试用期工资和转正工资。")
        return
    paid = full.value - trial[0].value if re.search(_LESS, trial[0].sentence.text) else trial[0].value
    if (share := paid / full.value * 100) < 80:
        detail = f"试用期工资{figure(paid)}元，为转正工资{figure(full.value)}元的{figure(share)}%。"
        yield breach(context, [trial[0].sentence, full.sentence], detail)
    else:
        yield from settled(context, [trial[0].sentence, full.sentence], True)


def _hours(sentence: Sentence) -> Iterator[tuple[str, bool, Decimal]]:
    """Each number of hours in a sentence: per what, whether it is overtime, and how many."""
    overtime = False
    for phrase in phrases(sentence.text, "[，、]"):
        if re.search("加班|延长|加点", phrase):
            overtime = not re.search("含加班|包括加班|连同", phrase)
        elif re.search("工作|上班|工时", phrase):
            overtime = False
        spans = [span for span, cue in _EVERY.items() if re.search(cue, phrase)]
        stated = [p.count for p in quantities.periods(phrase.replace("钟头", "小时")) if p.unit == "hour"]
        if spans and stated and not re.search("休息|午休|用餐|(?<!不)(?<!不得)超[过出].*(?:的|部分)", phrase):
            yield spans[0], overtime, stated[0]
    if shift := _shift(sentence.text):
        yield "day", False, shift


def _shift(text: str) -> Decimal | None:
    """The hours of one shift given by the clock, less its stated break or else a generous one."""
    shifts = re.findall(f"{_CLOCK}(?:上班)?[至到—~-]+(?:下午|晚[上间]?|当日|次日)?{_CLOCK}", text)
    if len(shifts) != 1 or "加班" in text:
        return None
    hour, minute, last_hour, last_minute = (parse_number(part or "0") or Decimal() for part in shifts[0])
    length = last_hour - hour + (last_minute - minute) / 60
    breaks = (p.count for p in quantities.periods(text) if p.unit == "hour" and p.count <= 3)
    return length + 12 * (length < 0) - (sum(breaks) or 2)


@computed
def hours(context: Context, check: Check) -> Iterator[Verdict]:
    located = select(context, check)[0]
    flexible = context.holds("yes:(?:实行|执行)综合计算|(?:实行|执行)不定时 & no:标准工时")
    limits = {("day", True): 3, ("month", True): 36, ("week", True): 36}
    if not flexible:
        limits |= {("day", False): 8, ("week", False): 44, ("month", False): 176}
    read = False
    for sentence in located:
        faults = []
        for span, overtime, stated in _hours(sentence):
            read = True
            daily = span == "day" and not overtime
            if daily and re.search("(?:含|包括|其中|扣除).{0,8}(?:午休|休息|用餐|就餐)", sentence.text):
                continue
            if stated > limits.get((span, overtime), stated):
                faults.append(f"{_SPAN[span]}{'加班' if overtime else '工作'}{figure(stated)}小时")
            elif daily and not flexible and (weekly := stated * _working_days(sentence)) > 44:
                faults.append(f"每周工作{figure(weekly)}小时")
        if faults:
            yield breach(context, [sentence], f"约定{'、'.join(faults)}。")
    yield from settled(context, located, read)


def _working_days(sentence: Sentence) -> Decimal:
    days = re.search(r"(?:[每一]周(?:工作|上班|出勤|上|干)?|做|上)([5-7五六七])[天日休]", sentence.text)
    return (days and "加班" not in sentence.text and parse_number(days[1])) or Decimal()


@computed
def overtime_rates(context: Context, check: Check) -> Iterator[Verdict]:
    located = [s for s in context.locate(check) if re.search("工资|薪|加班费|报酬|支付|计发|钱|倍", s.text)]
    read = False
    for sentence in located:
        if re.search("年休假|年假|病假|旷工", sentence.text):
            continue
        rates = list(_overtime_rates(sentence.text))
        read = read or bool(rates)
        if short := [f"{day}加班按{figure(paid)}%计，法定为{due}%" for day, due, paid in rates if paid < due]:
            yield breach(context, [sentence], f"{'；'.join(short)}。")
    yield from settled(context, [s for s in located if "加班" in s.text], read)


def _overtime_rates(text: str) -> Iterator[tuple[str, int, Decimal]]:
    """Pairs each kind of day with the rate that follows it, or with its own where they are listed in turn."""
    days: list[tuple[str, int]] = []
    for phrase in phrases(text, "，"):
        cues = sorted((m.start(), day) for cue, day in _DAY_RATES.items() if (m := re.search(cue, phrase)))
        days += (day for _, day in cues if day not in days)
        rates = [*portions(phrase), *(multiple * 100 for multiple in times(phrase))]
        if re.search(
            "(?<!不)(?<!不得)(?:按照?|与)(?:正常|平时|平日|日常|原)[^，的]{0,5}(?:工资|时薪)(?:标准)?(?:计|支付|发|相同)",
            phrase,
        ):
            rates, days = rates or [Decimal(100)], [day for day in days if day[1] > 150] or days
        if not rates or re.search("基数|另[行外]?加|额外|加发|不得按|不按", phrase):
            continue
        if (
            not days
            and "加班" in text[: text.find(phrase) + len(phrase)]
            and re.search("一律|统一|均|加班费|加班工资", phrase)
        ):
            days = (
                [("", 150)]
                if len(rates) > 1 or rates[0] < 150 or not re.search("一律|统一", phrase)
                else [("法定休假日", 300)]
            )
        if re.search("加班|加点|延长|工作|上班|出勤", text):
            paid = rates if len(rates) == len(days) else [max(rates)] * len(days)
            yield from ((day, due, rate) for (day, due), rate in zip(days, paid, strict=True))
        days = []


@computed
def minimum_wage(context: Context, check: Check) -> Iterator[Verdict]:
    """The local minimum is known only where the contract states it."""
    sure, unsure, rest = select(context, check)
    if sure:
        yield breach(context, sure)
        return
    floor = figures(
        context, rest, "money", "最低工资(?:标准)?[^，]{0,6}[为是（]|最低工资(?:标准)?\\d", "小时"
    )
    wages = figures(
        context, context.text.find(["工资", "薪"]), "money", "月工资|月薪|试用期.{0,3}工资", "最低|扣|绩效"
    )
    if floor and (low := [wage for wage in wages if wage.value < floor[0].value]):
        detail = f"月工资{figure(low[0].value)}元，低于合同所载的最低工资{figure(floor[0].value)}元。"
        yield breach(context, [low[0].sentence, floor[0].sentence], detail)
    else:
        yield from settled(
            context, [*unsure, *rest], bool(floor and wages) or any("低于" in s.text for s in rest)
        )


@computed
def training_bond(context: Context, check: Check) -> Iterator[Verdict]:
    sure, _, rest = select(context, check)
    bonds = [s for s in rest if context.holds("违约金 & no:竞业|保密 & clause:服务期|培训|进修", s)]
    costs = figures(
        context,
        context.text.find(["培训", "学费", "进修", "出资"]),
        "money",
        "培训|学费|进修|出资|费用",
        "违约金|每",
    )
    fixed = figures(context, bonds, "money", "违约金", "每|最[多高]|不超过|为限|上限")
    for penalty in fixed if costs else ():
        shared = context.holds("block:yes:递减|分摊|折算|比例|扣减|折减", penalty.sentence)
        if penalty.value > costs[0].value or (penalty.value == costs[0].value and not shared):
            detail = f"违约金{figure(penalty.value)}元，培训费用{figure(costs[0].value)}元。"
            yield breach(context, [penalty.sentence, costs[0].sentence], detail)
            return
    if sure:
        yield breach(context, sure)
    else:
        yield from settled(context, bonds, any(re.search("递减|分摊|折算|比例", s.text) for s in bonds))


@computed
def part_time(context: Context, check: Check) -> Iterator[Verdict]:
    sure, _, rest = select(context, check)
    if context.holds("(?<!非)全日制(?:用工|劳动)|标准工时"):
        sure, rest = ([s for s in found if context.holds(check.when, s)] for found in (sure, rest))
    limits = {"day": 4, "week": 24}
    worked = [(s, span, stated) for s in (*sure, *rest) for span, _, stated in _hours(s)]
    long = [s for s, span, stated in worked if stated > limits.get(span, stated)]
    cycles = ((s, reading_near(context, s, "days", "结算周期|支付周期")) for s in rest)
    slow = [sentence for sentence, cycle in cycles if cycle and cycle.value > 15]
    for sentence in dict.fromkeys([*sure, *long, *slow]):
        yield breach(context, [sentence])
    yield from settled(
        context, rest, bool(worked) or not any("小时" in s.text and "工作" in s.text for s in rest)
    )


@computed
def late_signing(context: Context, check: Check) -> Iterator[Verdict]:
    if context.holds("(?:本合同|本次)[为系是]?续[签订]|原劳动合同|{side-letter}"):
        return
    for sentence in select(context, check)[0]:
        started = next((day.value for day in quantities.dates(sentence.text) if day.value), None)
        if started and (signed := context.case.signed):
            if signed - started > timedelta(31):
                yield breach(context, [sentence], f"用工始于{started}，签约日为{signed}。")
            else:
                yield from settled(context, [sentence], True)
        elif "年" in sentence.text:
            yield from settled(context, [sentence], False)
