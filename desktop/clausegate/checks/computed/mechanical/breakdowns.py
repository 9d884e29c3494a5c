"""Sums of money that must come to a stated total: instalments, contributions and itemised prices."""

from collections.abc import Iterator

from clausegate.checks.computed.mechanical.multiples import counts_in, extended
from clausegate.checks.computed.mechanical.payments import (
    PAYING,
    REST,
    RETAINED,
    RUNNING,
    SANCTION,
    is_payment,
    open_ended,
    parallel,
    passage_of,
    runs,
)
from clausegate.checks.computed.mechanical.sums import (
    TOTAL,
    Sum,
    comparable,
    neighbours,
    reachable,
    same,
    total_of,
)
from clausegate.checks.computed.mechanical.verdicts import agreed, conflict, figure
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict
from clausegate.domain.numerals import parse_number
from clausegate.facts.patterns import pattern
from clausegate.facts.quantities import shares

_COUNTED = (
    r"分(?:为|成)?([两二三四五六七八2-8])[期次笔回]|in (two|three|four|five|six|[2-8])(?: \(\d\))? instal"
)
_STAGED = (
    rf"[后前时内日月]|半年|季度|签|当天|首[付期笔]|第.[期笔次年]|[甲乙丙丁]方[^，]{{0,8}}(?:出|投入|认缴)|{RETAINED}|{REST}"
    r"|\b(?:up)?on\b|within|\bby\b|\bat\b"
)
_NOT_AN_INSTALMENT = (
    r"已[实缴付]|对应|注册资本|每(?!年\d+月|[^#]{0,7}第.个?月)|/|单价|月[租薪工]|押金|履约|各[出付]"
    r"|\bper\b|each|monthly|annual"
)
_SUMMING_UP = (
    r"(?:[合总共]计|[一总]共|共|加起来)(?:为|是|人民币|金额|支付|应付)*#|(?:total|totall?ing)(?: of)? #"
)
_ITEMISING = (
    r"其中|包[括含]|，含(?!税|增值)|依次|分[两二三四五六][期次笔]"
    r"|由(?=[^。]*[构组]成)|[构组]成|分别|明细|分为|comprising|consisting of|made up of|of which"
)
_UNPRICED = r"[已实]缴|已付|等[，。；费项]|(?<![无有])(?:其[余他]|剩余)(?![^，。；]*\d)|includ"
_MOST_PARTS = 12
_MOST_INSTALMENTS = 36


def breakdowns(context: Context, money: list[Sum]) -> Iterator[Verdict]:
    yield from _beside_their_total(context, money)
    for run in runs(context, [found for found in money if _is_instalment(context, found)]):
        if len(run) <= _MOST_INSTALMENTS:
            yield from _instalments(context, run, neighbours(money, run[0]) + run[:1])


def _is_instalment(context: Context, found: Sum) -> bool:
    return bool(
        not found.says(_NOT_AN_INSTALMENT)
        and (found.says(f"{PAYING}|{REST}") or not found.says("[价费额本款]|fee|price|sum"))
        and pattern(_STAGED).search(found.sentence.text)
        and is_payment(context, found.sentence, found.end)
    )


def _instalments(context: Context, run: list[Sum], money: list[Sum]) -> Iterator[Verdict]:
    around = passage_of(context, run)
    stated = next((m for sentence in around if (m := pattern(_COUNTED).search(sentence.text))), None)
    count = parse_number(stated[1] or stated[2]) if stated else None
    run = [found for found in run if found is run[0] or not found.says(_SUMMING_UP)]
    largest = max(run, key=lambda found: found.value)
    unpaid = not largest.says(f"{PAYING}|{_STAGED}") and count != len(run)
    heads = largest is run[0] and len(run) > 2 and (count == len(run) - 1 or largest.says(TOTAL) or unpaid)
    parts = run[1:] if heads else run
    if len(parts) < 2 or any(part.says(RUNNING) for part in parts):
        return
    values = [part.value for part in parts]
    total = total_of(values)
    wholes = [m for m in money if m not in parts and m.value > max(values)]
    equal = (m for m in wholes if same(total, m.value))
    if whole := next(
        (m for m in equal if count != len(parts) or m.says(f"{TOTAL}|价[款格]|[款费金额]")), None
    ):
        yield agreed(whole.place(context), parts[0].place(context))
        return
    price = context.case.price
    named = [
        m
        for m in wholes
        if comparable(total, m.value)
        and (
            m.says(TOTAL)
            or (price and m.value == price[0])
            or 0 <= run[0].sentence.block - m.sentence.block <= 2
        )
    ]
    if not named or (values[0] > max(values[1:]) and reachable(values[0], parts[1:])):
        return
    whole = min(named, key=lambda m: (not price or m.value != price[0], abs(m.value - total)))
    if same(total, whole.value):
        yield agreed(whole.place(context), parts[0].place(context))
        return
    if count != len(parts):
        retained = [
            m for m in money if m not in parts and m.says(rf"{RETAINED}|已") and not m.says("其中|中的#")
        ]
        if reachable(whole.value, parts + retained):
            return
        counted = {part.sentence.index for part in parts}
        unpriced = any(
            shares(s.text)
            and s.index not in counted
            and "付" in s.text
            and not pattern(SANCTION).search(s.text)
            for s in around
        )
        if total < whole.value and (count or unpriced or open_ended(around, counted)):
            return
    yield _missed(context, parts, whole)


