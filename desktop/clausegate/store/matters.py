"""Saved reviews. A matter is one or more rounds; a round is one document and its latest review."""

import zlib
from collections import Counter
from datetime import datetime
from typing import Literal, TypeVar, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from clausegate.domain.deadlines import Deadline
from clausegate.domain.document import Content, Document, Outline
from clausegate.domain.errors import Refusal
from clausegate.domain.gates import GateResult
from clausegate.domain.phrase import Phrase
from clausegate.domain.review import SEVERITIES, Review, Trace
from clausegate.store.database import Database, drop_backups, transaction

T = TypeVar("T")
Part = Literal["summary", "document", "review", "gates", "deadlines", "tally"]

_NO_DOCUMENT = Document("", "txt", Content(()), Outline("", "zh", ()))


class Summary(Struct, frozen=True):
    """A round as lists show it."""

    id: str  # the trace id of its first review
    matter: str  # the id of the matter's first round
    round: int
    saved: datetime
    name: str
    type: Phrase
    client: str
    others: tuple[str, ...]
    findings: tuple[int, ...]  # not dismissed, by severity
    undecided: int
    failed: tuple[Phrase, ...]  # names of gates
    trace: Trace


class Usage(Struct, frozen=True):
    """Each count is of reviews."""

    reviews: int
    gates: Counter[str]  # failed at any time
    raised: Counter[str]  # by check
    dismissed: Counter[str]  # every finding of the check was
    overrides: Counter[tuple[str, str]]  # (the type routed, or "" if none; the type that the lawyer chose)


class _Tally(Struct, frozen=True):
    gates: frozenset[str] = frozenset()
    raised: frozenset[str] = frozenset()
    dismissed: frozenset[str] = frozenset()
    override: tuple[str, str] | None = None


def save(
    review: Review,
    gates: tuple[GateResult, ...],
    deadlines: list[Deadline],
    routed: str | None,
    replaces: str = "",
) -> Summary:
    """`routed` is the type without the lawyer's choice. `replaces` is an earlier trace id of this round."""
    body = _packed(_holding(review, _NO_DOCUMENT))
    with transaction() as db:
        key = _round_of(db, replaces) or _round_of(db, review.trace.id) or review.trace.id
        if not db.execute("SELECT 1 FROM parts WHERE kind = 'document' AND round = ?", (key,)).fetchone():
            _put(db, "document", key, _packed(_slimmed(review.document)))
        if before := _get(db, "summary", key, Summary):
            if _stored(db, "review", key) == body:
                return before
            matter, number = before.matter, before.round
        else:
            earlier = _rounds(db, review.trace.follows)
            matter, number = (earlier[-1].matter, earlier[-1].round + 1) if earlier else (key, 1)
        summary = _summary(review, gates, key, matter, number)
        tally = _tally(review, gates, routed, _get(db, "tally", key, _Tally) or _Tally())
        _put(db, "review", key, body)
        _put(db, "summary", key, _packed(summary))
        _put(db, "gates", key, _packed(gates))
        _put(db, "deadlines", key, _packed(deadlines))
        _put(db, "tally", key, _packed(tally))
        for trace_id in filter(None, (replaces, review.trace.id)):
            db.write("INSERT OR IGNORE INTO {db}.traces VALUES (?, ?)", trace_id, key)
    return summary


def load(trace_id: str) -> Review:
    """The round's latest review, by any trace id that it has had."""
    with transaction() as db:
        key = _round_of(db, trace_id)
        review, document = _get(db, "review", key, Review), _get(db, "document", key, Document)
    if review is None or document is None:
        raise Refusal(
            "no-such-review",
            Phrase(
                "找不到这次审查：它已被删除，或因数据库损坏而丢失。请重新打开合同文件。",
                "That review was deleted, or lost to damage in the database. Open the contract's file again.",
            ),
        )
    if document.editable == b"":
        document = replace(document, editable=document.original)
    return _holding(review, document)


def summaries() -> list[Summary]:
    """Every round, the last saved first."""
    with transaction() as db:
        return sorted(_all(db, "summary", Summary).values(), key=lambda s: s.saved, reverse=True)


def rounds(trace_id: str) -> list[Summary]:
    """Of the matter that this review belongs to, in order."""
    with transaction() as db:
        return _rounds(db, trace_id)


