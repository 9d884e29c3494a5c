"""A loan's interest, fees and late charges against four times the LPR of the signing date."""

from collections.abc import Iterator
from decimal import Decimal

from clausegate.checks.computed.loan.costs import Cost, Loan
from clausegate.checks.computed.statutory import TIMES_LPR
from clausegate.checks.context import Context
from clausegate.checks.limits import figure
from clausegate.checks.shapes import left_open, select, undecided
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.review import Outcome
from clausegate.facts import quantities
from clausegate.facts.text import Sentence
from clausegate.law.lpr import lpr_on
from clausegate.library.schema import Check

_LICENSED_GUIDE = Decimal(24)
_ROUNDING = Decimal("0.05")  # an instalment rounded to the yuan
_NEAR = 1  # points below the cap, within which an LPR that we lack could change the answer
_NAMES = {"interest": "利息", "fee": "费用", "penalty": "违约金"}


@computed
def interest_cap(context: Context, check: Check) -> Iterator[Verdict]:
    if _licensed(context):
        yield Verdict("not_applicable", detail="出借人为持牌机构，不适用民间借贷的利率上限。")
        return
    sentences, costs = _costs(context, check)
    if in_term := [cost for cost in costs if not cost.late and cost.kind != "ceiling"]:
        yield _against_cap(context, _dearest(in_term), costs)
    elif unread := [s for s in sentences if context.holds("{rate-stated} & no:{late}", s)]:
        yield undecided(context, list(filter(left_open, unread)) or unread)


@computed
def overdue_cap(context: Context, check: Check) -> Iterator[Verdict]:
    if _licensed(context):
        return
    sentences, costs = _costs(context, check)
    if late := [cost for cost in costs if cost.late and cost.kind != "ceiling"]:
        yield _against_cap(context, _running_when_late(context, late, costs), costs)
    elif own := [cost._replace(kind="interest") for cost in costs if cost.late]:
        yield _against_cap(context, _dearest(own), costs)  # the contract's own ceiling is all that it states
    elif unread := [s for s in sentences if left_open(s) and context.holds("{late}", s)]:
        yield undecided(context, unread)


@computed
def licensed_rate(context: Context, check: Check) -> Iterator[Verdict]:
    if not _licensed(context):
        return
    sentences, costs = _costs(context, check)
    groups = (
        _dearest([c for c in costs if c.late == late and c.kind != "ceiling"]) for late in (False, True)
    )
    if dearest := max(groups, key=_total):
        outcome: Outcome = "risk" if _total(dearest) > _LICENSED_GUIDE else "satisfied"
        yield Verdict(outcome, context.quote(cost.sentence for cost in dearest), _working(dearest))
    elif unread := [s for s in sentences if context.holds("{rate-stated}", s)]:
        yield undecided(context, unread)


@computed
def withheld(context: Context, check: Check) -> Iterator[Verdict]:
    """Said outright, or shown by a sum paid out that is less than the sum owed."""
    sure, unsure, rest = select(context, check)
    principal = Loan(context, Decimal()).principal
    detail = ""
    for sentence in (*sure, *unsure, *rest):
        word = context.pattern("{paid-out}").search(sentence.text)
        paid = word and next(
            (a for a in quantities.amounts(sentence.text) if 0 <= a.start - word.end() < 9), None
        )
        if (
            paid
            and principal
            and principal / 2 < paid.value < principal
            and context.holds("no:{tranche}", sentence)
        ):
            sure.append(sentence)
            detail = f"约定本金{figure(principal)}元，实际交付{figure(paid.value)}元。"
    if sure:
        yield Verdict("risk", context.quote(sure), detail)
    elif unsure:
        yield undecided(context, unsure)
    elif rest:
        yield Verdict("satisfied", context.quote(rest[:1]), "未见放款时预扣利息或费用。")


@computed
def compounding(context: Context, check: Check) -> Iterator[Verdict]:
    """Compound interest is in order where its own rate, compounded monthly, stays under the cap."""
    sure, unsure, rest = select(context, check)
    lpr = lpr_on(context.case.signed).percent

    def modest(sentence: Sentence) -> bool:
        rates = [rate.annual(lpr) for rate in quantities.rates(sentence.text)]
        under = rates and ((1 + max(rates) / 1200) ** 12 - 1) * 100 <= lpr * TIMES_LPR
        return bool(under and context.holds("no:block:{lifted}", sentence))

    if uncapped := [sentence for sentence in sure if not modest(sentence)]:
        yield Verdict("risk", context.quote(uncapped))
    elif unsure := unsure or list(filter(left_open, rest)):
        yield undecided(context, unsure)
    elif sure or rest:
        yield Verdict("satisfied", context.quote((sure or rest)[:1]), "未见超出上限的复利。")


