"""Dates must exist, run forwards, match their stated length and fall in a workable order."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import chain, pairwise

from clausegate.checks.computed.mechanical.date_order import in_order, in_sequence
from clausegate.checks.computed.mechanical.dated import PAST, Dated, dated_in
from clausegate.checks.computed.mechanical.verdicts import agreed, conflict, doubt, figure, place, summary
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.document import Evidence
from clausegate.domain.phrase import long_date
from clausegate.facts import card
from clausegate.facts.patterns import after, before, pattern
from clausegate.facts.quantities import DateRange, Period, dates, periods, ranges
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check

_YEARS = ("20", "19", "二〇", "二○", "二零", "二o", "二0")
_LENGTH_THEN_RANGE = (
    r"[）)]?(?:整|期)?(?:的?(?:固定期限)?(?:劳动)?合同)?[，,。：:（(\s]*"
    r"(?:即|具体|[^，。；\d]{0,4}(?:期?限|期间|期|时间)(?:的?起止(?:日期|时间))?)?[为是：，\s]*[自从由]?\s*"
    r"|(?: term| period)?,? \(?(?:commencing|beginning|starting|running|from)(?: on| from)? "
)
_RANGE_THEN_LENGTH = (
    r"\s*(?:24[时:]0*)?(?:止|为止|结束|届满|终止)?[）)]?[，,。；（(\s]*的?"
    r"(?:(?:[^，。；\d]{0,4}(?:期限|天数)|[租工]期|合同期|服务期|有效期)"
    r"[为是：]?)?(?:[总一]?共计?|[合总]?计|为期|即|历时)?[为：]?\s*|,? \(?(?:being |for )?"
    r"(?:a (?:term|period|total) of )?"
)
_START = r"开工|起始|起租|开始|起算|放款|借款日|生效日|(?:start|commencement|effective) date"
_END = r"竣工|完工|截止日|届满|到期|终止日|结束|还款日|(?:end|expiry|expiration|completion|maturity) date"
_LENGTH = r"(?:工期|天数|期限|租期|历时|共计|为期|term of)[^，。；\d]{0,6}"
_OUTER = r"合同期|租赁期|租期|固定期限|\bterm\b"
_NEAR_BLOCKS = 3


@computed
def check(context: Context, _: Check) -> Iterator[Verdict]:
    sentences = [sentence for sentence in context.text.find(_YEARS) if dates(sentence.text)]
    spans = [(sentence, span) for sentence in sentences for span in ranges(sentence.text)]
    dated = [found for sentence in sentences for found in dated_in(context, sentence)]
    found = chain(
        (verdict for sentence in sentences for verdict in _possible(context, sentence)),
        (verdict for sentence, span in spans for verdict in _range(context, sentence, span)),
        _start_and_end(context, dated),
        _inside(context, spans),
        _after_signing(context, dated, spans),
        _repayment(context, dated, spans),
        in_sequence(context, dated),
        in_order(context, [d for d in dated if d.due or context.document.blocks[d.sentence.block].cell]),
    )
    return summary(context, found, once=True)


def _possible(context: Context, sentence: Sentence) -> Iterator[Verdict]:
    for day in dates(sentence.text):
        quoted = place(context, sentence, day)
        if day.value:
            yield agreed(quoted)
        elif pattern("[年a-z]").search(quoted.quote.lower()) or not before(
            "编?号[：\\s]*|no\\.? ?|版本", sentence.text, day.start
        ):
            yield conflict(
                context,
                [quoted],
                f"日历上没有“{quoted.quote}”这一天。",
                f"There is no such date as {quoted.quote}.",
            )


def _range(context: Context, sentence: Sentence, span: DateRange) -> Iterator[Verdict]:
    quoted = place(context, sentence, span)
    if span.last < span.first:
        if len(dates(quoted.quote.lower())) < 2:
            yield doubt(context, [quoted], "终止日未写年份，无法判断是否跨年。", "The last date has no year.")
        else:
            yield _reversed(context, quoted)
        return
    line = Sentence(-1, sentence.block, 0, context.text.plain[sentence.block].lower())
    start, end = sentence.start + span.start, sentence.start + span.end
    stated = [
        period
        for period in periods(line.text)
        if (
            0 <= start - period.end < 40
            and pattern(_LENGTH_THEN_RANGE).fullmatch(line.text, period.end, start)
            and not before("每|提前|前|每隔|every |each ", line.text, period.start)
        )
        or (
            0 <= period.start - end < 40
            and pattern(_RANGE_THEN_LENGTH).fullmatch(line.text, end, period.start)
            and after(r"整?\s*(?:[，。；）),.;]|（含|$)", line.text, period.end)
        )
    ]
    if stated and not any(_fits(span, period) for period in stated):
        yield _wrong_length(context, span, stated[0], [quoted, place(context, line, stated[0])])


def _reversed(context: Context, *places: Evidence) -> Verdict:
    written = " – ".join(quoted.quote for quoted in places)
    return conflict(
        context, places, f"“{written}”的终止日早于起始日。", f"The period “{written}” ends before it begins."
    )


def _fits(span: DateRange, period: Period) -> bool:
    """Drafters count the last day or leave it out."""
    if period.unit in ("month", "year"):
        return abs(span.months - period.months) < Decimal("0.1")
    if period.unit == "week":
        return abs(span.days - period.days) < 4
    return period.unit != "day" or abs(span.days - period.count) <= 1


def _wrong_length(context: Context, span: DateRange, period: Period, places: list[Evidence]) -> Verdict:
    months = round(span.months)
    if period.unit in ("month", "year") and abs(span.months - months) < Decimal("0.1"):
        zh, en = f"{months}个月", f"{months} months"
    else:
        zh, en = f"{figure(Decimal(span.days))}天", f"{figure(Decimal(span.days))} days"
    first, last, stated = long_date(span.first), long_date(span.last), places[-1].quote
    return conflict(
        context,
        places,
        f"{first.zh}至{last.zh}是{zh}，与所写的“{stated}”不符。",
        f"{first.en} to {last.en} is {en}, not “{stated}”.",
    )


def _start_and_end(context: Context, dated: list[Dated]) -> Iterator[Verdict]:
    """开工日期 and 竣工日期, given apart, are a range too."""
    for first, last in pairwise(dated):
        near = last.sentence.block - first.sentence.block <= _NEAR_BLOCKS
        if not (near and first.says(_START) and last.says(_END)) or first.says(_END) or last.says(_START):
            continue
        if last.value < first.value:
            yield _reversed(context, first.place, last.place)
            continue
        span = DateRange(0, 0, first.value, last.value)
        around = context.text.sentences[max(first.sentence.index - 1, 0) : last.sentence.index + 2]
        stated = [
            (sentence, period)
            for sentence in around
            for period in periods(sentence.text)
            if (before(_LENGTH, sentence.text, period.start) or after("的?..期", sentence.text, period.end))
            and not before("(?:保修|质保|试用|免租|延|责任).*", sentence.text, period.start)
            and not after("[内前后]|的(?!..期)|的?(?:保修|质保|试用|免租)", sentence.text, period.end)
        ]
        if stated and not any(_fits(span, period) for _, period in stated):
            yield _wrong_length(
                context, span, stated[0][1], [last.place, first.place, place(context, *stated[0])]
            )


def _inside(context: Context, spans: list[tuple[Sentence, DateRange]]) -> Iterator[Verdict]:
    """Probation lies within the employment."""

    def named(expression: str) -> list[tuple[Sentence, DateRange]]:
        return [
            (s, span) for s, span in spans if before(f"(?:{expression})[^。；至]*", s.text, span.start, 24)
        ]

    inner = named("试用期|probation")
    outer = [pair for pair in named(_OUTER) if pair not in inner]
    if len(outer) == 1:
        term = outer[0][1]
        for sentence, span in inner:
            if span.first < term.first or span.last > term.last:
                places = [place(context, sentence, span), place(context, *outer[0])]
                yield conflict(
                    context,
                    places,
                    f"试用期“{places[0].quote}”不在合同期限“{places[1].quote}”之内。",
                    f"The probation, {places[0].quote}, falls outside the term, {places[1].quote}.",
                )


def _after_signing(
    context: Context, dated: list[Dated], spans: list[tuple[Sentence, DateRange]]
) -> Iterator[Verdict]:
    if not (signed := context.case.signed):
        return
    written = card.signing_date(context.text)
    source = [written[1]] if written and written[0] == signed else []
    late = [found.place for found in dated if found.due and found.value < signed]
    for sentence, span in spans:
        term = before(rf"(?:{_OUTER}|[服务借款许可有效]{{2}}期)[^。；]*", sentence.text, span.start, 24)
        if term and span.first <= span.last < signed and not pattern(PAST).search(sentence.text):
            late.append(place(context, sentence, span))
    # Where every date is past, the contract is an old one and the date given is not its own.
    if (
        not source
        and all(found.value < signed for found in dated)
        and all(s.last < signed for _, s in spans)
        and late
    ):
        yield doubt(
            context,
            late,
            "合同中的期限均早于所填的签订日期。",
            "Every deadline is before the signing date given.",
        )
        return
    for quoted in late:
        yield conflict(
            context,
            [quoted, *source],
            f"“{quoted.quote}”早于签订日期{long_date(signed).zh}，签约时期限已过。",
            f"“{quoted.quote}” has already passed at signing, on {long_date(signed).en}.",
        )


def _repayment(
    context: Context, dated: list[Dated], spans: list[tuple[Sentence, DateRange]]
) -> Iterator[Verdict]:
    """A loan is repaid within its term, and a day or two of grace."""
    terms = [(s, span) for s, span in spans if before("[借贷]款期[^。；]*", s.text, span.start, 24)]
    if len(terms) != 1 or terms[0][1].last < terms[0][1].first:
        return
    term, quoted = terms[0][1], place(context, *terms[0])
    for found in dated:
        repays = (
            found.due
            and found.says("还清|[归偿]还|还款|还本")
            and not pattern("展期|延期|宽限").search(found.sentence.text)
        )
        if repays and (found.value < term.first or (found.value - term.last).days > 3):
            yield conflict(
                context,
                [found.place, quoted],
                f"还款日“{found.place.quote}”不在借款期限“{quoted.quote}”之内。",
                f"Repayment on {found.place.quote} falls outside the term, {quoted.quote}.",
            )
