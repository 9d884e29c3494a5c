"""Parts must make their whole: instalments, shares, breakdowns and multiples."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import chain
from typing import TypeVar

from msgspec import Struct

from clausegate.checks.computed.mechanical import multiples, table_arithmetic
from clausegate.checks.computed.mechanical.figures import (
    TOTAL,
    Sum,
    all_sums,
    comparable,
    phrase_around,
    reachable,
    same,
    sums,
    total_of,
)
from clausegate.checks.computed.mechanical.report import (
    agreed,
    conflict,
    doubt,
    figure,
    percent,
    place,
    summary,
)
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.numerals import parse_number
from clausegate.facts.blanks import blanks
from clausegate.facts.quantities import Share, rates, shares
from clausegate.facts.quantities_numbers import pattern
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check

_SHARE_WORDS = ("%", "分之", "成", "一半", "percent", "per cent")
_PAYING = r"付|[定订]金|尾款|余款|质保金|质量保[证修]金|结清|归还|偿还|还款|还本|缴|第.[期笔次]|\bpa(?:y|id)|\bdue\b|instal|invoice"
_SANCTION = (
    r"违约|赔|罚|逾期|滞纳|解除|取消|退[款费订]|扣[除减款]|提成|分成|佣金|奖|加班|工资|考核"
    r"|penalt|damages|late |terminat|cancel|refund|royalt|commission|credit|bonus|discount|interest"
)
_OTHER_SHARE = (
    r"税率|税点|税[（(]?#|#[）)的]*(?:增值)?税|#的?(?:增值税)?(?:专用|普通)?发票|利率|利息|[递增涨浮降]|折|不[得应]?[超低高少]|超[过出]|"
    r"以[上下内]|履约(?:保|担)|保函|股权|率[^#]{0,4}#|(?:完成|进度|达到)[^#付]{0,8}#|#[）)]?[时后]|tax|vat|more than|less than|exceed|at least"
)
_PROGRESS = r"[已当]完|实际完成|工程量|当[月期]|每[月期批季]|按[月季]|each |monthly|quarterly"
_REST = r"其余|剩余|余款|余下|尾款|剩下|余额|最后|结清|balance|remain|final"
_RUNNING = r"[付算]至|付到|累计"
_RETAINED = r"[定订]金|预付款|质保金|保[证修]金|deposit|retention"
_COUNTED = (
    r"分(?:为|成)?([两二三四五六七八2-8])[期次笔]|in (two|three|four|five|six|[2-8])(?: \(\d\))? instal"
)
_STAGED = rf"[后前时内日]|当天|首[付期笔]|第.[期笔次]|{_RETAINED}|{_REST}|\b(?:up)?on\b|within|\bby\b|\bat\b"
_RECURRING = r"每|/|单价|月[租薪工]|押金|履约|\bper\b|each|monthly|annual"
_HOLDING = r"占|持有|持股|分得|分配|享有|承担|分担|比例|得#|出资"
_NEAR_BLOCKS = 2


class _Part(Struct, frozen=True):
    sentence: Sentence
    share: Share
    phrase: str  # with # for the share

    def says(self, expression: str) -> str:
        found = pattern(expression).search(self.phrase)
        return found[0] if found else ""


Item = TypeVar("Item", _Part, Sum)


@computed
def check(context: Context, _: Check) -> Iterator[Verdict]:
    money = all_sums(context)
    parts = [part for sentence in context.text.find(_SHARE_WORDS) for part in _parts(sentence)]
    by_share = [v for run in _runs(context, _paid_shares(context, parts)) for v in _percentages(context, run)]
    found = chain(
        by_share,
        (v for run in _runs(context, _held_shares(parts)) for v in _holdings(context, run)),
        _breakdowns(context, money),
        (v for run in _runs(context, _paid_sums(context, money)) for v in _instalments(context, run, money)),
        multiples.shares_of(context, money),
        multiples.products(context, money),
        table_arithmetic.schedules(context),
    )
    return summary(context, _one_a_paragraph(found))


def _one_a_paragraph(verdicts: Iterator[Verdict]) -> Iterator[Verdict]:
    """One wrong figure upsets several sums. It is reported by the first."""
    faulty: set[int] = set()
    for verdict in verdicts:
        if verdict.outcome != "risk":
            yield verdict
        elif verdict.evidence[0].block not in faulty:
            faulty.update(quoted.block for quoted in verdict.evidence)
            yield verdict


def _parts(sentence: Sentence) -> Iterator[_Part]:
    text = sentence.text
    found = shares(text)
    for index, share in enumerate(found):
        if share.percent < 100 and not any(rate.start <= share.start < rate.end for rate in rates(text)):
            low = found[index - 1].end if index else 0
            high = found[index + 1].start if index + 1 < len(found) else len(text)
            yield _Part(sentence, share, "#".join(phrase_around(text, (share.start, share.end), low, high)))


def _is_payment(context: Context, sentence: Sentence, end: int) -> bool:
    """A sanction that follows in the same sentence does not make the payment one."""
    if context.document.blocks[sentence.block].cell and len(sentence.text) < 16:
        return False
    phrase_end = end + len(phrase_around(sentence.text, (end, end), end, len(sentence.text))[1])
    if pattern(_SANCTION).search(sentence.text, 0, phrase_end):
        return False
    earlier = context.text.plain[sentence.block][: sentence.end].lower()
    return bool(
        pattern(_PAYING).search(earlier) or pattern(_PAYING).search(context.text.heading(sentence.block))
    )


def _paid_shares(context: Context, parts: list[_Part]) -> list[_Part]:
    return [p for p in parts if not p.says(_OTHER_SHARE) and _is_payment(context, p.sentence, p.share.end)]


def _held_shares(parts: list[_Part]) -> list[_Part]:
    others = r"转让(?!后|完成)|受让(?!后)|质押|出质|付|不[得应]?[超低高少]|以上|超过|其中|违约|利率"
    return [part for part in parts if part.says(_HOLDING) and not part.says(others)]


def _paid_sums(context: Context, money: list[Sum]) -> list[Sum]:
    return [
        found
        for found in money
        if not found.says(_RECURRING)
        and (found.says(rf"{_PAYING}|{_REST}") or not found.says("[价费额本款]|fee|price|sum"))
        and pattern(_STAGED).search(found.sentence.text)
        and _is_payment(context, found.sentence, found.end)
    ]


def _runs(context: Context, items: list[Item]) -> Iterator[list[Item]]:
    """Items that stand close together in one top-level clause."""

    def clause(item: Item) -> object:
        return context.document.clauses_at(item.sentence.block)[:1]

    run: list[Item] = []
    for item in items:
        if run:
            apart = item.sentence.block - run[-1].sentence.block
            if apart > _NEAR_BLOCKS or (apart and clause(item) != clause(run[-1]) and _headed(context, item)):
                yield run
                run = []
        run.append(item)
    if run:
        yield run


def _headed(context: Context, item: Item) -> bool:
    return any(clause.heading for clause in context.document.clauses_at(item.sentence.block)[:1])


def _around(context: Context, run: list[Item]) -> list[Sentence]:
    """The sentences of a run, with the paragraph before and the paragraph after."""
    last = min(run[-1].sentence.block + 1, len(context.document.blocks) - 1)
    return context.text.within(max(run[0].sentence.block - 1, 0), last)


def _open_ended(sentences: list[Sentence], counted: set[int]) -> bool:
    """Whether "the balance" is paid without a figure of its own."""
    for sentence in sentences:
        for rest in pattern(f"{_REST}|付清").finditer(sentence.text):
            later = (*shares(sentence.text), *sums(sentence))
            if sentence.index not in counted:
                if pattern(_PAYING).search(sentence.text) and not pattern(_SANCTION).search(sentence.text):
                    return True
            elif rest[0] not in ("付清", "结清") and all(
                pattern("[，,；;]| and ").search(sentence.text, value.end, rest.start()) for value in later
            ):
                return True
    return False


def _percentages(context: Context, run: list[_Part]) -> Iterator[Verdict]:
    counted: list[_Part] = []
    total = Decimal(0)
    for part in run:
        kind = part.says(_RETAINED)
        if kind and any(p.says(_RETAINED) == kind and p.share.percent == part.share.percent for p in counted):
            continue
        total = part.share.percent + (0 if part.says(_RUNNING) else total)
        counted.append(part)
        if abs(total - 100) < Decimal("0.11") and (part is run[-1] or len(run) - run.index(part) > 2 or kind):
            yield agreed(*(place(context, p.sentence, p.share) for p in counted))
            counted, total = [], Decimal(0)
    if len(counted) < 2 or not 50 < total <= 150:
        return
    around = _around(context, counted)
    if not counted[-1].says(_RUNNING) or total > 100:
        places = [place(context, part.sentence, part.share) for part in counted]
        cumulative = any(part.says(_RUNNING) for part in counted)
        if not cumulative and any(part.says(_PROGRESS) for part in counted):
            return
        paid_up = any(share.percent == 100 for sentence in around for share in shares(sentence.text))
        if total < 100 and (paid_up or _open_ended(around, {part.sentence.index for part in run})):
            return
        if total < 100 and any(blanks(sentence.text) and "%" in sentence.text for sentence in around):
            yield doubt(context, places, "部分付款比例留空，无法加总。", "A percentage is blank.", minor=True)
        elif not any(total - part.share.percent == 100 and part.says(_RETAINED) for part in counted):
            listed = ("、" if cumulative else " + ").join(percent(part.share.percent) for part in counted)
            yield conflict(
                context,
                places,
                f"各期付款比例（{listed}）合计为{percent(total)}，不是100%。",
                f"The instalments ({listed}) come to {percent(total)}, not 100%.",
            )


def _holdings(context: Context, run: list[_Part]) -> Iterator[Verdict]:
    """Shares of capital, profit or cost: a list ends where a holder comes round again."""
    lists: list[dict[str, _Part]] = [{}]
    for part in run:
        holders = pattern("[甲乙丙丁戊]方").findall(part.sentence.text, 0, part.share.start)
        if not holders or "各" in part.phrase:
            return
        if holders[-1] in lists[-1]:
            lists.append({})
        lists[-1][holders[-1]] = part
    for held in lists:
        total = total_of(part.share.percent for part in held.values())
        places = [place(context, part.sentence, part.share) for part in held.values()]
        words = "".join(sentence.text for sentence in _around(context, list(held.values())))
        everyone = set(pattern("[甲乙丙丁戊]方").findall(context.text.joined)) == set(held)
        closed = everyone and pattern("利润|分配|合伙|分成|亏损|出资比例").search(words)
        if abs(total - 100) < Decimal("0.11"):
            yield agreed(*places)
        elif len(held) > 1 and (
            total > 100 or (closed and total > 70 and not pattern("其[余他]|剩余|提取|预留").search(words))
        ):
            listed = " + ".join(percent(part.share.percent) for part in held.values())
            yield conflict(
                context,
                places,
                f"各方比例（{listed}）合计为{percent(total)}，不是100%。",
                f"The parties' shares ({listed}) come to {percent(total)}, not 100%.",
            )


def _instalments(context: Context, run: list[Sum], money: list[Sum]) -> Iterator[Verdict]:
    around = _around(context, run)
    stated = next((m for sentence in around if (m := pattern(_COUNTED).search(sentence.text))), None)
    count = parse_number(stated[1] or stated[2]) if stated else None
    largest = max(run, key=lambda found: found.value)
    heads = largest is run[0] and len(run) > 2 and (count == len(run) - 1 or largest.says(TOTAL))
    parts = run[1:] if heads else run
    if len(parts) < 2 or any(part.says(_RUNNING) for part in parts):
        return
    values = [part.value for part in parts]
    total = total_of(values)
    wholes = [m for m in money if m not in parts and m.value > max(values)]
    if whole := next((m for m in wholes if same(total, m.value)), None):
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
    if not named or (largest is run[0] and len(values) > 2 and reachable(largest.value, values[1:])):
        return
    whole = min(named, key=lambda m: (not price or m.value != price[0], abs(m.value - total)))
    if count != len(parts):
        retained = [m.value for m in money if m not in parts and m.says(rf"{_RETAINED}|已")]
        if reachable(whole.value, values + retained):
            return
        counted = {part.sentence.index for part in parts}
        unpriced = any(
            shares(s.text)
            and s.index not in counted
            and "付" in s.text
            and not pattern(_SANCTION).search(s.text)
            for s in around
        )
        if total < whole.value and (count or unpriced or _open_ended(around, counted)):
            return
    yield _missed(context, parts, whole)


def _breakdowns(context: Context, money: list[Sum]) -> Iterator[Verdict]:
    """A total followed by 其中, or parts followed by 合计."""
    for index, whole in enumerate(money):
        sentence = whole.sentence
        parts: list[Sum] = []
        partial = False
        if whole.says(
            r"(?:[合总共]计|[一总]共|共)(?:为|是|人民币|金额|支付|应付)*#|(?:total|totall?ing)(?: of)? #"
        ):
            parts = [m for m in money[max(index - 12, 0) : index] if m.sentence.block == sentence.block]
            parts = [m for m in parts if sentence.index - m.sentence.index < 2 or m.sentence.text[-1] == "；"]
        if len(parts) < 2:
            parts = _itemised(context, whole, money[index + 1 : index + 13])
            partial = True
        values = [part.value for part in parts]
        if len(parts) < 2 or max(values) > whole.value:
            continue
        indexes = [found.sentence.index for found in (whole, *parts)]
        passage = context.text.sentences[min(indexes) : max(indexes) + 1]
        words = "".join(line.text for line in passage)
        times = [count for counts in multiples.counts_in(passage).values() for count in counts]
        total = total_of(values)
        if reachable(whole.value, values) or reachable(whole.value, values, times):
            yield agreed(whole.place(context), parts[0].place(context))
        elif comparable(total, whole.value) and not pattern("扣|减|折|优惠|less|discount").search(words):
            unpriced = partial and pattern(
                r"等[，。；费项]|其[余他](?![^，。；]*\d)|剩余(?![^，。；]*\d)|includ"
            ).search(words)
            if total > whole.value or not unpriced:
                yield _missed(context, parts, whole)


def _itemised(context: Context, whole: Sum, later: list[Sum]) -> list[Sum]:
    opener = (
        r"其中|包[括含]|由(?=[^。]*[构组]成)|[构组]成|分别|明细|comprising|consisting of|made up of|of which"
    )
    sentences = context.text.sentences
    index = whole.sentence.index
    if not later or whole.says(r"单价|/[^月年]"):
        return []
    if later[0].sentence is whole.sentence:
        opened = pattern(opener).search(whole.sentence.text, whole.end)
        if not opened or opened.start() > later[0].start:
            return []
    elif not (
        pattern(f"(?:{opener}).{{0,6}}[：:]$").search(whole.sentence.text, whole.end)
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
    total = total_of(part.value for part in parts)
    listed, gap = " + ".join(figure(part.value) for part in parts), figure(abs(total - whole.value))
    return conflict(
        context,
        [found.place(context) for found in (parts[0], whole, *parts[1:])],
        f"各项金额（{listed}）合计为{figure(total)}，与总额{figure(whole.value)}相差{gap}。",
        f"The parts ({listed}) come to {figure(total)}, but the total is given as {figure(whole.value)}.",
    )
