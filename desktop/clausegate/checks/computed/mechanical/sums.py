"""Sums of money with the words around them, for the checks that add and multiply."""

from bisect import bisect_left
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from msgspec import Struct

from clausegate.checks.context import Context
from clausegate.domain.document import Evidence
from clausegate.facts.patterns import CACHED, pattern
from clausegate.facts.quantities import Amount, amounts
from clausegate.facts.text import Sentence

MONEY_WORDS = ("元", "圆", "¥", "万", "人民币", "$", "€", "£", "dollar", "usd", "eur", "gbp", "rmb", "cny")
TOTAL = r"总|合计|共|全部|合同(?:价|金额)|total|aggregate|(?:contract|purchase) price"
_RESTATING = (
    r"(?:[\s_（(：:，；。】\[\]【]|[大小]写[）)]?|人民币|金额|数字|税[前后]|含税|合计|即|为|only|整|in "
    r"(?:words|figures)|/[月年]|¥)*"
)
_BREAK = r"[，；。：、;]|[,.] | and "
_REPEATED = r"每|/|单价|(?<!\d)[月年]|租|工资|\bper\b|each|month|annual"
_MOST_SUMS = 4096
_NEIGHBOURS = 40


class Sum(Struct, frozen=True):
    """An amount and its restatement as one. `lead` and `tail` are the rest of its phrase."""

    sentence: Sentence
    start: int
    end: int
    value: Decimal
    lead: str
    tail: str

    def says(self, expression: str) -> bool:
        """# stands for the amount."""
        return bool(pattern(expression).search(f"{self.lead}#{self.tail}"))

    def place(self, context: Context) -> Evidence:
        return context.text.evidence(self.sentence, self.start, self.end)


def restates(text: str, first: Amount, second: Amount) -> bool:
    """Whether two neighbours are one sum, in words and in figures."""
    gap = text[first.end : second.start]
    return bool(
        first.in_words != second.in_words
        and len(gap) < 24
        and pattern(_RESTATING).fullmatch(gap)
        and (not gap.strip() or pattern("[（(写即]").search(gap) or "¥" in text[second.start : second.end])
    )


@lru_cache(CACHED)
def sums(sentence: Sentence) -> tuple[Sum, ...]:
    """Where words and figures differ, the figures count: `amount-words` reports the difference."""
    text = sentence.text
    spans: list[tuple[int, int, Decimal]] = []
    single = None
    for amount in amounts(text):
        if single and restates(text, single, amount):
            spans[-1] = (single.start, amount.end, single.value if amount.in_words else amount.value)
            single = None
        else:
            spans.append((amount.start, amount.end, amount.value))
            single = amount
    found = []
    for index, (start, end, value) in enumerate(spans):
        lead, tail = words_around(
            text,
            (start, end),
            spans[index - 1][1] if index else 0,
            spans[index + 1][0] if index + 1 < len(spans) else len(text),
        )
        found.append(Sum(sentence, start, end, value, lead, tail))
    return tuple(found)


def words_around(text: str, span: tuple[int, int], low: int, high: int) -> tuple[str, str]:
    """The words before and after a span, up to a comma or to `low` and `high`."""
    lead = pattern("[：:] *$").sub("", text[max(low, span[0] - 90) : span[0]])
    tail = text[span[1] : min(high, span[1] + 90)]
    return pattern(_BREAK).split(lead)[-1], pattern(_BREAK).split(tail)[0]


def all_sums(context: Context) -> list[Sum]:
    return [found for sentence in context.text.find(MONEY_WORDS) for found in sums(sentence)]


def neighbours(money: list[Sum], found: Sum) -> list[Sum]:
    """The other sums, or in a long contract the first and the nearest: a total stands in one or the other."""
    at = bisect_left(money, (found.sentence.index, found.start), key=lambda m: (m.sentence.index, m.start))
    first = max(at - _NEIGHBOURS, 0)
    return [m for m in money[: min(first, _NEIGHBOURS)] + money[first : at + _NEIGHBOURS] if m is not found]


def total_of(values: Iterable[Decimal]) -> Decimal:
    return sum(values, Decimal(0))


def same(first: Decimal, second: Decimal) -> bool:
    """Equal but for rounding: to the fen in small figures, to the unit in large ones."""
    return abs(first - second) < (1 if abs(second) >= 500 else Decimal("0.051"))


def comparable(first: Decimal, second: Decimal) -> bool:
    """Near enough to be a slip in one figure, such as a lost nought or 万, and not two different things."""
    low, high = sorted((first, second))
    return low > 0 and (high <= low * Decimal("1.7") or high in (low * 10, low * 10000))


def reachable(total: Decimal, parts: Iterable[Sum], times: Iterable[Decimal] = ()) -> bool:
    """Whether some of the parts make the total. A price per unit may count a stated number of times."""
    factors = {Decimal(1), *times}
    reached = {Decimal(0)}
    for part in parts:
        taken = factors if part.says(_REPEATED) else {Decimal(1)}
        if len(reached) * len(taken) > _MOST_SUMS:
            break
        reached |= {sofar + part.value * factor for sofar in reached for factor in taken}
    return any(same(value, total) for value in reached)
