"""The JSON that `read` and `review` print. docs/command-line.md describes it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from clausegate.cli.output import say
from clausegate.domain.gates import GateResult
from clausegate.domain.law import Basis
from clausegate.domain.place import place_of
from clausegate.domain.review import Finding, Intake, Review

Json = dict[str, Any]


def intake_json(file: Path, intake: Intake) -> Json:
    document, route = intake.document, intake.route
    return {
        "file": str(file),
        "error": None,
        "title": document.outline.title,
        "language": document.language,
        "blocks": [
            {
                "label": block.label,
                "text": block.text,
                "kind": block.kind,
                "page": block.page,
                "ocr": block.ocr,
            }
            for block in document.blocks
        ],
        "unread": [{"place": say(u.place), "reason": say(u.reason)} for u in document.content.unread],
        "hidden": document.content.hidden,
        "route": {
            **asdict(route),
            "reason": say(route.reason),
            "annexes": [
                {"title": document.outline.parts[i].title, "type": name} for i, name in route.annexes
            ],
        },
        "parties": [
            {"label": p.label, "name": p.name, "role": p.role, "side": p.side} for p in intake.parties
        ],
        "facts": {fact.key: fact.value for fact in intake.facts},
        "topics": {
            name: {"holds": topic.holds, "quotes": [place.quote for place in topic.evidence]}
            for name, topic in intake.topics.items()
        },
    }


def review_json(file: Path, review: Review, gates: Iterable[GateResult]) -> Json:
    document = review.document
    return {
        **intake_json(file, review.intake),
        "client": review.stance and review.stance.client.label,
        "findings": [_finding_json(review, finding) for finding in review.findings],
        "checks": [asdict(check) for check in review.checks],
        "unclaimed": [
            place_of(document, document.outline.clauses[index].first) for index in review.unclaimed
        ],
        "notices": [say(notice) for notice in review.notices],
        "gates": [{"id": gate.id, "passed": gate.passed, "result": say(gate.result)} for gate in gates],
        "trace": review.trace,
    }


def _finding_json(review: Review, finding: Finding) -> Json:
    return {**asdict(finding), "place": review.place(finding), "basis": list(map(_basis_json, finding.basis))}


def _basis_json(basis: Basis) -> Json:
    shape = {"kind": basis.kind, "gist": basis.gist, "law": None, "article": None}
    if citation := basis.citation:
        names = ("law", "article", "paragraph", "label", "status", "text", "source")
        shape |= {name: getattr(citation, name) for name in names}
    return shape
