"""Where a sentence starts once its typed clause number is passed."""

import re

_NUMBER = re.compile(
    r"\s*(?:第\S{1,6}?[条款]|[（(]\w{1,4}[）)]|[一二三四五六七八九十]{1,3}、|\d+(?:[.．]\d+)+[.、]?|\d+[.．、)）]|[①-⑳])\s*"
)


def after_number(sentence: str) -> int:
    number = _NUMBER.match(sentence)
    return number.end() if number else 0
