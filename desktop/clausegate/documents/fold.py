"""One spelling for matching, of the same length as the original so that offsets still hold."""

import re
from functools import cache

from clausegate import bundle

_NARROWED = ("０９", "ＡＺ", "ａｚ", "％％", "．．", "／／", "＿＿", "－－", "＄＄")
_WIDE = dict(zip(",;:()", "，；：（）", strict=True))
CHINESE = r"[^\W\d\x00-\u024f]"
"""A letter that is not Latin. As a pattern it compiles ten times faster than the range of Chinese."""
HAN = re.compile(CHINESE)
_NARROW_BESIDE_CHINESE = re.compile(rf"[,;:()](?:(?<={CHINESE}.)|(?={CHINESE}))")
_THREE = re.compile("参(?=[拾佰仟万亿]|[元圆角分]整)|(?<=[拾佰仟万零])参(?=[元圆角分])")


def fold(text: str) -> str:
    """Digits and letters become half-width, characters simplified, punctuation beside Chinese full-width."""
    if text.isascii():
        return text.replace("\t", " ")
    text = text.translate(_table())
    if "参" in text:
        text = _THREE.sub("叁", text)  # 參 is both 参 and the capital numeral
    return _NARROW_BESIDE_CHINESE.sub(lambda mark: _WIDE[mark[0]], text)


@cache
def _table() -> list[int]:
    """A list by code point, which `str.translate` reads several times faster than a dict with gaps."""
    table = list(range(0x10000))
    for span in _NARROWED:
        for code in range(ord(span[0]), ord(span[1]) + 1):
            table[code] = code - 0xFEE0
    pairs = "".join((bundle.DATA / "characters" / "simplified.txt").read_text(encoding="utf-8").split())
    pairs += "￥¥\u3000 \u00a0 \u2002 \u2003 \t İI"
    for odd, plain in zip(pairs[::2], pairs[1::2], strict=True):
        table[ord(odd)] = ord(plain)
    return table


def is_wide(character: str) -> bool:
    """Chinese characters and punctuation, which take no spaces between them."""
    return character >= "\u2e80"
