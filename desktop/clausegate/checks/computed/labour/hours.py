"""Working hours, overtime rates and the limits of part-time work."""

import re
from collections.abc import Iterator
from decimal import Decimal

from clausegate.checks.computed.labour.figures import (
    breach,
    monthly_wage,
    phrases,
    portions,
    settled,
    times,
)
from clausegate.checks.context import Context
from clausegate.checks.limits import figure, reading_near, readings
from clausegate.checks.shapes import select
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.numerals import parse_number
from clausegate.facts import quantities
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check

_DAY_RATES = {
    "节假日|休假日|法定假|法定节|国定假|春节|国庆|元旦|五一|中秋|清明|端午|过节": ("法定休假日", 300),
    "休息日|周末|双休日|公休日|周六|周日": ("休息日", 200),
    "工作日|平时|平日|延时|延长|加点|下班后": ("工作日", 150),
}
_EVERY = {
    "day": "每个?(?:工作)?[日天班]|一天|日工作",
    "week": "每个?(?:周|星期)|一周|周工",
    "month": "每个?月|月累计|全月",
}
_CLOCK = r"(\d{1,2}|[一二两三四五六七八九十]{1,3})[:：点时](\d\d)?分?"
_IN_A_MONTH = {"day": Decimal("21.75"), "week": Decimal("4.35"), "month": Decimal(1)}
_SPAN = {"day": "每日", "week": "每周", "month": "每月"}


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
    shifts = re.findall(f"{_CLOCK}(?:上班)?[至到—~-]+(下午|晚[上间]?|当日|次日)?{_CLOCK}", text)
    if len(shifts) != 1 or "加班" in text:
        return None
    hour, minute, _, last_hour, last_minute = (parse_number(part) or Decimal() for part in shifts[0])
    length = last_hour - hour + (last_minute - minute) / 60
    breaks = (p.count for p in quantities.periods(text) if p.unit == "hour" and p.count <= 3)
    return length + 12 * (length <= 0 or (last_hour < 12 and "晚" in shifts[0][2])) - (sum(breaks) or 2)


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
            elif overtime and stated * _IN_A_MONTH[span] > 36 and _routine(sentence):
                faults.append(f"{_SPAN[span]}加班{figure(stated)}小时，每月将超过36小时")
        if faults:
            yield breach(context, [sentence], f"约定{'、'.join(faults)}。")
    yield from settled(context, located, read)


def _routine(sentence: Sentence) -> bool:
    """Whether the hours are worked as a rule, rather than being the most allowed."""
    return not re.search("超过|最[多长]|至多|以内|为限|上限|可|特殊|临时|每月", sentence.text)


def _working_days(sentence: Sentence) -> Decimal:
    days = re.search(r"(?:[每一]周(?:工作|上班|出勤|上|干)?|做|上)([5-7五六七])[天日休]", sentence.text)
    return (days and "加班" not in sentence.text and parse_number(days[1])) or Decimal()


@computed
def overtime_rates(context: Context, check: Check) -> Iterator[Verdict]:
    located = [
        s for s in context.locate(check) if re.search("工资|薪|加班费|报酬|支付|计[发酬]|钱|倍", s.text)
    ]
    wage = full.value if located and (full := monthly_wage(context)) else None
    read = False
    for sentence in located:
        if re.search("年休假|年假|病假|旷工|不上班|未出勤", sentence.text):
            continue
        rates = list(_overtime_rates(sentence.text, wage))
        read = read or bool(rates)
        if short := [f"{day}加班按{figure(paid)}%计，法定为{due}%" for day, due, paid in rates if paid < due]:
            yield breach(context, [sentence], f"{'；'.join(short)}。")
    yield from settled(context, [s for s in located if "加班" in s.text], read)


def _flat_rates(phrase: str, wage: Decimal | None) -> list[Decimal]:
    """Sums paid by the hour, as percentages of the hourly wage."""
    if (
        not wage
        or not re.search("每个?小时|/小?时|一小时", phrase)
        or re.search("基数|折[合算]|补[贴助]|津贴", phrase)
    ):
        return []
    return [round(paid.value * 800 * _IN_A_MONTH["day"] / wage, 0) for paid in readings(phrase, "money")]


def _overtime_rates(text: str, wage: Decimal | None) -> Iterator[tuple[str, int, Decimal]]:
    """Pairs each kind of day with the rate that follows it, or with its own where they are listed in turn."""
    days: list[tuple[str, int]] = []
    for phrase in phrases(text, "，"):
        cues = sorted((m.start(), day) for cue, day in _DAY_RATES.items() if (m := re.search(cue, phrase)))
        days += (day for _, day in cues if day not in days)
        rates = [*portions(phrase), *(multiple * 100 for multiple in times(phrase))]
        rates = rates or _flat_rates(phrase, wage)
        if re.search(
            "(?<!不)(?<!不得)(?:按照?|与)[^，的]{0,3}(?:正常|平时|平日|日常|原)[^，的]{0,5}(?:工资|时薪)(?:标准)?(?:计|支付|发|相同)",
            phrase,
        ):
            rates, days = rates or [Decimal(100)], [day for day in days if day[1] > 150] or days
        if not rates or re.search("基数[为按是]|为[^，]{0,8}基数$|另[行外]?加|额外|加发|不得按|不按", phrase):
            continue
        if (
            not days
            and "加班" in text[: text.find(phrase) + len(phrase)]
            and re.search("一律|统一|均|加班费|加班工资|倍|小时|时薪", phrase)
        ):
            days = (
                [("", 150)]
                if len(rates) > 1 or rates[0] < 150 or not re.search("一律|统一", phrase)
                else [("法定休假日", 300)]
            )
        if re.search("加点|延长|工作|班|出勤|[在到上]岗|干活", text):
            paid = rates if len(rates) == len(days) else [max(rates)] * len(days)
            yield from ((day, due, rate) for (day, due), rate in zip(days, paid, strict=True))
        days = []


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
