"""Plain words to conditions and back, so that a lawyer never sees a pattern."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from decimal import Decimal

from clausegate.documents.fold import fold

Groups = list[list[str]]
"""A sentence matches if it holds a word from each group."""

_SEPARATOR = re.compile(r"[,，、;；|｜\n]|(?<=[一-鿿])[\s/／]+(?=[一-鿿])")
_TERM = re.compile(r"(?:(yes|client|other):)?\(\?:(.+)\)")
_NUMBER = re.compile(r"(?:[0-9]{1,15}|[0-9]{1,3}(?:,[0-9]{3})+)(?:\.[0-9]{1,6})?")
_NEGATIVE = re.compile(r"[不无未禁]|\b(?:not?|never|cannot)\b")


def words_in(text: str) -> list[str]:
    """As the checks read a contract: simplified, half-width and in lower case."""
    pieces = (" ".join(fold(piece).lower().split()).strip("“”\"'。") for piece in _SEPARATOR.split(text))
    return list(dict.fromkeys(filter(None, pieces)))


def groups_in(text: str) -> Groups:
    return [words for line in text.splitlines() if (words := words_in(line))]


def number_in(text: str) -> Decimal | None:
    """None unless the text is one number, such as 1,000 or ３０％."""
    digits = unicodedata.normalize("NFKC", text).strip().rstrip("% ")
    return Decimal(digits.replace(",", "")) if _NUMBER.fullmatch(digits) else None


def listed(words: Iterable[str]) -> str:
    words = list(words)
    return (", " if "".join(words).isascii() else "、").join(words)


def any_word(words: Sequence[str]) -> str:
    """A Latin word must start one, so that "lien" is not found in "client". It may go on: "liens"."""
    starts = (r"(?<![a-z])" if word[0].isascii() and word[0].isalpha() else "" for word in words)
    return f"(?:{'|'.join(start + re.escape(word) for start, word in zip(starts, words, strict=True))})"


def condition(groups: Groups, who: str = "") -> str:
    """`who` is yes, client or other. If the lawyer looks for a negative, a negative must not rule it out."""
    if who == "yes" and any(_NEGATIVE.search(word) for words in groups for word in words):
        who = ""
    return (f"{who}:" if who else "") + " & ".join(map(any_word, groups))


def read_condition(written: str) -> tuple[Groups, str] | None:
    """None for one that `condition` did not make: a pack's own rule, which the form leaves alone."""
    terms = [term for piece in written.split(" & ") if (term := _TERM.fullmatch(piece))]
    if not terms:
        return None
    groups = [words_in(re.sub(r"\(\?<!\[a-z\]\)|\\(.)", r"\1", term[2])) for term in terms]
    who = terms[0][1] or ""
    return (groups, who) if all(groups) and condition(groups, who) == written else None
