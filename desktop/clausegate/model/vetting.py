"""Turns a model's claims into evidence, bases and edits. A false one is kept, and fails its gate."""

import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from clausegate.documents.fold import fold
from clausegate.domain.document import Document, Evidence
from clausegate.domain.law import Basis, Citation
from clausegate.domain.phrase import Phrase
from clausegate.domain.review import Edit, Finding, Intake
from clausegate.gates.disclosure import gives_itself_away
from clausegate.gates.scope import rolled_back
from clausegate.law.checker import Checker
from clausegate.model.replies import Change

NOWHERE = -1

_STRAIGHT = str.maketrans("“”‘’，；：（）", "\"\"'',;:()")
_FOREIGN = re.compile(
    r"\b[A-Z][\w.&'-]* v\.? [A-Z][\w&'-]*|\b(?:[A-Z][a-z]+ ){1,5}Act,? (?:of )?\d{4}"
    r"|\b[A-Z][A-Za-z.]+ ?§+ ?\d[\d.-]*\d"
    r"|\bArticles? \d+ of the (?:[A-Z]\w+ ){1,5}(?:Code|Law)\b|\b(?:Code|Law),? Articles? \d+"
)
_UNCHECKED = Phrase("没有来源可以核验这一引用", "No source could verify this authority")


def locate(document: Document, quote: str, blocks: Iterable[int], start: int = 0) -> Evidence:
    """In `blocks` first, then anywhere. Only spacing and the width of a mark may differ from the contract."""
    pattern = re.compile(r"\s*".join(map(re.escape, "".join(_plain(quote).split()))) or "(?!)")
    everywhere = range(len(document.blocks))
    for index in (*(block for block in blocks if block in everywhere), *everywhere):
        text = _plain(document.blocks[index].text)
        if match := pattern.search(text, start) or pattern.search(text):
            return document.evidence(index, *match.span())
    return Evidence(NOWHERE, 0, 0, quote)


def authorities(text: str, law: Checker) -> list[Citation]:
    """Every statute and case in a model's prose, including those of a kind that no source here covers."""
    known = law.check(text)
    rest = (
        m for m in _FOREIGN.finditer(text) if not any(c.start < m.end() and m.start() < c.end for c in known)
    )
    return [*known, *(Citation(*m.span(), m[0], "unchecked", m[0], _UNCHECKED) for m in rest)]


def vetted(
    intake: Intake, finding: Finding, citations: Sequence[str], changes: Sequence[Change], law: Checker
) -> Finding:
    """`finding` holds the model's prose and its evidence, already located."""
    finding = replace(finding, edits=tuple(_edit(intake.document, finding, change) for change in changes))
    basis = tuple(_bases(finding, citations, law)) or (Basis("text" if finding.evidence else "position"),)
    finding = replace(finding, basis=basis)
    leaks = gives_itself_away(replace(finding, decision="accepted"))
    (safe,) = rolled_back(intake, [replace(finding, shared=not leaks)])
    told = "\n".join(f"“{c.old}” → “{c.new}”" if c.old else c.new for c in changes)
    return replace(safe, wording=finding.wording or told) if safe.rolled_back else safe


def _bases(finding: Finding, citations: Sequence[str], law: Checker) -> Iterator[Basis]:
    found: list[Citation] = []
    for written in filter(str.strip, citations):
        cited = authorities(written, law)
        found += cited or [Citation(0, len(written), written, "unchecked", written, _UNCHECKED)]
    quoted = "".join(place.quote for place in finding.evidence if place.block != NOWHERE)
    for text in (*finding.prose, *(edit.text for edit in finding.edits)):
        # Naming a title that the contract itself names, to say that it is repealed, is not citing it.
        found += (c for c in authorities(text, law) if c.article or text[c.start : c.end] not in quoted)
    distinct = {citation.verdict: citation for citation in found}
    yield from (Basis("statute", citation=citation) for citation in distinct.values())


def _edit(document: Document, finding: Finding, change: Change) -> Edit:
    if not change.old.strip():
        end = len(document.blocks[change.block].text) if document.has_block(change.block) else 0
        return Edit(change.block, end, end, change.new, new_paragraph=True)
    start = next((place.start for place in finding.evidence if place.block == change.block), 0)
    place = locate(document, change.old, [change.block], start)
    return Edit(place.block, place.start, place.end, change.new)


def _plain(text: str) -> str:
    return fold(text).translate(_STRAIGHT)
