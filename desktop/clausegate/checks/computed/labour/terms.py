"""Labour-law limits that follow from two clauses, or from several figures in one."""

import re
from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal

from clausegate.checks.computed.labour.figures import (
    breach,
    figures,
    lengthened,
    monthly_wage,
    portions,
    settled,
    until,
)
from clausegate.checks.computed.statutory import OPEN_ENDED, longest_probation
from clausegate.checks.context import Context
from clausegate.checks.limits import figure
from clausegate.checks.shapes import select
from clausegate.checks.verdict import Verdict, computed
from clausegate.facts import quantities
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check

_ON_PROBATION = "{probation}(?!期?(?:届?满|结束))"
_BY_TASK = "任务为期限|以完成[^，；。]{1,16}为期限|(?:做完|完工|完成|竣工)(?:之日|时)?为?止"
_TERM = (
    "合同的?(?:有效)?期|固定期限|聘用?期|聘用期限|合同(?:有效)?[自从为签]|[期限]限?[为自从]|年期"
    "|[天月年]的?(?:短期)?劳动合同"
)
_LESS = "下浮|下调|降低|减少|少发|扣减|减发|核减|比[^，]{1,10}[低少]|低\\d"
_OTHER_SHARE = "^(?:(?![%成折]|百分之).)*(?:最低.{0,8}的|绩效|提成|缴)"


@computed
def probation_length(context: Context, check: Check) -> Iterator[Verdict]:
    located = context.locate(check)
    beside = [s for sentence in located for s in context.text.within(sentence.block) if "合同" not in s.text]
    other = "提前|工资|薪|通知|保|缴|假|旷工|缺勤|迟到|考核(?!期)|[天日月]内|重新|再试用|新岗位|以上"
    stated = figures(
        context,
        located,
        "months",
        "{probation}|^(?:其中)?(?:头|前|最初)",
        other,
        follows="[自从即]|.{0,4}[为共计]",
    )
    term = _term(context, located)
    if not stated and term and (spans := [r for s in term[2] for r in quantities.ranges(s.text)]):
        stated = until([s for s in located if re.search("试用期[^，]{0,6}[至到]", s.text)], spans[0].first)
    if not (length := lengthened([*located, *beside], stated)):
        yield from settled(
            context, [s for s in located if not re.search("[不无][设约]?定?试用", s.text)], False
        )
        return
    months, sentences = length
    span, kind, sources = term or (OPEN_ENDED, "任何期限的合同", [])
    cap = longest_probation(span)
    if months > cap:
        allowed = f"至多{cap}个月" if cap else "不得约定试用期"
        detail = f"试用期为{figure(months)}个月；{kind}{allowed}。"
        values = {"lawful": f"试用期为{cap}个月，包含在合同期限内。" if cap else "本合同不设试用期。"}
        yield Verdict("risk", context.quote([*sentences, *sources]), detail, values)
    else:
        yield from settled(
            context, [*sentences, *sources], term is not None, "未能读出合同期限，请自行核对。"
        )


def _term(context: Context, probation: list[Sentence]) -> tuple[Decimal, str, list[Sentence]] | None:
    """The contract's length in months, how to describe it, and where it stands."""
    if (corrected := context.case.corrected_months) is not None:
        return corrected, f"期限{figure(corrected)}个月的合同", []
    words = (
        "期限",
        "合同期",
        "聘期",
        "聘用期",
        "有效期",
        "合同自",
        "合同从",
        "合同签",
        "本合同",
        "年期",
        "劳动合同",
    )
    found = {*context.text.find(words), *context.text.under(["期限"])}
    sentences = sorted(found, key=lambda s: (s not in probation, s.index))
    other = (
        "{probation}|服务期|竞业|保密|提前|续[签订延]|届满|期满|到期|以上|[不未]满|医疗期|派遣期|[日月年]内"
    )
    fixed = figures(context, sentences, "months", _TERM, other, follows="[自从]|共")
    offered = [
        s
        for s in sentences
        if re.search(f"无固定期限|{_BY_TASK}", s.text) and not re.search("连续|续[签订]|符合", s.text)
    ]
    if fixed and not any(s in probation and "无固定" not in s.text for s in offered):
        return fixed[0].value, f"期限{figure(fixed[0].value)}个月的合同", [fixed[0].sentence]
    kinds = {bool(re.search(_BY_TASK, sentence.text)) for sentence in offered}
    if kinds == {True}:
        return Decimal(), "以完成一定任务为期限的合同", offered[:1]
    return (OPEN_ENDED, "无固定期限合同", offered[:1]) if kinds == {False} else None


