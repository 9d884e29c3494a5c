"""一式四份，双方各执一份: the copies that are made, against the copies that are held."""

from collections.abc import Iterator
from decimal import Decimal

from clausegate.checks.computed.mechanical.verdicts import agreed, conflict
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict
from clausegate.domain.document import Evidence
from clausegate.domain.numerals import parse_number
from clausegate.facts.patterns import before, pattern

_COPIES = r"([一二两三四五六七八九十壹贰叁肆伍陆柒捌玖拾\d]{1,2})\s*份"
_OF_THIS_CONTRACT = "(?:合同|协议)书?(?:正本|文本)?|本(?:合同|协议)[^。；]*，"
_UNCOUNTED = "其余|剩余|其他|备案|登记|存档"
_HOLDERS = {"双方": 2, "两方": 2, "三方": 3, "四方": 4}


def copies(context: Context) -> Iterator[Verdict]:
    first: dict[int, tuple[Decimal | None, Evidence]] = {}
    for sentence in context.text.find(["一式", "壹式"]):
        block, text = sentence.block, context.text.plain[sentence.block]
        made = pattern(rf"[一壹]式\s*{_COPIES}").search(text, sentence.start, sentence.end)
        if not made or not before(_OF_THIS_CONTRACT, text, made.start(), 60) or "副本" in text:
            continue
        total, quoted = parse_number(made[1]), context.document.evidence(block, *made.span())
        count, earlier = first.setdefault(context.document.part_at(block), (total, quoted))
        if count != total:
            zh = f"合同份数一处为“{earlier.quote}”，此处却为“{quoted.quote}”。"
            yield conflict(context, [quoted, earlier], zh, "Two numbers of copies are given.")
        rest = text[made.end() :].partition("。")[0]
        whole = context.document.evidence(block, made.start(), made.end() + len(rest))
        if (held := _handed_out(rest)) == total:
            yield agreed(whole)
        elif held:
            zh = f"合同{quoted.quote}，各方所执却合计{held}份。"
            yield conflict(context, [whole], zh, f"The copies held come to {held}, not {total}.")


def _handed_out(text: str) -> int:
    """0 where the words do not account for every copy."""
    phrases = pattern("[，；,]").split(text)
    counted = [p for p in phrases if pattern(_COPIES).search(p) and not pattern("份.{0,4}效力").search(p)]
    held = [_held(phrase) for phrase in counted]
    loose = any(pattern(_UNCOUNTED).search(phrase) for phrase in phrases if phrase not in counted)
    return 0 if loose or not all(held) or (pattern("其中|交").search(text) and len(held) < 2) else sum(held)


def _held(phrase: str) -> int:
    counts = [int(parse_number(count) or 0) for count in pattern(_COPIES).findall(phrase)]
    holders, each, _ = phrase.partition("各")
    if not each:
        return 0 if pattern("[一每][人家方]|双方|分别|均").search(phrase) else sum(counts)
    if len(counts) != 1 or pattern("[和及与]|部门|机[关构]").search(holders):
        return 0
    if named := _HOLDERS.get(holders[-2:]):
        return 0 if "、" in pattern("[甲乙丙丁]、").sub("", holders) else counts[0] * named
    return counts[0] * (holders.count("、") + 1) if "、" in holders else 0
