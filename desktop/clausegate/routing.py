"""Which kind of contract this is: the lawyer's choice, else the title, else the body if clear, else ask."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from clausegate.documents.fold import fold
from clausegate.domain.errors import Refusal
from clausegate.domain.facts import NOT_A_CONTRACT, OTHER_CONTRACT, ContractType, Route
from clausegate.domain.phrase import Phrase
from clausegate.facts.jurisdiction import governing_law
from clausegate.facts.text import ContractText, Sentence

Types = Mapping[str, ContractType]

_INSTRUMENT = re.compile(
    r"合同|协议|合约|契约|条款|承诺[书函]|保函|(?:担保|保证)[书函]"
    r"|\b(?:agreement|contract|addendum|terms|deed|lease|nda|dpa|guarant(?:ee|y)|undertaking)\b"
)
_BRACKET = re.compile(r"[（(【\[]([^（()）【】\[\]]*)[）)】\]]")
_AND = re.compile(r"[及与和暨、,，&]|\band\b")
# Heads that only say how something is procured: 运输服务 is carriage, 加工委托 is work for hire.
_MANNER = frozenset({"服务", "委托", "外包", "技术"})
# Heads that say almost nothing, and give way to any other alias.
_VAGUE = frozenset(
    {"合作", "承包", "转让", "补偿", "授权协议", "授权合同", "management", "employee", "platform"}
)
_TITLE_LENGTH = 120
_OPENING_BLOCKS = 12
_BODY_SENTENCES = 400
_CLEAR_SHARE = 0.15
_ANNEX_LENGTH = 120


class _Hit(NamedTuple):
    start: int
    end: int
    alias: str
    type: str


def route(text: ContractText, types: Types, chosen: str | None = None) -> Route:
    if chosen and chosen not in types:
        known = ", ".join(types)
        message = Phrase(
            f"没有“{chosen}”这一合同类型。请从以下类型中选择：{known}。",
            f"There is no contract type “{chosen}”. Choose one of: {known}.",
        )
        raise Refusal("unknown-type", message)
    if chosen:
        main = Route(chosen, "lawyer", Phrase("由律师指定。", "Chosen by the lawyer."))
    else:
        main = _by_title(text, types) or _by_body(text, types)
    annexes = tuple(_annexes(text, types, main.type))
    zh, en = main.reason.zh, main.reason.en
    for index, added in annexes:
        title, name = text.document.outline.parts[index].title, types[added].name
        zh += f"“{title}”另按{name.zh}审查。"
        en += f" “{title}” is also reviewed as: {name.en}."
    prc, foreign_law = governing_law(text)
    return replace(main, reason=Phrase(zh, en), annexes=annexes, prc=prc, foreign_law=foreign_law)


def title_types(title: str, types: Types) -> list[tuple[str, str]]:
    """(type, the alias that selects it) for each kind that a title names, the deciding one first."""
    title = _squeezed(title)
    # 技术开发（委托）合同 is read without its bracket; （买卖）合同 needs it.
    bare = _BRACKET.sub("", title).strip()
    heads = _heads(bare, types) or _heads(_BRACKET.sub(r"\1", title), types)
    return list({hit.type: hit.alias for hit in heads}.items())


def _squeezed(title: str) -> str:
    title = re.sub(r"[\s\-‐‑–_]+", " ", fold(title).lower())
    title = re.sub(r" (?=[一-鿿])|(?<=[一-鿿]) |[《》]", "", title)
    return title.partition(" between ")[0]


def _heads(title: str, types: Types) -> list[_Hit]:
    hits = _hits(title, types)
    instruments = list(_INSTRUMENT.finditer(title))
    papers = [hit for hit in hits if hit.type == NOT_A_CONTRACT]
    if papers and (
        not instruments
        or title.startswith("notice ")
        or (papers[-1].start >= instruments[-1].end() and not title.isascii())
    ):
        last = max(hits, key=lambda hit: hit.end)
        return [papers[-1] if len(title) - papers[-1].end <= 2 or title.startswith("notice ") else last]
    hits = [hit for hit in hits if hit.type != NOT_A_CONTRACT]
    if ancillary := re.search(
        "(?:合同|协议)书?》?(?:之|项下的?)", title
    ):  # 借款合同之保证合同 is a guarantee
        hits = [hit for hit in hits if hit.start >= ancillary.end()] or hits
    if instruments:  # What follows 合同 is an edition or a translation, unless nothing precedes it.
        hits = [hit for hit in hits if hit.start < instruments[0].end()] or hits
    hits = [hit for hit in hits if hit.alias not in _VAGUE] or hits
    if not hits:
        return []
    head = hits[-1]
    while head.alias in _MANNER and (before := [hit for hit in hits if hit.end == head.start]):
        head = before[0]
    # 借款及质押合同 names two kinds and the first leads; in 买卖与租赁中介合同 both qualify the last.
    joints = [joint.start() for joint in _AND.finditer(title, 0, head.start)]
    if not joints or any(joints[-1] < hit.start < head.start and hit.type != head.type for hit in hits):
        return [head]
    named = [hit for hit in hits if hit.end <= head.start and _AND.match(title[hit.end :].lstrip())]
    return sorted([*named, head], key=lambda hit: hit.type == OTHER_CONTRACT)


def _hits(title: str, types: Types) -> list[_Hit]:
    """Aliases in order of their ends, less those inside a longer one. A later row wins a tie."""
    spans = {
        (start, end): _Hit(start, end, alias, row.id)
        for row in types.values()
        if not any(any(_places(word, title)) for word in row.exclusions)
        for alias in row.aliases or (row.name.zh, row.name.en)
        for start, end in _places(alias, title)
    }
    outer = [
        hit
        for span, hit in spans.items()
        if not any(other != span and other[0] <= hit.start and hit.end <= other[1] for other in spans)
    ]
    return sorted(outer, key=lambda hit: hit.end)


def _places(word: str, title: str) -> Iterator[tuple[int, int]]:
    word = word.lower().replace("-", " ")
    if word and word in title:
        pattern = rf"(?<![a-z]){re.escape(word)}(?![a-z])" if word.isascii() else re.escape(word)
        yield from (match.span() for match in re.finditer(pattern, title))


def _titles(text: ContractText) -> Iterator[str]:
    """The outline's title; if that names no instrument, opening lines that do come first."""
    document = text.document
    title = document.outline.title
    if not _INSTRUMENT.search(_squeezed(title)):
        yield title
    lines = [block.text.strip() for block in document.blocks[: _OPENING_BLOCKS * 4] if block.text.strip()]
    for line in (title, *lines[:_OPENING_BLOCKS]):
        bare = _BRACKET.sub("", _squeezed(line)).strip()
        named = any(match.end() >= len(bare) - 1 for match in _INSTRUMENT.finditer(bare))
        if line == title or (
            named and len(bare) <= 60 and not re.search(r"[，。：；:;]|^\W*\d|^第.+[条章]", bare)
        ):
            yield line


