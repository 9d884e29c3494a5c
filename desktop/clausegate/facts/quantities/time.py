"""Lengths of time, dates and date ranges."""

from calendar import monthrange
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from clausegate.domain.numerals import parse_number
from clausegate.facts.patterns import CACHED, after, before, pattern
from clausegate.facts.quantities.number import GAP, Number, numbers

Unit = Literal["hour", "day", "working-day", "week", "month", "year"]

_UNITS: dict[str, Unit] = {
    "hour": "hour",
    "working": "working-day",
    "day": "day",
    "year": "year",
    "week": "week",
    "month": "month",
    "quarter": "month",
}
_UNIT = (
    rf"{GAP}(?P<each>个)?(?P<half>半)?-?(?:(?:full|consecutive|successive|additional|calendar|clear) )*"
    r"(?:(?P<hour>(?:工作)?小时|(?:business |working )?hours?\b)"
    r"|(?P<working>(?:工作|营业|交易|银行工作)[日天]|(?:business|working|banking)[ -]days?\b)"
    r"|(?P<day>(?:自然|日历|公历)?[日天](?![元常])|days?\b)"
    r"|(?P<year>(?:周|整|自然|日历)?年(?![度级份])|(?:contract )?years?\b)"
    r"|(?P<week>周(?![岁期年])|星期|weeks?\b)"
    r"|(?P<month>(?:自然|日历|整)?月(?!份)|months?\b)|(?P<quarter>季度))"
)
_NOT_A_LENGTH = r"(?:第|[上下同]|任何?|某)[\s_【\[]*"
_DAY_OF_MONTH = r"(?:(?<!个)月|每个月|[下上]一?个月|月份)的?[\s_【\[]*(?:\d+ ?[日号]?[至到~—-])?"
_HOURS = {"hour": Decimal(1), "day": Decimal(24), "working-day": Decimal("33.6"), "week": Decimal(168)}

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_PAD = r"[\s_【】\[\]]{0,8}"
_SMALL = r"[0-9]{1,2}|[一二三四五六七八九十]{1,3}"
_MONTH_DAY = rf"(?P<m>{_SMALL}){_PAD}月{_PAD}(?P<d>{_SMALL}){_PAD}[日号]"
_MONTH = (
    r"\b(?P<m>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_YEAR = r"(?P<y>(?:19|20)[0-9]{2})"
_NTH = r"(?P<d>[0-9]{1,2}) ?(?:st|nd|rd|th)?"
_CHINESE_DATE = (
    rf"(?P<y>(?:19|20)[0-9]{{2}}|[一二][〇零○o0一二三四五六七八九]{{3}}){_PAD}年{_PAD}{_MONTH_DAY}"
)
_NUMERIC_DATES = (
    rf"(?<![0-9a-z./]){_YEAR}(?P<s>[-/.])(?P<m>[0-9]{{1,2}})(?P=s)(?P<d>[0-9]{{1,2}})(?![0-9])",
    rf"(?<![0-9./])(?P<m>[0-9]{{1,2}})/(?P<d>[0-9]{{1,2}})/{_YEAR}(?![0-9])(?P<either>)",
)
_ENGLISH_DATES = (
    rf"{_MONTH} +{_NTH}(?:, *| +){_YEAR}\b",
    rf"\b(?<!page ){_NTH}(?: day)?(?: of)?[ -]+{_MONTH},?[ -]+{_YEAR}\b",
)
_UNTIL = (
    r"[\s_】\]]*(?:[0-9零]{1,2}[时点:：]0*)?(?:（含[^）]{0,4}）|\([^)]{0,30}\))?\s*"
    r"(?:(?:[^\W\d至到]{1,3}之?日)?起|开始|始)?(?:生效|计算|算)?[，,]?\s*"
    r"(?:[一-鿿]{0,2}[至到]|[~～—–－-]+|截止|[止终]于|(?<=起，)(?=[^，。]{8,12}止)|to|through|until|till"
    r"|and (?:ending|ends|expiring|expires|continuing|continues|"
    r"shall (?:end|expire|continue|terminate))(?: on| until| through)?|(?P<and>and))"
    r"(?: and including)?[\s_【\[]*"
)


class Period(Struct, frozen=True):
    start: int
    end: int
    count: Decimal
    unit: Unit

    @property
    def days(self) -> Decimal:
        """A month is 30 days, and twelve of them are 365."""
        if self.unit in _HOURS:
            return self.count * _HOURS[self.unit] / 24
        years, months = divmod(self.months, 12)
        return years * 365 + months * 30

    @property
    def months(self) -> Decimal:
        if self.unit not in _HOURS:
            return self.count * 12 if self.unit == "year" else self.count
        years, days = divmod(self.days, 365)
        return years * 12 + min(days / 30, Decimal(12))


class Day(Struct, frozen=True):
    """`value` is None for a date that no calendar has."""

    start: int
    end: int
    value: date | None


class DateRange(Struct, frozen=True):
    """Both ends count. `last` is before `first` where the contract has them the wrong way round."""

    start: int
    end: int
    first: date
    last: date

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    @property
    def months(self) -> Decimal:
        whole = (self.last.year - self.first.year) * 12 + self.last.month - self.first.month
        if self.last.day == monthrange(self.last.year, self.last.month)[1]:
            if self.first.day == 1:
                return Decimal(whole + 1)
            if self.first.day > self.last.day:
                return Decimal(whole)
        return whole + Decimal(self.last.day + 1 - self.first.day) / 31


@lru_cache(CACHED)
def periods(text: str) -> tuple[Period, ...]:
    if not pattern("[日天周月年时期季]|day|week|month|year|hour|net").search(text):
        return ()
    found: list[Period] = []
    for number in numbers(text):
        if not (period := _period(text, number)):
            continue
        last = found[-1] if found else None
        joint = text[last.end : period.start] if last else "?"
        months = period.unit == "month" and period.count < 12
        if last and last.unit == "year" and months and joint in ("", "零", "又", " and "):
            found[-1] = Period(last.start, period.end, last.months + period.count, "month")
        else:
            found.append(period)
    if "半" in text:
        for half in pattern(
            "(?<![上下个年])半个?(?:(?P<year>年)(?!度)|(?P<month>月)|(?P<day>天)|(?P<hour>小时))"
        ).finditer(text):
            found.append(Period(*half.span(), Decimal("0.5"), _UNITS[half.lastgroup or ""]))
    return tuple(sorted(found, key=lambda period: period.start))


@lru_cache(CACHED)
def dates(text: str) -> tuple[Day, ...]:
    """A date with slashes is read month first, unless only day first is possible."""
    forms = [_CHINESE_DATE] if "年" in text else []
    if "20" in text or "19" in text:
        forms += _NUMERIC_DATES + (_ENGLISH_DATES if pattern("[a-z]{3}").search(text) else ())
    found = []
    for form in forms:
        for match in pattern(form).finditer(text):
            value = _date(match["y"], match["m"], match["d"])
            if not value and "either" in match.groupdict():
                value = _date(match["y"], match["d"], match["m"])
            found.append(Day(*match.span(), value))
    return tuple(sorted(found, key=lambda day: day.start))


@lru_cache(CACHED)
def ranges(text: str) -> tuple[DateRange, ...]:
    """The second date may leave out its year. A range with an impossible date is left out."""
    starts = {day.start: day for day in dates(text)}
    found = []
    for day in starts.values():
        link = after(_UNTIL, text, day.end)
        if not day.value or not link or (link["and"] and not before("between ", text, day.start)):
            continue
        if (second := starts.get(link.end())) and second.value:
            found.append(DateRange(day.start, second.end, day.value, second.value))
        elif short := after(f"(?:[同当]年|(?P<next>次年))?{_MONTH_DAY}", text, link.end()):
            year = day.value.year + bool(short["next"])
            if last := _date(str(year), short["m"], short["d"]):
                found.append(DateRange(day.start, short.end(), day.value, last))
    return tuple(found)


def _period(text: str, number: Number) -> Period | None:
    match = after(_UNIT, text, number.end)
    if (
        not match
        and before(r"\bnet[ -]?", text, number.start)
        and not after(r" ?(?:%|per ?cent)", text, number.end)
    ):
        return Period(number.start, number.end, number.value, "day") if number.value <= 180 else None
    if not match:
        return None
    days_after = match.lastgroup in ("day", "working") and before("[后起]的?第", text, number.start, 6)
    if before(_NOT_A_LENGTH, text, number.start, 6) and not days_after:
        return None
    name = match.lastgroup or ""
    unit, count, end = _UNITS[name], number.value, match.end()
    if unit == "year" and (count > 100 or after(r"期.{0,8}(?:利率|lpr)|[\s_]*\d+[\s_]*月", text, end)):
        return None
    if (
        name == "day"
        and match[name] == "日"
        and not match["each"]
        and before(_DAY_OF_MONTH, text, number.start)
    ):
        return None
    if match["month"] == "月" and not match["each"] and count <= 12 and not after("内|的?[租工]", text, end):
        return None
    if match["half"]:
        count += Decimal("0.5")
    elif unit == "year" and text[end : end + 1] == "半":
        count, end = count + Decimal("0.5"), end + 1
    return Period(number.start, end, count * 3 if name == "quarter" else count, unit)


def _date(year: str, month: str, day: str) -> date | None:
    named = _MONTHS.index(month[:3]) + 1 if month[:3] in _MONTHS else None
    parts = (parse_number(year.replace("o", "0")), named or parse_number(month), parse_number(day))
    try:
        return date(*(int(part or 0) for part in parts))
    except ValueError:
        return None
