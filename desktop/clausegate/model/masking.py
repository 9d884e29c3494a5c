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
        self._counts: Counter[str] = Counter()
        self._placeholders: dict[str, str] = {}
        self.hidden: dict[str, str] = {}  # values by placeholder, of all that has been masked so far
        kinds: dict[str, str] = {}
        for kind, value in values:
            kinds.setdefault(_key(value), kind)
        self._patterns = [(kind, re.compile(_pattern(key), re.I)) for key, kind in kinds.items() if key]

    def hide(self, text: str) -> str:
        pieces, position = [], 0
        for start, end, kind in self._spans(text):
            if end > position:  # where two values overlap, both are covered
                start = max(start, position)
                pieces += [text[position:start], self._placeholder(kind, text[start:end])]
                position = end
        return "".join(pieces) + text[position:]

    def excerpt(self, text: str, start: int, end: int) -> str:
        """Widened to hold whole any value that it cuts, since half a name would not be recognised."""
        cut = [(first, last) for first, last, _ in self._spans(text) if first < end and start < last]
        starts, ends = zip((start, end), *cut, strict=True)
        return text[min(starts) : max(ends)]

    def restore(self, reply: T) -> T:
        """In every string of a reply. A placeholder that the model made up stays as it is."""

        def restored(value: Any) -> Any:
            if isinstance(value, str):
                return _PLACEHOLDER.sub(lambda m: self.hidden.get(f"[{m[1]}]", m[0]), value)
            if isinstance(value, dict):
                return {name: restored(item) for name, item in value.items()}
            return list(map(restored, value)) if isinstance(value, list | tuple) else value

        return msgspec.convert(restored(msgspec.to_builtins(reply)), type(reply))

    def _spans(self, text: str) -> list[tuple[int, int, str]]:
        folded = fold(text)
        spans = (
            (*match.span(), kind) for kind, pattern in self._patterns for match in pattern.finditer(folded)
        )
        return sorted(spans, key=lambda span: (span[0], -span[1]))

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
    return r"\s*".join((head, *rest)) + after * (key[-1].isascii() and key[-1].isalnum())
