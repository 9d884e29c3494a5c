"""Compares the draft that was sent with the one that came back.

Undoing their new tracked changes should give the sent draft. Whatever still differs was not tracked.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from clausegate.compare.align import Pair, aligned, reordered, says_the_same
from clausegate.compare.lines import MARGINS, Line, Mark, Reading, lines_of, text_of
from clausegate.compare.marks import carried, marks_of
from clausegate.compare.proposals import proposals
from clausegate.documents.fold import fold
from clausegate.domain.comparison import Change, Comparison, Kind
from clausegate.domain.document import Document
from clausegate.domain.phrase import Phrase
from clausegate.domain.place import place_of

_SAME_CONTRACT = 0.4
_FLOATING = (*MARGINS, "textbox")  # their order in the file is not their place on the page


def compare(sent: Document, returned: Document, lawyer: str = "") -> Comparison:
    """Our changes are those in `sent` under the lawyer's name, or all of them if none is."""
    reading, old = Reading.of(sent, returned), carried(sent, returned)
    theirs = {mark: revision.author for mark, _, revision in marks_of(returned) if mark not in old}
    proposed, final = lines_of(sent, reading), lines_of(returned, reading)
    base = lines_of(returned, reading, theirs) if theirs else final

    authors = {mark: revision.author for mark, _, revision in marks_of(sent)}
    ours = {mark for mark, author in authors.items() if author == lawyer} or set(authors)
    still_marked = {block for block, _ in old.values()}
    fates = (
        tuple(proposals(sent, lines_of(sent, reading, ours), proposed, final, still_marked)) if ours else ()
    )
    reverted = {(p.after, p.before) for p in fates if p.fate == "rejected"}

    pairs = aligned(proposed, base)
    quiet = [
        replace(change, reverts_ours=(change.before, change.after) in reverted)
        for change in _changes(sent, proposed, returned, base, pairs, {})
    ]
    tracked = list(_changes(returned, base, returned, final, aligned(base, final), theirs)) if theirs else []
    quiet, tracked = _net_of(quiet, tracked), _net_of(tracked, quiet)
    numbers = list(_renumbered(returned, proposed, base, pairs))
    if not any(change.kind != "edited" for change in (*quiet, *tracked)):  # nothing explains new numbers
        quiet, numbers = [*quiet, *(change for _, change in numbers)], []
    return Comparison(
        sent.name,
        returned.name,
        returned.language,
        (*sorted(quiet, key=lambda change: change.layout), *tracked),
        fates,
        tuple(number for number, _ in numbers),
        tuple(_limits(sent, returned, reading)),
    )


def same_contract(first: Document, second: Document) -> bool:
    """Whether much of the wording is shared, as between two drafts."""
    reading = Reading.of(first, second)
    ours, theirs = ({line.key for line in lines_of(draft, reading)} for draft in (first, second))
    return sum(map(len, ours & theirs)) > _SAME_CONTRACT * sum(map(len, ours))


def _changes(
    earlier: Document,
    old: Sequence[Line],
    later: Document,
    new: Sequence[Line],
    pairs: list[Pair],
    marks: dict[Mark, str],
) -> Iterator[Change]:
    """They are tracked if there are `marks`, which give their authors."""
    for pair in _joined(pairs, old, new):
        was = [block for index in pair.old for block in old[index].blocks]
        now = [block for index in pair.new for block in new[index].blocks]
        if pair.moved and later.blocks[now[0]].kind in _FLOATING and says_the_same(old, new, pair):
            continue
        kind: Kind = "moved" if pair.moved else "added" if not was else "edited" if now else "removed"
        origin = place_of(earlier, was[0]) if was else ""
        yield Change(
            kind,
            text_of(old, pair.old),
            text_of(new, pair.new),
            tracked=bool(marks),
            place=place_of(later, now[0]) if now else origin,
            blocks=tuple(dict.fromkeys(now)),
            moved_from=origin if pair.moved else "",
            authors=tuple(dict.fromkeys(name for (at, _), name in marks.items() if at in was or at in now)),
            layout=earlier.format != later.format and not pair.moved and reordered(old, new, pair),
            ocr=any(earlier.blocks[i].ocr for i in was) or any(later.blocks[i].ocr for i in now),
        )


def _net_of(changes: list[Change], others: list[Change]) -> list[Change]:
    """Saving in another program can recast an old revision, which then seems to be made and undone."""
    undone = {(other.after, other.before, other.place) for other in others if other.kind != "moved"}
    return [change for change in changes if (change.before, change.after, change.place) not in undone]


def _joined(pairs: list[Pair], old: Sequence[Line], new: Sequence[Line]) -> list[Pair]:
    """The pairs that differ. A clause of several paragraphs that came, went or moved whole is one."""
    joined: list[Pair] = []
    last_kind = None
    for pair in pairs:
        same = says_the_same(old, new, pair)
        if same and not pair.moved:
            continue
        kind = (bool(pair.old), bool(pair.new)) if same or not (pair.old and pair.new) else None
        last = joined[-1] if kind and kind == last_kind else None
        if last and (last.old.stop, last.new.stop) == (pair.old.start, pair.new.start):
            joined[-1] = Pair(
                range(last.old.start, pair.old.stop), range(last.new.start, pair.new.stop), same
            )
        else:
            joined.append(pair)
        last_kind = kind
    return joined


def _renumbered(
    returned: Document, old: Sequence[Line], new: Sequence[Line], pairs: list[Pair]
) -> Iterator[tuple[tuple[str, str], Change]]:
    for pair in pairs:
        if pair.old and pair.new and not pair.moved:
            was, now = old[pair.old.start], new[pair.new.start]
            if was.number and now.number and _bare(was.number) != _bare(now.number):
                before, after, block = f"{was.number} {was.text}", f"{now.number} {now.text}", now.blocks[0]
                change = Change("edited", before, after, False, place_of(returned, block), (block,))
                yield (was.number, now.number), change


def _bare(number: str) -> str:
    return "".join(filter(str.isalnum, fold(number)))


def _limits(sent: Document, returned: Document, reading: Reading) -> Iterator[Phrase]:
    for draft in (sent, returned):
        for part in draft.content.unread:
            yield Phrase(
                f"“{draft.name}”的{part.place.zh}未能读取，没有比对：{part.reason.zh}",
                f"“{draft.name}”, {part.place.en}, was not read and not compared: {part.reason.en}",
            )
        if any(block.ocr for block in draft.blocks):
            yield Phrase(
                f"“{draft.name}”经文字识别读取，未比对标点、印章和手写内容；差异可能是识别错误，请对照原件。",
                f"“{draft.name}” was read by OCR. Punctuation, seals and handwriting were not compared, "
                "and a difference may be a misreading: check it against the page.",
            )
    if not reading.alike and any(block.kind in MARGINS for d in (sent, returned) for block in d.blocks):
        yield Phrase(
            "两份文件格式不同，未比对页眉和页脚。",
            "The formats differ, so headers and footers were not compared.",
        )
    for words in returned.content.hidden:
        if words not in sent.content.hidden:
            yield Phrase(
                f"返回稿中有新的隐藏文字：“{words}”", f"The returned draft has new hidden text: “{words}”"
            )