def _beside_their_total(context: Context, money: list[Sum]) -> Iterator[Verdict]:
    """A total followed by 其中, or parts followed by 合计."""
    for index, whole in enumerate(money):
        sentence = whole.sentence
        parts: list[Sum] = []
        partial = False
        if whole.says(_SUMMING_UP):
            parts = [
                m for m in money[max(index - _MOST_PARTS, 0) : index] if m.sentence.block == sentence.block
            ]
            parts = [m for m in parts if sentence.index - m.sentence.index < 2 or m.sentence.text[-1] == "；"]
        if len(parts) < 2:
            parts = _itemised(context, whole, money[index + 1 : index + 1 + _MOST_PARTS])
            partial = True
        values = [part.value for part in parts]
        if len(parts) < 2 or max(values) > whole.value:
            continue
        indexes = [found.sentence.index for found in (whole, *parts)]
        passage = context.text.sentences[min(indexes) : max(indexes) + 1]
        words = "".join(line.text for line in passage)
        times = [count for counts in counts_in(passage).values() for count in counts]
        total = total_of(map(extended, parts))
        if same(total, whole.value) or reachable(whole.value, parts, times):
            yield agreed(whole.place(context), parts[0].place(context))
        elif comparable(total, whole.value) and not pattern("扣|减|折|优惠|less|discount").search(words):
            unpriced = partial and pattern(_UNPRICED).search(words)
            if total > whole.value or not unpriced:
                yield _missed(context, parts, whole)


def _itemised(context: Context, whole: Sum, later: list[Sum]) -> list[Sum]:
    sentences = context.text.sentences
    index = whole.sentence.index
    if not later or whole.says(r"单价|/[^月年]"):
        return []
    if later[0].sentence is whole.sentence:
        opened = pattern(_ITEMISING).search(whole.sentence.text, whole.end)
        own = [part for part in later if part.sentence is whole.sentence]
        split = (
            len(own) > 1
            and parallel([part.lead for part in own])
            and not whole.lead.endswith(own[0].lead[-1])
        )
        if not split and (not opened or opened.start() > later[0].start):
            return []
    elif not (
        pattern(f"(?:{_ITEMISING}).{{0,6}}[：:]$").search(whole.sentence.text, whole.end)
        or pattern("其中").match(sentences[index + 1].text)
    ):
        return []
    parts: list[Sum] = []
    for part in later:
        last = (parts[-1] if parts else whole).sentence
        listed = part.sentence.block != last.block and context.document.clauses_at(part.sentence.block)[-1:]
        if (
            parts
            and part.sentence is not last
            and last.text[-1] in "。."
            and not (listed and len(last.text) < 30)
        ):
            break
        if part.sentence.index - last.index > (1 if parts else 2) or part.says(
            "违约|赔|罚|逾期|penalt|damages"
        ):
            break
        parts.append(part)
    return parts


def _missed(context: Context, parts: list[Sum], whole: Sum) -> Verdict:
    total = total_of(map(extended, parts))
    listed, gap = " + ".join(figure(extended(part)) for part in parts), figure(abs(total - whole.value))
    return conflict(
        context,
        [found.place(context) for found in (parts[0], whole, *parts[1:])],
        f"各项金额（{listed}）合计为{figure(total)}，与总额{figure(whole.value)}相差{gap}。",
        f"The parts ({listed}) come to {figure(total)}, but the total is given as {figure(whole.value)}.",
    )
