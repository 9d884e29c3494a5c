"""What a loan costs, as percent a year, however the contract puts it."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Literal, NamedTuple

from clausegate.checks.context import Context
from clausegate.checks.grammar import denied, phrase_around
from clausegate.checks.limits import Reading, figure, readings
from clausegate.domain.numerals import parse_number
from clausegate.facts import card, quantities
from clausegate.facts.text import Sentence

Kind = Literal["interest", "fee", "penalty", "ceiling"]

_A_YEAR = {"日": 365, "天": 365, "周": 52, "月": 12, "季": 4, "年": 1}
_EACH = re.compile(
    r"[每按](?:[^，；。]{0,5}[一1]|满|个)?个?([日天周月季年])|([日月年])(?:利?息|[服管]..费)|[一1]个?([天月])"
)
_PER = re.compile(r" ?[/／每]([日天周月季年])")
_LATE_BY = re.compile(r"每(?:逾期|迟延|延迟|拖延|[晚迟拖超][还付过]?)[一1]个?([日天周月])")
_PER_WAN = re.compile(r"每[一1]?万元")
_CELL = 16  # characters; a table cell leaves its unit to its head
_INSTALMENTS = re.compile(r"(?:分|共计?)([\d一二三四五六七八九十]+)个?[期月]")
_MULTIPLE = re.compile(
    r"利(?:率|息)[^，；。]{0,8}?(?:(?:上浮|加收|上调|加罚|加计|提高)(?P<more>)|(?P<times>[\d.两二三四五]+)倍)|(?:双|加|翻)倍"
)


class Cost(NamedTuple):
    sentence: Sentence
    kind: Kind
    late: bool
    yearly: Decimal
    working: str = ""  # how a rate was derived


class Loan:
    """Reads with the words of the loan checklist."""

    def __init__(self, context: Context, lpr: Decimal) -> None:
        self._context = context
        self._lpr = lpr
        self.principal = self._principal()
        self.months = context.case.corrected_months or self._months()

    def costs(self, sentences: list[Sentence]) -> list[Cost]:
        found = [cost for s in sentences for cost in (list(self._stated(s)) or self._derived(s))]
        agreed = max((c.yearly for c in found if c.kind == "interest" and not c.late), default=None)
        if agreed:
            found += (cost for s in sentences for cost in self._stepped_up(s, agreed))
        return found

    def _stated(self, sentence: Sentence) -> Iterator[Cost]:
        rates = quantities.rates(sentence.text)
        for rate in rates:
            if cost := self._cost(sentence, rate.start, rate.end, rate.annual(self._lpr)):
                yield cost
        heading = self._context.text.heading(sentence.block)
        if not rates and len(sentence.text) < _CELL:
            for head in heading.split():
                for rate in quantities.rates(head + sentence.text)[:1]:
                    if cost := self._cost(sentence, 0, len(sentence.text), rate.annual(self._lpr)):
                        yield cost
        elif rates:
            yield from (cost for cost in self._derived(sentence) if cost.kind != "interest")

    def _derived(self, sentence: Sentence) -> list[Cost]:
        """From sums and bare percentages: 每月利息三千元, 到期共还十三万元, 违约金为本金的20%."""
        text = sentence.text
        base = Decimal(10_000) if _PER_WAN.search(text) else self.principal
        sums = [money for money in readings(text, "money") if money.value != base]
        parts = [
            (m._replace(value=m.value / base * 100), f"按本金{figure(base)}元折算") for m in sums if base
        ]
        costs: dict[tuple[Kind, bool], Cost] = {}
        for part, working in (*parts, *((share, "") for share in readings(text, "percent"))):
            first, last = phrase_around(text, part.start, part.end)
            stated = any(rate.start < last and first < rate.end for rate in quantities.rates(text))
            if stated or _MULTIPLE.search(text, first, last):
                continue
            if cost := self._part_of_principal(sentence, part, working):
                costs.setdefault((cost.kind, cost.late), cost)
        return list(costs.values())

    def _part_of_principal(self, sentence: Sentence, part: Reading, working: str) -> Cost | None:
        text, percent = sentence.text, part.value
        first, last = phrase_around(text, part.start, part.end)
        if first and self._has("{continues}", text[first:last]):
            first = phrase_around(text, first - 1, first - 1)[0]
        phrase = text[first:last]
        if len(text) < _CELL:
            phrase = self._context.text.heading(sentence.block) + phrase
        each = _PER.match(text, part.end) or _EACH.search(phrase) or _LATE_BY.search(text, 0, last)
        times = _A_YEAR[each[each.lastindex or 0]] if each else 0
        if working and self._has("{repaid-in-all}", phrase):
            if times == 12 and (count := self._instalments(text)) * percent > 100:
                yearly = _monthly_return(percent / 100, count) * 1200
                return Cost(sentence, "interest", False, yearly, f"{working}，{count}期等额还款")
            if percent > 100 and self.months:
                return Cost(sentence, "interest", False, (percent - 100) * 12 / self.months, working)
        if not self._has("{interest}|{fee}|{penalty}", phrase) or (
            working and self._has("{not-a-cost}", phrase)
        ):
            return None
        if times:
            return self._cost(sentence, part.start, part.end, percent * times, working)
        if "利率" in phrase and not working:
            return self._cost(sentence, part.start, part.end, percent, "未写明计息周期，按年计")
        return self._once(sentence, part, percent)

    def _once(self, sentence: Sentence, value: Reading, percent: Decimal) -> Cost | None:
        cost = self._cost(sentence, value.start, value.end, percent, "一次性收取，按逾期一年计")
        if cost is None or cost.late:
            return cost
        if percent >= 100:
            return None
        if not self.months:
            return cost._replace(working="借期不明，暂按一年计")
        return cost._replace(
            yearly=percent * 12 / self.months, working=f"按借期{figure(self.months)}个月折算"
        )

    def _stepped_up(self, sentence: Sentence, agreed: Decimal) -> Iterator[Cost]:
        text = sentence.text
        for step in _MULTIPLE.finditer(text):
            if any(
                rate.start <= step.start() < rate.end for rate in quantities.rates(text) if rate.lpr_multiple
            ):
                continue
            times = parse_number(step["times"] or "2") or Decimal(1)
            if step["more"] is not None:
                share = next((s for s in quantities.shares(text) if 0 <= s.start - step.end() < 3), None)
                if share is None:
                    continue
                points = text.endswith("百分点", 0, share.end)
                times = 1 + share.percent / (agreed if points else 100)
            cost = self._cost(sentence, *step.span(), agreed * times, f"借期利率的{figure(times)}倍")
            if cost and cost.late:
                yield cost

    def _cost(
        self, sentence: Sentence, start: int, end: int, yearly: Decimal, working: str = ""
    ) -> Cost | None:
        """None for a figure that the borrower does not pay."""
        text, heading = sentence.text, self._context.text.heading(sentence.block)
        first, last = phrase_around(text, start, end)
        if self._has("{lender-late}", text[:end]) or self._has("{benchmark-only}", text[first:last]):
            return None
        late = self._has("{late}", text[:last]) or (
            self._has("{late}", heading)
            and not self._has("{in-term}", text[:last])
            and not self._has("{rate-heading}", heading)
        )
        if self._has("{at-most}", text[first:last]):
            return Cost(sentence, "ceiling", late, yearly)
        if denied(text, start):
            return None
        named = self._context.pattern("(?P<fee>{fee})|(?P<penalty>{penalty})|(?P<interest>{interest})")
        names = list(named.finditer(text, first, last)) or list(named.finditer(heading + text[:last]))[-1:]
        name = min(names, key=lambda m: max(m.start() - end, start - m.end()), default=None)
        kind: Kind = "fee" if name and name["fee"] else "penalty" if name and name["penalty"] else "interest"
        return Cost(sentence, kind, late or kind == "penalty", yearly, working)

    def _has(self, pattern: str, text: str) -> bool:
        return self._context.pattern(pattern).search(text) is not None

    def _instalments(self, text: str) -> int:
        count = _INSTALMENTS.search(text)
        return round((parse_number(count[1]) if count else self.months) or 0)

    def _principal(self) -> Decimal | None:
        if price := self._context.case.price:
            return price[0]
        for sentence in self._context.text.search(self._context.pattern("{lent}")):
            if amounts := quantities.amounts(sentence.text):
                return amounts[0].value
        return None

    def _months(self) -> Decimal | None:
        if (term := card.contract_term(self._context.text)) and term.months:
            return term.months
        for sentence in self._context.text.search(self._context.pattern("{lent-for}")):
            if lengths := readings(sentence.text, "months"):
                return lengths[0].value
        return None


def _monthly_return(instalment: Decimal, count: int) -> Decimal:
    """The monthly rate at which equal instalments repay a principal of one."""
    low, high = Decimal(0), Decimal(1)
    for _ in range(40):
        rate = (low + high) / 2
        low, high = (rate, high) if instalment * (1 - (1 + rate) ** -count) > rate else (low, rate)
    return low
