"""Where a new paragraph belongs among the clauses, and which number it can take without moving others."""

import re

from msgspec import Struct

from clausegate.documents.docx.numbering import spell
from clausegate.documents.markers import marker_of
from clausegate.domain.document import Clause, Document

_DIVISION = re.compile(r"(?i)[编篇章节]|部分|part|chapter")
_STYLES = (
    "decimal decimalFullWidth chineseCountingThousand chineseLegalSimplified lowerLetter upperLetter "
    "lowerRoman upperRoman decimalEnclosedCircle decimalEnclosedParen decimalEnclosedFullstop"
)


class Slot(Struct, frozen=True):
    """A new paragraph is formatted like block `model`, and follows `sibling` in its numbering, if any."""

    model: int
    sibling: Clause | None = None


def slot_after(document: Document, block: int) -> Slot:
    """A clause gains a last sub-clause. Anything else is a plain paragraph, so cross-references hold."""
    blocks = document.blocks
    chain = [c for c in document.clauses_at(block) if c.path and not _DIVISION.search(c.number)]
    chain = [clause for clause in chain if blocks[clause.first].cell == blocks[block].cell]
    if not chain or blocks[chain[-1].first].kind != blocks[block].kind:
        return Slot(block)
    article, *within = chain
    if not within:
        runs_on = article.first == block and not blocks[block].prominent and not article.heading
        return Slot(block, article if runs_on and _is_last(document, article, block) else None)
    sibling = within[0]
    eldest = next(c for c in document.outline.clauses if c.parent == sibling.parent)
    lead_in = blocks[eldest.first - 1]
    listed = (
        lead_in.text.rstrip().endswith(("：", ":")) and len(lead_in.text.strip()) > len(article.heading) + 12
    )
    if listed:
        return Slot(eldest.first - 1 if sibling.last == article.last == block else block)
    return Slot(sibling.first, sibling) if _is_last(document, sibling, block) else Slot(block)


def typed_number(document: Document, sibling: Clause, step: int) -> str:
    """The number `step` places after a typed one, with the same spaces around it; "" if it is automatic."""
    block = document.blocks[sibling.first]
    marker = None if block.label else marker_of(block.text)
    if marker is None:
        return ""
    last = sibling.path[-1]
    for style in _STYLES.split():
        before, found, after = marker.shown.rpartition(spell(last, style))
        if found and not (after[:1].isascii() and after[:1].isalpha()):
            number = before + spell(last + step, style) + after
            return block.text[: marker.end].replace(marker.shown, number, 1)
    return ""


def _is_last(document: Document, clause: Clause, block: int) -> bool:
    """Whether the next number is free. Some lists run on from one clause into the next."""
    held = document.blocks[clause.first : block + 1]
    numbered_within = any(marker_of(line) for item in held for line in item.text.split("\n")[1:])
    if clause.last != block or numbered_within:
        return False
    shape = _shape(document, clause)
    later = (c for c in document.outline.clauses if c.first > block and _shape(document, c) & shape)
    following = next(later, None)
    if following is None or not following.path:
        return True
    dotted = "." in clause.number.strip(".") and following.path[:-1] != clause.path[:-1]
    return following.path[-1] == 1 or (dotted and following.path[-1] != clause.path[-1] + 1)


def _shape(document: Document, clause: Clause) -> set[str]:
    block = document.blocks[clause.first]
    marker = marker_of(block.text, block.label)
    return {number.style for number in marker.readings} if marker else set()
