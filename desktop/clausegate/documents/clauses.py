"""The clause tree of one part, from its numbers and, where it has none, its headings."""

import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from clausegate.documents.headings import bare_heading, heading_of
from clausegate.documents.markers import Marker, Number
from clausegate.documents.titles import as_title
from clausegate.domain.document import Block, Clause

# Styles that name their own rank. Any other list nests under whatever is open when it starts.
_RANKS = {"部分": 0, "part": 0, "编": 1, "篇": 1, "章": 2, "chapter": 2, "节": 3, "article": 4, "条": 4}
_RANKS |= {"section": 5, "clause": 5}
_ARTICLE = _RANKS["条"]
_UNPUNCTUATED = {"1": "1.", "一": "一."}
_BARE = Number("", (0,))
_OPERATIVE = re.compile(
    r"(?i)now,? (?:therefore|it is)|agreed terms$|.{0,200}\bagreed?s?(?: as follows|:| that:)"
    r"|.{0,120}达成(?:如下|以下)"
)
_RECITALS = 12


class _Node(Struct, gc=False):
    """A clause while it is still open."""

    index: int
    shown: str
    number: Number
    path: tuple[int, ...]
    heading: str
    first: int
    last: int
    parent: int | None
    table: int | None


def clauses_of(
    blocks: Sequence[Block],
    body: Sequence[int],
    numbers: dict[int, Marker],
    signatures: set[int],
    offset: int,
) -> list[Clause]:
    """The clauses among the blocks listed in `body`. The first will stand at `offset` in the outline."""
    markers = {i: numbers[i] for i in body if i in numbers}
    nodes = _Tree(blocks, markers, signatures, {}).grow(body)
    if not _numbered_throughout(nodes, blocks, body) and len(bare := _bare(blocks, body, markers)) > 1:
        nodes = _Tree(blocks, markers, signatures, bare).grow(body)
    return [
        Clause(n.shown, n.path, n.heading, n.first, n.last, None if n.parent is None else n.parent + offset)
        for n in nodes
    ]


def _numbered_throughout(nodes: list[_Node], blocks: Sequence[Block], body: Sequence[int]) -> bool:
    """Whether one rising series of top-level numbers holds most of the text."""
    best = run = count = 0
    previous = _BARE
    for node in nodes:
        if node.parent is None:
            if node.number.style != previous.style or node.number.values <= previous.values:
                run = count = 0
            run += sum(len(block.text) for block in blocks[node.first : node.last + 1])
            count += 1
            best, previous = (
                max(best, run if count > 1 and node.heading else 0, run if count > 3 else 0),
                node.number,
            )
    return 2 * best > sum(len(blocks[i].text) for i in body)


def _bare(blocks: Sequence[Block], body: Sequence[int], markers: dict[int, Marker]) -> dict[int, str]:
    """Unnumbered headings that have text under them."""
    found = {i: heading for i in body[1:] if i not in markers and (heading := bare_heading(blocks[i]))}
    return {
        i: found[i]
        for i, following in pairwise(body)
        if i in found
        and following not in found
        and (i > body[min(5, len(body) - 1)] or not as_title(found[i]))
        and (following in markers or blocks[following].cell or len(blocks[following].text) > 20)
    }


