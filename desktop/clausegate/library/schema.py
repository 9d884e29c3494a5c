"""The format of a checklist. docs/checks.md explains each field."""

from decimal import Decimal
from typing import Literal

from msgspec import Struct

from clausegate.domain.review import Severity

Shape = Literal["required", "forbidden", "limit", "question", "computed"]
Measure = Literal["hours", "days", "months", "years", "percent", "yearly-rate", "money"]
Vocabulary = dict[str, tuple[str, ...]]


class Limit(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """`max` and `min` are themselves allowed. A `position` takes the limits from the lawyer's profile."""

    measure: Measure
    near: str = ""
    max: Decimal | None = None
    min: Decimal | None = None
    position: str = ""


class Examples(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    client: str = ""
    fire: tuple[str, ...] = ()
    quiet: tuple[str, ...] = ()
    unsure: tuple[str, ...] = ()


class Check(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    id: str
    question: str
    title: str = ""
    shape: Shape = "question"
    severity: Severity | dict[str, Severity] = "medium"

    roles: tuple[str, ...] = ()
    protects: str = ""
    when: str = ""
    portable: bool = False

    look: tuple[str, ...] = ()
    headings: tuple[str, ...] = ()
    topic: str = ""

    match: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    doubt: tuple[str, ...] = ()
    elements: dict[str, str] = {}
    limit: Limit | None = None
    compute: str = ""

    advice: str | dict[str, str] = ""
    wording: str = ""
    fallback: str = ""
    note: str = ""
    redline: bool = False
    basis: dict[str, str] = {}
    examples: Examples = Examples()

    @property
    def severities(self) -> list[Severity]:
        """For any role."""
        return list(self.severity.values()) if isinstance(self.severity, dict) else [self.severity]


class Checklist(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pack: str
    group: str
    checks: tuple[Check, ...]
    skill: str = ""
    negotiable: bool = True
    borrows: tuple[str, ...] = ()
    skips: tuple[str, ...] = ()
    words: Vocabulary = {}
