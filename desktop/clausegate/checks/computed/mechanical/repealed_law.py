"""The law that the contract itself cites must exist and be in force."""

from collections.abc import Iterator

from clausegate.checks.computed.mechanical.verdicts import agreed, conflict, doubt, quoting, summary
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.law import Citation
from clausegate.domain.review import Edit
from clausegate.facts.patterns import after, before, pattern
from clausegate.library.schema import Check

_CITING = ("《", "法第", "合同法", "担保法", "物权法", "民法", "责任法", "婚姻法", "继承法", "企业法")
_GONE = ("repealed", "superseded")
_WRONG = ("no-such-article", "no-such-paragraph", "no-such-item", "misquoted", "moved")
_JOINER = "[、，和及与]|以及"
_ENGLISH = (
    r"(?:(?:the )?(?:prc|chinese|people.s republic of china) (?P<first>{titles})"
    r"|(?P<second>{titles}) of (?:the )?(?:prc|p\.r\.c|people.s republic of china|china))"
)
_TRANSLATED = {
    "economic contract law": "经济合同法",
    "technology contract law": "技术合同法",
    "contract law": "合同法",
    "general principles of the civil law": "民法通则",
    "general principles of civil law": "民法通则",
    "general provisions of the civil law": "民法总则",
    "property law": "物权法",
    "security law": "担保法",
    "guarantee law": "担保法",
    "guaranty law": "担保法",
    "tort liability law": "侵权责任法",
    "tort law": "侵权责任法",
    "civil code": "民法典",
}


@computed
def check(context: Context, _: Check) -> Iterator[Verdict]:
    blocks = dict.fromkeys(sentence.block for sentence in context.text.find(_CITING))
    found = [verdict for block in blocks for verdict in _paragraph(context, block)]
    return summary(context, (*found, *_in_english(context)))


def _paragraph(context: Context, block: int) -> Iterator[Verdict]:
    text = context.text.plain[block]
    citations = context.law.statutes_named(text)
    gone = [c for c in citations if c.status in _GONE and not _acknowledged(text, c)]
    if gone:
        yield _out_of_force(context, block, gone, citations)
    for citation in citations:
        quoted = context.document.evidence(block, citation.start, citation.end)
        said = f"{citation.label}：{citation.message.zh}", f"{citation.label}: {citation.message.en}"
        if citation.status in _WRONG:
            yield conflict(context, [quoted], *said)
        elif citation.status == "verified":
            yield agreed(quoted)
        elif citation.status not in _GONE and pattern("(?:法|法典|条例)》").search(citation.label):
            yield doubt(context, [quoted], *said, minor=True)


def _acknowledged(text: str, citation: Citation) -> bool:
    return bool(
        before("原", text, citation.start)
        or after(r"[^。；]{0,12}(?:已|同时)[^。；]{0,14}(?:废止|失效)", text, citation.end)
    )


def _out_of_force(context: Context, block: int, gone: list[Citation], all_cited: list[Citation]) -> Verdict:
    """Only a bare title is corrected: an article number does not carry over to the successor."""
    text = context.text.plain[block]
    edits: list[Edit] = []
    for citation in gone:
        successor = _successor(context, citation)
        if (
            citation.status != "repealed"
            or not successor
            or citation.article
            or after("的?第|.{0,4}[编章]", text, citation.end)
        ):
            continue
        listed = [
            c
            for c in all_cited
            if not pattern("[。；]").search(text, min(c.end, citation.end), max(c.start, citation.start))
        ]
        present = any(c.law == successor for c in listed) or any(
            edit.text and edit.start == c.start and _successor(context, c) == successor
            for edit in edits
            for c in listed
        )
        if not present:
            title = (
                successor
                if "中华人民共和国" in text[citation.start : citation.end]
                else successor.removeprefix("中华人民共和国")
            )
            edits.append(Edit(block, citation.start, citation.end, f"《{title}》"))
        elif removal := _removal(text, block, citation, edits):
            edits.append(removal)
    quoted = tuple(context.document.evidence(block, c.start, c.end) for c in gone)
    said = (c.label + context.say("：", ": ") + c.message.say(context.language) for c in gone)
    detail = context.say("", " ").join(dict.fromkeys(said))
    if any(citation.article for citation in gone):
        detail += context.say("原条文序号不能沿用。", " The old article number does not carry over.")
    return Verdict("risk", quoted, detail, quoting(context, quoted), edits=tuple(edits))


def _successor(context: Context, citation: Citation) -> str:
    """The law now in force: 技术合同法 gave way to 合同法, and that to 民法典."""
    for _ in range(4):
        found = context.law.statutes_named(f"《{citation.successor}》") if citation.successor else []
        if len(found) != 1:
            break
        citation = found[0]
        if citation.status == "verified":
            return citation.law
    return ""


def _removal(text: str, block: int, citation: Citation, edits: list[Edit]) -> Edit | None:
    """Takes a title out of a list together with one joiner."""
    reached = edits[-1].end if edits else 0
    start, end = citation.start, citation.end
    if joiner := before(f"(?<=》)(?:{_JOINER})", text, start, min(2, start - reached)):
        return Edit(block, joiner.start(), end, "")
    if before("》", text, start) and (
        start > reached or edits[-1].text or after("《|等|[、及和]", text, end)
    ):
        return Edit(block, start, end, "")
    joiner = after(f"(?:{_JOINER})?(?=《)", text, end)
    return Edit(block, start, joiner.end(), "") if joiner else None


def _in_english(context: Context) -> Iterator[Verdict]:
    named = _ENGLISH.format(titles="|".join(_TRANSLATED))
    for sentence in context.text.find(("prc", "p.r.c", "chin")):
        for match in pattern(named).finditer(sentence.text):
            if before("(?:labou?r|employment) ", sentence.text, match.start()):
                continue
            quoted = context.text.evidence(sentence, *match.span())
            for citation in context.law.statutes_named(
                f"《{_TRANSLATED[match['first'] or match['second']]}》"
            ):
                if citation.status in _GONE:
                    said = f"{quoted.quote} ({citation.label}): {citation.message.say(context.language)}"
                    yield conflict(context, [quoted], said, said)
                elif citation.status == "verified":
                    yield agreed(quoted)
