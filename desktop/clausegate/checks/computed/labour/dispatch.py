"""How long dispatched workers are hired for, and their share of the host's workforce."""

import re
from collections.abc import Iterator
from decimal import Decimal

from clausegate.checks.computed.labour.figures import Stated, breach, figures, phrases, portions, settled
from clausegate.checks.context import Context
from clausegate.checks.limits import figure, judge_values
from clausegate.checks.shapes import select
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.numerals import parse_number
from clausegate.library.schema import Check

_MOST_PERCENT = 10
_COUNT = r"\d[\d,]*|[一二两三四五六七八九十百千零]+"
_HEADS = rf"({_COUNT})\s*余?[名人](?!民|员|力)"
_KINDS = {
    "total": "用工总|[员职]工总|总人数|总用工|全(?:厂|公司)",
    "own": "正式|自有|直接|在册|在编|直聘|合同制|(?:订立|签订)劳动合同的|现有(?:在职)?[员职]工",
    "dispatched": "派遣|派出|派往|[增加再]派",
}


@computed
def contract_length(context: Context, check: Check) -> Iterator[Verdict]:
    located = select(context, check)[0]
    stated = figures(
        context,
        located,
        "months",
        "劳动合同",
        "[月年]内|试用|提前|[每按]个?月[^一签]|报酬|工资",
        "(?:合同|每[次期份])?(?:期限|为)|每[次期]",
    )
    if stated and check.limit:
        yield judge_values(context, check.limit, [*stated])
    else:
        yield from settled(context, located, False)


@computed
def ratio(context: Context, check: Check) -> Iterator[Verdict]:
    located = select(context, check)[0]
    for sentence in located:
        if context.holds("不(?:受|设|作|适用)[^，；。]{0,16}(?:上限|限制|约束)|不限比例|比例不限", sentence):
            yield breach(context, [sentence])
            return
        shares = portions(re.sub("[^，]*(?:自有|正式)[^，]{0,4}(?:占|比例)[^，]*", "", sentence.text))
        if (percent := max(shares, default=_proportion(sentence.text))) > _MOST_PERCENT:
            yield breach(context, [sentence], f"约定的派遣比例为{figure(percent)}%。")
            return
    heads = _headcounts(context)
    sent, staff = heads.get("dispatched"), heads.get("total") or heads.get("own")
    if not sent or not staff:
        promised = [sentence for sentence in located if portions(sentence.text)]
        asked = promised or ([sent.sentence] if sent else located)
        yield from settled(context, asked, bool(promised), "" if promised else "请向用工单位核实其用工总量。")
        return
    total = staff.value if "total" in heads else staff.value + sent.value
    if (percent := sent.value / total * 100) > _MOST_PERCENT:
        detail = f"派遣{figure(sent.value)}人，用工总量{figure(total)}人，占{figure(percent)}%。"
        yield breach(context, [staff.sentence, sent.sentence], detail)
    else:
        yield from settled(context, [staff.sentence, sent.sentence], True)


def _proportion(text: str) -> Decimal:
    """The dispatched share, in percent, of a workforce that is made up as 一比三."""
    pair = re.search(f"({_COUNT})[比：:]({_COUNT})", text)
    own = re.search(_KINDS["own"], text)
    if not pair or not own:
        return Decimal()
    first, second = (parse_number(number) or Decimal(1) for number in pair.groups())
    return (first if text.find("派遣") < own.start() else second) / (first + second) * 100


def _headcounts(context: Context) -> dict[str, Stated]:
    heads: dict[str, Stated] = {}
    for sentence in context.text.search(context.pattern(_HEADS)):
        for phrase in phrases(re.sub("（[^）\\d]*）", "", sentence.text)):
            count = re.search(_HEADS, phrase)
            kind = next((kind for kind, cue in _KINDS.items() if re.search(cue, phrase)), None)
            if (
                count
                and kind
                and not re.search("每|指[定派]|专员", phrase)
                and (value := parse_number(count[1]))
            ):
                if kind in heads and re.search("(?:[增加再]派|追加|[第另][二三一]批)(?![至到后])", phrase):
                    heads[kind] = Stated(sentence, heads[kind].value + value)
                excluded = kind == "total" and re.search("不[含包]", sentence.text)
                heads.setdefault("own" if excluded else kind, Stated(sentence, value))
    return heads
