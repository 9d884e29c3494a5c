"""Stands placeholders in for private values on the way out, and puts the values back in the reply."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any, TypeVar

import msgspec

from clausegate.documents.fold import fold
from clausegate.domain.review import Intake
from clausegate.model.private import names_of, private_values

T = TypeVar("T")

_PLACEHOLDER = re.compile(r"[\[【]((?:NAME|ID|PHONE|ADDRESS|EMAIL|ACCOUNT|TERM)_\d+)[\]】]")


class Mask:
    """Each spelling of a value has a placeholder of its own, so that a quotation comes back verbatim.

    With no values it hides nothing.
    """

    def __init__(self, values: Iterable[tuple[str, str]] = ()) -> None:
        self._kinds: dict[str, str] = {}
        self._counts: Counter[str] = Counter()
        self._placeholders: dict[str, str] = {}
        self.hidden: dict[str, str] = {}  # values by placeholder, of all that has been masked so far
        for kind, value in values:
            self._kinds.setdefault(_key(value), kind)
        self._kinds.pop("", None)
        longest_first = sorted(self._kinds, key=len, reverse=True)
        self._patterns = [(self._kinds[key], re.compile(_pattern(key), re.I)) for key in longest_first]

    def hide(self, text: str) -> str:
        folded, pieces, position = fold(text), [], 0
        spans = [(m.start(), -m.end(), kind) for kind, p in self._patterns for m in p.finditer(folded)]
        for start, negative_end, kind in sorted(spans):
            if -negative_end > position:  # where two values overlap, both are covered
                start = max(start, position)
                pieces += [text[position:start], self._placeholder(kind, text[start:-negative_end])]
                position = -negative_end
        return "".join(pieces) + text[position:]

    def restore(self, reply: T) -> T:
        """In every string of a reply. A placeholder that the model made up stays as it is."""

        def restored(value: Any) -> Any:
            if isinstance(value, str):
                return _PLACEHOLDER.sub(lambda m: self.hidden.get(f"[{m[1]}]", m[0]), value)
            if isinstance(value, dict):
                return {name: restored(item) for name, item in value.items()}
            return list(map(restored, value)) if isinstance(value, list | tuple) else value

        return msgspec.convert(restored(msgspec.to_builtins(reply)), type(reply))

    def _placeholder(self, kind: str, value: str) -> str:
        if value not in self._placeholders:
            self._counts[kind] += 1
            self._placeholders[value] = f"[{kind}_{self._counts[kind]}]"
            self.hidden[self._placeholders[value]] = value
        return self._placeholders[value]


def mask_for(intake: Intake, terms: Iterable[str] = (), more: str = "") -> Mask:
    """Of the whole contract, whichever passage is sent. `more` is any other text that goes with it."""
    text = "\n".join((*(block.text for block in intake.document.blocks), more))
    names = (("NAME", name) for party in intake.parties for name in sorted(names_of(party)))
    lookalikes = (match[0] for match in _PLACEHOLDER.finditer(text))
    return Mask((*names, *private_values(fold(text)), *(("TERM", term) for term in (*terms, *lookalikes))))


def _key(value: str) -> str:
    return "".join(fold(value).lower().split())


def _pattern(key: str) -> str:
    """However it is spaced, but never inside a longer Latin word or number."""
    first, *rest = map(re.escape, key)
    before = r"(?<![a-z].)" if key[0].isalpha() else r"(?<!\d.)"
    after = r"(?![a-z])" if key[-1].isalpha() else r"(?!\d)"
    head = first + before * (key[0].isascii() and key[0].isalnum())
    return " *".join((head, *rest)) + after * (key[-1].isascii() and key[-1].isalnum())
