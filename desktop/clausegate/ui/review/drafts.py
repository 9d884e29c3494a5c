"""Between the finding editor's fields and a finding's edits and basis."""

from clausegate.documents.markers import marker_of
from clausegate.domain.document import Document
from clausegate.domain.law import Basis
from clausegate.domain.place import place_of
from clausegate.domain.review import Edit, Finding
from clausegate.law.checker import Checker
from clausegate.ui.widgets import shortened
from clausegate.ui.words import tr

KEEP = "keep"
_MOST_CLAUSES = 150


def placements(document: Document, finding: Finding) -> dict[str, str]:
    """The ways that wording can go into the contract, by the keys that `edits_for` takes."""
    options = {KEEP: tr("保留现有修订", "Keep the tracked change as it is")} if finding.edits else {}
    options[""] = tr("只作批注，不改正文", "As a comment; leave the text alone")
    for number, place in enumerate(finding.evidence):
        words = shortened(place.quote, 24)
        options[f"replace:{number}"] = tr(f"修订：替换“{words}”", f"Track: replace “{words}”")
        options[f"delete:{number}"] = tr(f"修订：删除“{words}”", f"Track: delete “{words}”")
    own = [edit.block for edit in finding.edits if edit.new_paragraph] + [
        place.block for place in finding.evidence
    ]
    ends = [clause.last for clause in document.outline.clauses if clause.parent is None][:_MOST_CLAUSES]
    for block in (*own, *(ends or [document.outline.parts[0].last])):
        if document.has_block(block):
            name = place_of(document, block)
            options[f"after:{block}"] = tr(
                f"修订：在{name}之后新增一段", f"Track: new paragraph after {name}"
            )
    return options


def edits_for(document: Document, finding: Finding, placement: str, wording: str) -> tuple[Edit, ...]:
    if placement == KEEP:
        return finding.edits
    kind, _, number = placement.partition(":")
    if kind == "delete":
        place = finding.evidence[int(number)]
        return (Edit(place.block, place.start, place.end, ""),)
    if not kind or not wording:
        return ()
    if kind == "after":
        end = len(document.blocks[int(number)].text)
        return tuple(
            Edit(int(number), end, end, line, new_paragraph=True)
            for line in wording.splitlines()
            if line.strip()
        )
    place = finding.evidence[int(number)]
    marker = None if marker_of(wording) else marker_of(place.quote)  # the clause keeps its typed number
    kept = marker.end if marker else 0
    return (
        () if place.quote[kept:] == wording else (Edit(place.block, place.start + kept, place.end, wording),)
    )


def basis_lines(finding: Finding) -> dict[str, Basis]:
    lines = {" ".join(f"{b.citation.label if b.citation else ''} {b.gist}".split()): b for b in finding.basis}
    return {line: basis for line, basis in lines.items() if line}


def basis_from(typed: str, finding: Finding, law: Checker) -> tuple[Basis, ...]:
    """A line that the lawyer left alone keeps its basis. One without a citation is their own position."""
    known = basis_lines(finding)
    found: list[Basis] = []
    for line in filter(None, map(str.strip, typed.splitlines())):
        if line in known:
            found.append(known[line])
        elif citations := law.check(line):
            gist = line[citations[-1].end :].strip(" ：:，,")
            found += [Basis("statute", gist if c is citations[-1] else "", c) for c in citations]
        else:
            found.append(Basis("position", line))
    return tuple(found)
