"""One spelling for matching, of the same length as the original so that offsets still hold."""

import re

_TABLE = {
    **{
        code: code - 0xFEE0
        for first, last in ("０９", "ＡＺ", "ａｚ", "％％", "．．", "／／", "＿＿", "－－", "＄＄")
        for code in range(ord(first), ord(last) + 1)
    },
    **str.maketrans("￥\u3000\u00a0\tİ", "¥   I"),
}
_WIDE = dict(zip(",;:()", "，；：（）", strict=True))
_NARROW_BESIDE_CHINESE = re.compile(r"[,;:()](?:(?<=[一-鿿].)|(?=[一-鿿]))")


def fold(text: str) -> str:
    """Digits and letters become half-width; punctuation beside Chinese becomes full-width."""
    if text.isascii():
        return text.replace("\t", " ")
    return _NARROW_BESIDE_CHINESE.sub(lambda mark: _WIDE[mark[0]], text.translate(_TABLE))
