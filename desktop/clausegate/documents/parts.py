"""Where annexes and further contracts begin."""

import re
from collections.abc import Sequence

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
_MENTION = re.compile(
    r"[。；，]|^(?:[与是为中的所和及、]|作为|清单|目录|如下|列表)|^[a-z(,]|\b(?:is|are|shall|will|sets)\b"
)
_PREAMBLE = re.compile(r"(?i)\b(?:between|among)\b")
_LEAST_TEXT = 200


class Parts:
    """`body` lists the blocks that are neither empty nor front matter."""

    def __init__(
        self, blocks: Sequence[Block], body: Sequence[int], markers: dict[int, Marker], signatures: set[int]
    ) -> None:
        self.blocks, self.body, self.markers, self.signatures = blocks, body, markers, signatures
        self.annexes = {at: match for at, index in enumerate(body) if (match := _annex_line(blocks[index]))}
        self.last_named = {_name(match): at for at, match in self.annexes.items()}

    def split(self, title: str) -> tuple[Part, ...]:
        parts = [Part("main", title, 0, 0)]
        began, length, signed, name = 0, 0, False, ""
        articles: dict[str, int] = {}
        for at, index in enumerate(self.body):
            block, opened = self.blocks[index], None
            if at in self.annexes:
                inside = parts[-1].kind == "annex"
                fresh = _name(self.annexes[at]) != name or not name[-1:].isalnum() or name in ("附件", "附表")
                if (
                    fresh
                    and (inside or length > _LEAST_TEXT or signed or articles)
                    and self._heads_annex(at, inside, signed, articles)
                ):
                    opened, name = Part("annex", self._annex_title(at), index, 0), _name(self.annexes[at])
            elif signed and at > began + 3 and (further := self._further_contract(at)):
                opened, name = Part("contract", further, index, 0), ""
            if opened:
                parts.append(opened)
                began, length, signed, articles = at, 0, False, {}
            elif marker := self.markers.get(index):
                number = marker.readings[0]
                if number.style in ("条", "article", "section", "1.1") or (
                    number.style == "一." and "条" not in articles
                ):
                    articles[number.style] = number.values[0]
                    signed = False
            length += len(block.text)
            signed = signed or (index in self.signatures and (length > _LEAST_TEXT or bool(articles)))
        ends = [part.first - 1 for part in parts[1:]] + [len(self.blocks) - 1]
        return tuple(
            Part(part.kind, part.title, part.first, last) for part, last in zip(parts, ends, strict=True)
        )

    def _heads_annex(self, at: int, inside: bool, signed: bool, articles: dict[str, int]) -> bool:
        """An annex has something under it. In a list of annexes, the next line is another name or the contract."""
        match = self.annexes[at]
        following = self.body[at + 1 : at + 4]
        before, after = self.annexes.get(at - 1), self.annexes.get(at + 1)
        returns = self.last_named[_name(match)] > at
        if not following or (after and (returns or not inside)):
            return False
        listed = bool(before and _ordinal(before) and before["rest"]) and not inside
        if listed and (
            returns or not (signed or (self.last_named[_name(match)] == at and before and self._restarts(at)))
        ):
            return False
        if not signed and not inside and (following[0] in self.signatures or self._goes_on(at, articles)):
            return False
        if _ordinal(match):
            return True
        items = [self.blocks[i].text for i in following[:2] if i in self.markers]
        names_only = following[0] in self.markers and all(
            len(item) < 40 and "。" not in item for item in items
        )
        return not re.match(r"1\s*[.、]|[(（][1一]", match["rest"]) and not (names_only and len(items) > 1)

    def _restarts(self, at: int) -> bool:
        """Whether this is the first annex itself, straight after the list that names it."""
        name = _name(self.annexes[at])
        return any(
            _name(self.annexes[other]) == name
            for other in range(max(at - 30, 0), at)
            if other in self.annexes
        )

    def _goes_on(self, at: int, articles: dict[str, int]) -> bool:
        """Whether the contract's own numbering carries on after this line."""
        for index in self.body[at + 1 : at + 80]:
            number = self.markers[index].readings[0] if index in self.markers else None
            if number and number.style in articles:
                last = articles[number.style]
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
            and not self.blocks[below].cell
        ):
            return f"{title} {line}"
        return title

    def _further_contract(self, at: int) -> str:
        """A title after the signatures, with parties and terms of its own."""
        block = self.blocks[self.body[at]]
        if block.cell or block.label or not (title := as_title(block.text)):
            return ""
        opening = [self.blocks[i].text for i in self.body[at + 1 : at + 14]]
        parties = any(is_party_line(text) or _PREAMBLE.search(text[:300]) for text in opening)
        terms = sum(index in self.markers for index in self.body[at + 1 : at + 60]) > 1
        annexed = any(near in self.annexes for near in range(at + 1, at + 4))
        return title if parties and terms and not annexed else ""


def _annex_line(block: Block) -> re.Match[str] | None:
    if len(block.text) > 120 or block.cell:
        return None
    line = (f"{block.label} {block.text}" if block.label else block.text).strip()
    if not line[:8].lstrip("【[(（").replace(" ", "").lower().startswith(_OPENS):
        return None
    match = _ANNEX.match(fold(line))
    if not match or _MENTION.search(match["rest"]):
        return None
    joined = match["rest"] and match.end("name") == match.start("rest")
    return match if _ordinal(match) or not (joined or (match["rest"] and line.isascii())) else None


def _ordinal(match: re.Match[str]) -> str:
    return match["chinese"] or match["english"] or ""


def _name(match: re.Match[str]) -> str:
    return "".join(match["name"].lower().split())
