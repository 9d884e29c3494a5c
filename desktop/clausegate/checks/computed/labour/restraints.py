"""The length of a non-compete, what is paid for it, and what breaking it costs."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal

from clausegate.checks.computed.labour.figures import (
    Stated,
    breach,
    figures,
    lengthened,
    monthly_wage,
    portions,
    settled,
    times,
    until,
)
from clausegate.checks.context import Context
from clausegate.checks.limits import figure
from clausegate.checks.shapes import select
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.review import Severity
from clausegate.facts import quantities
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check

_LONGEST_MONTHS = Decimal(24)
_NOT_IMPOSED = re.compile(r"另行|另签|可以?与|可以?约定|如有|如需|不(?:设|约定|适用)[^，；。]{0,10}竞业")
_USUAL_PERCENT = 30  # of the monthly wage


def _length(context: Context, sentences: list[Sentence]) -> tuple[Decimal, list[Sentence]] | None:
    bare = "^[^，；。]{1,6}[年月]整?[，。]"  # a length alone under its heading
    about = f"竞业|限制期|期限|离[职开任岗]|走后|解除|终止|结束|不得|禁业|[年月]之?内|工作日|{bare}"
    other = "保密|工资|补偿|提前|通知|告知|报告|前[\\d一二两三十]|工作满|任职满|合同期|服务期|合计|累计"
    stated = figures(context, sentences, "months", about, other, ".{0,4}(?:[为共计即]|[履执]行)")
    if not stated and (left := _last_day(context)):
        stated = until([s for s in sentences if re.search(r"[至到止]\d{4}年", s.text)], left + timedelta(1))
    return lengthened(sentences, stated)


def _last_day(context: Context) -> date | None:
    sentences = context.text.find(["离职", "最后一天", "最后工作日", "解除"])
    days = (day.value for s in sentences for day in quantities.dates(s.text) if "入职" not in s.text)
    return min(filter(None, days), default=None)


@computed
def restraint_term(context: Context, check: Check) -> Iterator[Verdict]:
    located = select(context, check)[0]
    if endless := [s for s in located if context.holds("yes:{endless} & no:保密|秘密|违约金|赔偿", s)]:
        yield breach(context, endless, "竞业限制没有终期。")
    elif (length := _length(context, located)) and length[0] > _LONGEST_MONTHS:
        yield breach(context, length[1], f"竞业限制最长可达{figure(length[0])}个月。")
    else:
        yield from settled(context, length[1] if length else located, length is not None)


@computed
def compensation_stated(context: Context, check: Check) -> Iterator[Verdict]:
    if paid := select(context, check)[0]:
        yield from settled(context, paid, True)
    elif restraints := [*context.text.search(context.pattern("{after-leaving}"))]:
        binding = [s for s in restraints if not _NOT_IMPOSED.search(s.text)]
        yield breach(context, binding[:1]) if binding else Verdict("not_applicable")


def _monthly_compensation(context: Context) -> Stated | None:
    sentences = [s for s in context.text.find(["补偿"]) if re.search("每月|按月|月补偿|/月", s.text)]
    stated = figures(
        context, sentences, "money", "补偿|每月|/月", "违约|工资|总额|合计|共计|在职", ".{0,4}[为计]"
    )
    return stated[0] if stated else None


@computed
def compensation_amount(context: Context, check: Check) -> Iterator[Verdict]:
    located = select(context, check)[0]
    shares = [
        Stated(s, max(found))
        for s in located
        if re.search("工资|薪|收入", s.text) and (found := portions(re.sub("[^，]*代扣[^，]*", "", s.text)))
    ]
    sources = [share.sentence for share in shares[:1]]
    percent = shares[0].value if shares else None
    if not shares and (paid := _monthly_compensation(context)) and (wage := monthly_wage(context)):
        percent, sources = paid.value / wage.value * 100, [paid.sentence, wage.sentence]
    if percent is not None and percent < _USUAL_PERCENT:
        yield breach(context, sources, f"补偿约为工资的{figure(percent)}%。")
    else:
        yield from settled(context, sources or located, percent is not None)


@computed
def penalty_multiple(context: Context, check: Check) -> Iterator[Verdict]:
    located = select(context, check)[0]
    if (position := context.case.profile.position(check.id)) is None:
        yield Verdict("not_run", detail="尚未设定立场。")
        return
    multiples = [stated for sentence in located if (stated := _multiple(context, sentence))]
    if multiples and (worst := max(multiples, key=lambda each: each.value)).value > position.fallback:
        detail = f"违约金约为补偿总额的{figure(round(worst.value, 1))}倍。"
        values = {name: f"{figure(getattr(position, name))}倍" for name in ("standard", "fallback", "never")}
        severity: Severity = "high" if worst.value > position.never else "medium"
        yield Verdict("risk", context.quote([worst.sentence]), detail, values, severity)
    else:
        yield from settled(context, located, bool(multiples))


def _multiple(context: Context, sentence: Sentence) -> Stated | None:
    """The penalty in this sentence as a multiple of all the compensation due."""
    length = _length(context, context.text.find(["竞业", "限制期"]))
    months = min(length[0], _LONGEST_MONTHS) if length and length[0] else _LONGEST_MONTHS
    if multiples := times(sentence.text):
        if re.search("年薪|年度?(?:总)?收入|年工资|[一1]年的?(?:工资|收入)", sentence.text):
            shares = (
                p for s in context.text.find(["补偿"]) if "工资" in s.text for p in portions(s.text) if p
            )
            return Stated(sentence, multiples[0] * 1200 / (next(shares, Decimal(_USUAL_PERCENT)) * months))
        return Stated(sentence, multiples[0]) if re.search("(?<!月)补偿[^，]{0,8}倍", sentence.text) else None
    penalty = figures(context, [sentence], "money", "违约金", "每[日天]")
    if paid := _monthly_compensation(context):
        monthly = paid.value
    else:
        monthly = wage.value * _USUAL_PERCENT / 100 if (wage := monthly_wage(context)) else Decimal()
    return Stated(sentence, penalty[0].value / (monthly * months)) if penalty and monthly else None
