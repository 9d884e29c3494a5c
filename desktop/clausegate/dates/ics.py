"""Key dates as an iCalendar file (RFC 5545), which Outlook and phone calendars import."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from typing import NamedTuple

from clausegate.dates.counting import Count
from clausegate.domain.deadlines import KIND_NAMES, Deadline
from clausegate.domain.phrase import Language, Phrase

TO_CHECK = Phrase("待核实", "To be checked")


class KeyDate(NamedTuple):
    review: str  # a trace id
    contract: str
    deadline: Deadline
    counted: Count


def name_of(deadline: Deadline, language: Language) -> str:
    """The end of a probation must not read as the end of the contract."""
    kind = KIND_NAMES[deadline.kind].say(language)
    return f"{kind} ({deadline.term})" if deadline.kind == "expiry" and deadline.term else kind


def calendar(dates: Iterable[KeyDate], language: Language) -> bytes:
    """All-day events with a reminder a week ahead. Dates that are not known are left out."""
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//ClauseGate//Key dates//EN"]
    for _, contract, deadline, count in dates:
        if count.day is None:
            continue
        title = f"{name_of(deadline, language)} · {contract} · {deadline.place}"
        title = _escaped(title if count.certain else f"[{TO_CHECK.say(language)}] {title}")
        details = "\n".join((deadline.evidence.quote, *(step.say(language) for step in count.steps)))
        # Without the day in it, so that importing a corrected date can move the event.
        identity = (contract, deadline.kind, deadline.evidence, deadline.term, deadline.count, deadline.event)
        stated = None if deadline.count else deadline.start
        lines += [
            "BEGIN:VEVENT",
            f"UID:{sha256(repr((identity, stated)).encode()).hexdigest()[:32]}@clausegate",
            f"DTSTAMP:{datetime.now(UTC):%Y%m%dT%H%M%SZ}",
            f"DTSTART;VALUE=DATE:{count.day:%Y%m%d}",
            f"DTEND;VALUE=DATE:{count.day + timedelta(1):%Y%m%d}",
            f"SUMMARY:{title}",
            f"DESCRIPTION:{_escaped(details)}",
            "CLASS:PRIVATE",
            "TRANSP:TRANSPARENT",
            *("BEGIN:VALARM", "ACTION:DISPLAY", f"DESCRIPTION:{title}", "TRIGGER:-P7D", "END:VALARM"),
            "END:VEVENT",
        ]
    return b"".join(map(_folded, (*lines, "END:VCALENDAR")))


def _escaped(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f]", " ", re.sub(r"[\\;,]", r"\\\g<0>", text).replace("\n", "\\n"))


def _folded(line: str) -> bytes:
    """At most 75 bytes a line, and never within a character."""
    pieces = re.findall(rb".{1,74}(?![\x80-\xbf])", line.encode(errors="replace"))
    return b"\r\n ".join(pieces) + b"\r\n"
