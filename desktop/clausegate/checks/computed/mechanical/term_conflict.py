"""A term that the contract names has one value. The checklist's `words` list the terms."""

from collections.abc import Iterator
from itertools import chain

from clausegate.checks.computed.mechanical.copies import copies
from clausegate.checks.computed.mechanical.echoes import echoes
from clausegate.checks.computed.mechanical.sums import all_sums, comparable, total_of
from clausegate.checks.computed.mechanical.terms import (
    KINDS,
    LINK,
    Mention,
    Value,
    mentions,
    occurrences,
    special_case,
    values,
)
from clausegate.checks.computed.mechanical.verdicts import agreed, conflict, doubt, summary
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict, computed
from clausegate.facts.patterns import after, before, pattern
from clausegate.library.schema import Check

_PRECEDENCE = ("不一致", "冲突", "抵触", "conflict", "inconsisten")
_CITING = (
    r"(?:本合同|本协议|[条款]|双方|合同|按照?|超[过出]|达到|足)所?"
    r"(?:约定|承诺|载明)的([^，。；的后前起满内按付超于达之赔]{0,6})"
)
_MISSED = r"未能?[在于按][^，。；催通]{0,12}"
_DEED = r"[之以]?[前内](?:向.{1,3}方)?(?:全部|足额)?(?:完成|办理)?([一-鿿]{2})"
_MOST_MENTIONS = 60


@computed
def check(context: Context, _: Check) -> Iterator[Verdict]:
    entries = [(kind, entry) for kind in KINDS for entry in context.plain_words([f"{{{kind}-terms}}"])]
    listed = "|".join(entry.partition(" / ")[0] for _, entry in entries)
    if context.language == "zh":
        entries += (("money", name) for name in _fees(context) if name not in listed)
    named = (verdict for kind, entry in entries for verdict in _term(context, kind, entry))
    echoed = (_two_values(context, *pair) for pair in (echoes(context) if context.language == "zh" else ()))
    found = chain(named, echoed, _missed_deadlines(context), _cited(context), copies(context))
    return summary(context, found, once=True)


def _fees(context: Context) -> list[str]:
    """The contract's own names for what is paid, such as 外包费."""
    names = (
        pattern("[一-鿿]{2}[费款金]$").search(pattern(LINK).sub("", found.lead))
        for found in all_sums(context)
    )
    return list(dict.fromkeys(name[0] for name in names if name and not pattern("[付还]").search(name[0])))


def _term(context: Context, kind: str, entry: str) -> Iterator[Verdict]:
    """An entry is `names / cues`: the cues find a value that is fixed without using the name."""
    spelled, _, loose = entry.partition(" / ")
    names, cues = spelled.lstrip("~").split("|"), loose.split("|") if loose else []
    # Many English names end in the same word, which is then looked for only once.
    endings = (name.rpartition(" ")[2] for name in names)
    sentences = [s for s in context.text.find(endings) if any(name in s.text for name in names)]
    if len(sentences) < 2 and not cues:
        return
    found = [mention for sentence in sentences for mention in mentions(sentence, kind, names)][
        :_MOST_MENTIONS
    ]
    for mention in found:
        own = mention.value
        peers = (m.value for m in found if m is not mention and m.qualifier == mention.qualifier)
        alike = [value for value in peers if _same_contract(context, value, own)]
        if match := next(filter(own.equals, alike), None):
            yield agreed(match.place(context), own.place(context))
        elif mention.refers:
            candidates = alike or _fixed_loosely(context, own, kind, [*names, *cues])
            if match := next(filter(own.equals, candidates), None):
                yield agreed(match.place(context), own.place(context))
            elif others := [value for value in candidates if value.sentence is not own.sentence]:
                yield _two_values(context, mention, others[0])
        elif not spelled.startswith("~"):
            earlier = [value for value in alike if value.sentence.index < own.sentence.index]
            if len({value.readings for value in earlier}) == 1 and _apart(context, earlier[0], own):
                first, *rest = (min(value.readings) for value in (earlier[0], own, *alike[len(earlier) :]))
                # A smaller sum under the same name is a payment on account.
                if kind != "money" or (comparable(first, rest[0]) and total_of(rest) != first):
                    yield _two_values(context, mention, earlier[0])


