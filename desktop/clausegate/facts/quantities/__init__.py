"""Quantities in a folded, lower-case string, in order, each with its `start` and `end`."""

from clausegate.facts.quantities.interest import Rate, rates
from clausegate.facts.quantities.money import Amount, Share, amounts, shares
from clausegate.facts.quantities.number import Number, numbers
from clausegate.facts.quantities.time import DateRange, Day, Period, Unit, dates, periods, ranges

__all__ = [
    "Amount", "DateRange", "Day", "Number", "Period", "Rate", "Share", "Unit",
    "amounts", "dates", "numbers", "periods", "ranges", "rates", "shares",
]  # fmt: skip
