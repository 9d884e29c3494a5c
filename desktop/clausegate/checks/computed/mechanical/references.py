"""Where a contract refers to its own clauses, as opposed to a statute's or another document's."""

import re
from collections.abc import Iterator

from msgspec import Struct

from clausegate.checks.context import Context
from clausegate.documents.markers import marker_of
from clausegate.domain.numerals import parse_number
from clausegate.facts.patterns import after, before, pattern
from clausegate.facts.text import Sentence

_N = r"(?:\d{1,3}|[一二三四五六七八九十百零]{1,6})"
_DOTTED = r"\d{1,2}(?:\.\d{1,2}){1,4}"
_ITEM = rf"(?:第? ?[（(]{_N}[）)] ?[款项]?|第 ?{_N} ?[款项])"
_CHINESE = (
    rf"(?:第 ?（?(?P<list>(?:{_DOTTED}|{_N})(?: ?[、至和及或-] ?第?(?:{_DOTTED}|{_N}))*)(?:）(?=条))? ?"
    rf"(?:条|(?<=\d)(?<![第 、]\d)(?<![第 、]\d\d)[款项])"
    rf"|(?<![\d.])(?P<bare>{_DOTTED}) ?[条款](?!例)|本条(?=第))(?P<items>{_ITEM}{{0,2}})"
)
_OWN = r"(?:本|此)(?:合同|协议|合约|契约)书?(?:正文)?[中的之]?"
_ELSEWHERE = (
    r"(?:》|法|法典|条例|规定|办法|解释|细则|章程|文件|规则|标准|规范|通知|条款|条件|须知|附件.{0,2}"
    r"|[章节]|部分|"
    r"(?<![本此])(?:合同|协议)|(?<!本合同)(?<!本协议)书)[”）)]?(?:（[^）]*）)?[中的之]? ?"
)
_LINK = r"[、和及或与至，\s]*(?:以及|或者)?"
_EN_NUMBER = (
    r"(?:\d{1,2}(?:\.\d{1,2}){0,4}(?![\d,]\d|\d|-\d|\.\d|[a-z%])|[ivx]{1,5}\b)"
    r"(?: ?\((?:[a-z]|[ivx]{2,4}|\d\d?)\))*"
)
_ENGLISH = (
    rf"\b(?:sub-?)?(?:section|clause|article|paragraph)s? (?P<list>{_EN_NUMBER}"
    rf"(?:(?:,? (?:and/or|and|or|through|to)|,) {_EN_NUMBER}(?! (?:days?|months?|years?|business)))*)"
)
_EN_ELSEWHERE_AFTER = (
    r"(?: ?\([^)]{0,60}\))?,? (?:(?:of|in|under|to) (?!this (?:\w+ )?"
    r"(?:agreement|contract|lease|license|nda)|these)"
    r"|there(?:of|in|to)|et seq|township|gdpr|u\.?s\.?c|c\.?f\.?r|ucc)"
)
_EN_ELSEWHERE_BEFORE = (
    r"(?:code|act|gdpr|regulations?|directive|u\.?s\.?c\.?|c\.?f\.?r\.?|ucc|rules?|statutes?|law|agreement"
    r"|(?:exhibit|schedule|annex|appendix) \w+),? \(?"
)


class Reference(Struct, frozen=True):
    """`items` are the 款 and 项 or the bracketed letters after the number, as written."""

    sentence: Sentence
    start: int
    end: int
    path: tuple[int, ...]
    items: tuple[str, ...]
    own: bool  # it says 本合同


def references(context: Context) -> list[Reference]:
    if context.language == "zh":
        return [found for s in context.text.find(("条", "款", "项")) for found in _chinese(context, s)]
    sentences = context.text.find(("section", "clause", "article", "paragraph"))
    return [found for sentence in sentences for found in _english(context, sentence)]


def path_of(written: str) -> tuple[int, ...]:
    if written.isascii() and written.isalpha():
        marker = marker_of(f"Article {written.upper()}")
        return marker.readings[-1].values if marker else ()
    return tuple(int(parse_number(piece) or 0) for piece in written.removesuffix(".0").split("."))


def _is_own_number(context: Context, sentence: Sentence, match: re.Match[str]) -> bool:
    block = context.document.blocks[sentence.block]
    return (
        sentence.start + match.start() < 4
        and not block.text[: sentence.start + match.start()].strip(" *★")
        and bool(marker_of(block.text))
    )


def _chinese(context: Context, sentence: Sentence) -> Iterator[Reference]:
    text = sentence.text
    if "第" not in text and "." not in text:
        return
    foreign, own, reached = False, False, -1
    for match in pattern(_CHINESE).finditer(text):
        start = match.start()
        if reached < 0 or not pattern(_LINK).fullmatch(text, reached, start):
            own = bool(before(_OWN + " ?", text, start)) or match[0].startswith("本条")
            foreign = not own and bool(
                before(_ELSEWHERE, text, start, 30)
                or foreign
                or before("》[^，。；]*", text, start, 40)
                or before("该法第[^。]*", context.text.plain[sentence.block], sentence.start + start, 80)
            )
        reached = match.end()
        if (
            foreign
            or (after(r" [一-鿿]{6}", text, reached) and not own)
            or _is_own_number(context, sentence, match)
            or after("[件例线路]", text, reached)
        ):
            continue
        items = tuple(pattern(_ITEM).findall(match["items"]))
        if written := match["list"] or match["bare"]:
            numbers = pattern(f"{_DOTTED}|{_N}").findall(written)
            for number in numbers:
                yield Reference(
                    sentence, start, reached, path_of(number), items if number is numbers[-1] else (), own
                )
        elif items and (chain := context.document.clauses_at(sentence.block)):
            home = next((clause for clause in chain if clause.number.endswith("条")), None)
            if home:
                yield Reference(sentence, start, reached, home.path, items, True)


def _english(context: Context, sentence: Sentence) -> Iterator[Reference]:
    text = sentence.text
    found: list[Reference] = []
    for match in pattern(_ENGLISH).finditer(text):
        start, end = match.span()
        if after(_EN_ELSEWHERE_AFTER, text, end):
            found = [earlier for earlier in found if start - earlier.end > 60]
        elif not before(_EN_ELSEWHERE_BEFORE, text, start, 24) and not _is_own_number(
            context, sentence, match
        ):
            own = bool(after(" (?:of this|hereof|above|below|herein)", text, end))
            for written in pattern(rf"(?<![a-z(]){_EN_NUMBER}").findall(match["list"]):
                number, *items = pattern(r"[\w.]+").findall(written)
                found.append(Reference(sentence, start, end, path_of(number), tuple(items), own))
    yield from found
