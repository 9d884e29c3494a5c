"""What a check concludes, before it is put into words for one client."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import TYPE_CHECKING

from msgspec import Struct

from clausegate.domain.document import Evidence
from clausegate.domain.review import Edit, Outcome, Severity

if TYPE_CHECKING:
    from clausegate.checks.context import Context
    from clausegate.library.schema import Check


class Verdict(Struct, frozen=True):
    """`detail` states what was found (定金96,000元，占总价30%) and opens the advice."""

    outcome: Outcome
    evidence: tuple[Evidence, ...] = ()
    detail: str = ""
    values: dict[str, str] = {}  # for the {placeholders} in the check's texts
    severity: Severity | None = None  # in place of the check's own
    edits: tuple[Edit, ...] = ()
    minor: bool = False  # stays in the checklist, such as a question that only a blank leaves open
    suspected: Outcome | None = None  # what it would be, but for an unread page or an unknown role


Computation = Callable[["Context", "Check"], Iterable[Verdict]]
"""Each risk becomes a finding of its own. No verdict at all means `not_applicable`."""

_COMPUTATIONS: dict[str, Computation] = {}
_PACKAGE = "clausegate.checks.computed."


def computed(function: Computation) -> Computation:
    """Lets a checklist name this function. Nothing else can be run from data."""
    _COMPUTATIONS[f"{function.__module__}.{function.__name__}"] = function
    return function


def computation(name: str) -> Computation:
    import_module(_PACKAGE + name.rpartition(".")[0])
    return _COMPUTATIONS[_PACKAGE + name]