class _Tree:
    def __init__(
        self, blocks: Sequence[Block], markers: dict[int, Marker], signatures: set[int], bare: dict[int, str]
    ) -> None:
        self.blocks, self.markers, self.signatures, self.bare = blocks, markers, signatures, bare
        order = list(markers)
        self.next_marker = dict(zip([-1, *order], (markers[i] for i in order), strict=False))
        self.nodes: list[_Node] = []
        self.open: list[_Node] = []
        self.previous = -1
        self.previous_marker = -1

    def grow(self, body: Sequence[int]) -> list[_Node]:
        for index in body:
            block = self.blocks[index]
            if self.open and self.open[-1].table is not None and not block.cell:
                self._leave_table()
            if marker := self.markers.get(index):
                self.previous_marker = index
                self._numbered(index, marker)
            elif index in self.signatures and not self._goes_on():
                self._close(0)
            elif index in self.bare:
                self._close(0)
                self._add(index, "", _BARE, self.bare[index])
            elif self.open:
                self._unnumbered(index)
            self.previous = index
        self._close(0)
        return self.nodes

    def _unnumbered(self, index: int) -> None:
        """A number alone on its line takes the next line as heading; recitals end where the terms begin."""
        node, block = self.open[-1], self.blocks[index]
        if node.first == self.previous and node.shown and not self._words(node.first):
            node.heading = heading_of(block.text, prominent=block.prominent)
        elif len(self.nodes) < _RECITALS and _OPERATIVE.match(block.text) and not self._goes_on():
            self._close(sum(node.number.style in _RANKS for node in self.open))

    def _numbered(self, index: int, marker: Marker) -> None:
        block = self.blocks[index]
        words = self._words(index)
        number = self._reading(marker)
        heading = heading_of(words, prominent=block.prominent)
        if number.style in _UNPUNCTUATED:
            number = Number(_UNPUNCTUATED[number.style], number.values)
            in_series = number.values == (1,) or self._continued(number) is not None
            if not block.label and not (heading and in_series):
                return
        if block.cell and number.style not in _RANKS and not any(map(str.isalpha, words)):
            return
        self._close(self._depth(number, block, bool(heading)))
        self._add(index, marker.shown, number, heading)

    def _reading(self, marker: Marker) -> Number:
        """(i) is a letter after (h), unless (ii) comes next."""
        if len(marker.readings) == 1:
            return marker.readings[0]
        letter, roman = marker.readings
        following = self.next_marker.get(self.previous_marker)
        if following and Number(roman.style, (roman.values[0] + 1,)) in following.readings:
            return roman
        as_letter, as_roman = self._continued(letter), self._continued(roman)
        if as_letter is not None and (as_roman is None or as_letter > as_roman):
            return letter
        return min(marker.readings, key=lambda number: number.values)

    def _depth(self, number: Number, block: Block, headed: bool) -> int:
        """How many of the open clauses stay open above this one."""
        if len(number.values) > 1:
            return self._dotted_depth(number)
        if number.style == "1." and (depth := self._section_depth(number)) is not None:
            return depth
        same = [depth for depth, node in enumerate(self.open) if node.number.style == number.style]
        if follows := [depth for depth in same if self.open[depth].number.values[0] + 1 == number.values[0]]:
            return max(follows, key=lambda depth: (bool(self.open[depth].heading) == headed, depth))
        if number.style in _RANKS:
            return same[-1] if same else self._ranked_depth(number.style)
        if not same:
            return 0 if self._ends_recitals(number, headed) else len(self.open)
        if number.values == (1,) and len(same) < 3 and self._opens_list(self.open[same[-1]], block):
            return len(self.open)
        return same[-1]

    def _section_depth(self, number: Number) -> int | None:
        """A 3. that 3.1 follows heads a section, and so ends the one before, whatever was open in it."""
        following = self.next_marker.get(self.previous_marker)
        if not following or following.readings[0].values != (*number.values, 1):
            return None
        alike = (depth for depth, node in enumerate(self.open) if node.number.style in ("1.", "1.1"))
        return next(alike, None)

    def _ends_recitals(self, number: Number, headed: bool) -> bool:
        """Recitals and parties are listed as sentences; the first term has a heading, or a grander number."""
        if len(self.nodes) >= _RECITALS or not self.open:
            return False
        root = self.open[0]
        text = self.blocks[root.first].text.rstrip()
        if number.style == "一.":
            return root.number.style in ("1.", "(1)") and text.endswith(("。", "；"))
        style = root.number.style
        listed = style in ("(A)", "(1)", "1)") or (style in ("A.", "a.", "(a)") and len(text) > 60)
        return number == Number("1.", (1,)) and listed and headed and root.number.values > (1,)

    def _opens_list(self, outer: _Node, block: Block) -> bool:
        """Whether a 1 starts a list inside `outer`, which is numbered alike, rather than starting again."""
        above = self.blocks[outer.first]
        if above.level is not None and block.level is not None and above.level != block.level:
            return block.level > above.level
        if block.cell and outer.table is None:
            return True
        return self.blocks[self.previous].text.rstrip().endswith((":", "：")) or (
            bool(outer.heading)
            and outer.number.values != (1,)
            and outer.parent is None
            and outer.table is None
            and (outer.first == self.previous or outer is not self.open[-1])
        )

    def _ranked_depth(self, style: str) -> int:
        """Under the last higher rank, or under a heading such as 一、总则 that stands right above."""
        top = self.open[-1] if self.open else None
        if top and top.number.style in ("一.", "I.") and top.heading and top.first == self.previous:
            return len(self.open) if _RANKS[style] >= _ARTICLE else 0
        higher = (
            d for d, node in enumerate(self.open, 1) if _RANKS.get(node.number.style, 9) < _RANKS[style]
        )
        return max(higher, default=0)

    def _dotted_depth(self, number: Number) -> int:
        """3.2 goes beside 3.1 or under 3; a misnumbered one stays under the clause it was typed in."""
        values = number.values
        for depth in reversed(range(len(self.open))):
            node = self.open[depth]
            own = node.number.values
            if len(own) > 1 and own == values[: len(own)] and len(own) < len(values):
                return depth + 1
            if len(own) == len(values) and own[:-1] == values[:-1]:
                return depth
        for depth in reversed(range(len(self.open))):
            if values[:1] == self.open[depth].path or self.open[depth].number == Number("1.", values[:1]):
                return depth + 1
        for depth, node in enumerate(self.open):
            if len(node.number.values) >= len(values):
                outgrown = depth and self.open[depth - 1].path == node.path[:-1] and values > node.path
                return depth - 1 if outgrown else depth
        return len(self.open)

    def _continued(self, number: Number) -> int | None:
        """The depth of the innermost open clause that this number follows."""
        for depth in reversed(range(len(self.open))):
            last = self.open[depth].number
            if last.style == number.style and (*last.values[:-1], last.values[-1] + 1) == number.values:
                return depth
        return None

    def _goes_on(self) -> bool:
        """Whether the next number carries on from the open clauses."""
        marker = self.next_marker.get(self.previous_marker)
        return marker is not None and any(self._continued(each) is not None for each in marker.readings)

    def _leave_table(self) -> None:
        if not self._goes_on():
            self._close(next(depth for depth, node in enumerate(self.open) if node.table is not None))

    def _words(self, index: int) -> str:
        return self.blocks[index].text[self.markers[index].end :]

    def _add(self, index: int, shown: str, number: Number, heading: str) -> None:
        parent = self.open[-1] if self.open else None
        path = number.values if shown else ()
        whole = len(path) > 1 or number.style in _RANKS
        if parent and not whole and _RANKS.get(parent.number.style, _ARTICLE) >= _ARTICLE:
            path = parent.path + path
        cell = self.blocks[index].cell
        above, table = parent.index if parent else None, cell.table if cell else None
        self.nodes.append(_Node(len(self.nodes), shown, number, path, heading, index, index, above, table))
        self.open.append(self.nodes[-1])

    def _close(self, depth: int) -> None:
        while len(self.open) > depth:
            self.open.pop().last = self.previous
