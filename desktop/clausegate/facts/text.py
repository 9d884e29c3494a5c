"""A contract as the checks read it: sentences that know their heading, found by word."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate
from typing import ClassVar

from msgspec import Struct

from clausegate.documents.fold import fold
from clausegate.domain.document import Document, Evidence

# A proviso after a semicolon stays with its sentence. A full stop needs a capital after it.
_END = re.compile(
    r"[。！？]+[”）]?|；(?!\s*(?:但|除非|否则))"
    r"|\.(?<![A-Z]\.)(?<!\b(?:No|Co|Mr|Ms|Dr|St|\.g|\.e)\.)(?<!Inc\.|Ltd\.|Sec\.|Art\.)(?<!Corp\.)"
    r"[\"”)]?(?=\s+(?:[A-Z“\"(]|\d+(?:\.\d+)*\.?\s+[A-Z]))"
)
_UNTICKED = re.compile(r"[☐□][^☐□☑☒■√✓。]*")
_TICKED = re.compile(r"[☑☒■√✓]")
_NO_TERM = re.compile(
    r"\s*(?:[\[(] {1,8}[\])]|\[(?i:drafting|guidance|for example|note to draft)\b[^\]]*\]\W*$)"
)
_SHORT_CELL = 24


class Sentence(Struct, frozen=True):
    """`text` is characters `start:` of a block, folded and in lower case."""

    index: int
    block: int
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class ContractText:
    """The operative text: no cover, instructions or contents, and no option left unticked."""

    _latest: ClassVar["ContractText | None"] = None

    @classmethod
    def of(cls, document: Document) -> "ContractText":
        """The whole document. The stages of one review share one text, and what it has found."""
        latest = cls._latest
        if latest is None or latest.document is not document:
            latest = cls._latest = cls(document)
        return latest

    def __init__(self, document: Document, without: Iterable[int] = ()) -> None:
        self.document = document
        left_out = document.outline.front.union(without)
        self.plain = ["" if i in left_out else _operative(b.text) for i, b in enumerate(document.blocks)]
        """Each block folded, in its own letter case and at its own length; "" for front matter."""
        self.sentences: list[Sentence] = []
        self._first: list[int] = []
        for block, text in enumerate(self.plain):
            self._first.append(len(self.sentences))
            for start, piece in _split(text):
                self.sentences.append(Sentence(len(self.sentences), block, start, piece.lower()))
        self._first.append(len(self.sentences))
        self.joined = "\n".join(sentence.text for sentence in self.sentences)
        self._offsets = list(accumulate((len(s.text) + 1 for s in self.sentences), initial=0))
        self._lexicon = _Lexicon(self.sentences)
        self._found: dict[str, list[int]] = {}
        self._headings: dict[int, str] = {}

    def find(self, words: Iterable[str]) -> list[Sentence]:
        """The sentences that hold any of these plain, lower-case words. Far faster than a pattern."""
        return [self.sentences[i] for i in sorted({i for word in words for i in self._holding(word)})]

    def search(self, pattern: re.Pattern[str]) -> Iterator[Sentence]:
        """The sentences in which a match of this pattern starts."""
        at = 0
        while at < len(self.joined) and (match := pattern.search(self.joined, at)):
            index = bisect_right(self._offsets, match.start()) - 1
            yield self.sentences[index]
            at = self._offsets[index + 1]

    def has(self, *words: str) -> bool:
        return any(self._holding(word) for word in words)

    def within(self, first: int, last: int | None = None) -> list[Sentence]:
        """The sentences of one block, or of blocks `first` to `last`."""
        return self.sentences[self._first[first] : self._first[(first if last is None else last) + 1]]

    def under(self, words: Iterable[str]) -> list[Sentence]:
        """The sentences of every clause whose heading holds one of these words, and of cells so headed."""
        words = tuple(words)
        blocks = {
            block
            for heading, held in self._headed.items()
            if any(word in heading for word in words)
            for block in held
        }
        return [sentence for block in sorted(blocks) for sentence in self.within(block)]

    def heading(self, block: int) -> str:
        """What a block stands under: clause headings, lead-ins ending in a colon, row and column heads."""
        if block not in self._headings:
            lines = []
            for clause in self.document.clauses_at(block):
                opening = self.plain[clause.first].rstrip()
                leads_in = clause.first != block and opening.endswith(("：", ":"))
                lines.append(opening if leads_in else fold(clause.heading))
            lines += self._cell_heads(block)
            self._headings[block] = " ".join(filter(None, lines)).lower()
        return self._headings[block]

    def is_heading(self, sentence: Sentence) -> bool:
        """Whether it is a clause's number and heading, and no more."""
        clauses = self.document.clauses_at(sentence.block)
        if not clauses or clauses[-1].first != sentence.block or not clauses[-1].heading:
            return False
        if sentence.text.endswith(("；", "。", ";")):  # a short item of a list
            return False
        return len(sentence.text) <= len(clauses[-1].number) + len(clauses[-1].heading) + 3

    def evidence(self, sentence: Sentence, start: int = 0, end: int | None = None) -> Evidence:
        """The original words of a sentence, or of characters `start:end` of it."""
        stop = sentence.end if end is None else sentence.start + end
        return self.document.evidence(sentence.block, sentence.start + start, stop)

    @cached_property
    def tables(self) -> dict[int, dict[tuple[int, int], list[int]]]:
        """The blocks of each cell, by table and then by (row, column)."""
        tables: dict[int, dict[tuple[int, int], list[int]]] = {}
        for index, block in enumerate(self.document.blocks):
            if cell := block.cell:
                tables.setdefault(cell.table, {}).setdefault((cell.row, cell.column), []).append(index)
        return tables

    @cached_property
    def _headed(self) -> dict[str, list[int]]:
        headed: dict[str, list[int]] = {}
        for clause in self.document.outline.clauses:
            if clause.heading:
                blocks = range(clause.first, clause.last + 1)
                headed.setdefault(fold(clause.heading).lower(), []).extend(blocks)
        for cells in self.tables.values():
            for held in cells.values():
                for head in self._cell_heads(held[0]):
                    headed.setdefault(head.lower(), []).extend(held)
        return headed

    def _cell_heads(self, block: int) -> list[str]:
        if not (cell := self.document.blocks[block].cell):
            return []
        cells = self.tables[cell.table]
        places = dict.fromkeys([(cell.row, 0), (cell.row, cell.column - 1), (0, cell.column)])
        heads = (self.plain[cells[p][0]] for p in places if p in cells and p != (cell.row, cell.column))
        return [head for head in heads if 0 < len(head) <= _SHORT_CELL]

    def _holding(self, word: str) -> list[int]:
        if word not in self._found:
            likely = self._lexicon.holding(max(word.split(" "), key=len)) if word else ()
            self._found[word] = [index for index in likely if word in self.sentences[index].text]
        return self._found[word]


