"""The passages in which a contract says what is paid when."""

from collections.abc import Iterator
from typing import Protocol, TypeVar

from clausegate.checks.computed.mechanical.sums import sums, words_around
from clausegate.checks.context import Context
from clausegate.facts.patterns import pattern
from clausegate.facts.quantities import shares
from clausegate.facts.text import Sentence

PAYING = (
    r"付|[定订]金|尾款|余款|质保金|质量保[证修]金|结清|结算\d|归还|偿还|还款|还本|缴[纳付]|第.[期笔次]"
    r"|[甲乙丙丁]方[^，]{0,8}(?:出资|投入|认缴)"
    r"|[给还出交拨汇转打收结拿](?:人民币)?(?:[\d¥壹贰叁肆伍陆柒捌玖拾]|[一二两三四五六七八九十][成万千半]"
    r"|百分之|剩|总)"
    r"|\bpa(?:y|id)|\bdue\b|instal|invoice"
)
SANCTION = (
    r"违约|赔|罚|逾期|滞纳|解除|取消|退[款费订]|扣[除减款]|提成|分成(?![两二三四五])|奖|加班|工资"
    r"|penalt|damages|\blate |terminat|cancel|refund|royalt|commission\b|credit|bonus|discount|interest"
)
REST = r"其余|剩余|余款|余下|尾款|剩下|余额|最后|结清|balance|remain|final"
RUNNING = r"[付算]至|付到|累计"
RETAINED = r"[定订]金|预付款|质保金|保[证修]金|deposit|retention"
_SHARING = r"(?:[承负分]担|分享|投入|[得发付拿])(?=(?:人民币)?$)"
_NEAR_BLOCKS = 2


class _Placed(Protocol):
    @property
    def sentence(self) -> Sentence: ...


Item = TypeVar("Item", bound=_Placed)


def is_payment(context: Context, sentence: Sentence, end: int) -> bool:
    """A sanction that follows in the same sentence does not make the payment one."""
    if context.document.blocks[sentence.block].cell and len(sentence.text) < 16:
        return False
    phrase_end = end + len(words_around(sentence.text, (end, end), end, len(sentence.text))[1])
    if pattern(SANCTION).search(sentence.text, 0, phrase_end):
        return False
    earlier = context.text.plain[sentence.block][: sentence.end].lower()
    return bool(
        pattern(PAYING).search(earlier) or pattern(PAYING).search(context.text.heading(sentence.block))
    )


def parallel(leads: list[str]) -> bool:
    """Whether each figure follows the same verb of sharing or paying, as the parts of one whole do."""
    verbs = {verb[0] if (verb := pattern(_SHARING).search(lead)) else "" for lead in leads}
    return len(verbs) == 1 and "" not in verbs


def runs(context: Context, items: list[Item]) -> Iterator[list[Item]]:
    """Items that stand close together in one top-level clause."""

    def clause(item: Item) -> object:
        return context.document.clauses_at(item.sentence.block)[:1]

    run: list[Item] = []
    for item in items:
        if run:
            apart = item.sentence.block - run[-1].sentence.block
            if apart > _NEAR_BLOCKS or (apart and clause(item) != clause(run[-1]) and _headed(context, item)):
                yield run
                run = []
        run.append(item)
    if run:
        yield run


def _headed(context: Context, item: Item) -> bool:
    return any(clause.heading for clause in context.document.clauses_at(item.sentence.block)[:1])


def passage_of(context: Context, run: list[Item]) -> list[Sentence]:
    """The sentences of a run, with the paragraph before and the paragraph after."""
    last = min(run[-1].sentence.block + 1, len(context.document.blocks) - 1)
    return context.text.within(max(run[0].sentence.block - 1, 0), last)


def open_ended(sentences: list[Sentence], counted: set[int]) -> bool:
    """Whether "the balance" is paid without a figure of its own."""
    for sentence in sentences:
        for rest in pattern(f"{REST}|付清").finditer(sentence.text):
            ends = [share.end for share in shares(sentence.text)] + [found.end for found in sums(sentence)]
            if sentence.index not in counted:
                if pattern(PAYING).search(sentence.text) and not pattern(SANCTION).search(sentence.text):
                    return True
            elif rest[0] not in ("付清", "结清") and all(
                pattern("[，,；;]| and ").search(sentence.text, end, rest.start()) for end in ends
            ):
                return True
    return False