def _by_title(text: ContractText, types: Types) -> Route | None:
    for title in _titles(text):
        if found := title_types(title[:_TITLE_LENGTH], types):
            (kind, alias), *_ = found
            name, shown = types[kind].name, " ".join(title[:_TITLE_LENGTH].split())
            reason = Phrase(
                f"标题“{shown}”含“{alias}”，属于{name.zh}。",
                f"The title “{shown}” says “{alias}”: {name.en}.",
            )
            return Route(kind, "title", reason, tuple(kind for kind, _ in found))
    return None


def _by_body(text: ContractText, types: Types) -> Route:
    main = text.document.outline.parts[0] if text.sentences else None
    clear, ranked = _weigh(text.within(main.first, main.last) if main else [], types)
    candidates = tuple(kind for kind, _ in ranked[:3])
    if clear:
        kind, cues = ranked[0]
        reason = Phrase(
            f"标题未能确定类型；正文多处出现“{'”“'.join(cues[:4])}”，属于{types[kind].name.zh}。",
            f"The title does not decide; the body keeps to “{'”, “'.join(cues[:4])}”: {types[kind].name.en}.",
        )
        return Route(kind, "body", reason, candidates)
    reason = Phrase(
        "标题和正文均未能确定合同类型，请选择。",
        "Neither the title nor the body decides the type. Please choose one.",
    )
    return Route(None, "nobody", reason, tuple(dict.fromkeys((*candidates, OTHER_CONTRACT))))


def _weigh(sentences: list[Sentence], types: Types) -> tuple[bool, list[tuple[str, list[str]]]]:
    """Types by the share of sentences that use their cues, so that one long clause cannot decide."""
    sample = [sentence.text for sentence in sentences[:: len(sentences) // _BODY_SENTENCES + 1]]
    joined = "\n".join(sample)
    scored = []
    for row in types.values():
        if len(cues := [cue for cue in row.cues if cue in joined]) > 1:
            scored.append((sum(any(cue in line for cue in cues) for line in sample), row.id, cues))
    scored.sort(key=lambda score: -score[0])
    best, second, *_ = [count for count, _, _ in scored] + [0, 0]
    clear = best >= max(3, 2 * second, _CLEAR_SHARE * len(sample)) and len(scored[0][2]) >= 3
    return clear, [(kind, cues) for _, kind, cues in scored]


def _annexes(text: ContractText, types: Types, main: str | None) -> Iterator[tuple[int, str]]:
    """A price list or a mere mention in a list of annexes adds no type."""
    for index, part in enumerate(text.document.outline.parts):
        if part.kind == "main" or sum(map(len, text.plain[part.first : part.last + 1])) < _ANNEX_LENGTH:
            continue
        kinds = [kind for kind, _ in title_types(part.title[:_TITLE_LENGTH], types)]
        if not (_INSTRUMENT.search(_squeezed(part.title)) or part.kind == "contract"):
            clear, ranked = _weigh(text.within(part.first, part.last), types) if kinds else (False, [])
            kinds = kinds if clear and ranked[0][0] == kinds[0] else []
        elif not kinds and part.kind == "contract":
            clear, ranked = _weigh(text.within(part.first, part.last), types)
            kinds = [ranked[0][0]] if clear else []
        if kinds and kinds[0] not in (main, OTHER_CONTRACT, NOT_A_CONTRACT):
            yield index, kinds[0]
