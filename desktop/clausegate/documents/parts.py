"""Where annexes and further contracts begin."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from clausegate.documents.fold import fold
from clausegate.documents.headings import unspaced
from clausegate.documents.markers import Marker
from clausegate.documents.signatures import is_party_line
from clausegate.documents.titles import as_title
from clausegate.domain.document import Block, Part

_ANNEX = re.compile(
    r"[【\[(（]?(?P<name>(?:合同|协议)?附\s*[件录表]\s*[(（]?(?P<chinese>[一二三四五六七八九十]{1,3}|\d{1,2}(?:[-.]\d{1,2})?|[A-Z])?"
    r"|附(?=[：:\d一二三四五])\w?"
    r"|(?i:schedule|exhibit|annex(?:ure)?|appendix|attachment)\b\s*(?:No\.\s*)?[\"“]?"
    r"(?P<english>\d{1,2}(?:\.\d{1,2})*[A-Z]?|[IVX]{1,5}|[A-Z](?:-\d)?|(?i:one|two|three|four|five))?(?![\w.]\w|\w))"
    r"[)）】\]\"”]?[\s:：、.\-–—]*(?P<rest>.*)",
    re.DOTALL,
)
_OPENS = ("附", "合同附", "协议附", "sched", "exhib", "annex", "appen", "attac")
_MENTION = re.compile(r"[。；，]|^(?:[与是为中的所和及、]|作为|如下)|^[a-z(,]|\b(?:is|are|shall|will|sets)\b")
_PREAMBLE = re.compile(r"(?i)\b(?:between|among)\b")
_MAIN_STYLES = ("条", "article", "section", "1.1", "一.")
_LEAST_TEXT = 300


class Parts:
    """`body` lists the blocks that are neither empty nor front matter; `at` is a position in it."""

    def __init__(
        self, blocks: Sequence[Block], body: Sequence[int], markers: dict[int, Marker], signatures: set[int]
    ) -> None:
        self.blocks, self.body, self.markers, self.signatures = blocks, body, markers, signatures
        self.annexes = {at: match for at, index in enumerate(body) if (match := _annex_line(blocks[index]))}
        self.first_named = {_name(match): at for at, match in reversed(self.annexes.items())}
        self.last_named = {_name(match): at for at, match in self.annexes.items()}
        self._begin(0, "")

    def _begin(self, at: int, annex: str) -> None:
        """What is known of the part being read: the last number of each main style, and if it was signed."""
        self.began, self.annex = at, annex
        self.length = 0
        self.articles: dict[str, int] = {}
        self.signed = False

    def split(self, title: str) -> tuple[Part, ...]:
        starts = [Part("main", title, 0, 0)]
        for at, index in enumerate(self.body):
            if at in self.annexes and self._heads_annex(at):
                starts.append(Part("annex", self._annex_title(at), index, 0))
                self._begin(at, _name(self.annexes[at]))
            elif self.signed and at > self.began + 3 and (further := self._further_contract(at)):
                starts.append(Part("contract", further, index, 0))
                self._begin(at, "")
            elif (marker := self.markers.get(index)) and marker.readings[0].style in _MAIN_STYLES:
                self.articles[marker.readings[0].style] = marker.readings[0].values[0]
                self.signed = False
            elif index in self.signatures and self._under_way():
                self.signed = True
            self.length += len(self.blocks[index].text)
        ends = [part.first - 1 for part in starts[1:]] + [len(self.blocks) - 1]
        return tuple(replace(part, last=last) for part, last in zip(starts, ends, strict=True))

    def _under_way(self) -> bool:
        return bool(self.annex or self.articles) or self.length > _LEAST_TEXT

    def _heads_annex(self, at: int) -> bool:
        match = self.annexes[at]
        repeats_itself = _ordinal(match) and _name(match) == self.annex
        if repeats_itself or not self._under_way() or at + 1 == len(self.body) or self._in_list(at):
            return False
        if self.signed or self.annex:
            return True
        return self.body[at + 1] not in self.signatures and not self._goes_on(at)

    def _in_list(self, at: int) -> bool:
        """An annex has something under it. In a list of annexes, the lines beside it are names too."""
        match = self.annexes[at]
        if not _ordinal(match):
            following = self.body[at + 1 : at + 3]
            named = [i in self.markers and len(self.blocks[i].text) < 40 for i in following]
            inline = re.match(r"1\s*[.、]|[(（][1一]", match["rest"])
            return bool(
                inline
                or all(named)
                or at + 1 in self.annexes
                or (at + 2 in self.annexes and not match["rest"])
            )
        returns = self.last_named[_name(match)] > at
        if at + 1 in self.annexes:
            return returns or not self.annex
        before = self.annexes.get(at - 1)
        if self.annex or not before or not _ordinal(before) or self.first_named[_name(match)] < at:
            return False
        return returns or not self.signed

    def _goes_on(self, at: int) -> bool:
        """Whether the contract's own numbering carries on after this line."""
        styles = self.articles.keys() - ({"一."} if "条" in self.articles else set())
        for index in self.body[at + 1 : at + 80]:
            number = self.markers[index].readings[0] if index in self.markers else None
            if number and number.style in styles:
                last = self.articles[number.style]
                return number.values[0] == last + 1 or (number.values[0] == last > 1)
        return False

    def _annex_title(self, at: int) -> str:
        block = self.blocks[self.body[at]]
        title = " ".join(f"{block.label} {block.text}".split())
        below = self.body[at + 1]
        line = unspaced(self.blocks[below].text[:200])
        named = len(line) < (60 if line.isascii() else 30) and not re.search("[。：:，_]", line)
        if (
            not self.annexes[at]["rest"]
            and named
            and below not in self.markers
            and self.blocks[below].kind == "paragraph"
        ):
            return f"{title} {line}"
        return title

    def _further_contract(self, at: int) -> str:
        """A title after the signatures, with parties and terms of its own."""
        block = self.blocks[self.body[at]]
        if block.cell or block.label or at in self.annexes or not (title := as_title(block.text)):
            return ""
        opening = [self.blocks[i].text for i in self.body[at + 1 : at + 14]]
        parties = any(is_party_line(text) or _PREAMBLE.search(text[:300]) for text in opening)
        terms = sum(index in self.markers for index in self.body[at + 1 : at + 60]) > 1
        annexed = any(near in self.annexes for near in range(at + 1, at + 4))
        return title if parties and terms and not annexed else ""


def _annex_line(block: Block) -> re.Match[str] | None:
    if block.cell or len(block.text) > 120:
        return None
    line = (f"{block.label} {block.text}" if block.label else block.text).strip()
    if not line[:8].lstrip("【[(（").replace(" ", "").lower().startswith(_OPENS):
        return None
    match = _ANNEX.match(fold(line))
    if not match or _MENTION.search(match["rest"]):
        return None
    if not _ordinal(match) and match["rest"] in ("清单", "目录", "列表"):
        return None
    joined = match["rest"] and match.end("name") == match.start("rest")
    return match if _ordinal(match) or not (joined or (match["rest"] and line.isascii())) else None


def _ordinal(match: re.Match[str]) -> str:
    return match["chinese"] or match["english"] or ""


def _name(match: re.Match[str]) -> str:
    return "".join(match["name"].lower().split())
