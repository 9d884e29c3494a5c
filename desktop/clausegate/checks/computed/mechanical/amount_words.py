"""A number written twice, in words and in figures, must be the same number."""

from collections.abc import Iterator

from clausegate.checks.computed.mechanical.sums import restates
from clausegate.checks.computed.mechanical.verdicts import agreed, conflict, doubt, figure, place, summary
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.numerals import CAPITAL_DIGITS, parse_number
from clausegate.facts.patterns import after, before, pattern
from clausegate.facts.quantities import Amount, amounts, numbers, periods, shares
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check

_CAPITALS = CAPITAL_DIGITS[1:] + "拾"
_IN_WORDS = (*_CAPITALS, "大写", "十元", "百元", "千元", "万元", "dollar", "euro", "pound", "yuan")
_RESTATED = r"[(（](?:\d|[百千万]分之)"
_UNREADABLE = rf"[{_CAPITALS}][{_CAPITALS}零佰仟万亿]{{2,}}(?=[元圆])"


@computed
def check(context: Context, _: Check) -> Iterator[Verdict]:
    blocks = dict.fromkeys(sentence.block for sentence in context.text.find(_IN_WORDS))
    money = (verdict for block in blocks for verdict in _money(context, block))
    counts = (
        verdict
        for sentence in context.text.search(pattern(_RESTATED))
        for verdict in _counts(context, sentence)
    )
    return summary(context, (*money, *counts))


def _whole(context: Context, block: int) -> Sentence:
    """Words and figures may stand on either side of a full stop."""
    return Sentence(-1, block, 0, context.text.plain[block].lower())


def _amounts(text: str) -> list[Amount]:
    """Figures after 小写, or alone in brackets or in a cell, need no currency."""
    found = list(amounts(text))
    taken = {at for amount in found for at in range(amount.start, amount.end)}
    for number in numbers(text):
        if number.in_words or number.start in taken:
            continue
        bracketed = before("[元整] ?（ ?", text, number.start) and after(" ?[）)]", text, number.end)
        alone = text.strip() == text[number.start : number.end]
        if bracketed or alone or before("小写[）：\\s]*", text, number.start):
            found.append(Amount(number.start, number.end, number.value, "", False))
    return sorted(found, key=lambda amount: amount.start)


def _money(context: Context, block: int) -> Iterator[Verdict]:
    line = _whole(context, block)
    found = _amounts(line.text)
    index = 0
    while index < len(found):
        first = found[index]
        if index + 1 < len(found) and restates(line.text, first, found[index + 1]):
            words, figures = sorted(found[index : index + 2], key=lambda amount: not amount.in_words)
            yield from _compare(context, (line, words), (line, figures))
            index += 1
        elif len(found) == 1 and first.in_words and (beside := _beside(context, line, first)):
            yield from _compare(context, (line, first), beside)
        index += 1
    for written in pattern(_UNREADABLE).finditer(line.text):
        if parse_number(written[0]) is None:
            yield doubt(
                context,
                [context.text.evidence(line, *written.span())],
                f"大写“{written[0]}”不是规范的数额，无法核对。",
                f"“{written[0]}” is not a well-formed number.",
            )


def _beside(context: Context, line: Sentence, words: Amount) -> tuple[Sentence, Amount] | None:
    """The figures in the same table row, or on the line next to a line that begins 大写."""
    blocks = context.document.blocks
    if cell := blocks[line.block].cell:
        row = [held for (r, _), held in context.text.tables[cell.table].items() if r == cell.row]
        near = [block for held in row for block in held]
        if not any(
            pattern("大写|[合总]计|in words").search(context.text.plain[block].lower()) for block in near
        ):
            return None
    elif pattern(r"\W*(?:人民币|金额)?\W*大写").match(line.text):
        near = [block for block in (line.block + 1, line.block - 1) if 0 <= block < len(blocks)]
        near = [block for block in near if "小写" in blocks[block].text or block < line.block]
    else:
        return None
    lines = (_whole(context, block) for block in near if block != line.block)
    found = [(other, amount) for other in lines for amount in _amounts(other.text)]
    if any(amount.in_words for _, amount in found):
        return None
    equal = (pair for pair in found if words.value in (pair[1].value, pair[1].value * 10000))
    return next(equal, None) or max(found, key=lambda pair: pair[1].value, default=None)


def _compare(
    context: Context, in_words: tuple[Sentence, Amount], in_figures: tuple[Sentence, Amount]
) -> Iterator[Verdict]:
    words, figures = in_words[1], in_figures[1]
    spelled, written = place(context, *in_words), place(context, *in_figures)
    converted = figures.currency and words.currency and figures.currency != words.currency
    if words.value == figures.value and converted and "CNY" in (words.currency, figures.currency):
        yield conflict(
            context,
            (spelled, written),
            f"“{spelled.quote}”与“{written.quote}”币种不同。",
            f"“{spelled.quote}” and “{written.quote}” are in different currencies.",
        )
    elif words.value == figures.value or (not figures.currency and words.value == figures.value * 10000):
        yield agreed(spelled, written)
    elif not converted and not after(r", \d{3}\b", in_figures[0].text, figures.end):
        value, gap = figure(words.value), figure(abs(words.value - figures.value))
        yield conflict(
            context,
            (spelled, written),
            f"大写“{spelled.quote}”是{value}，小写却是“{written.quote}”，相差{gap}。",
            f"The words “{spelled.quote}” mean {value}, but the figures say {written.quote}.",
        )


def _counts(context: Context, sentence: Sentence) -> Iterator[Verdict]:
    """thirty (45) days, 百分之二十（30%）."""
    text = sentence.text
    pairs = [(place(context, sentence, s), s.percent, s.restated) for s in shares(text) if s.restated]
    for number in numbers(text):
        if number.restated is None or before("第|附件|section |article |schedule ", text, number.start):
            continue
        timed = any(period.start == number.start for period in periods(text))
        if timed or after(" [a-z]|[份倍次名台套人]", text, number.end):
            pairs.append((place(context, sentence, number), number.value, number.restated))
    for quoted, first, second in pairs:
        if second is None or abs(first - second) * 100 <= first:
            yield agreed(quoted)
        elif "_" not in quoted.quote and not before(
            r"(?:ths?|half|quarters?|thirds?) (?:of )?|point ", text, quoted.start - sentence.start
        ):
            yield conflict(
                context,
                [quoted],
                f"“{quoted.quote}”的文字与数字不一致。",
                f"The words and the figures in “{quoted.quote}” differ.",
            )