class _Lexicon:
    """Each spelling between spaces once, which is a small part of a long English text to search."""

    def __init__(self, sentences: Iterable[Sentence]) -> None:
        places: dict[str, list[int]] = defaultdict(list)
        for sentence in sentences:
            for spelling in sentence.text.split(" "):
                places[spelling].append(sentence.index)
        self._places = list(places.values())
        self._joined = " ".join(places)
        self._offsets = list(accumulate((len(spelling) + 1 for spelling in places), initial=0))
        self._letters = frozenset(self._joined)

    def holding(self, piece: str) -> set[int]:
        """The sentences that hold these characters, none of them a space."""
        found: set[int] = set()
        at = self._joined.find(piece) if self._places and self._letters.issuperset(piece) else -1
        while at >= 0:
            number = bisect_right(self._offsets, at)
            found.update(self._places[number - 1])
            at = self._joined.find(piece, self._offsets[number])
        return found


def _operative(written: str) -> str:
    text = fold(written).replace("\n", " ")
    if no_term := _NO_TERM.match(text):  # a form's unticked option, or its note to the drafter
        return ("" if no_term.end() == len(text) else "☐").ljust(len(text))
    if "☐" not in text and "□" not in text:
        return text
    # One mark stays where nothing beside it was ticked: that choice is still a blank.
    mark = " " if _TICKED.search(text) else "☐"
    return _UNTICKED.sub(lambda option: mark.ljust(len(option[0])), text)


def _split(text: str) -> Iterator[tuple[int, str]]:
    start = 0
    for end in (*(mark.end() for mark in _END.finditer(text)), len(text)):
        piece = text[start:end]
        if stripped := piece.strip():
            yield start + len(piece) - len(piece.lstrip()), stripped
        start = end
