"""A finding, set out for reading: its words, its basis, its edit, and what the other side will see."""

import re

from clausegate.domain.document import Document, Evidence
from clausegate.domain.law import Basis
from clausegate.domain.phrase import Phrase
from clausegate.domain.place import place_of
from clausegate.domain.review import OUTCOME_NAMES, SEVERITY_NAMES, Decision, Edit, Finding, Review
from clausegate.export.wording import around, for_counterparty
from clausegate.gates.disclosure import leaks, outward
from clausegate.ui.rich import box, diff, link, paragraph, place_link, quotation, section, text
from clausegate.ui.widgets import shortened
from clausegate.ui.words import say, tr

DECISIONS: dict[Decision, Phrase] = {
    "open": Phrase("未处理", "Undecided"),
    "accepted": Phrase("已采纳", "Accepted"),
    "dismissed": Phrase("已忽略", "Dismissed"),
}
TRACK = "track"  # the link that turns proposed wording into an edit
_ORIGINS = {
    "model": Phrase("模型提出，须核实", "From the model: verify it"),
    "lawyer": Phrase("律师添加", "Added by you"),
}
_SOURCES = {
    "register": Phrase("内置法规目录", "bundled register"),
    "library": Phrase("本机法规库", "local library"),
}
_CONTEXT = 30  # characters shown on each side of a small edit
_MOST_QUOTED = 2
_MOST_LINKED = 40


def finding_html(review: Review, finding: Finding, crops: str = "") -> str:
    """`crops` shows the scan behind words that were read by OCR."""
    document = review.document
    tags = [say(OUTCOME_NAMES[finding.outcome]), say(DECISIONS[finding.decision])]
    if origin := _ORIGINS.get(finding.origin):
        tags.append(say(origin))
    severity = say(SEVERITY_NAMES[finding.severity])
    grade = text(tr(f"等级：{severity}", f"{severity} severity"), finding.severity)
    offer = text(tr("现以批注提出，不改正文。", "It goes in as a comment. "))
    offer += link(tr("写成修订…", "Make it a tracked change…"), TRACK)
    return "".join(
        (
            paragraph(text(finding.title), kind="title"),
            paragraph(grade, text("".join(f"  ·  {tag}" for tag in tags)), kind="caption"),
            paragraph(text(finding.advice)),
            evidence_html(document, finding.evidence),
            crops,
            section(
                tr("修订", "Tracked change") if finding.edits else tr("建议措辞", "Proposed wording"),
                proposal_html(document, finding),
                paragraph(offer, kind="caption") if finding.wording and not finding.edits else "",
            ),
            section(tr("依据", "Basis"), *(basis_html(basis, review.sources) for basis in finding.basis)),
            section(
                tr("退让方案（仅客户可见）", "Fallback (client only)"),
                paragraph(text(finding.fallback)),
            ),
            section(tr("对方将看到", "What the other side will see"), outward_html(review, finding)),
        )
    )


def evidence_html(document: Document, evidence: tuple[Evidence, ...]) -> str:
    true = [place for place in evidence if document.holds(place)]
    warning = text(tr("✗ 合同中没有这段引文：", "✗ This quotation is not in the contract: "), "high")
    false = (box(warning + text(shortened(place.quote, 400))) for place in evidence if place not in true)
    places: dict[str, list[Evidence]] = {}
    for place in true[:_MOST_LINKED]:
        places.setdefault(place_of(document, place.block), []).append(place)
    groups = list(places.values())
    rest = "&nbsp; ".join(place_link(document, group[0]) for group in groups[_MOST_QUOTED:])
    more = paragraph(text(tr("另见 ", "Also at ")), rest, kind="caption") if rest else ""
    return "".join((*false, *(quotation(document, group) for group in groups[:_MOST_QUOTED]), more))