@computed
def probation_pay(context: Context, check: Check) -> Iterator[Verdict]:
    located = [s for s in context.locate(check) if re.search("工资|薪|报酬|待遇|元|块|发", s.text)]
    for sentence in located:
        about = context.pattern(f"{_ON_PROBATION}[^；。]*").search(sentence.text)
        if about and (shares := portions(about[0])) and not re.search(_OTHER_SHARE, about[0]):
            percent = 100 - shares[0] if re.search(_LESS, about[0]) else shares[0]
            if percent < 80:
                yield breach(context, [sentence], f"试用期工资为转正工资的{figure(percent)}%。")
            else:
                yield from settled(context, [sentence], True)
            return
    sentences = [*located, *context.text.under(["试用"])]
    other = "(?<!比)转正(?!前)|补贴|违约|期满"
    trial = figures(context, sentences, "money", _ON_PROBATION, other, ".{0,8}(?:工资|薪|每月|报酬)")
    if not trial or not (full := monthly_wage(context)):
        yield from settled(context, located, False, "未能同时读出试用期工资和转正工资。")
        return
    paid = full.value - trial[0].value if re.search(_LESS, trial[0].sentence.text) else trial[0].value
    if (share := paid / full.value * 100) < 80:
        detail = f"试用期工资{figure(paid)}元，为转正工资{figure(full.value)}元的{figure(share)}%。"
        yield breach(context, [trial[0].sentence, full.sentence], detail)
    else:
        yield from settled(context, [trial[0].sentence, full.sentence], True)


@computed
def minimum_wage(context: Context, check: Check) -> Iterator[Verdict]:
    """The local minimum is known only where the contract states it."""
    sure, unsure, rest = select(context, check)
    if sure:
        yield breach(context, sure)
        return
    floor = figures(
        context, rest, "money", "最低工资(?:标准)?[^，]{0,6}[为是（]|最低工资(?:标准)?\\d", "小时"
    )
    monthly = "月工资|月薪|试用期.{0,3}工资|每月(?:工资|实发|领取)|保底|工资(?:标准)?为每月"
    wages = figures(
        context, context.text.find(["工资", "薪"]), "money", monthly, "最低|扣|绩效|[补津]贴|基本"
    )
    if floor and (low := [wage for wage in wages if wage.value < floor[0].value]):
        detail = f"月工资{figure(low[0].value)}元，低于合同所载的最低工资{figure(floor[0].value)}元。"
        yield breach(context, [low[0].sentence, floor[0].sentence], detail)
    else:
        yield from settled(
            context, [*unsure, *rest], bool(floor and wages) or any("低于" in s.text for s in rest)
        )


@computed
def training_bond(context: Context, check: Check) -> Iterator[Verdict]:
    sure, _, rest = select(context, check)
    bonds = [s for s in rest if context.holds("违约金 & no:竞业|保密 & clause:服务期|培训|进修", s)]
    costs = figures(
        context,
        context.text.find(["培训", "学费", "进修", "出资"]),
        "money",
        "培训|学费|进修|出资|费用",
        "违约金|每",
    )
    fixed = figures(context, bonds, "money", "违约金", "每|最[多高]|不超过|为限|上限")
    for penalty in fixed if costs else ():
        shared = context.holds("block:yes:递减|分摊|折算|比例|扣减|折减", penalty.sentence)
        due = costs[0].value * _unserved(context, penalty.sentence)
        if penalty.value > due + 1 or (penalty.value == costs[0].value and not shared):
            detail = f"违约金{figure(penalty.value)}元，可分摊的培训费用至多{figure(due)}元。"
            yield breach(context, [penalty.sentence, costs[0].sentence], detail)
            return
    period = figures(context, context.text.find(["服务期"]), "months", "服务期", "[已满]")
    monthly = figures(context, rest, "money", "每[^，]{0,6}月|月数", "工资|薪|补贴|递减|扣减|减[少免]")
    for rate in monthly if costs and period else ():
        total = rate.value * period[0].value
        if total > costs[0].value + period[0].value and re.search("违约金|赔偿", rate.sentence.text):
            detail = f"按整个服务期计为{figure(total)}元，培训费用只有{figure(costs[0].value)}元。"
            yield breach(context, [rate.sentence, costs[0].sentence], detail)
            return
    if sure:
        yield breach(context, sure)
    else:
        yield from settled(context, bonds, any(re.search("递减|分摊|折算|比例", s.text) for s in bonds))


def _unserved(context: Context, penalty: Sentence) -> Decimal:
    """The part of the service period still to run, if the penalty is tied to a time served."""
    served = figures(
        context, [penalty], "months", "(?:服务|工作|履行)[已满]|已(?:服务|工作|履行)", "[不未]满"
    )
    period = figures(context, context.text.find(["服务期"]), "months", "服务期", "[已满]")
    return 1 - served[0].value / period[0].value if served and period and period[0].value else Decimal(1)


@computed
def late_signing(context: Context, check: Check) -> Iterator[Verdict]:
    if context.holds("(?:本合同|本次)[为系是]?续[签订]|原劳动合同|{side-letter}"):
        return
    for sentence in select(context, check)[0]:
        started = next((day.value for day in quantities.dates(sentence.text) if day.value), None)
        if started and (signed := context.case.signed):
            if signed - started > timedelta(31):
                yield breach(context, [sentence], f"用工始于{started}，签约日为{signed}。")
            else:
                yield from settled(context, [sentence], True)
        elif "年" in sentence.text:
            yield from settled(context, [sentence], False)
