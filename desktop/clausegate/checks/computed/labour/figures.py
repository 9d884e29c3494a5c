"""Reading wages, lengths and multiples from labour contracts, where one sentence often holds several."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from clausegate.checks.context import Context
from clausegate.checks.limits import readings
from clausegate.checks.shapes import SHOWN, left_open
from clausegate.checks.verdict import Verdict
from clausegate.domain.numerals import parse_number
from clausegate.facts import quantities
from clausegate.facts.text import Sentence
from clausegate.library.schema import Measure

_LONGER = (
    "重新(?:计算|起算)|再[^，]{0,6}履行|第二阶段|"
    "延长|延展|续期|再加|另加|续展|顺延|续延|展期|追加|延续|加算|接续"
)


class Stated(NamedTuple):
    sentence: Sentence
    value: Decimal


def phrases(text: str, breaks: str = "[，；（）]") -> list[str]:
    return [phrase for phrase in re.split(breaks, text) if phrase]


def figures(
    context: Context,
    sentences: Iterable[Sentence],
    measure: Measure,
    about: str,
    other: str,
    follows: str = "(?!)",
) -> list[Stated]:
    """The first value of each phrase that is `about` a thing and about no `other`.

    A phrase that opens as `follows` continues the one before it. A table cell is about its heads.
    """
    found = []
    subject, foreign = context.pattern(about), context.pattern(other)
    for sentence in sentences:
        cell = context.document.blocks[sentence.block].cell
        head = context.text.heading(sentence.block) if cell else ""
        on_topic = False
        for phrase in phrases(sentence.text, "，(?![至到])|；"):
            on_topic = bool(
                subject.search(phrase) or subject.search(head) or (on_topic and re.match(follows, phrase))
            )
            if foreign.search(phrase) or (head and foreign.search(head.split()[-1])):
                on_topic = False
            elif on_topic and (values := readings(phrase, measure)):
                anchor = subject.search(phrase)
                later = [value for value in values if anchor and value.start >= anchor.start()]
                found.append(Stated(sentence, (later or values)[0].value))
    return found


def lengthened(located: list[Sentence], stated: list[Stated]) -> tuple[Decimal, list[Sentence]] | None:
    """The longest stated length in months, with the extension that the contract allows."""
    if not stated:
        return None
    first = max(stated, key=lambda each: each.value)
    for sentence in located:
        for phrase in phrases(sentence.text):
            longer = re.search(f"(?:{_LONGER})(?P<to>[至到为])?", phrase)
            if not longer or re.search("不得|不能|不再|不予|保密", phrase[: longer.start()]):
                continue
            if not (added := readings(phrase[longer.end() :], "months")):
                continue
            base = max(
                (s.value for s in stated if s != Stated(sentence, added[0].value)), default=first.value
            )
            total = added[0].value if longer["to"] else base + added[0].value
            if cap := re.search("(?:合计|累计|总|最长|延长后)[^，]{0,8}不得?超过([^，]*)", sentence.text):
                total = next(
                    (min(total, r.value) for r in readings(cap[1], "months")),
                    total if "法定" not in cap[1] else base,
                )
            return max(total, first.value), [sentence, first.sentence]
    return first.value, [first.sentence]


def until(sentences: Iterable[Sentence], first: date) -> list[Stated]:
    """Lengths in months that are given by their last day alone."""
    ends = ((s, day.value) for s in sentences for day in quantities.dates(s.text)[-1:])
    return [
        Stated(s, quantities.DateRange(0, 0, first, last).months) for s, last in ends if last and last > first
    ]


def monthly_wage(context: Context) -> Stated | None:
    """The agreed wage after probation."""
    sentences = [*context.text.find(["工资", "薪", "报酬", "转正"]), *context.text.under(["工资", "薪"])]
    other = "试用(?!期?(?:届?满|结束))|转正前|最低|补偿|违约|扣|加班|病假|补贴"
    for about, months in (
        ("转正|试用期?届?满|正式", 1),
        ("月(?:平均|均|基本)?(?:工资|薪)|每月工资|工资(?:标准)?为", 1),
        ("年薪", 12),
    ):
        stated = figures(context, sentences, "money", about, other, ".{0,8}(?:工资|薪)")
        if wage := next((each for each in stated if each.value), None):
            return Stated(wage.sentence, wage.value / months)
    return None


def portions(text: str) -> list[Decimal]:
    """Percentages, also as 八折 and 一半."""
    found = [share.percent for share in quantities.shares(text)]
    for discount in (
        () if found else re.findall("([1-9一二三四五六七八九])\\.?([1-9一二三四五六七八九])?折", text)
    ):
        tens, units = (parse_number(digit or "0") or Decimal() for digit in discount)
        found.append(tens * 10 + units)
    if not found and "百分之百" in text:
        return [Decimal(100)]
    return found or ([Decimal(50)] if re.search("一半|减半", text) else [])


def times(text: str) -> list[Decimal]:
    """Multiples: 1.5倍, 双倍, 一倍半."""
    found = re.findall(r"([\d.]+|[一二两双三四五六七八九十点]+)倍(半?)", text)
    values = ((parse_number(number.replace("双", "二")), half) for number, half in found)
    return [value + Decimal("0.5") * bool(half) for value, half in values if value]


def breach(context: Context, sentences: list[Sentence], detail: str = "") -> Verdict:
    return Verdict("risk", context.quote(sentences), detail)


def settled(context: Context, sentences: list[Sentence], decided: bool, why: str = "") -> Iterator[Verdict]:
    """No fault was found: in order if the figures were read, else a line in the checklist for the lawyer."""
    if not sentences:
        return
    evidence = context.quote(sentences[:SHOWN])
    if decided and not all(map(left_open, sentences)):
        yield Verdict("satisfied", evidence)
    else:
        yield Verdict("needs_lawyer", evidence, why or "未能读出可供比较的数值，请阅读原文。", minor=True)
