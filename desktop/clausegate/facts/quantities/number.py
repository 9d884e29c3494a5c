"""Every number in a string, found once; the other readers look only at what stands around each."""

from decimal import Decimal
from functools import lru_cache

from msgspec import Struct

from clausegate.domain.numerals import ENGLISH_NUMBERS, ENGLISH_SCALES, parse_number
from clausegate.facts.patterns import CACHED, pattern

GAP = r"[\s_】\]]{0,12}"
"""What a filled-in form leaves between a number and its unit."""

_PLAIN = "零〇一二两三四五六七八九十"
_CAPITAL = "壹贰叁肆伍陆柒捌玖拾貳參叄陸"
_SCALE = "百千万亿佰仟萬億"
_HAN = _PLAIN + _CAPITAL + _SCALE
_FIGURE = r"(?:[0-9]{1,3}(?:[,，][0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?"
_CHINESE = (
    rf"(?=[0-9{_PLAIN}{_CAPITAL}])(?:{_FIGURE}(?:{GAP}[{_SCALE}]+(?![分瓦克米帕伏卡])"
    rf"(?:[0-9]{{1,4}}(?![0-9.]))?)*"
    rf"|.(?:[{_HAN}]|点(?=[{_HAN}])|(?<=[{_CAPITAL}{_SCALE}零])[ _]{{1,4}}(?=[{_CAPITAL}{_SCALE}零]))*)"
)
_WORD = "(?:{})\\b".format("|".join(ENGLISH_NUMBERS))
_SCALE_WORD = "(?:{})\\b".format("|".join(ENGLISH_SCALES))
_ENGLISH = (
    rf"\b(?=[efnostz]){_WORD}"
    rf"(?:(?:[ -]+(?:point )?|(?:(?<=hundred)|(?<=thousand)|(?<=illion))(?:, |[ -]and[ -]))"
    rf"(?:{_WORD}|{_SCALE_WORD}))*"
    rf"(?P<half> and (?:a |one[ -])half\b)?|{_FIGURE}[ -]?{_SCALE_WORD}"
)


class Number(Struct, frozen=True):
    """`thirty (30)` is one number; `restated` is the value in the brackets."""

    start: int
    end: int
    value: Decimal
    in_words: bool
    restated: Decimal | None = None


@lru_cache(CACHED)
def numbers(text: str) -> tuple[Number, ...]:
    english = pattern(r"[a-z]{3}").search(text)
    found: list[Number] = []
    for match in pattern(f"{_ENGLISH}|{_CHINESE}" if english else _CHINESE).finditer(text):
        start, end = match.span()
        half = match["half"] if english else None
        words = match[0].removesuffix(half or "").replace("】", "").replace("]", "")
        if (
            value := Decimal(words) if words.isdecimal() and len(words) < 19 else parse_number(words)
        ) is None:
            continue
        number = Number(start, end, value + Decimal("0.5") if half else value, not words[0].isdigit())
        last = found[-1] if found else None
        if (
            last
            and last.in_words != number.in_words
            and text[last.end : start].strip() in ("(", "（")
            and text[end : end + 1] in (")", "）")
        ):
            found[-1] = Number(last.start, end + 1, last.value, last.in_words, number.value)
        else:
            found.append(number)
    return tuple(found)
