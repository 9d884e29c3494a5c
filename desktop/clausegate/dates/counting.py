"""Counts a period by articles 200 to 204 of the Civil Code, and says how."""

from calendar import monthrange
from datetime import date, timedelta
from functools import cache

from holidays.countries.china import China, ChinaStaticHolidays
from msgspec import Struct

from clausegate.domain.deadlines import Deadline, Unit
from clausegate.domain.phrase import Phrase

_DAY = timedelta(1)
_UNITS: dict[Unit, Phrase] = {
    "day": Phrase("日", "day"),
    "working-day": Phrase("个工作日", "working day"),
    "week": Phrase("周", "week"),
    "month": Phrase("个月", "month"),
    "year": Phrase("年", "year"),
}
_DISPUTED = Phrase(
    "本条的日期或期限相互矛盾，请先处理相关审查意见。",
    "The dates of this clause disagree: see the finding on it first.",
)
_OTHER_RULES = Phrase(
    "工作日和休假日应按合同的定义或其准据法确定，此处未计入。",
    "Working days and holidays follow the contract's own definition or governing law, and are not counted.",
)


class Count(Struct, frozen=True):
    day: date | None
    steps: tuple[Phrase, ...]
    certain: bool = False


def count(deadline: Deadline) -> Count:
    counted = _count(deadline)
    return Count(counted.day, (*counted.steps, _DISPUTED)) if deadline.disputed else counted


def _count(deadline: Deadline) -> Count:
    start, steps, certain = _start(deadline)
    if start is None:
        return Count(None, (*steps, _waiting(deadline)))
    if not deadline.count:
        return Count(start, (Phrase("合同写明的日期。", "The contract states this date."),), True)
    if deadline.unit == "working-day" and not deadline.civil_code:
        return Count(None, (*steps, _OTHER_RULES))
    try:
        day = _shifted(start, deadline.count, deadline.unit)
    except _NoCalendar as missing:
        return Count(
            None, (*steps, _no_calendar(missing.args[0], "无法计算工作日", "working days cannot be counted"))
        )
    steps.append(_sum(deadline, start, day))
    if deadline.window:
        steps.append(Phrase(f"应在该日至 {start} 之间办理。", f"The time to act runs from then to {start}."))
    if deadline.term:
        early = day - _DAY
        steps.append(
            Phrase(f"如当事人约定首日计入，则为 {early}。", f"If the first day is meant to count: {early}.")
        )
    if deadline.count < 0:
        return Count(day, tuple(steps), certain)
    if not deadline.civil_code:
        return Count(day, (*steps, _OTHER_RULES))
    try:
        last = day if _working(day) else _shifted(day, 1, "working-day")
    except _NoCalendar as missing:
        return Count(
            day, (*steps, _no_calendar(missing.args[0], "未作顺延", "the day was not moved for a holiday"))
        )
    if last != day:
        zh = f"{day} 是休假日，顺延至 {last}（民法典第203条）。"
        steps.append(Phrase(zh, f"{day} is a rest day, so the period ends on {last} (Civil Code art. 203)."))
    return Count(last, tuple(steps), certain)


def _start(deadline: Deadline) -> tuple[date | None, list[Phrase], bool]:
    term = deadline.after
    if term is None:
        return deadline.start, [], True
    end = count(term)
    if end.day is None:
        return None, [], False
    day, zh, en = end.day, "届满日", "The end of the term"
    if deadline.count < 0 and term.count and term.start and term.unit != "working-day":
        # A late notice is the costly mistake, so it is counted from the earliest reading of the term.
        day = _shifted(term.start, term.count, term.unit) - _DAY
        zh, en = "届满日按最早的理解", "The end of the term, on its earliest reading,"
    return day, [Phrase(f"{zh}为 {day}（{term.place}）。", f"{en} is {day} ({term.place}).")], end.certain


def _length(deadline: Deadline) -> Phrase:
    number, unit = abs(deadline.count), _UNITS[deadline.unit]
    return Phrase(f"{number}{unit.zh}", f"{number} {unit.en}{'s' * (number != 1)}")


def _waiting(deadline: Deadline) -> Phrase:
    length, back = _length(deadline), deadline.count < 0
    if not deadline.event:
        return Phrase(
            f"为期{length.zh}，未找到起算日。", f"It runs for {length.en}; its start was not located."
        )
    return Phrase(
        f"“{deadline.event}”{'前' if back else '后'}{length.zh}；该日期未知，无法计算。",
        f"{length.en} {'before' if back else 'after'} “{deadline.event}”, whose date is not known.",
    )


def _sum(deadline: Deadline, start: date, day: date) -> Phrase:
    length = _length(deadline)
    zh, en = (
        (f"{start}（{deadline.event}）", f"{start} ({deadline.event})") if deadline.event else (start, start)
    )
    if deadline.count < 0:
        return Phrase(
            f"{zh} 之前{length.zh}为 {day}；倒算的期限遇休假日不向后顺延。",
            f"{length.en} before {en} is {day}. A day counted backwards is not put off by a holiday.",
        )
    articles = "201、202" if deadline.unit in ("month", "year") else "201"
    law = (f"（民法典第{articles}条）", f" (Civil Code art. {articles.replace('、', ', ')})")
    law = law if deadline.civil_code else ("", "")
    return Phrase(
        f"自 {zh} 的次日起算{length.zh}，至 {day}{law[0]}。",
        f"{length.en} from {en}, that day not counted, end on {day}{law[1]}.",
    )


def _no_calendar(year: int, zh: str, en: str) -> Phrase:
    return Phrase(f"尚无{year}年的放假安排，{zh}。", f"The holidays of {year} are not known, so {en}.")


def _shifted(day: date, number: int, unit: Unit) -> date:
    if unit == "working-day":
        step = _DAY if number > 0 else -_DAY
        for _ in range(abs(number)):
            day += step
            while not _working(day):
                day += step
        return day
    if unit in ("day", "week"):
        return day + timedelta(number * (7 if unit == "week" else 1))
    year, month = divmod(day.year * 12 + day.month - 1 + number * (12 if unit == "year" else 1), 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


class _NoCalendar(Exception):
    """Its argument is the year."""


def _working(day: date) -> bool:
    """The library guesses at years whose arrangement it lacks. A New Year's break can start in December."""
    for year in (day.year, (day + 3 * _DAY).year):
        if year not in ChinaStaticHolidays.special_public_holidays:
            raise _NoCalendar(year)
    return _calendar(day.year).is_working_day(day)


@cache
def _calendar(year: int) -> China:
    return China(years=(year, year + 1))  # type: ignore[no-untyped-call]
