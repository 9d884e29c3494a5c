"""Numbers as contracts spell them: 30,000, 3万, 三千五, 叁万元整, thirty thousand."""

import re
from decimal import Decimal

PLAIN_DIGITS = "零一二三四五六七八九"
CAPITAL_DIGITS = "零壹贰叁肆伍陆柒捌玖"
_TO_PLAIN = str.maketrans(
    CAPITAL_DIGITS + "〇○两兩弍貳參叄参陸拾佰仟萬億圆圓０１２３４５６７８９．",
    PLAIN_DIGITS + "零零二二二二三三三六十百千万亿元元0123456789.",
    " ,，_",
)
_TO_ARABIC = str.maketrans(PLAIN_DIGITS + "点", "0123456789.")
_UNITS = {"亿": 10**8, "万": 10**4, "千": 1000, "百": 100, "十": 10}
_LONGEST = 160

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
ENGLISH_NUMBERS = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
ENGLISH_SCALES = {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}


def parse_number(text: str) -> Decimal | None:
    """None unless the whole text is one well-formed number. 元, 角, 分 and 整 may follow it."""
    if len(text) > _LONGEST:
        return None
    if text.isascii() and any(map(str.isalpha, text)):
        return _english(text.lower())
    text = text.translate(_TO_PLAIN).rstrip("整正")
    money = re.fullmatch(r"(?:([^元]+)元)?零?(?:(.)角)?零?(?:(.)分)?", text)
    if not money or not any(money.groups()):
        return _chinese(text)
    total = Decimal(0)
    for part, worth in zip(money.groups(), (1, 10, 100), strict=True):
        if (value := _chinese(part or "0")) is None:
            return None
        total += value / worth
    return total


def chinese(n: int) -> str:
    """15 is 十五, 105 is 一百零五."""
    words = _spell(n) or "零"
    return words[1:] if words.startswith("一十") else words


def _spell(n: int) -> str:
    for unit, size in _UNITS.items():
        if n >= size:
            high, low = divmod(n, size)
            return _spell(high) + unit + ("零" if 0 < low < size // 10 else "") + _spell(low)
    return PLAIN_DIGITS[n] if n else ""


def _chinese(text: str, below: int = 10**13) -> Decimal | None:
    """Splits at the largest unit. `below` is the unit that this text follows."""
    for unit, size in _UNITS.items():
        if unit not in text:
            continue
        head, _, tail = text.partition(unit)
        if size < 10**4 and "点" in tail and "点" not in head:
            whole, _, fraction = text.partition("点")
            high, low = _chinese(whole, below), _chinese("零点" + fraction)
            return None if high is None or low is None else high + low
        head = head.removeprefix("零") if head[1:2] != "点" else head
        high = _chinese(head) if head else Decimal(1) if size == 10 else None
        low = _chinese(tail, size) if tail else Decimal(0)
        if high is None or low is None or low >= size or high * size >= below:
            return None
        if size < 10**4 and high >= 10 and not head.isascii():
            return None
        # 三千五 is 3500; 三千零五 is 3005.
        return high * size + (low * size / 10 if len(tail) == 1 else low)
    digits = text.translate(_TO_ARABIC)
    return Decimal(digits) if re.fullmatch(r"[0-9]{1,18}(\.[0-9]+)?", digits) else None


def _english(text: str) -> Decimal | None:
    whole, _, fraction = text.partition(" point ")
    words = [word for word in re.split(r"[\s-]+", whole.replace(",", "")) if word not in ("", "and")]
    total = group = Decimal(0)
    for word in words:
        if word in ENGLISH_NUMBERS:
            if group % (10 if ENGLISH_NUMBERS[word] < 10 else 100) or group == 10:
                return None
            group += ENGLISH_NUMBERS[word]
        elif word == "hundred":
            group = (group or Decimal(1)) * 100
        elif word in ENGLISH_SCALES:
            total, group = total + (group or 1) * ENGLISH_SCALES[word], Decimal(0)
        elif not group and (figure := _chinese(word)) is not None:
            group = figure
        else:
            return None
    for place, word in enumerate(fraction.split(), 1):
        if word in ENGLISH_SCALES:
            group *= ENGLISH_SCALES[word]
        elif ENGLISH_NUMBERS.get(word, 10) < 10:
            group += Decimal(ENGLISH_NUMBERS[word]).scaleb(-place)
        else:
            return None
    return total + group if words else None