def _licensed(context: Context) -> bool:
    """A bank that lends somebody else's money on commission is held to the private cap."""
    lenders = " ".join(f"{p.label} {p.name}" for p in context.parties if context.is_(p, "lender"))
    named = context.pattern("{institution}").search(lenders) or context.holds("{lender-is-institution}")
    return bool(named) and not context.text.has("委托贷款")


def _costs(context: Context, check: Check) -> tuple[list[Sentence], list[Cost]]:
    sentences = select(context, check)[0]
    return sentences, Loan(context, lpr_on(context.case.signed).percent).costs(sentences)


def _dearest(costs: list[Cost]) -> list[Cost]:
    """One of each kind, since a contract often states the same rate twice."""
    return list({cost.kind: cost for cost in sorted(costs, key=lambda cost: cost.yearly)}.values())


def _running_when_late(context: Context, late: list[Cost], costs: list[Cost]) -> list[Cost]:
    """The agreed interest joins the late charges only where the contract says that it runs on."""
    charged = _dearest(late)
    if any(context.holds("{on-top} & no:{instead}", cost.sentence) for cost in charged):
        agreed = _dearest([cost for cost in costs if not cost.late and cost.kind == "interest"])
        if not any(cost.kind == "interest" and cost.working for cost in charged):
            return [*charged, *agreed]
    return charged


def _total(costs: list[Cost]) -> Decimal:
    return sum((cost.yearly for cost in costs), Decimal())


def _sentence_total(sentence: Sentence, costs: list[Cost]) -> Decimal:
    return _total(_dearest([cost for cost in costs if cost.sentence == sentence]))


def _working(costs: list[Cost]) -> str:
    parts = (
        f"{_NAMES[c.kind]}折合年利率{figure(c.yearly)}%{f'（{c.working}）' * bool(c.working)}" for c in costs
    )
    return "，".join(parts) + (f"，合计{figure(_total(costs))}%。" if len(costs) > 1 else "。")


def _against_cap(context: Context, charged: list[Cost], costs: list[Cost]) -> Verdict:
    signed = context.case.signed
    lpr = lpr_on(signed)
    cap, total = lpr.percent * TIMES_LPR, _total(charged)
    detail = f"{_working(charged)}一年期LPR为{figure(lpr.percent)}%，四倍为{figure(cap)}%。"
    if signed is None:
        detail += "签约日期不明，暂按最新的LPR计算，请补填日期。"
    elif not lpr.certain:
        detail += f"LPR表（截至{lpr.known_until}）未覆盖签约日{signed}，暂按最接近的一期计算，请核对。"
    # A general saving clause answers for a sum of charges, but not for one that is too high by itself.
    over = [cost for cost in charged if cost.yearly > cap + _ROUNDING]
    blocks = {cost.sentence.block for cost in over}
    savers = [cost.sentence for cost in costs if cost.kind == "ceiling" and cost.yearly <= cap]
    savers += context.text.search(context.pattern("{legal-ceiling}"))
    saved = any(blocks == {s.block} if over else _covers(context, s, charged) for s in savers)
    evidence = context.quote(cost.sentence for cost in sorted(over or charged, key=lambda c: -c.yearly))
    values = {"cap": f"{figure(cap)}%"}
    if total > cap + _ROUNDING and not saved:
        alike = [cost for cost in costs if cost.late == charged[0].late and cost.kind != "ceiling"]
        also = (cost for cost in alike if _sentence_total(cost.sentence, alike) > cap + _ROUNDING)
        return Verdict("risk", context.quote(c.sentence for c in (*(over or charged), *also)), detail, values)
    if not lpr.certain and total > cap - _NEAR and not saved and not _floats(charged):
        return Verdict("needs_lawyer", evidence, detail, values)
    return Verdict(
        "satisfied", evidence, detail + ("合同另以法定上限封顶。" if total > cap and saved else "")
    )


def _covers(context: Context, saver: Sentence, charged: list[Cost]) -> bool:
    """A ceiling on compound interest alone does not limit the late charges."""
    beside = any(cost.sentence.block == saver.block for cost in charged)
    return beside or bool(context.holds("{penalty}|{fee}|费用|逾期|各项|成本 & no:{into-principal}", saver))


def _floats(costs: list[Cost]) -> bool:
    return all(any(rate.lpr_multiple for rate in quantities.rates(cost.sentence.text)) for cost in costs)