def basis_html(basis: Basis, sources: tuple[str, ...], *, brief: bool = False) -> str:
    citation, gist = basis.citation, text(tr("：", ": ") + basis.gist if basis.gist else "")
    if citation is None:
        names = {
            "statute": text(tr("✗ 无法识别所引法条", "✗ The citation could not be read"), "high"),
            "position": text(tr("律师的审查立场", "The lawyer's position")),
            "text": text(tr("合同文本", "The contract's own text")),
        }
        return paragraph(names[basis.kind], gist)
    name = text(citation.label, "strong")
    if not basis.is_sound(sources):
        fault = say(citation.message) or tr("未经任何来源核验", "No source verified it")
        return paragraph(name, " ", text(f"✗ {fault}", "high"))
    source = say(_SOURCES[citation.source]) if citation.source in _SOURCES else citation.source
    dated = (
        tr(f"，截至{citation.source_date}", f", as of {citation.source_date}") if citation.source_date else ""
    )
    if citation.is_case:
        status = text(tr("✓ 确有此案 · ", "✓ The case exists · "), "good")
        status += text(tr("请阅读文书全文", "read the judgment"), "medium")
    elif citation.text:
        status = text(tr("✓ 已对照原文", "✓ Verified against its text"), "good")
    else:
        status = text(tr("✓ 条文存在且有效 · ", "✓ Exists and is in force · "), "good")
        status += text(tr("未检索法条原文", "text not retrieved"), "medium")
    if brief:
        return paragraph(name, " ", status, kind="caption")
    article = box(text(citation.text, "caption")) if citation.text else ""
    return paragraph(name, gist) + article + paragraph(status, text(f" · {source}{dated}"), kind="caption")


def edit_html(document: Document, edit: Edit) -> str:
    if not document.has_block(edit.block):
        return box(text(edit.text, "inserted"))
    if edit.new_paragraph:
        place = place_of(document, edit.block)
        return box(
            text(tr(f"在{place}之后新增  ", f"New, after {place}  "), "caption") + text(edit.text, "inserted")
        )
    words = document.blocks[edit.block].text
    lead, tail = around(words, edit.start, edit.end, _CONTEXT)
    return box(text(lead, "muted") + diff(words[edit.start : edit.end], edit.text) + text(tail, "muted"))


def outward_html(review: Review, finding: Finding) -> str:
    if finding.decision == "dismissed":
        return paragraph(
            text(tr("无。已忽略的意见不会导出。", "Nothing. A dismissed finding is not exported."), "muted")
        )
    remark = for_counterparty(review.document, finding, bool(finding.edits))
    if not finding.shared or not (remark or finding.edits):
        return paragraph(
            text(tr("无。这条意见只给客户。", "Nothing. This finding is for the client only."), "muted")
        )
    if not finding.outgoing:
        waiting = tr("无。模型的文字经您采纳后才会写入。", "Nothing, until you accept the model's words.")
        return paragraph(text(waiting, "muted"))
    shown = [paragraph(text(tr("上述修订。", "The tracked change above.")))] if finding.edits else []
    if remark:
        words = "\n".join(lead + rest for lead, rest in remark)
        shown.append(box(text(tr("批注  ", "Comment  "), "caption") + text(words)))
    if words := leaked_words(review, finding):
        shown.append(
            paragraph(text(tr(f"✗ 含有内部内容：{words}", f"✗ Holds internal words: {words}"), "high"))
        )
    return "".join(shown)


def leaked_words(review: Review, finding: Finding) -> str:
    """The first internal words that would reach the other side, spaced as they were typed."""
    sent = outward(finding)
    for squeezed in leaks(review, sent):
        typed = re.search(r"\s*".join(map(re.escape, squeezed[:80])), sent, re.IGNORECASE)
        return shortened(typed[0] if typed else squeezed, 70)
    return ""


def proposal_html(document: Document, finding: Finding) -> str:
    if finding.edits:
        return "".join(edit_html(document, edit) for edit in finding.edits)
    undone = tr("原修订超出范围，已改为批注。", "Its edit went out of scope, and became a comment.")
    wording = box(text(finding.wording)) if finding.wording else ""
    return wording + paragraph(text(undone * finding.rolled_back, "medium"))
