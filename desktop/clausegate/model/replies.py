"""The forms that a model fills in. Nothing in them is believed until vetting.py has been over it."""

from typing import Literal

from msgspec import Struct

from clausegate.domain.review import Severity


class Quote(Struct, frozen=True):
    block: int
    text: str


class Change(Struct, frozen=True):
    block: int
    old: str  # "" adds a paragraph after the block
    new: str


class Point(Struct, frozen=True):
    severity: Severity
    title: str
    advice: str
    quotes: tuple[Quote, ...]
    check: str = ""
    citations: tuple[str, ...] = ()
    wording: str = ""
    fallback: str = ""
    edits: tuple[Change, ...] = ()


class Opinion(Struct, frozen=True):
    check: str
    outcome: Literal["satisfied", "risk", "missing", "not_applicable", "needs_lawyer", "elsewhere"]
    reason: str = ""
    quote: str = ""


class Reading(Struct, frozen=True):
    answers: tuple[Opinion, ...]
    findings: tuple[Point, ...]


class Draft(Struct, frozen=True):
    text: str
    citations: tuple[str, ...] = ()
    wording: str = ""
    edits: tuple[Change, ...] = ()


class Greeting(Struct, frozen=True):
    ok: bool