def deadlines() -> list[tuple[Summary, Deadline]]:
    """From the latest round of each matter."""
    with transaction() as db:
        ordered = sorted(_all(db, "summary", Summary).values(), key=lambda s: s.round)
        found = _all(db, "deadlines", list[Deadline])
    latest = {summary.matter: summary for summary in ordered}
    return [(summary, deadline) for summary in latest.values() for deadline in found.get(summary.id, ())]


def usage() -> Usage:
    with transaction() as db:
        tallies = _all(db, "tally", _Tally).values()
    return Usage(
        len(tallies),
        Counter(gate for tally in tallies for gate in tally.gates),
        Counter(check for tally in tallies for check in tally.raised),
        Counter(check for tally in tallies for check in tally.dismissed),
        Counter(tally.override for tally in tallies if tally.override),
    )


def delete(trace_id: str) -> None:
    """The whole matter. SQLite overwrites the pages that held it."""
    with transaction() as db:
        for summary in _rounds(db, trace_id):
            for part in get_args(Part):
                db.write("DELETE FROM {db}.parts WHERE kind = ? AND round = ?", part, summary.id)
            db.write("DELETE FROM {db}.traces WHERE round = ?", summary.id)
    drop_backups()


def _summary(review: Review, gates: tuple[GateResult, ...], key: str, matter: str, number: int) -> Summary:
    parties = (review.stance.client, *review.stance.others) if review.stance else ()
    client, *others = [party.name or party.label for party in parties] or [""]
    return Summary(
        id=key,
        matter=matter,
        round=number,
        saved=datetime.now().astimezone(),
        name=review.document.name,
        type=review.intake.type.name,
        client=client,
        others=tuple(others),
        findings=tuple(sum(f.severity == severity for f in review.kept) for severity in SEVERITIES),
        undecided=sum(finding.decision == "open" for finding in review.findings),
        failed=tuple(gate.name for gate in gates if not gate.passed),
        trace=review.trace,
    )


def _tally(review: Review, gates: tuple[GateResult, ...], routed: str | None, before: _Tally) -> _Tally:
    raised = frozenset(finding.check for finding in review.findings if finding.origin == "check")
    chosen = review.intake.route.type
    return _Tally(
        before.gates | {gate.id for gate in gates if not gate.passed},
        raised,
        raised - {finding.check for finding in review.kept},
        (routed or "", chosen) if chosen and chosen != routed else None,
    )


def _holding(review: Review, document: Document) -> Review:
    return replace(review, intake=replace(review.intake, document=document))


def _slimmed(document: Document) -> Document:
    """A DOCX is its own editable copy, which empty bytes then stand for."""
    return replace(document, editable=b"") if document.editable == document.original else document


def _rounds(db: Database, trace_id: str) -> list[Summary]:
    one = _get(db, "summary", _round_of(db, trace_id), Summary)
    found = [s for s in _all(db, "summary", Summary).values() if s.matter == one.matter] if one else []
    return sorted(found, key=lambda summary: summary.round)


def _round_of(db: Database, trace_id: str) -> str:
    found = db.execute("SELECT round FROM traces WHERE id = ?", (trace_id,)).fetchone()
    return str(found[0]) if found else ""


def _packed(value: object) -> bytes:
    """zlib's checksum also shows damage that SQLite cannot see."""
    return zlib.compress(msgspec.json.encode(value), 1)


def _put(db: Database, part: Part, key: str, data: bytes) -> None:
    db.write("INSERT OR REPLACE INTO {db}.parts VALUES (?, ?, ?)", part, key, data)


def _stored(db: Database, part: Part, key: str) -> bytes:
    found = db.execute("SELECT data FROM parts WHERE kind = ? AND round = ?", (part, key)).fetchone()
    return bytes(found[0]) if found else b""


def _get(db: Database, part: Part, key: str, schema: type[T]) -> T | None:
    data = _stored(db, part, key)
    return msgspec.json.decode(zlib.decompress(data), type=schema) if data else None


def _all(db: Database, part: Part, schema: type[T]) -> dict[str, T]:
    decoder = msgspec.json.Decoder(schema)
    rows = db.execute("SELECT round, data FROM parts WHERE kind = ?", (part,))
    return {key: decoder.decode(zlib.decompress(data)) for key, data in rows}
