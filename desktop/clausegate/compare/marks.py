"""Tells the tracked changes that were already in the sent draft from those made since."""

from collections.abc import Iterator

from clausegate.compare.lines import Mark
from clausegate.domain.document import Block, Document, Revision

_BESIDE = 4  # characters
_UNMISTAKABLE = 8


def marks_of(document: Document) -> Iterator[tuple[Mark, Block, Revision]]:
    for index, block in enumerate(document.blocks):
        for number, revision in enumerate(block.revisions):
            yield (index, number), block, revision


def carried(sent: Document, returned: Document) -> dict[Mark, Mark]:
    """From a revision in the returned draft to the same in the sent one. Word may have renamed its author."""
    earlier = list(marks_of(sent))
    return {
        mark: old_mark
        for mark, block, revision in marks_of(returned)
        for old_mark, old_block, old in earlier
        if revision.kind == old.kind
        and revision.text in old.text
        and (len(revision.text) >= _UNMISTAKABLE or _beside(block, revision) & _beside(old_block, old))
    }


def _beside(block: Block, revision: Revision) -> set[tuple[str, str]]:
    before, after = block.text[: revision.start][-_BESIDE:], block.text[revision.end :][:_BESIDE]
    return {(before, "") if before else ("", after), ("", after) if after else (before, "")}
