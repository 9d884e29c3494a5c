"""The number that opens a paragraph, typed or automatic: 第三条, 3.1, （二）, ①, Article IV, (a)."""

import re
import unicodedata
from functools import lru_cache

from msgspec import Struct

from clausegate.documents.fold import CHINESE, fold
from clausegate.domain.numerals import parse_number

_REACH = 32
"""A number and what tells it from a date or an amount lie within this many characters."""

_HAN = "[一二三四五六七八九十百零〇壹贰叁肆伍陆柒捌玖拾]{1,7}"
_WORDS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_SPELLED = {
    word: n for n, word in enumerate(f"{_WORDS} sixteen seventeen eighteen nineteen twenty".split(), 1)
}
_UNIT = (
    r"%|‰|[万亿]|元(?!器)|倍|吨|米|平方|立方|公[斤里顷]|千[克瓦米]|小时|个(?![人体别])|天(?![然气灾津])"
    r"|[年月日](?![度常期租薪利均化息报检休终工])"
    r"|(?i:percent|per[ ]cent|million|billion|times|days|months|years)\b"
)
_MARKER = re.compile(
    rf"""[\s*★▲※]*(?P<shown>
      第\s*(?P<ordinal>{_HAN}|\d{{1,3}}(?:\.\d{{1,3}})*)\s*(?P<unit>部分|[编篇章节条款])
        (?!第|所[述列指称约规]|中[的约规所]|的|规定的|约定的|[和及或至、，]\s*第)
    | (?P<word>(?i:article|section|clause|part|chapter))\s*
        (?P<named>\d{{1,3}}(?:\.\d{{1,3}})*+|[IVXL]{{1,7}}|[A-H]|(?i:{"|".join(_SPELLED)}))\b\.?+
        (?!\d|\s*[(,]|\s+[a-z])
    | (?P<dotted>[1-9]\d?(?:\.\ ?\d{{1,3}}+){{1,7}}+)(?!\d|\.\d|,\d|\s*(?:{_UNIT}))\.?
    | [(（]\s*(?P<bracketed>{_HAN}|\d{{1,2}}|[a-z]{{1,5}}|[A-Z]{{1,4}})\s*[)）](?<!\(\ [xX]\ \))
    | (?P<closed>{_HAN}|\d{{1,3}}|[a-z]{{1,4}}|[A-Z]{{1,4}})\s?
        (?P<mark>[、)）]|\.(?!\d{{1,3}}(?!\d)|[A-Za-z]\.))
    | (?P<circled>[①-⒛㈠-㈩❶-❿])
    | (?P<bare>\d{{1,2}}|{_HAN})(?=\s+(?!{_UNIT})(?:[A-Z]|{CHINESE})|\s*$)
    )[\s:：、.\-–—]*""",
    re.VERBOSE,
)
_PLAIN_WORD = re.compile(r"(?!Art|Sec|Cla|Par|Cha)[A-Z][a-z]{2}|$")
_DOTTED = re.compile(r"\d{1,4}(?:\.\d{1,4})+\.?")
_ROMAN = re.compile(r"(xl|l?x{0,3})(ix|iv|v?i{0,3})")
_ONES = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


class Number(Struct, frozen=True, gc=False):
    """`style` is how the first of its list is written: 条, article, 1.1, (a), 一、."""

    style: str
    values: tuple[int, ...]


class Marker(Struct, frozen=True, gc=False):
    """(i) has two readings. The paragraph's words begin at `end`."""

    shown: str
    end: int
    readings: tuple[Number, ...]


def marker_of(text: str, label: str = "") -> Marker | None:
    """The automatic number if there is one, else the number typed at the start of `text`."""
    if label and (marker := _labelled(label.strip())):
        return marker
    match = None if _PLAIN_WORD.match(text) else _MARKER.match(fold(text[:_REACH]))
    if not match or not (readings := _readings(match)):
        return None
    return Marker(text[match.start("shown") : match.end("shown")], match.end(), readings)


@lru_cache(maxsize=512)
def _labelled(label: str) -> Marker | None:
    if _DOTTED.fullmatch(label):
        return Marker(label, 0, (_dotted(label),))
    marker = marker_of(label)
    return marker and Marker(label, 0, marker.readings)


def _dotted(token: str) -> Number:
    values = tuple(map(int, token.rstrip(".").split(".")))
    return Number("1.0", values[:1]) if values[1:] == (0,) else Number("1" + ".1" * (len(values) - 1), values)


def _readings(match: re.Match[str]) -> tuple[Number, ...]:
    if token := match["dotted"] or match["ordinal"] or match["named"]:
        style = match["unit"] or (match["word"] or "1.").lower()
        if "." not in token:
            return tuple(Number(style, (value,)) for _, value in _values(token)[-1:])
        return (_dotted(token),)
    if token := match["circled"]:
        style = (
            "(一)"
            if token >= "㈠"
            else "(1)"
            if "⑴" <= token <= "⒇"
            else "1."
            if "⒈" <= token <= "⒛"
            else "①"
        )
        return (Number(style, (int(unicodedata.numeric(token)),)),)
    if token := match["bracketed"]:
        shape = "({})"
    elif token := match["closed"]:
        if token == "l" and not match.string.isascii():  # typed for the figure 1
            token = "1"
        shape = "{})" if match["mark"] in ")）" else "{}."
    else:
        token, shape = match["bare"], "{}"
    return tuple(Number(shape.format(first), (value,)) for first, value in _values(token))


def _values(token: str) -> list[tuple[str, int]]:
    """Each way to count `token`, with the first sign of that series."""
    if token.isdecimal():
        return [("1", int(token))] if int(token) else []
    if not token.isascii():
        value = parse_number(token)
        return [("一", int(value))] if value else []
    lower = token.lower()
    if lower in _SPELLED and len(token) > 2:
        return [("one", _SPELLED[lower])]
    values = []
    if len(token) <= 2 and len(set(token)) == 1:
        values.append(("a", ord(lower[0]) - ord("a") + 1 + 26 * (len(token) - 1)))
    if roman := _ROMAN.fullmatch(lower):
        tens = 40 if roman[1] == "xl" else 50 * roman[1].count("l") + 10 * roman[1].count("x")
        values.append(("i", tens + _ONES.index(roman[2])))
    return [(first.upper() if token.isupper() else first, value) for first, value in values]
