"""What became of each of our tracked changes."""

from collections.abc import Collection, Iterator, Sequence

from clausegate.compare.align import Pair, aligned, key_of, likeness
from clausegate.compare.lines import Line, text_of
from clausegate.domain.comparison import Fate, Proposal
from clausegate.domain.document import Document
from clausegate.domain.place import place_of
from clausegate.export.diff import hunks

_BESIDE = 2  # characters that tie a change to its place
_RESTORED = 0.6


def proposals(
    sent: Document,
    original: Sequence[Line],
    proposed: Sequence[Line],
    returned: Sequence[Line],
    still_marked: Collection[int],
) -> Iterator[Proposal]:
    """`original` and `proposed` are the sent draft without and with our changes."""
    answers = aligned(proposed, returned)
    by_line = {index: pair for pair in answers for index in pair.old}
    for pair in aligned(original, proposed):
        before, after = key_of(original, pair.old), key_of(proposed, pair.new)
        if before == after:
            continue
        now = by_line[pair.new.start].new if pair.new else _restored(before, answers, returned)
        fate = _fate(before, after, key_of(returned, now))
        blocks = (proposed[pair.new.start] if pair.new else original[pair.old.start]).blocks
        if fate == "accepted" and any(block in still_marked for block in blocks):
            fate = "pending"
        texts = text_of(original, pair.old), text_of(proposed, pair.new), text_of(returned, now)
        yield Proposal(fate, *texts, place_of(sent, blocks[0]))


def _restored(deleted: str, answers: Sequence[Pair], returned: Sequence[Line]) -> range:
    added = (pair.new for pair in answers if not pair.old)
    return next((span for span in added if likeness(deleted, key_of(returned, span)) >= _RESTORED), range(0))


def _fate(before: str, after: str, now: str) -> Fate:
    """The other side may have changed other words of the same paragraph."""
    if now in (before, after):
        return "accepted" if now == after else "rejected"
    kept, undone = [], []
    for hunk in hunks(before, after):
        left, right = f"^{before[: hunk.start]}"[-_BESIDE:], f"{before[hunk.end :]}$"[:_BESIDE]
        kept.append(left + hunk.text + right in f"^{now}$")
        undone.append(left + before[hunk.start : hunk.end] + right in f"^{now}$")
    return "accepted" if all(kept) else "rejected" if all(undone) else "altered"
