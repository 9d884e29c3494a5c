"""What a gate found, and what each mode does with it."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from clausegate.domain.phrase import SILENT, Phrase

GateId = Literal["profile", "stance", "reading", "route", "coverage", "quote", "basis", "scope", "disclosure"]
Mode = Literal["strict", "warning"]
Release = Literal["deliver", "warn", "blocked"]

ALWAYS_BLOCKING: frozenset[GateId] = frozenset({"profile", "stance"})


class GateResult(Struct, frozen=True):
    id: GateId
    name: Phrase
    rule: Phrase
    passed: bool
    result: Phrase
    remedy: Phrase = SILENT
    subjects: tuple[str, ...] = ()  # ids of the questions, checkpoints or findings at fault


def release(gates: Iterable[GateResult], mode: Mode) -> Release:
    """In warning mode a failed `disclosure` still withholds the other side's copy."""
    failed = {gate.id for gate in gates if not gate.passed}
    if not failed:
        return "deliver"
    return "blocked" if mode == "strict" or failed & ALWAYS_BLOCKING else "warn"
