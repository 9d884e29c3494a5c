"""Comparing one spelling of a name with another."""

from difflib import SequenceMatcher

from msgspec import Struct

from clausegate.checks.computed.mechanical.verdicts import conflict
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict
from clausegate.domain.document import Evidence
from clausegate.facts.patterns import pattern


class Name(Struct, frozen=True):
    """`key` is the name without the spacing, case and brackets that do not matter."""

    key: str
    place: Evidence
    labels: frozenset[str] = frozenset()


def key_of(name: str) -> str:
    return pattern(r"[\W_]").sub("", name.lower())


def changes(first: str, second: str) -> int:
    """How many characters must change to make one name the other."""
    steps = SequenceMatcher(None, first, second, False).get_opcodes()
    return sum(max(b - a, d - c) for step, a, b, c, d in steps if step != "equal")


def differs(context: Context, first: Name, later: Name) -> Verdict:
    one, other = first.place.quote, later.place.quote
    return conflict(
        context,
        [later.place, first.place],
        f"当事人名称前作“{one}”，此处却作“{other}”。",
        f"The party is named “{one}”, but here “{other}”.",
    )
