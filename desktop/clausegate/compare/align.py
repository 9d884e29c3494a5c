"""Pairs the lines of two drafts, through moves and through paragraphs that were split or joined."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from msgspec import Struct

from clausegate.compare.lines import Line

_ALIKE_IN_PLACE = 0.3
_ALIKE_ELSEWHERE = 0.55
_COMMONPLACE = 40  # lines: letters that stand together in more of them identify none


class Pair(Struct, frozen=True):
    """Lines of the old draft, and those that took their place. An empty range still tells where."""

    old: range
    new: range
    moved: bool = False


def key_of(lines: Sequence[Line], span: range) -> str:
    return "".join(lines[index].key for index in span)


def says_the_same(old: Sequence[Line], new: Sequence[Line], pair: Pair) -> bool:
    """A number that opens a line on one side may stand inside a line on the other."""
    return key_of(old, pair.old) == key_of(new, pair.new) or _in_full(old, pair.old) == _in_full(
        new, pair.new
    )


def reordered(old: Sequence[Line], new: Sequence[Line], pair: Pair) -> bool:
    return sorted(_in_full(old, pair.old)) == sorted(_in_full(new, pair.new))


def _in_full(lines: Sequence[Line], span: range) -> str:
    return "".join(lines[index].number_key + lines[index].key for index in span)


def likeness(first: str, second: str) -> float:
    ours, theirs = _shingles(first), _shingles(second)
    return 2 * len(ours & theirs) / (len(ours) + len(theirs))


def aligned(old: Sequence[Line], new: Sequence[Line]) -> list[Pair]:
    """Every line of both drafts is in exactly one pair. They come in the order of the new draft."""
    matcher = SequenceMatcher(None, [line.key for line in old], [line.key for line in new], autojunk=False)
    pairs: list[Pair] = []
    gaps: list[Pair] = []
    for step, start, end, first, last in matcher.get_opcodes():
        if step == "equal":
            pairs += (Pair(range(i, i + 1), range(j, j + 1)) for j, i in enumerate(range(start, end), first))
        else:
            gap = Pair(range(start, end), range(first, last))
            (pairs if says_the_same(old, new, gap) or reordered(old, new, gap) else gaps).append(gap)
    pairs += _Gaps(old, new, gaps).pairs()
    pairs.sort(key=lambda pair: (pair.new.start, pair.new.stop, pair.old.start))
    stayed = _in_order([pair.old.start for pair in pairs if pair.old and pair.new])
    return [Pair(p.old, p.new, bool(p.old and p.new) and p.old.start not in stayed) for p in pairs]


def _in_order(numbers: list[int]) -> set[int]:
    """The longest rising subsequence: the fewest lines are said to have moved."""
    ends: list[int] = []
    previous: dict[int, int | None] = {}
    for number in numbers:
        length = bisect_left(ends, number)
        previous[number] = ends[length - 1] if length else None
        ends[length : length + 1] = [number]
    kept, last = set(), ends[-1] if ends else None
    while last is not None:
        kept.add(last)
        last = previous[last]
    return kept


class _Gaps:
    """The lines that have no equal in their place, each with the stretch of such lines that holds it."""

    def __init__(self, old: Sequence[Line], new: Sequence[Line], gaps: list[Pair]) -> None:
        self._old, self._new, self._gaps = old, new, gaps
        self._free_old = {index: gap for gap in gaps for index in gap.old}
        self._free_new = {index: gap for gap in gaps for index in gap.new}

    def pairs(self) -> Iterator[Pair]:
        for i, j in self._candidates():
            if i in self._free_old and j in self._free_new:
                yield self._taken(Pair(range(i, i + 1), range(j, j + 1)))
        for gap in self._gaps:
            removed = [range(i, i + 1) for i in gap.old if i in self._free_old]
            added = [range(j, j + 1) for j in gap.new if j in self._free_new]
            if len(removed) == len(added) == 1:
                yield Pair(removed[0], added[0])
                continue
            yield from (Pair(span, range(gap.new.start, gap.new.start)) for span in removed)
            yield from (Pair(range(gap.old.start, gap.old.start), span) for span in added)

    def _candidates(self) -> list[tuple[int, int]]:
        """The most alike first."""
        holders = defaultdict(list)
        for i in self._free_old:
            for shingle in _shingles(self._old[i].key):
                holders[shingle].append(i)
        scored = []
        for j, gap in self._free_new.items():
            key = self._new[j].key
            found = (holders[shingle] for shingle in _shingles(key))
            shared = Counter(i for lines in found if len(lines) <= _COMMONPLACE for i in lines)
            for i, _ in sorted(shared.items(), key=lambda item: (-item[1], abs(item[0] - j)))[:4]:
                here, score = self._free_old[i] is gap, likeness(self._old[i].key, key)
                if score >= (_ALIKE_IN_PLACE if here else _ALIKE_ELSEWHERE):
                    scored.append((-score, not here, i, j))
        return [(i, j) for *_, i, j in sorted(scored)]

    def _taken(self, pair: Pair) -> Pair:
        """With the free neighbours that make its two sides more alike."""
        while (wider := max(self._widened(pair), key=self._score, default=None)) and (
            self._score(wider) > self._score(pair)
        ):
            pair = wider
        for i in pair.old:
            del self._free_old[i]
        for j in pair.new:
            del self._free_new[j]
        return pair

    def _widened(self, pair: Pair) -> Iterator[Pair]:
        yield from (Pair(span, pair.new) for span in _wider(pair.old, self._free_old))
        yield from (Pair(pair.old, span) for span in _wider(pair.new, self._free_new))

    def _score(self, pair: Pair) -> float:
        return likeness(key_of(self._old, pair.old), key_of(self._new, pair.new))


def _wider(span: range, free: dict[int, Pair]) -> Iterator[range]:
    if span.start - 1 in free:
        yield range(span.start - 1, span.stop)
    if span.stop in free:
        yield range(span.start, span.stop + 1)


def _shingles(key: str) -> set[str]:
    size = 2 if len(key.encode(errors="replace")) > 2 * len(key) or len(key) < 20 else 5  # Chinese, or Latin
    return {key[at : at + size] for at in range(max(len(key) - size + 1, 1))}
