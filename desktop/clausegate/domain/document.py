"""A file as it was read: blocks of text, their outline, and what could not be read."""

from bisect import bisect_right
from typing import Literal

from msgspec import Struct

from clausegate.domain.phrase import Language, Phrase

Format = Literal["docx", "doc", "pdf", "txt", "image"]
BlockKind = Literal["paragraph", "cell", "textbox", "header", "footer", "note"]


class Evidence(Struct, frozen=True):
    """Characters `start:end` of a block, and what they are claimed to say."""

    block: int
    start: int
    end: int
    quote: str

    def overlaps(self, other: "Evidence") -> bool:
        return self.block == other.block and self.start < other.end and other.start < self.end


class Cell(Struct, frozen=True):
    """A place in a table. Each paragraph of a cell is a block; a nested table has its own number."""

    table: int
    row: int
    column: int
    rows: int = 1
    columns: int = 1


class Revision(Struct, frozen=True):
    """A tracked change that was already in the file. A deletion has `start == end`.

    A deleted paragraph or table row is kept with the block beside it. Its paragraph mark is a line break.
    """

    kind: Literal["insert", "delete"]
    start: int
    end: int
    text: str
    author: str
    apart: bool = False  # a row, or a paragraph outside the table that holds the block


class Box(Struct, frozen=True, array_like=True):
    """Where characters `start:end` of a block stand on a page, as fractions from its top left corner."""

    start: int
    end: int
    page: int
    left: float
    top: float
    right: float
    bottom: float


class Block(Struct, frozen=True, omit_defaults=True):
    """A paragraph in its final view, as written. `label` is its automatic number, if it has one."""

    text: str
    label: str = ""
    kind: BlockKind = "paragraph"
    cell: Cell | None = None
    level: int | None = None  # list or heading depth from 0, where the file states it
    prominent: bool = False  # centred, bold, large or styled as a title or heading
    page: int | None = None  # from 1; for a picture inside a DOCX, the picture's number
    ocr: bool = False
    boxes: tuple[Box, ...] = ()
    revisions: tuple[Revision, ...] = ()


class Comment(Struct, frozen=True):
    """A comment that was already in the file."""

    block: int | None
    author: str
    text: str
    internal: bool = False  # advice from a client's copy that ClauseGate wrote


class Unread(Struct, frozen=True):
    """A page or part whose text is missing or doubtful. Each one fails the `reading` gate."""

    place: Phrase
    reason: Phrase


class Content(Struct, frozen=True):
    """What a reader gets out of a file, before any structure is understood."""

    blocks: tuple[Block, ...]
    unread: tuple[Unread, ...] = ()
    comments: tuple[Comment, ...] = ()
    hidden: tuple[str, ...] = ()  # left out of the blocks, and reported
    notices: tuple[Phrase, ...] = ()  # worth telling the lawyer, though nothing was lost
    pages: int = 0


class Clause(Struct, frozen=True):
    """A numbered or headed unit. It holds blocks `first` to `last`, its sub-clauses included."""

    number: str  # as shown: 第三条, 3.1, （二）, or "" for a bare heading
    path: tuple[int, ...]  # (3,), (3, 1), (3, 1, 2): the same however it is spelled; () if unnumbered
    heading: str
    first: int
    last: int
    parent: int | None  # index into `Outline.clauses`


class Part(Struct, frozen=True):
    """The main contract, an annex, or a further contract in the same file: blocks `first` to `last`."""

    kind: Literal["main", "annex", "contract"]
    title: str
    first: int
    last: int


class Outline(Struct, frozen=True):
    """Parts cover every block once, in order. Clauses are in document order, parents first."""

    title: str
    language: Language
    parts: tuple[Part, ...]
    clauses: tuple[Clause, ...] = ()
    front: frozenset[int] = frozenset()  # covers, instructions and contents: shown, never checked
    bilingual: bool = False


class Document(Struct, frozen=True):
    name: str
    format: Format
    content: Content
    outline: Outline
    original: bytes = b""  # the file, decrypted if it had a password
    editable: bytes | None = None  # the DOCX that the blocks came from; None if it cannot be marked up

    @property
    def blocks(self) -> tuple[Block, ...]:
        return self.content.blocks

    @property
    def language(self) -> Language:
        return self.outline.language

    def evidence(self, block: int, start: int = 0, end: int | None = None) -> Evidence:
        text = self.blocks[block].text
        end = len(text) if end is None else end
        return Evidence(block, start, end, text[start:end])

    def has_block(self, block: int) -> bool:
        """A model's evidence and edits may point anywhere."""
        return 0 <= block < len(self.blocks)

    def holds(self, place: Evidence) -> bool:
        """Whether the quotation stands verbatim at its place."""
        return self.has_block(place.block) and self.evidence(place.block, place.start, place.end) == place

    def clauses_at(self, block: int) -> list[Clause]:
        """The clauses that hold a block, outermost first."""
        clauses = self.outline.clauses
        index: int | None = bisect_right(clauses, block, key=lambda clause: clause.first) - 1
        chain = []
        while index is not None and index >= 0:
            if clauses[index].last >= block:
                chain.append(clauses[index])
            index = clauses[index].parent
        return chain[::-1]

    def part_at(self, block: int) -> int:
        return bisect_right(self.outline.parts, block, key=lambda part: part.first) - 1
