"""Every blank in the contract, as one item. Lines to sign and date on are meant to be blank."""

from collections.abc import Iterator

from clausegate.checks.computed.mechanical.verdicts import doubt
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict, computed
from clausegate.documents.signatures import signature_starts
from clausegate.domain.document import Evidence
from clausegate.domain.place import place_of
from clausegate.facts.blanks import blanks
from clausegate.facts.patterns import before, pattern
from clausegate.library.schema import Check

_TO_SIGN = (
    r"(?:签[字名章署订约]|盖章|公章|捺印|代表人?|代理人|经办人|^\W*日\s*期|^\W*时\s*间|\b"
    r"(?:by|name|title|its|dated?|signature|signed|witness))"
    r"[^，。；]{0,8}"
)
_MARKS = ("__", "【", "[", "{", "☐", "□", "xx", "××", "tb")
_NAMED = 8


@computed
def check(context: Context, _: Check) -> Iterator[Verdict]:
    document = context.document
    marks = (*_MARKS, " ") if context.language == "zh" else _MARKS
    places: list[Evidence] = []
    sentences = [sentence for sentence in context.text.find(marks) if blanks(sentence.text)]
    signing = {s.block for s in sentences if signature_starts(document.blocks, [s.block])}
    for sentence in sentences:
        block, text = sentence.block, sentence.text
        if block in signing:
            continue
        if (
            not pattern(r"[^\W_年月日\d]").search(context.text.plain[block])
            and not document.blocks[block].cell
        ):
            continue
        places += (
            context.text.evidence(sentence, start, end)
            for start, end in blanks(text)
            if not before(_TO_SIGN, text, start, 20) or pattern("[，。]").search(text, end)
        )
    if places:
        where = list(
            dict.fromkeys(place_of(document, block) for block in dict.fromkeys(p.block for p in places[:200]))
        )
        more = len(where) > _NAMED
        detail = context.say(
            f"共{len(places)}处留空，见{'、'.join(where[:_NAMED])}{'等' if more else ''}。",
            f"Blanks left: {len(places)}. See: {', '.join(where[:_NAMED])}{' and others' if more else ''}.",
        )
        lines = {
            p.block: document.evidence(p.block) if len(p.quote.strip()) < 2 else p for p in reversed(places)
        }
        yield Verdict("risk", tuple(reversed(lines.values())), detail)
    elif deferred := context.text.find(("待定", "另议", "to be determined", "to be confirmed")):
        yield doubt(
            context,
            context.quote(deferred[:_NAMED]),
            "有内容写明留待日后确定。",
            "Something is left to be settled later.",
        )
    else:
        yield Verdict("satisfied", detail=context.say("未见留空之处。", "No blank was found."))
