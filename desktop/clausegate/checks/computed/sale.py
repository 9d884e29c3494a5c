"""Sales on credit: when a seller may call in the price, and when it may take the goods back."""

import re
from collections.abc import Iterator
from decimal import Decimal

from clausegate.checks.context import Context
from clausegate.checks.limits import figure, readings
from clausegate.checks.shapes import select, undecided
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.numerals import parse_number
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check

_ARREARS_PERCENT = 20
_PAID_PERCENT = 75
_COUNT = r"([\d一二两三四五六七八九十]+)"
_INSTALMENTS = re.compile(rf"(?:分为?|共计?|按){_COUNT}个?[期次月]")
_MISSED = re.compile(
    rf"(?:任[何意]?|有|连续|累计|逾期|拖欠|欠付|未付|未支付|[少晚迟][付交还]|达到?){_COUNT}个?[期次笔月]"
)
_SETTLED = re.compile(rf"(?:前|已[付交还][清满]?|[付交还][清满]){_COUNT}期")


@computed
def acceleration(context: Context, check: Check) -> Iterator[Verdict]:
    sentences, _, _ = select(context, check)
    for sentence in sentences:
        arrears, evidence = _arrears(context, sentence), context.quote([sentence])
        if context.holds("{no-demand}", sentence):
            yield Verdict("risk", evidence, "合同免去了催告。")
        elif arrears is not None and arrears < _ARREARS_PERCENT:
            yield Verdict("risk", evidence, f"欠款仅达总价的{figure(arrears)}%即可触发。")
        elif context.holds("{any-default} & no:催", sentence) and not readings(sentence.text, "percent"):
            yield Verdict("risk", evidence, "一有逾期即可触发，且未要求催告。")
        elif context.holds("即可|直接|立即|自动|当然 & no:clause:催|通知{gap}[仍后]|宽限", sentence):
            yield Verdict("risk", evidence, "合同未要求先行催告。")
        else:
            yield undecided(context, [sentence]) if arrears is None else Verdict("satisfied", evidence)


def _arrears(context: Context, sentence: Sentence) -> Decimal | None:
    """The unpaid share of the price that triggers the remedy."""
    trigger = re.split("违约金|有权|可以", sentence.text)[0]
    if "每日" not in trigger and (shares := _shares(context, trigger)):
        return shares[0]
    return next(iter(_instalments_share(context, _MISSED, trigger)), None)


def _instalments_share(context: Context, counted: re.Pattern[str], text: str) -> list[Decimal]:
    """Instalments are taken to be equal."""
    some, planned = counted.search(text), _INSTALMENTS.search(context.text.joined)
    if some and planned and (part := parse_number(some[1])) and (whole := parse_number(planned[1])):
        return [part / whole * 100]
    return []


@computed
def repossession(context: Context, check: Check) -> Iterator[Verdict]:
    sentences, _, _ = select(context, check)
    for sentence in sentences:
        evidence = context.quote([sentence])
        stated = _shares(context, sentence.text) or _instalments_share(context, _SETTLED, sentence.text)
        shares = [share for share in stated if 50 < share <= 100]
        stops = context.holds("{stops-taking}", sentence)
        if (
            context.holds("{however-much}", sentence)
            and not stops
            and max(shares, default=_PAID_PERCENT) >= _PAID_PERCENT
        ):
            yield Verdict("risk", evidence)
        elif shares and _reaches_too_far(context, sentence, max(shares)):
            yield Verdict("risk", evidence, f"合同以已付{figure(max(shares))}%为界。")
        elif shares or context.holds("clause:75%|七十五|四分之三", sentence):
            yield Verdict("satisfied", evidence)
        elif context.holds("欠|逾期|迟延|未[付按支]|[不没][付给按]|违约", sentence):
            yield undecided(context, [sentence])


def _reaches_too_far(context: Context, sentence: Sentence, paid: Decimal) -> bool:
    """Exactly 75% is lawful as the point where the right ends, but not as one where it survives."""
    if not context.holds("clause:yes:{take-back}", sentence):
        return False
    survives = context.holds("{still} & no:{stops-taking}|不足|未达|低于|少于", sentence)
    return paid > _PAID_PERCENT or (paid == _PAID_PERCENT and bool(survives))


def _shares(context: Context, text: str) -> list[Decimal]:
    """Percentages of the price, whether written as such or as amounts."""
    price = context.case.price
    amounts = [amount.value / price[0] * 100 for amount in readings(text, "money")] if price else []
    return [share.value for share in readings(text, "percent")] or amounts
