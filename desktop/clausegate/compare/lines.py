"""A draft as a list of lines to compare: a paragraph without its number, or a whole table row."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from clausegate.documents.fold import fold
from clausegate.documents.markers import marker_of
from clausegate.domain.document import Block, Document

Mark = tuple[int, int]
"""A revision: the index of its block, and its own index there."""

MARGINS = ("header", "footer")
_PAGE_NUMBER = re.compile(r"[第共]\s*\d*\s*页|(?i:page)\s*\d*(\s*of\s*\d*)?|^\W*\d+(\s*/\s*\d+)?\W*$")
_PAGE_IN_CONTENTS = re.compile(r"\t\d+$")
_LAYOUT = re.compile(r"[\s_\u200b\ufeff]+")
_LAYOUT_OF_ANOTHER_FORMAT = re.compile(
    r"[\s_\u200b\ufeff|•·●■◆\ue000-\uf8ff\"'“”‘’]+|(?<=[a-z])-(?=\s*[a-z])"
)
_PUNCTUATION = re.compile(r"(?!(?<=\d)\.\d|[%‰☑☐□√])[\W_]")


class Line(Struct, frozen=True):
    """Lines with the same `key` say the same."""

    key: str
    text: str
    number: str
    number_key: str
    blocks: range


class Reading(Struct, frozen=True):
    """How strictly two drafts can be compared. Another format loses layout, and OCR punctuation too."""

    ignored: re.Pattern[str]
    alike: bool

    @classmethod
    def of(cls, *drafts: Document) -> "Reading":
        if any(block.ocr for draft in drafts for block in draft.blocks):
            return cls(_PUNCTUATION, alike=False)
        alike = len({(draft.format if draft.editable is None else "docx") for draft in drafts}) == 1
        return cls(_LAYOUT if alike else _LAYOUT_OF_ANOTHER_FORMAT, alike=alike)

    def key(self, text: str) -> str:
        key = self.ignored.sub("", fold(text)).rstrip("|")
        return key if self.alike else key.lower()  # Word can show small letters as capitals


def lines_of(document: Document, reading: Reading, rejected: Collection[Mark] = ()) -> list[Line]:
    """The draft as it would read with the `rejected` revisions undone."""
    lines, margins = [], set()
    for text, number, blocks in _texts(document, rejected):
        in_margin = document.blocks[blocks[0]].kind in MARGINS
        key = reading.key(_PAGE_NUMBER.sub("", text) if in_margin else text)
        if key and not (in_margin and (key in margins or not reading.alike)):
            lines.append(Line(key, text.strip().removesuffix(" |"), number, reading.key(number), blocks))
            margins.add(key if in_margin else "")
    return lines


def _texts(document: Document, rejected: Collection[Mark]) -> Iterator[tuple[str, str, range]]:
    blocks = document.blocks

    def row_of(index: int) -> object:
        cell = blocks[index].cell
        return (cell.table, cell.row) if cell else index

    for _, group in groupby(range(len(blocks)), row_of):
        indexes = list(group)
        first, span = blocks[indexes[0]], range(indexes[0], indexes[-1] + 1)
        undone = [r for i in span for n, r in enumerate(blocks[i].revisions) if (i, n) in rejected]
        yield from _paragraphs(
            "\n".join(r.text for r in undone if r.apart and not r.text.startswith("\n")), "", span
        )
        if first.cell:
            cells = groupby(span, lambda index: blocks[index].cell)
            words = (" ".join(_undone(blocks[i], i, rejected) for i in cell).strip() for _, cell in cells)
            yield " | ".join(words), "", span
        else:
            text = _undone(first, span[0], rejected)
            text = _PAGE_IN_CONTENTS.sub("", text) if span[0] in document.outline.front else text
            *earlier, own = text.split(
                "\n", sum(r.text.count("\n") for r in undone if not (r.end or r.apart))
            )
            yield from _paragraphs("\n".join(earlier), "", span)
            yield from _paragraphs(own, first.label, span)
        yield from _paragraphs(
            "".join(r.text for r in undone if r.apart and r.text.startswith("\n")), "", span
        )


def _paragraphs(text: str, label: str, blocks: range) -> Iterator[tuple[str, str, range]]:
    for position, paragraph in enumerate(text.splitlines()):
        marker = marker_of(paragraph, "" if position else label)
        if marker and paragraph[marker.end :].strip(" |") and paragraph[marker.end] != "|":
            yield paragraph[marker.end :], paragraph[: marker.end].strip() or marker.shown, blocks
        else:
            yield paragraph, "", blocks


def _undone(block: Block, index: int, rejected: Collection[Mark]) -> str:
    text, at = "", 0
    for number, revision in sorted(enumerate(block.revisions), key=lambda r: (r[1].start, r[1].end)):
        if (index, number) in rejected and not revision.apart:
            text += block.text[at : revision.start] + (revision.text if revision.kind == "delete" else "")
            at = max(at, revision.end)
    return text + block.text[at:]


def text_of(lines: Sequence[Line], span: range) -> str:
    return "\n".join(lines[index].text for index in span)
