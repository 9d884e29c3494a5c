"""Article numbers, read and printed."""

from functools import lru_cache

from clausegate.domain.numerals import chinese, parse_number
from clausegate.law.statute import Number

NUMERAL = "[0-9０-９零〇○一二两三四五六七八九十百千]{1,12}"


@lru_cache(maxsize=4096)
def whole(numeral: str | None) -> int:
    """0 for nothing, and for what is no number."""
    return int(parse_number(numeral) or 0) if numeral else 0


def place(number: Number | None, paragraph: int | None = None, item: int | None = None) -> str:
    """第十七条之一第二款第三项."""
    if number is None:
        return ""
    label = f"第{chinese(number[0])}条" + (f"之{chinese(number[1])}" if number[1] else "")
    return label + "".join(
        f"第{chinese(n)}{unit}" for n, unit in ((paragraph, "款"), (item, "项")) if n is not None
    )
