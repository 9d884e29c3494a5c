"""The one-year loan prime rate on a date: the bundled table, and the rates that the lawyer has added."""

from datetime import date, timedelta
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from clausegate import bundle
from clausegate.store.folders import config_dir, read_json, write_json

_STANDS_FOR = timedelta(days=30)  # the rate is published monthly


class Lpr(NamedTuple):
    percent: Decimal
    known_until: date  # the last publication in the table
    certain: bool  # false if the date is unknown, before the first rate, or past the table's end


class _Table(Struct, frozen=True):
    verified: date
    rates: dict[date, Decimal]


class AddedRates(Struct, frozen=True):
    format: Literal[1]
    rates: dict[date, Decimal]


def lpr_on(day: date | None) -> Lpr:
    """An unknown date gets today's rate."""
    rates = all_rates()
    until = max(_bundled().verified, *rates)
    published = max((when for when in rates if when <= (day or date.today())), default=None)
    certain = day is not None and published is not None and day < until + _STANDS_FOR
    return Lpr(rates[published or min(rates)], until, certain)


def all_rates() -> dict[date, Decimal]:
    return dict(sorted({**_bundled().rates, **added_rates()}.items()))


def added_rates() -> dict[date, Decimal]:
    added = read_json(_path(), AddedRates)
    return added.rates if added else {}


def save_added_rates(rates: dict[date, Decimal]) -> None:
    write_json(_path(), AddedRates(1, rates))


@cache
def _bundled() -> _Table:
    return bundle.load(bundle.DATA / "lpr.yaml", _Table)


def _path() -> Path:
    return config_dir() / "lpr.json"
