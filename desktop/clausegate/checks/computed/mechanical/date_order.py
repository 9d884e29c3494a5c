"""Steps that follow one another must not be dated the other way round."""

from collections.abc import Iterator
from itertools import pairwise

from clausegate.checks.computed.mechanical.dated import PAST, Dated
from clausegate.checks.computed.mechanical.verdicts import conflict
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict
from clausegate.domain.numerals import parse_number
from clausegate.facts.patterns import pattern

_ORDER = (
    ("开工", "封顶", "竣工|完工"),
    ("发货|发运|ship", "交货|到货|送[至到]|运[至到抵]|交付|deliver", "安装|调试|install(?!m)", "验收|accept"),
    ("初稿|草案|draft", "终稿|定稿|final"),
    ("设计方案|总体方案", "样机|样品|打样", "联调|量产"),
    ("需求", "开发完成|完成开发|测试", "上线"),
    ("初验|初步验收", "终验|最终验收"),
    ("放款|发放借款|提供借款|出借", "还款|归还|还清|偿还"),
    ("首付|首期|预付款|定金", "尾款|余款"),
)
_THEN = (
    r"，(?:再|然后|随后|此后|之后|其后)|[后]、?(?:至迟|最迟)?于\d|基础上"
    r"|^ ?(?:启动|开始|借出|领取)，.{0,30}(?:完[成工]|结束|[归返]还)"
    r"|\bthereafter\b|\band then\b"
)
_NTH = r"第([一二三四五六七八九十\d]{1,2})(期|笔|批|阶段|次)"


def _stages(found: Dated) -> Iterator[tuple[str, int]]:
    """Each series of steps that a deadline belongs to, with its rank there."""
    words = found.lead + found.tail
    if nth := pattern(_NTH).search(words):
        yield nth[2], int(parse_number(nth[1]) or 0)
        return
    for steps in _ORDER:
        ranks = [rank for rank, step in enumerate(steps) if pattern(step).search(words)]
        if len(ranks) == 1 and (
            steps is _ORDER[-1] or not pattern("支付|付清|资料|图纸|方案|标准|场地|pay").search(words)
        ):
            yield steps[0], ranks[0]


def in_order(context: Context, deadlines: list[Dated]) -> Iterator[Verdict]:
    series: dict[str, list[tuple[int, Dated]]] = {}
    for found in deadlines:
        for name, rank in _stages(found):
            series.setdefault(name, []).append((rank, found))
    for name, steps in series.items():
        numbered = len(name) < 3 and name != _ORDER[0][0] and name != _ORDER[3][0]
        if not numbered and len({rank for rank, _ in steps}) < len(steps):
            continue
        for (low, first), (high, second) in pairwise(
            steps if numbered else sorted(steps, key=lambda step: step[0])
        ):
            near = second.sentence.block - first.sentence.block < 12
            if second.value < first.value and (not numbered or (high == low + 1 and near)):
                yield _out_of_order(context, first, second)


def in_sequence(context: Context, dated: list[Dated]) -> Iterator[Verdict]:
    """One sentence says that a step follows another."""
    for first, second in pairwise(dated):
        if first.sentence is second.sentence and second.value < first.value:
            between = second.sentence.text[first.place.end - first.sentence.start :]
            if pattern(_THEN).search(between) and not pattern(PAST).search(second.sentence.text):
                yield _out_of_order(context, first, second)


def _out_of_order(context: Context, first: Dated, second: Dated) -> Verdict:
    return conflict(
        context,
        [second.place, first.place],
        f"在后的步骤定在{second.place.quote}，反而早于在先步骤的{first.place.quote}。",
        f"The later step, {second.place.quote}, comes before the earlier, {first.place.quote}.",
    )
