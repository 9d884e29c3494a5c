"""A term that the contract names has one value. The checklist's `words` list the terms."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import chain

from msgspec import Struct

from clausegate.checks.computed.mechanical.figures import sums
from clausegate.checks.computed.mechanical.report import agreed, conflict, doubt, summary
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.document import Evidence
from clausegate.domain.numerals import parse_number
from clausegate.facts.quantities import dates, numbers, periods, ranges, rates, shares
from clausegate.facts.quantities_numbers import after, before, pattern
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check

_KINDS = ("money", "length", "share", "date", "area", "payday")
_NAME_THEN_VALUE = (
    r"(?:[（(][^（）()]{1,10}[）)])?(?:期限|期间|期|限|的?(?:金额|数额|标准|比例|总额)|共计?|合计|总计|均|暂定|约定|确定|固定|仍|即|按|[为是计：（(\s]|不[低少]于|税前|人民币|大写|小写"
    r"|每月|年利率|月利率|(?:自|从)[^，。；\d]{2,16}起(?:计算|算)?|[^，。；\d]{2,10}(?:之日起|后)(?=[\d一二两三四五六七八九十半]))*"
    r"|[”\")]*(?: (?:shall be|will be|is|of|means|equal to|in the (?:amount|sum) of|a period of|an amount of)|:| \()+ ?"
)
_VALUE_THEN_NAME = r"[）)]?(?:这个|这一)?(?:约定)?的?(?:免费|质量|履约|房屋|租赁)?|[ -]"
_REFERRING = (
    r"(?:(?:约定|规定|所述|载明|承诺|确定|商定|说好|[交缴]纳|支付|收取|已[付收交])的|上述|前述|该笔?|[退返]还|退回|扣除|没收|抵扣)[^，。；\d]{0,5}"
    r"|(?:agreed|said|aforesaid|return|refund|repay)(?: the)? "
)
_CHANGED = (
    r"续[租签约期展]|调整|变更|改[为按]|延长|顺延|递增|上[涨调浮]|第[一二三四五六七八九十\d]{1,2}个?(?:租赁)?(?:年|月|期|阶段)|超[过出]|累计|不足|低于|例如|更换|重新|追加|另行?[收付支]|剩余|其余"
    r"|renew|extend|increase|additional|exceed|thereafter|example|remaining"
)
_BOUNDARY = (
    r".*(?:[，。；：、（）()\s\d.]|[甲乙丙丁双]方|(?:承租|出租|借款|出借|发包|承包|买受|出卖)[人方]|[供需买卖]方|约定|规定|所述|载明|承诺|确定|商定|上述|前述"
    r"|[交缴]纳|支付|收取|提供|[退返]还|享有|给予|承担|达到|[将在按以于对为是的该及和与自从付交收应内后满]|按照)的?"
)
_NEUTRAL = r"本?(?:合同|协议|项目|工程)(?:项下)?|整机|设备|产品|货物|房屋|租赁|免费|质量|税前|含税|全部|上述|服务|借款|系统|每|[本其]|^.$"
_OWNED = r"([一-鿿]{2,8})的"
_NOT_AN_OWNER = r"约定|规定|所述|载明|承诺|确定|商定|[交缴]纳|支付|收取|已[付收交]|[方人]$|合同|协议|项下|设备|产品|货物|房屋|借款|[日天月年元]$"
_EN_NEUTRAL = {
    "the",
    "a",
    "an",
    "this",
    "such",
    "said",
    "agreed",
    "its",
    "of",
    "and",
    "for",
    "pay",
    "any",
    "",
}
_COUNT = r"[一二两三四五六七八九十壹贰叁肆伍陆柒捌玖拾\d]{1,2}"


class _Value(Struct, frozen=True):
    sentence: Sentence
    start: int
    end: int
    readings: frozenset[Decimal]
    unit: str = ""

    def place(self, context: Context) -> Evidence:
        return context.text.evidence(self.sentence, self.start, self.end)


class _Mention(Struct, frozen=True):
    """A term with its value beside it. One that `refers` cites a value which was fixed elsewhere."""

    value: _Value
    name: str
    qualifier: str
    refers: bool


@computed
def check(context: Context, _: Check) -> Iterator[Verdict]:
    named = (
        verdict
        for kind in _KINDS
        for entry in context.plain_words([f"{{{kind}-terms}}"])
        for verdict in _term(context, kind, entry)
    )
    return summary(context, _once(chain(named, _cited(context), _copies(context))))


def _once(verdicts: Iterator[Verdict]) -> Iterator[Verdict]:
    seen: set[Evidence] = set()
    for verdict in verdicts:
        if verdict.outcome == "satisfied":
            yield verdict
        elif verdict.evidence[0] not in seen:
            seen.update(verdict.evidence)
            yield verdict


def _values(sentence: Sentence, kind: str) -> list[_Value]:
    text = sentence.text

    def value(start: int, end: int, *readings: Decimal | int, unit: str = "") -> _Value:
        return _Value(sentence, start, end, frozenset(map(Decimal, readings)), unit)

    if kind == "money":
        return [value(found.start, found.end, found.value) for found in sums(sentence)]
    if kind == "length":
        spans = [value(span.start, span.end, round(span.months)) for span in ranges(text)]
        return [value(p.start, p.end, p.months) for p in periods(text)] + spans
    if kind == "share":
        yearly = {rate.end: [rate.yearly] for rate in rates(text) if rate.yearly}
        return [value(s.start, s.end, s.percent, *yearly.get(s.end, ())) for s in shares(text)]
    if kind == "date":
        return [value(day.start, day.end, day.value.toordinal()) for day in dates(text) if day.value]
    if kind == "payday":
        days = (
            n
            for n in numbers(text)
            if before("[每次当]个?月的?", text, n.start) and after("[日号]", text, n.end)
        )
        return [value(n.start, n.end + 1, n.value) for n in days]
    areas = ((n, after(r" ?(?:平方米|平米|㎡|square (?:feet|met\w+))", text, n.end)) for n in numbers(text))
    return [value(n.start, unit.end(), n.value) for n, unit in areas if unit]


def _qualifier(text: str, at: int) -> str:
    """What sets this 押金 apart from another: 车位 in 车位押金."""
    lead = text[max(at - 16, 0) : at]
    if text[at].isascii():
        word = lead.rstrip(' "“').rpartition(" ")[2]
        return "" if word in _EN_NEUTRAL or not word.isalpha() else word
    if (owner := before(_OWNED, lead, len(lead))) and not pattern(_NOT_AN_OWNER).search(owner[1]):
        lead = lead[:-1]
    return pattern(_NEUTRAL).sub("", pattern(_BOUNDARY).sub("", lead))


def _mentions(sentence: Sentence, kind: str, names: re.Pattern[str]) -> Iterator[_Mention]:
    text = sentence.text
    values = _values(sentence, kind)
    for name in names.finditer(text) if values else ():
        for value in values:
            follows = 0 <= value.start - name.end() < 40 and pattern(_NAME_THEN_VALUE).fullmatch(
                text, name.end(), value.start
            )
            leads = 0 <= name.start() - value.end < 9 and pattern(_VALUE_THEN_NAME).fullmatch(
                text, value.end, name.start()
            )
            start = min(value.start, name.start())
            if not (follows or leads) or pattern(_CHANGED).search(text, max(start - 24, 0), value.start):
                continue
            if (
                kind == "length"
                and follows
                and after("[前后]|内(?!有效)|以[上内]| (?:before|prior|after)", text, value.end)
                and not name[0].endswith(("期", "期限", "period"))
            ) or (kind == "money" and after("/(?!月)", text, value.end)):
                continue
            if (
                kind == "share"
                and "利率" in name[0]
                and pattern("逾期|罚息|违约|挪用|未按").search(text, 0, start)
            ):
                continue
            refers = bool(
                before(_REFERRING, text, start, 16)
                or (leads and kind != "money")
                or (leads and "约定" in text[value.end : name.start()])
            )
            yield _Mention(value, name[0], "" if leads else _qualifier(text, start), refers)
            break


def _term(context: Context, kind: str, entry: str) -> Iterator[Verdict]:
    """An entry is `names / cues`: the cues find a value that is fixed without using the name."""
    spelled, _, loose = entry.partition(" / ")
    names, cues = spelled.lstrip("~").split("|"), [cue for cue in loose.split("|") if cue]
    if len(sentences := context.text.find(names)) + bool(cues) < 2 or not sentences:
        return
    expression = pattern("|".join(map(re.escape, sorted(names, key=len, reverse=True))))
    mentions = [mention for sentence in sentences for mention in _mentions(sentence, kind, expression)]
    for mention in mentions[:60]:
        peers = [m for m in mentions if m is not mention and _same_contract(context, m.value, mention.value)]
        alike = [m.value for m in peers if m.qualifier == mention.qualifier]
        if match := next((v for v in alike if v.readings & mention.value.readings), None):
            yield agreed(match.place(context), mention.value.place(context))
        elif mention.refers:
            yield from _referring(context, mention, kind, alike, [*names, *cues])
        elif not spelled.startswith("~"):
            earlier = [v for v in alike if v.sentence.index < mention.value.sentence.index]
            if len({v.readings for v in earlier}) == 1 and _apart(context, earlier[0], mention.value):
                yield _two_values(context, mention, earlier[0])


def _referring(
    context: Context, mention: _Mention, kind: str, alike: list[_Value], cues: list[str]
) -> Iterator[Verdict]:
    own = mention.value
    fixed = [
        value
        for sentence in context.text.find(cues)
        for value in _values(sentence, kind)
        if (sentence.index, value.start) != (own.sentence.index, own.start)
        and _same_contract(context, value, own)
    ]
    if kind == "date":
        fixed += (v for s in context.text.under(cues) if s is not own.sentence for v in _values(s, kind))

    def distance(value: _Value) -> int:
        text = value.sentence.text
        gaps = (
            min(abs(value.start - m.end()), abs(m.start() - value.end))
            for cue in cues
            for m in re.finditer(re.escape(cue), text)
        )
        return min(gaps, default=20)

    near = [value for value in fixed if distance(value) <= (60 if own.sentence.text.isascii() else 24)]
    if match := next((v for v in (near if not alike else ()) if v.readings & own.readings), None):
        yield agreed(match.place(context), own.place(context))
    elif others := alike or sorted((v for v in near if v.sentence is not own.sentence), key=distance):
        if alike or distance(others[0]) <= 20:
            yield _two_values(context, mention, others[0])


def _same_contract(context: Context, first: _Value, second: _Value) -> bool:
    document = context.document
    low, high = sorted(document.part_at(value.sentence.block) for value in (first, second))
    return all(part.kind != "contract" for part in document.outline.parts[low + 1 : high + 1])


def _apart(context: Context, first: _Value, second: _Value) -> bool:
    """Neighbouring values are a list of cases, and those in one table are its rows."""
    one, other = first.sentence.block, second.sentence.block
    cells = [context.document.blocks[block].cell for block in (one, other)]
    if one == other or (cells[0] and cells[1] and cells[0].table == cells[1].table):
        return False
    clauses = [context.document.clauses_at(block)[:1] for block in (one, other)]
    return clauses[0] != clauses[1] or not clauses[0] or other - one > 3


def _two_values(context: Context, mention: _Mention, other: _Value) -> Verdict:
    here, there = mention.value.place(context), other.place(context)
    name = mention.qualifier + ("" if context.language == "zh" else " ") + mention.name
    zh = f"“{name}”一处为“{there.quote}”，此处却为“{here.quote}”。"
    en = f"The {name.strip()} is “{there.quote}” in one place, but “{here.quote}” here."
    annexed = context.document.part_at(here.block) != context.document.part_at(there.block)
    if (
        annexed
        and context.text.has("不一致", "冲突", "抵触", "conflict", "inconsisten")
        and not mention.refers
    ):
        return doubt(context, [here, there], zh + "请核对以何者为准。", en + " Check which prevails.")
    return conflict(context, [here, there], zh, en)


def _cited(context: Context) -> Iterator[Verdict]:
    """本合同约定的30日, of any term at all, where the contract has no other 30日."""
    citing = r"(?:本合同|本协议|[条款]|双方|合同|按照?|超过|超出|达到)所?(?:约定|承诺|载明)的[一-鿿]{0,6}?"
    for sentence in context.text.find(("约定的", "承诺的", "载明的")):
        for kind in _KINDS[:4]:
            for value in _values(sentence, kind):
                cue = before(citing, sentence.text, value.start, 16)
                if not cue or pattern("[的后前起满内按付超过于达之]|赔偿").search(cue[0].partition("的")[2]):
                    continue
                quoted = value.place(context)
                others = (v for s in context.text.sentences for v in _values(s, kind) if v != value)
                if any(other.readings & value.readings for other in others):
                    yield agreed(quoted)
                elif not cue[0].endswith("的") and kind != "money":
                    continue
                else:
                    yield conflict(
                        context,
                        [quoted],
                        f"此处称“{quoted.quote}”是已有的约定，但合同别处没有这个数值。",
                        f"“{quoted.quote}” is cited as agreed, but stands nowhere else.",
                    )


def _copies(context: Context) -> Iterator[Verdict]:
    """一式四份，双方各执一份."""
    first: dict[int, tuple[Decimal | None, Evidence]] = {}
    for sentence in context.text.find(["一式", "壹式"]):
        text = context.text.plain[sentence.block]
        made = pattern(rf"[一壹]式\s*({_COUNT})\s*份").search(text, sentence.start, sentence.end)
        if (
            not made
            or not before(
                "(?:合同|协议)书?(?:正本|文本)?|(?:本合同|本协议)[^。；]*[，,]", text, made.start(), 60
            )
            or "副本" in text
        ):
            continue
        total, quoted = parse_number(made[1]), context.document.evidence(sentence.block, *made.span())
        earlier = first.setdefault(context.document.part_at(sentence.block), (total, quoted))
        if earlier[0] != total:
            yield conflict(
                context,
                [quoted, earlier[1]],
                f"合同份数一处为“{earlier[1].quote}”，此处却为“{quoted.quote}”。",
                "The number of copies is given twice, differently.",
            )
        rest = pattern("。").split(text[made.end() :])[0]
        held = [
            _held(phrase)
            for phrase in pattern("[，；,]").split(rest)
            if "份" in phrase and not pattern("每份|各份|份.{0,4}效力").search(phrase)
        ]
        if (
            held
            and all(held)
            and not pattern("其余|剩余|其他|其中|备案|登记|存档").search(
                pattern(rf"[^，；]*{_COUNT}份[^，；]*").sub("", rest)
                + ("其中" if "其中" in rest and len(held) < 2 else "")
            )
        ):
            whole = context.document.evidence(sentence.block, made.start(), made.end() + len(rest))
            if sum(held) == total:
                yield agreed(whole)
            else:
                yield conflict(
                    context,
                    [whole],
                    f"合同{quoted.quote}，各方所执却合计{sum(held)}份。",
                    f"The copies held come to {sum(held)}, not {total}.",
                )


def _held(phrase: str) -> int:
    """How many copies a phrase hands out; 0 if that is unclear."""
    counts = [int(parse_number(count) or 0) for count in pattern(rf"({_COUNT})\s*份").findall(phrase)]
    if "各" not in phrase:
        return 0 if pattern("[一每][人家方]|双方|分别|均").search(phrase) else sum(counts)
    holders = phrase[: phrase.index("各")]
    if len(counts) != 1 or pattern("[和及与]|部门|机[关构]").search(holders):
        return 0
    many = {"双方": 2, "两方": 2, "三方": 3, "四方": 4}
    named = next((n for word, n in many.items() if holders.endswith(word)), 0)
    if named and "、" in pattern("[甲乙丙丁]、").sub("", holders):
        return 0
    return counts[0] * (named or (holders.count("、") + 1 if "、" in holders else 0))
