"""The smallest change that still reads well: Chinese by character, numbers and words whole."""

import re
from difflib import SequenceMatcher
from itertools import accumulate

from msgspec import Struct

_NUMERALS = "〇零一二三四五六七八九十百千万亿两壹贰叁肆伍陆柒捌玖拾佰仟"
_TOKEN = re.compile(
    rf"\d+(?:[.,]\d+)*|[{_NUMERALS}]+|[A-Za-zÀ-ɏ]+(?:['’][a-z]+)?|_+|.",
    re.DOTALL,
)
_CHANCE = 1  # words in common between two changes: so few are chance, and only chop the change up
_REWRITTEN = 0.3  # where less than this share of the shorter text survives, it is replaced whole


class Hunk(Struct, frozen=True):
    """`text` replaces `start:end` of the old text."""

    start: int
    end: int
    text: str


def hunks(old: str, new: str, exact: int = 3000) -> list[Hunk]:
    """Comparing is quadratic: where more than `exact` tokens differ, the commonest anchor nothing."""
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    head = _common(before, after)
    tail = _common(before[head:][::-1], after[head:][::-1])
    ours, theirs = before[head : len(before) - tail], after[head : len(after) - tail]
    spans: list[tuple[int, int, int, int]] = []
    matcher = SequenceMatcher(None, ours, theirs, autojunk=len(ours) > exact)
    rewritten = sum(run.size for run in matcher.get_matching_blocks()) < _REWRITTEN * min(
        len(ours), len(theirs)
    )
    for step, start, end, first, last in matcher.get_opcodes():
        if step == "equal":
            continue
        if spans and (rewritten or _by_chance(ours[spans[-1][1] : start])):
            start, _, first, _ = spans.pop()
        spans.append((start, end, first, last))
    offsets = list(accumulate(map(len, before), initial=0))[head:]
    return [Hunk(offsets[start], offsets[end], "".join(theirs[i:j])) for start, end, i, j in spans]


def applied(old: str, changes: list[Hunk]) -> str:
    for hunk in reversed(changes):
        old = old[: hunk.start] + hunk.text + old[hunk.end :]
    return old


def _common(first: list[str], second: list[str]) -> int:
    differing = (i for i, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differing, min(len(first), len(second)))


def _by_chance(tokens: list[str]) -> bool:
    words = [token for token in tokens if token.isalnum()]
    return len(words) <= _CHANCE and all(len(word) <= 3 and not word.isdigit() for word in words)
