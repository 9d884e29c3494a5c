"""What the Chinese and English readers of deadlines share."""

import re
from datetime import date

from clausegate.domain.deadlines import Kind, Unit
from clausegate.facts import quantities
from clausegate.facts.quantities import Day, Period


def length(period: Period) -> tuple[int, Unit] | None:
    """None for hours, and for fractions that are no whole number of months."""
    count, unit = period.count, period.unit
    if unit == "year" and count % 1:
        count, unit = count * 12, "month"
    return None if unit == "hour" or count % 1 or not 0 < period.days < 40_000 else (int(count), unit)


def stated_days(text: str) -> list[tuple[Day, date]]:
    """Not 03/04/2026, which is March to some and April to others."""
    return [
        (day, day.value)
        for day in quantities.dates(text)
        if day.value
        and 1900 < day.value.year < 2200
        and not (re.match(r"\d\d?/", text[day.start :]) and day.value.month != day.value.day <= 12)
    ]


def day_filling(words: str) -> date | None:
    """The date, if these words are one and no more."""
    return next(
        (value for day, value in stated_days(words) if day.end - day.start >= len(words.strip())), None
    )


def kind_of(verbs: re.Pattern[str], text: str, *, last: bool = False) -> Kind | None:
    """By the first of the verbs, or the last. The pattern's groups are named for kinds."""
    found = [match.lastgroup for match in verbs.finditer(text)]
    kinds: tuple[Kind, ...] = ("payment", "delivery", "inspection")
    return next((kind for kind in kinds if found and kind == found[-last]), None)
