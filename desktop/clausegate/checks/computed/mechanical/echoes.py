"""A value that a clause takes for granted, as in 三十天的保留期内, against the clause that fixed it."""

from collections.abc import Iterator

from clausegate.checks.computed.mechanical.sums import comparable, words_around
from clausegate.checks.computed.mechanical.terms import Mention, Value, special_case, values
from clausegate.checks.context import Context
from clausegate.facts.patterns import after, before, pattern

_KINDS = ("money", "length", "share", "date", "size")
_FIGURE = r"\d[\d,.]* ?[%元万天日年月个名小分]|[一二两三四五六七八九十百千][元万天日年个名小成]|分之"
_CITED = (
    r"(?:[约原商议既]定|前述|上述|现行|那|[按依]约|[所已][付持含收交缴]|[留拨][存付])的?"
    r"(?:提前|按?日|每[月年]|在[^，]{0,3}前)?"
)
_PRESUPPOSED = (
    r"(?:^|[，、 在于以按照将其满完就]|不足|超过|低于|[达不]到|错过|兑现|收到|为期|当年|不计|扣留"
    r"|[付清还]|[^支]的)(?:每[月年天日台])?"
)
_NAME = (
    r"[）)]?(?:[这那][一个笔]|的)?(?![内前后以起至止为的是，]|之[内前后日]"
    r"|作为|左右|支付|承担|赔偿|计[算收付]|向|书面|通[知过](?!期))([一-鿿]{2,7})"
)
_NAME_ENDS = r"(?<=..)(?:[的内里后时中为系已须应均仍不于在汇予]|结束|届满).*"
_MONTHS_OF = r"补偿|[金费租]$|工资"  # 三个月的租金 is a sum
_VAGUE = (
    "期限|时间|时限|费用|金额|标准|价格|合同|协议|甲方|乙方|双方|支付|通知|书面|提前|工作|作日|计算|约定"
    "|服务|比例|期间|违约|约金|赔偿|逾期|解除|利息"
)
_LOOKED_BACK = 200  # values
_FURTHEST = 4  # times: values further apart are about different things


def echoes(context: Context) -> Iterator[tuple[Mention, Value]]:
    """Each such value, with the one other value that its name was given earlier."""
    sentences = list(context.text.search(pattern(_FIGURE)))
    for kind in _KINDS:
        stated = [value for sentence in sentences for value in values(sentence, kind)]
        for index, value in enumerate(stated):
            if not (name := _name(context, kind, value)):
                continue
            words = {name[at : at + 2] for at in range(len(name) - 1)} - set(_VAGUE.split("|"))
            fixed = _fixed(context, kind, words, value, stated[max(index - _LOOKED_BACK, 0) : index])
            differs = len({other.readings for other in fixed}) == 1 and not value.equals(fixed[0])
            if differs and not _borne_out(context, words, value, stated):
                yield Mention(value, name, "", True), fixed[0]


def _borne_out(context: Context, words: set[str], own: Value, stated: list[Value]) -> bool:
    """Whether the same value stands in another passage on the same subject."""
    twins = (value.sentence for value in stated if value is not own and value.equals(own))
    passages = (context.text.heading(s.block) + context.text.plain[s.block] for s in twins)
    return any(word in passage for passage in passages for word in words)


def _name(context: Context, kind: str, value: Value) -> str:
    """What the value is said to be, if the sentence takes it as known."""
    text = value.sentence.text
    if context.document.blocks[value.sentence.block].cell or special_case(kind, "期", value, value.start):
        return ""
    named = after(_NAME, text, value.end)
    if named and before(f"{_CITED}|{_PRESUPPOSED}", text, value.start):
        name = pattern(_NAME_ENDS).sub("", named[1])
        return "" if kind == "length" and pattern(_MONTHS_OF).search(name) else name
    if before(_CITED, text, value.start):
        lead, tail = words_around(text, (value.start, value.end), 0, len(text))
        return tail.lstrip("前内时") if len(tail) > 2 else pattern(f"(?:{_CITED})$").sub("", lead)[-5:]
    return ""


def _fixed(context: Context, kind: str, words: set[str], own: Value, earlier: list[Value]) -> list[Value]:
    """The earlier values whose phrases have most of the name's words."""
    part = context.document.part_at(own.sentence.block)
    phrases = (
        (_phrase(value, kind), value)
        for value in earlier
        if value.sentence.block != own.sentence.block
        and context.document.part_at(value.sentence.block) == part
    )
    scored = [(sum(word in phrase for word in words), value) for phrase, value in phrases]
    best = max((score for score, _ in scored), default=0)
    found = [value for score, value in scored if score == best > 0]
    return found if all(_comparable(kind, value, own) for value in found) else []


def _phrase(value: Value, kind: str) -> str:
    text, others = value.sentence.text, values(value.sentence, kind)
    low = max((other.end for other in others if other.end <= value.start), default=0)
    high = min((other.start for other in others if other.start >= value.end), default=len(text))
    lead, tail = words_around(text, (value.start, value.end), low, high)
    return f"{lead}#{tail}" + "到期届满" * (kind == "date" and lead.endswith("至"))


def _comparable(kind: str, first: Value, second: Value) -> bool:
    low, high = sorted(min(value.readings) for value in (first, second))
    if kind == "money":  # a much smaller sum is a part of it
        return comparable(low, high)
    same_unit = first.sentence.text[first.end - 1] == second.sentence.text[second.end - 1]
    return high <= low * _FURTHEST and (kind != "size" or same_unit)
