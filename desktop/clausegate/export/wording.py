"""What the deliverables say about a finding, a basis or a failed gate."""

import re
from collections.abc import Iterable

from clausegate.documents.docx.comments import INTERNAL_MARK
from clausegate.domain.document import Document, Evidence
from clausegate.domain.gates import GateResult
from clausegate.domain.law import Basis
from clausegate.domain.phrase import Language, Phrase
from clausegate.domain.review import OUTCOME_NAMES, SEVERITY_NAMES, Edit, Finding
from clausegate.export.comments import Remark

PROPOSAL = Phrase("建议修改", "Proposal")
FALLBACK = Phrase("退让方案", "Fallback")
BASIS = Phrase("依据", "Basis")
NOT_RETRIEVED = Phrase("未检索法条原文", "statute text not retrieved")
FROM_MODEL = Phrase("由模型提出", "Raised by a model")
FAILED_GATES = Phrase(
    "警示：本次审查有以下关卡未通过，请勿将其视为完整的审查。",
    "Warning: this review failed the gates below. Do not rely on it as complete.",
)
COLON = Phrase("：", ": ")

_CONTEXT = 24
_QUOTE_LENGTH = 600
_KINDS = {
    "position": Phrase("律师的审查立场", "The lawyer's position"),
    "text": Phrase("合同文本", "The contract's text"),
    "statute": Phrase("法律依据（未经核验）", "Statute (not verified)"),
}
_UNVERIFIED = Phrase("未通过核验", "not verified")


def grade(finding: Finding, language: Language) -> str:
    """高风险, 中 · 未见约定, High risk."""
    severity = SEVERITY_NAMES[finding.severity].say(language)
    if finding.outcome == "risk":
        return Phrase(f"{severity}风险", f"{severity} risk").say(language)
    return f"{severity} · {OUTCOME_NAMES[finding.outcome].say(language)}"


def bases(finding: Finding, language: Language) -> str:
    return "\n".join(dict.fromkeys(_basis(basis, language) for basis in finding.basis))


def failures(gates: Iterable[GateResult], language: Language) -> list[tuple[str, str]]:
    colon = COLON.say(language)
    return [(gate.name.say(language) + colon, gate.result.say(language)) for gate in gates if not gate.passed]


def replaced(document: Document, edit: Edit) -> str:
    """The words that an edit takes out."""
    if edit.new_paragraph or not document.has_block(edit.block):
        return ""
    return document.blocks[edit.block].text[edit.start : edit.end]


def shortened(text: str, limit: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else text[:limit].rstrip() + "…"


def around(text: str, start: int, end: int, reach: int = _CONTEXT) -> tuple[str, str]:
    """A few words before and after `start:end`, enough to find the place."""
    before, after = text[:start], text[end:]
    if len(before) > reach:
        before = "…" + re.sub(r"^[A-Za-z]+ ", "", before[-reach:])  # no half of a word
    if len(after) > reach:
        after = re.sub(r" [A-Za-z]+$", "", after[:reach]) + "…"
    return before, after


def located(document: Document, finding: Finding) -> list[Evidence]:
    """In warning mode a finding may point at a block that is not there."""
    return [place for place in finding.evidence if document.has_block(place.block)]


def quotation(document: Document, place: Evidence) -> str:
    """A figure or a blank says little alone, so it is quoted with its surroundings."""
    if len(place.quote) >= _CONTEXT:
        return shortened(place.quote, _QUOTE_LENGTH)
    text = document.blocks[place.block].text
    if len(text) <= 4 * _CONTEXT and place.quote in text:
        return shortened(text, _QUOTE_LENGTH)
    before, after = around(text, place.start, place.end)
    return shortened(before + place.quote + after, _QUOTE_LENGTH)


def client_head(gates: Iterable[GateResult], language: Language) -> Remark:
    private = Phrase(
        "本稿含律师意见，仅供委托人，请勿转发对方。", "Do not forward this copy to the other side."
    )
    head = [(INTERNAL_MARK.say(language), private.say(language))]
    failed = failures(gates, language)
    return [*head, (FAILED_GATES.say(language), ""), *failed] if failed else head


def for_client(document: Document, finding: Finding, tracked: bool) -> Remark:
    language = document.language
    colon = COLON.say(language)
    title = f"{INTERNAL_MARK.say(language)}{grade(finding, language)}{colon}{finding.title}"
    proposal = finding.wording if tracked else _proposal(document, finding)
    named = ((PROPOSAL, proposal), (FALLBACK, finding.fallback), (BASIS, bases(finding, language)))
    withheld = Phrase("本条未列入发给对方的文本。", "This point is left out of the other side's copy.")
    lines = [
        (title, ""),
        ("", finding.advice),
        *((name.say(language) + colon, text) for name, text in named if text),
        (FROM_MODEL.say(language) * (finding.origin == "model"), ""),
        ("", withheld.say(language) * (not finding.outgoing)),
    ]
    return [line for line in lines if any(line)]


def for_counterparty(document: Document, finding: Finding, tracked: bool) -> Remark:
    """Wording that stands in the text as a tracked change is not said twice."""
    language = document.language
    shown = tracked and any(finding.wording.rstrip("。.") in edit.text for edit in finding.edits)
    proposal = "" if shown else _proposal(document, finding)
    lines = [("", finding.note), (PROPOSAL.say(language) + COLON.say(language), proposal)]
    return [line for line in lines if line[1]]


def _proposal(document: Document, finding: Finding) -> str:
    """The wording, or else the edits in words."""
    if finding.wording and not any(edit.by_lawyer for edit in finding.edits):
        return finding.wording
    told = []
    for edit in finding.edits:
        old, new = replaced(document, edit), edit.text
        if old and new:
            told.append(Phrase(f"“{old}”改为“{new}”", f"Replace “{old}” with “{new}”"))
        elif old or new:
            told.append(
                Phrase(f"删除“{old}”", f"Delete “{old}”") if old else Phrase(f"增加“{new}”", f"Add “{new}”")
            )
    return "\n".join(dict.fromkeys(phrase.say(document.language) for phrase in told))


def _basis(basis: Basis, language: Language) -> str:
    citation = basis.citation
    name = citation.label if citation else _KINDS[basis.kind].say(language)
    text = name + COLON.say(language) + basis.gist if basis.gist else name
    if citation is None or (citation.status == "verified" and citation.text):
        return text
    caveat = (NOT_RETRIEVED if citation.status == "verified" else _UNVERIFIED).say(language)
    return Phrase(f"{text}（{caveat}）", f"{text} ({caveat})").say(language)
