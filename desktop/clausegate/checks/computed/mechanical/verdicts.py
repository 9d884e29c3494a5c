"""How a mechanical check words what it found."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Protocol

from msgspec.structs import replace

from clausegate.checks.context import Context
from clausegate.checks.shapes import SHOWN
from clausegate.checks.verdict import Verdict
from clausegate.domain.document import Evidence
from clausegate.domain.review import Severity
from clausegate.facts.text import Sentence

_MOST_RISKS = 20
_MOST_QUOTED = 6


class Span(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


def place(context: Context, sentence: Sentence, span: Span) -> Evidence:
    return context.text.evidence(sentence, span.start, span.end)


def figure(value: Decimal) -> str:
    """To the fen, as accounts are kept: 96,000 and 36.50."""
    return f"{value:,.2f}".removesuffix(".00")


def percent(value: Decimal) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".") + "%"


def conflict(
    context: Context, places: Iterable[Evidence], zh: str, en: str, severity: Severity | None = None
) -> Verdict:
    """In a scan the fault may be the recognition's, so the lawyer is asked to look at the page."""
    evidence = tuple(dict.fromkeys(places))
    if any(context.document.blocks[quoted.block].ocr for quoted in evidence):
        return doubt(
            context, evidence, zh + "此处文字由识别得来，请对照原件。", en + " Compare with the scanned page."
        )
    return Verdict("risk", evidence, context.say(zh, en), quoting(context, evidence), severity)


def quoting(context: Context, places: Iterable[Evidence]) -> dict[str, str]:
    """Fills {quoted} in a check's note, which tells the other side only what its own draft says."""
    quotes = list(dict.fromkeys(f"“{place.quote[:40].strip()}”" for place in places))[:_MOST_QUOTED]
    return {"quoted": context.say("、", ", ").join(quotes)}


def doubt(context: Context, places: Iterable[Evidence], zh: str, en: str, *, minor: bool = False) -> Verdict:
    return Verdict("needs_lawyer", tuple(places), context.say(zh, en), minor=minor)


def agreed(*places: Evidence) -> Verdict:
    return Verdict("satisfied", places)


def summary(context: Context, verdicts: Iterable[Verdict], *, once: bool = False) -> Iterator[Verdict]:
    """Each fault, and one line for all that was compared and found in order.

    One wrong figure may upset several comparisons. With `once`, only the first reports it.
    """
    faults: dict[str, Verdict] = {}
    sound: list[Verdict] = []
    for verdict in verdicts:
        if verdict.outcome == "satisfied":
            sound.append(verdict)
        elif not (once and _blamed(verdict, faults.values())):
            same = faults.get(verdict.detail)
            faults[verdict.detail] = _joined(context, [same, verdict], verdict.detail) if same else verdict
    found = sorted(faults.values(), key=lambda verdict: verdict.outcome != "risk")
    yield from found[:_MOST_RISKS]
    if rest := found[_MOST_RISKS:]:
        yield _joined(context, rest, context.say("", " ").join(verdict.detail for verdict in rest))
    if sound:
        detail = context.say(f"已核对{len(sound)}处。", f"Places compared: {len(sound)}.")
        yield Verdict(
            "satisfied", tuple(e for verdict in sound[:SHOWN] for e in verdict.evidence[:2]), detail
        )


def _blamed(verdict: Verdict, faults: Iterable[Verdict]) -> bool:
    earlier = (quoted for fault in faults if fault.outcome == "risk" for quoted in fault.evidence)
    return any(verdict.evidence[0].overlaps(quoted) for quoted in earlier)


def _joined(context: Context, verdicts: list[Verdict], detail: str) -> Verdict:
    evidence = tuple(dict.fromkeys(quoted for verdict in verdicts for quoted in verdict.evidence))
    edits = tuple(edit for verdict in verdicts for edit in verdict.edits)
    return replace(
        verdicts[0], evidence=evidence, detail=detail, values=quoting(context, evidence), edits=edits
    )
