"""A date that a contract fixes, as the contract puts it. `dates.counting` works out the day."""

from datetime import date
from typing import Literal

from msgspec import Struct

from clausegate.domain.document import Evidence
from clausegate.domain.phrase import Phrase

Kind = Literal["expiry", "renewal", "notice", "payment", "delivery", "inspection", "guarantee", "warranty"]
Unit = Literal["day", "working-day", "week", "month", "year"]

KIND_NAMES: dict[Kind, Phrase] = {
    "expiry": Phrase("到期", "Expiry"),
    "renewal": Phrase("续约", "Renewal"),
    "notice": Phrase("通知", "Notice"),
    "payment": Phrase("付款", "Payment"),
    "delivery": Phrase("交付", "Delivery"),
    "inspection": Phrase("验收", "Inspection"),
    "guarantee": Phrase("保证期间", "Guarantee"),
    "warranty": Phrase("质保", "Warranty"),
}


class Deadline(Struct, frozen=True, omit_defaults=True):
    """`count` units after its start, or before it if negative. With no count, `start` is the day itself."""

    kind: Kind
    evidence: Evidence
    start: date | None = None
    count: int = 0
    unit: Unit = "day"
    event: str = ""  # what the period runs from, in the contract's words
    term: str = ""  # the name of the term that ends on this day, if it is one
    window: bool = False  # "within 30 days before": the day is the first to act, not the last
    after: "Deadline | None" = None  # the term whose end is the event
    place: str = ""
    key: str = ""  # where `Review.events` holds the day of the event; "" if the contract gives it
    civil_code: bool = True  # false where another law, or the contract's own definition, counts the days
    disputed: bool = False  # a finding says that the dates of this clause disagree
