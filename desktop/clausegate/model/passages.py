"""Splits a contract by clause. Every block is in exactly one passage, and none is ever cut."""

from itertools import accumulate

from clausegate.domain.document import Document
from clausegate.domain.review import Passage
from clausegate.model.request import estimate

SIZE = 8000  # tokens
_NUMBERING = 3  # tokens that a block's number adds


def split(document: Document, passage: Passage | None = None) -> list[Passage]:
    passage = passage or Passage(0, len(document.blocks) - 1)
    if sum(_sizes(document, passage)) <= SIZE or passage.first == passage.last:
        return [passage]
    return [piece for half in halves(document, passage) for piece in split(document, half)]


def halves(document: Document, passage: Passage) -> list[Passage]:
    """Parted near the middle, at the start of the outermost clause that is there."""
    if passage.first == passage.last:
        return [passage]
    *before, total = accumulate(_sizes(document, passage))
    starts = {clause.first: 1 + (clause.parent is not None) for clause in reversed(document.outline.clauses)}
    starts |= {part.first: 0 for part in document.outline.parts}

    def cost(offset: int) -> tuple[int, float]:
        off_centre = abs(before[offset] / total - 0.5)
        return starts.get(passage.first + offset + 1, 3) if off_centre < 0.3 else 4, off_centre

    last = passage.first + min(range(len(before)), key=cost)
    return [Passage(passage.first, last), Passage(last + 1, passage.last)]


def _sizes(document: Document, passage: Passage) -> list[int]:
    return [estimate(block.text) + _NUMBERING for block in document.blocks[passage.first : passage.last + 1]]