def _fixed_loosely(context: Context, own: Value, kind: str, cues: list[str]) -> list[Value]:
    """The values that stand near a cue, the nearest first. A date may also stand under it as a heading."""
    reach = 60 if own.sentence.text.isascii() else 22
    sentences = context.text.find(cues) + (context.text.under(cues) if kind == "date" else [])

    def distance(value: Value) -> int:
        spans = occurrences(value.sentence.text, cues)
        return min(
            (min(abs(value.start - end), abs(start - value.end)) for start, end in spans), default=reach
        )

    stated = (value for sentence in sentences for value in values(sentence, kind) if value != own)
    found = (
        value for value in stated if kind != "share" or not special_case(kind, cues[0], value, value.start)
    )
    return sorted(
        (v for v in found if distance(v) <= reach and _same_contract(context, v, own)), key=distance
    )


def _same_contract(context: Context, first: Value, second: Value) -> bool:
    document = context.document
    low, high = sorted(document.part_at(value.sentence.block) for value in (first, second))
    return all(part.kind != "contract" for part in document.outline.parts[low + 1 : high + 1])


def _apart(context: Context, first: Value, second: Value) -> bool:
    """Values in one list or one table are for different cases."""
    one, other = first.sentence, second.sentence
    cells = [context.document.blocks[sentence.block].cell for sentence in (one, other)]
    if cells[0] and cells[1] and cells[0].table == cells[1].table:
        return False
    between = context.text.sentences[one.index : other.index]
    return other.block - one.block > 3 or any(sentence.text.endswith(("。", ".")) for sentence in between)


def _two_values(context: Context, mention: Mention, other: Value) -> Verdict:
    here, there = mention.value.place(context), other.place(context)
    name = context.say("", " ").join(filter(None, (mention.qualifier, mention.name)))
    zh = f"“{name}”一处为“{there.quote}”，此处却为“{here.quote}”。"
    en = f"The {name} is “{there.quote}” in one place, but “{here.quote}” here."
    annexed = context.document.part_at(here.block) != context.document.part_at(there.block)
    if annexed and not mention.refers and context.text.has(*_PRECEDENCE):
        return doubt(context, [here, there], zh + "请核对以何者为准。", en + " Check which prevails.")
    return conflict(context, [here, there], zh, en)


def _missed_deadlines(context: Context) -> Iterator[Verdict]:
    """未在十五日内交货, against the one deadline that the contract sets for 交货."""
    for sentence in context.text.find(("未在", "未能在", "未于", "未能于", "未按")):
        for kind in ("date", "length"):
            for value in values(sentence, kind):
                deed = after(_DEED, sentence.text, value.end)
                if not deed or not before(_MISSED, sentence.text, value.start, 16):
                    continue
                if kind == "length" and deed[1] not in (
                    "交货",
                    "交付",
                    "验收",
                    "发货",
                    "放款",
                    "安装",
                    "到货",
                    "交房",
                ):
                    continue
                deadlines = [
                    other
                    for line in context.text.find([deed[1]])
                    for other in values(line, kind)
                    if line is not sentence
                    and after(f"[之以]?[前内][^，。；]{{0,20}}{deed[1]}", line.text, other.end)
                ]
                if len({other.readings for other in deadlines}) == 1 and not value.equals(deadlines[0]):
                    yield _two_values(context, Mention(value, f"{deed[1]}期限", "", True), deadlines[0])


def _cited(context: Context) -> Iterator[Verdict]:
    """本合同约定的30日, of any term at all, where the contract has no other 30日."""
    for sentence in context.text.find(("约定的", "承诺的", "载明的")):
        for kind in (
            KINDS
            if pattern(r"的[^，。；的]{0,6}[\d一二两三四五六七八九十百千万]").search(sentence.text)
            else ()
        ):
            for value in values(sentence, kind):
                cue = before(_CITING, sentence.text, value.start, 16)
                if not cue or (cue[1] and kind != "money"):
                    continue
                quoted = value.place(context)
                others = (v for line in context.text.sentences for v in values(line, kind) if v != value)
                if any(map(value.equals, others)):
                    yield agreed(quoted)
                else:
                    zh = f"此处称“{quoted.quote}”是已有的约定，但合同别处没有这个数值。"
                    yield conflict(context, [quoted], zh, f"“{quoted.quote}” stands nowhere else.")
