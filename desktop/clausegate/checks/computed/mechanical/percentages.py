"""Percentages that must come to a hundred: instalments, and the parties' shares."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby

from msgspec import Struct

from clausegate.checks.computed.mechanical.payments import (
    REST,
    RETAINED,
    RUNNING,
    is_payment,
    open_ended,
    parallel,
    passage_of,
    runs,
)
from clausegate.checks.computed.mechanical.sums import total_of, words_around
from clausegate.checks.computed.mechanical.verdicts import agreed, conflict, doubt, percent, place
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict
from clausegate.facts.blanks import blanks
from clausegate.facts.patterns import pattern
from clausegate.facts.quantities import Share, rates, shares
from clausegate.facts.text import Sentence

_SHARE_WORDS = ("%", "分之", "一半", "成", "percent", "per cent")
_NOT_AN_INSTALMENT = (
    r"(?:税|税点|率|利息|递增|上[涨浮]|增[加长]|下[降浮]|折扣|股权的)[^#付]{0,3}#"
    r"|(?:不[得应]?[超低高少]|超[过出]|完成(?![后时])|做完|进度(?!款)|达到)[^#付给还拨结]{0,8}#"
    r"|#[）)的]*(?:增值|税|专用|普通|发票|股权|以[上下内]|[时后])|履约(?:保|担)|保函"
    r"|\b(?:tax|vat)\b|more than|less than|exceed|at least"
)
_PROGRESS = (
    r"[已当]完(?!成后)|实际完成|工程量的|当[月期]|每[月期批季]|按[月季]"
    r"|各(?!期|方|股东|合伙人)|each |monthly|quarterly"
)
_HOLDING = r"占|持有|持股|分得|分配|享有|承担|分担|比例|[得分拿方]#|出资"
_NOT_A_HOLDING = r"转让(?!后|完成)|受让(?!后)|质押|出质|付|不[得应]?[超低高少]|以上|超过|其中|违约|利率"
_HOLDER = "[甲乙丙丁戊]方"
_ROUNDING = Decimal("0.11")


class _Part(Struct, frozen=True):
    sentence: Sentence
    share: Share
    phrase: str  # with # for the share

    @property
    def is_rate(self) -> bool:
        return any(rate.start <= self.share.start < rate.end for rate in rates(self.sentence.text))

    def says(self, expression: str) -> str:
        found = pattern(expression).search(self.phrase)
        return found[0] if found else ""


def percentages(context: Context) -> Iterator[Verdict]:
    parts = [part for sentence in context.text.find(_SHARE_WORDS) for part in _parts(sentence)]
    paid = [
        p for p in parts if not p.says(_NOT_AN_INSTALMENT) and is_payment(context, p.sentence, p.share.end)
    ]
    for run in runs(context, [part for part in paid if not part.is_rate]):
        yield from _schedules(context, run)
    for _, alongside in groupby(parts, key=lambda part: part.sentence):
        yield from _split(context, list(alongside))
    held = [part for part in parts if part.says(_HOLDING) and not part.says(_NOT_A_HOLDING)]
    for run in runs(context, [part for part in held if not part.is_rate]):
        yield from _holdings(context, run)


def _parts(sentence: Sentence) -> Iterator[_Part]:
    text = sentence.text
    found = shares(text)
    for index, share in enumerate(found):
        if share.percent < 100:
            low = found[index - 1].end if index else 0
            high = found[index + 1].start if index + 1 < len(found) else len(text)
            yield _Part(sentence, share, "#".join(words_around(text, (share.start, share.end), low, high)))


def _schedules(context: Context, run: list[_Part]) -> Iterator[Verdict]:
    """A run may hold several schedules, one after another. A retention named twice counts once."""
    counted: list[_Part] = []
    total = Decimal(0)
    for index, part in enumerate(run, 1):
        kind = part.says(RETAINED)
        if kind and any(p.says(RETAINED) == kind and p.share.percent == part.share.percent for p in counted):
            continue
        total = part.share.percent + (0 if part.says(RUNNING) else total)
        counted.append(part)
        if abs(total - 100) < _ROUNDING and len(run) - index != 1:
            yield agreed(*(place(context, p.sentence, p.share) for p in counted))
            counted, total = [], Decimal(0)
    if len(counted) > 1 and all(part.share.percent for part in counted) and 50 < total <= 150:
        yield from _unbalanced(context, counted, total)


def _unbalanced(context: Context, parts: list[_Part], total: Decimal) -> Iterator[Verdict]:
    places = [place(context, part.sentence, part.share) for part in parts]
    around = passage_of(context, parts)
    cumulative = any(part.says(RUNNING) for part in parts)
    withheld = (
        p for p in parts if p.says(RETAINED) and not p.says(REST) and p.sentence is not parts[0].sentence
    )
    if abs(total - 100) < _ROUNDING or any(total - part.share.percent == 100 for part in withheld):
        yield agreed(*places)
        return
    if not cumulative and any(part.says(_PROGRESS) for part in parts):
        return
    if total < 100:
        paid_up = any(share.percent == 100 for sentence in around for share in shares(sentence.text))
        closed = parts[-1].says("其余|剩余|余下|剩下|remaining")
        more = not closed and open_ended(around, {part.sentence.index for part in parts})
        if paid_up or parts[-1].says(RUNNING) or more:
            return
        if any(blanks(sentence.text) and "%" in sentence.text for sentence in around):
            yield doubt(context, places, "部分付款比例留空，无法加总。", "A percentage is blank.", minor=True)
            return
    listed = ("、" if cumulative else " + ").join(percent(part.share.percent) for part in parts)
    yield conflict(
        context,
        places,
        f"各期付款比例（{listed}）合计为{percent(total)}，不是100%。",
        f"The instalments ({listed}) come to {percent(total)}, not 100%.",
    )


def _split(context: Context, parts: list[_Part]) -> Iterator[Verdict]:
    """One sentence that shares something out: 甲方得65%，乙方得35%."""
    total = total_of(part.share.percent for part in parts)
    shared = len(parts) > 1 and parallel([part.phrase.partition("#")[0] for part in parts])
    complete = not pattern(f"{REST}|付|另|其他|的，").search(parts[0].sentence.text)
    if shared and complete and _ROUNDING < abs(total - 100) <= 20:
        yield _not_a_hundred(context, parts)


def _holdings(context: Context, run: list[_Part]) -> Iterator[Verdict]:
    """Shares of capital, profit or cost: a list ends where a holder comes round again."""
    lists: list[dict[str, _Part]] = [{}]
    for part in run:
        holders = pattern(_HOLDER).findall(part.sentence.text, 0, part.share.start)
        holders = holders or pattern("([一-鿿]{2,3})(?:分得|持股)").findall(part.phrase)
        if not holders or "各" in part.phrase:
            return
        if holders[-1] in lists[-1]:
            lists.append({})
        lists[-1][holders[-1]] = part
    for held in lists:
        total = total_of(part.share.percent for part in held.values())
        places = [place(context, part.sentence, part.share) for part in held.values()]
        words = "".join(sentence.text for sentence in passage_of(context, list(held.values())))
        everyone = all(f"{n}方" in held for n in "甲乙丙丁戊" if context.text.has(f"{n}方"))
        closed = everyone and pattern("利润|盈|分配|合伙|分成|亏损|出资比例").search(words)
        if abs(total - 100) < _ROUNDING:
            yield agreed(*places)
        elif len(held) > 1 and (
            total > 100 or (closed and total > 70 and not pattern("其[余他]|剩余|提取|预留").search(words))
        ):
            yield _not_a_hundred(context, list(held.values()))


def _not_a_hundred(context: Context, parts: list[_Part]) -> Verdict:
    listed = " + ".join(percent(part.share.percent) for part in parts)
    total = percent(total_of(part.share.percent for part in parts))
    return conflict(
        context,
        [place(context, part.sentence, part.share) for part in parts],
        f"各项比例（{listed}）合计为{total}，不是100%。",
        f"The shares ({listed}) come to {total}, not 100%.",
    )
