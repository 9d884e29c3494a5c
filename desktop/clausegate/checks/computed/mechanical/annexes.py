"""References to annexes, against those that the file attaches or lists."""

import re
from collections.abc import Iterator

from msgspec import Struct

from clausegate.checks.computed.mechanical.verdicts import agreed, conflict, doubt
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict
from clausegate.documents.fold import fold
from clausegate.documents.markers import marker_of
from clausegate.domain.document import Evidence
from clausegate.domain.numerals import parse_number
from clausegate.facts.patterns import after, before, pattern
from clausegate.facts.text import Sentence

_KINDS = ("附件", "附表", "附录", "exhibit", "schedule", "annex", "appendix")
_ANNEX = (
    r"(附件|附表|附录) ?[（(]?([一二三四五六七八九十]{1,3}|\d{1,2}"
    r"|[a-z](?![a-z]))[）)]?(?![份式并起样致同般经旦切\d]|[.-]\d)"
    r"|\b(exhibit|schedule|annex|appendix) [\"“]?(\d{1,2}|[a-z]|[ivx]{2,4})(?![\w'’]|[.-]\d)"
)
_TITLE = r"[：\s]*《([^》]+)》"
_BARE_TITLE = r"|[：:\s]+([^，。；：]{2,30})[；。]?$"
_LISTING = (
    r"附件(?:清单|目录|包括|如下|为|有|：)|(?:下列|以下|如下)附件|组成部分|一部分|同等.{0,2}效力|随附|附后"
    r"|attached|annexed|form part"
)
_ELSEWHERE = r"(?:》|(?<!本)(?:合同|协议)|文件|办法|通知|标准)(?:（[^）]*）)?[中的之]?"


class _Mention(Struct, frozen=True):
    kind: str
    number: str
    title: str
    place: Evidence
    heads: bool  # it opens a line, as the annex's own title or an entry in a list of annexes does
    listed: bool


def annex_references(context: Context) -> Iterator[Verdict]:
    mentions = list(_mentions(context))
    present = {(m.kind, m.number): m for m in mentions if m.listed} | {
        (m.kind, m.number): m for m in mentions if m.heads
    }
    titles = {m.title: m for m in present.values() if m.title}
    for mention in mentions:
        quoted, target = mention.place, present.get((mention.kind, mention.number))
        if target:
            other = titles.get(mention.title, target)
            if other is not target and target.title and target.title != mention.title:
                yield conflict(
                    context,
                    [quoted, other.place],
                    f"此处引用{quoted.quote}《{mention.title}》，但该文件是{other.place.quote}。",
                    f"This cites “{mention.title}” as {quoted.quote}, but it is {other.place.quote}.",
                )
            else:
                yield agreed(quoted)
            continue
        yield _absent(context, mention, [m for m in mentions if m.kind == mention.kind])


def _absent(context: Context, mention: _Mention, kin: list[_Mention]) -> Verdict:
    """A number outside the series is a wrong reference. Otherwise the annex was only not sent."""
    quoted, number = mention.place, mention.number
    known = {m.number for m in kin}
    skipped = number.isdigit() and int(number) > 1 and str(int(number) - 1) not in known
    attached = any(m.heads for m in kin)
    listed = any(m.listed for m in kin) and not any(m.listed and m.number > number for m in kin)
    parts = context.document.outline.parts
    unnumbered = any(p.kind == "annex" and not pattern(_ANNEX).search(p.title.lower()) for p in parts)
    if not _in_a_list(context, mention):
        once = sum(m.number == number for m in kin) == 1
        if context.language == "zh" and (attached or listed or skipped):
            return conflict(
                context,
                [quoted],
                f"此处引用{quoted.quote}，但文件中既未附上，也未列明该附件。",
                f"This refers to {quoted.quote}, which is neither attached nor listed.",
            )
        if attached or (context.language == "zh" and once and not unnumbered):
            zh, en = (
                "所引附件未随本文件附上，也未列入附件清单。",
                "An annex that is referred to is not attached.",
            )
            return conflict(context, [quoted], zh, en, "low")
    return doubt(
        context,
        [quoted],
        "所引附件不在本文件中，未经审查。",
        "An annex that is referred to is not in this file, and was not reviewed.",
    )


def _in_a_list(context: Context, mention: _Mention) -> bool:
    """附件： followed by a list that is numbered without the word."""
    for sentence in context.text.find([mention.kind]):
        if pattern(r".{0,10}附[件表录].{0,8}：|.{0,6}附件(?:清单|目录)?$").match(sentence.text):
            last = min(sentence.block + 30, len(context.document.blocks) - 1)
            for block in range(sentence.block, last + 1):
                line = context.document.blocks[block].label + context.text.plain[block]
                numbers = pattern(r"(?:^|[：；\s])[（(]?([一二三四五六七八九十]+|\d+)[）)、.]").findall(line)
                if any(str(parse_number(number)) == mention.number for number in numbers):
                    return True
                if not numbers and block > sentence.block:
                    break
    return False


def _mentions(context: Context) -> Iterator[_Mention]:
    document = context.document
    lines = context.text.find(_KINDS)
    lines += (
        Sentence(-1, b, 0, fold(document.blocks[b].text).lower()) for b in sorted(document.outline.front)
    )
    lines += (
        Sentence(-1, p.first, 0, document.blocks[p.first].label.lower()) for p in document.outline.parts[1:]
    )
    for line in lines:
        text = line.text
        for match in pattern(_ANNEX).finditer(text):
            kind, written = match[1] or match[3], match[2] or match[4]
            quoted = context.text.evidence(line, *match.span())
            heads = _opens_line(context, text, match, quoted)
            if not heads and _of_another_document(context, text, match, quoted):
                continue
            title = after(_TITLE + (_BARE_TITLE if heads else ""), text, match.end())
            cited = before("见|按照?|依据|根据", text, match.start())
            listed = bool(pattern(_LISTING).search(text)) and not cited
            number = written if written.isascii() else str(parse_number(written))
            yield _Mention(kind, number, title[title.lastindex or 0] if title else "", quoted, heads, listed)


def _opens_line(context: Context, text: str, match: re.Match[str], quoted: Evidence) -> bool:
    """Text from a PDF may have lost its line breaks; capitals then show where a title began."""
    written = context.document.blocks[quoted.block].text
    numbered = marker.end if (marker := marker_of(text)) else 0
    if not text[numbered : match.start()].strip(" 【[（(*"):
        return not after("[中所的约规载]| (?:sets|is|shall|contains)", text, match.end())
    if before(r"\n *", written, quoted.start):
        return True
    titled = not before(r"[a-z,(] ?", written, quoted.start) and after(
        r"[\"”*]? ?[-–—:]? [A-Z]", written, quoted.end
    )
    return bool(match[3] and (quoted.quote.isupper() or titled))


def _of_another_document(context: Context, text: str, match: re.Match[str], quoted: Evidence) -> bool:
    if match[1]:
        return bool(before(_ELSEWHERE, text, match.start(), 30))
    return bool(
        quoted.quote[-1].islower()
        or before(r"[a-z,] (?!This|The)[A-Z][\w-]+ ", context.text.plain[quoted.block], quoted.start, 20)
        or after(r" (?:of|to) (?!this|the agreement)", text, match.end())
        or (match[3] == "annex" and context.text.has("standard contractual clauses", "sccs"))
        or match[0] == "exhibit 10"  # the number of a contract in a securities filing
    )
