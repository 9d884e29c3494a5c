"""The fixed order of stages, shared by the window and the command line.

`open_file` (parse, route, parties, facts), then `review` (law, checkpoints), then
`gates.run.run_gates`, then `export.deliver.export`.
"""

import os
from collections.abc import Container, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from hashlib import sha256
from pathlib import Path
from time import perf_counter

from clausegate import __version__
from clausegate.checks import engine
from clausegate.checks.context import Case
from clausegate.checks.engine import Checkpoint
from clausegate.checks.selection import not_run, planned
from clausegate.documents.reader import read_document
from clausegate.domain.document import Document
from clausegate.domain.errors import Progress, no_progress
from clausegate.domain.facts import OTHER_CONTRACT, Party
from clausegate.domain.profile import Profile, Question
from clausegate.domain.review import Intake, Review, Stance, Trace
from clausegate.facts import card, quantities
from clausegate.facts.parties import find_parties
from clausegate.facts.text import ContractText
from clausegate.gates.scope import rolled_back
from clausegate.law.checker import Checker
from clausegate.library.catalog import Library
from clausegate.library.workflows import runs_of, steps_of, workflow_named
from clausegate.notices import library_notices, notices_for
from clausegate.routing import route


def open_file(
    path: Path,
    library: Library,
    *,
    chosen: str | None = None,
    password: str | None = None,
    progress: Progress = no_progress,
) -> Intake:
    started = perf_counter()
    document = read_document(path, password=password, progress=progress)
    seconds = perf_counter() - started
    intake = take_in(document, library, chosen)
    intake.seconds["parse"] = seconds
    return intake


def take_in(document: Document, library: Library, chosen: str | None = None) -> Intake:
    """`chosen` is the lawyer's own choice of type."""
    seconds: dict[str, float] = {"parse": 0.0}
    with _timed(seconds, "route"):
        text = ContractText.of(document)
        routed = route(text, library.types, chosen)
        contract_type = library.types[routed.type or OTHER_CONTRACT]
    with _timed(seconds, "facts"):
        parties = find_parties(text, contract_type)
        facts = card.key_facts(text, contract_type, parties)
        topics = {}
        if document.language == "en":
            from clausegate.facts.topics import locate_topics

            topics = locate_topics(text)
    return Intake(document, routed, contract_type, parties, facts, topics, seconds)


def stance_for(intake: Intake, client: Party, role: str | None = None) -> Stance:
    """The lawyer's confirmation. A new role for the client gives the counterparty the opposite one."""
    others = tuple(party for party in intake.parties if party.label != client.label)
    chosen = intake.type.role(role)
    if chosen is None or chosen.id == client.role:
        return Stance(client, others)
    opposite = next(
        (r for r in intake.type.roles if chosen.side and r.side not in (None, chosen.side)), chosen
    )
    recast = [party for party in others if party.role == chosen.id] or others[: len(others) == 1]
    return Stance(client.playing(chosen), tuple(p.playing(opposite) if p in recast else p for p in others))


def review(
    intake: Intake,
    stance: Stance | None,
    library: Library,
    profile: Profile,
    *,
    signed: date | None = None,
    law: Checker | None = None,
    workflow: str = "",
) -> Review:
    """Without a stance, or with a needed question unanswered, no check is run and those gates fail."""
    started, seconds = datetime.now().astimezone(), dict(intake.seconds)
    text = ContractText.of(intake.document)
    signed = signed or _signing_date(intake, text)
    workflow, method = workflow_named(library, workflow)
    client = stance.client.name if stance else ""
    special, profile = bool(profile.own_answers(client)), profile.for_client(client)
    with _timed(seconds, "law"):
        law = law or Checker()
    with _timed(seconds, "checks"):
        case = stance and Case(intake, text, intake.type, stance, profile, law, signed)
        steps = (runs_of(library, step) for step in steps_of(method))
        active, left_out = planned(case, library, steps) if case else ([], [])
        packs = dict.fromkeys(("core", *(point.checklist.pack for point in active if not point.borrowed)))
        unanswered = _unanswered(library, profile, stance, packs, active)
        checks, findings = engine.run([] if unanswered else active)
        checks += tuple(map(not_run, left_out))
        findings = rolled_back(intake, findings)
    own = [point for point in active if not point.borrowed]
    skills = dict.fromkeys(f"{p.checklist.pack}:{p.checklist.skill}" for p in own if p.checklist.skill)
    manifests = (pack.manifest for name, pack in library.packs.items() if name in packs or not pack.bundled)
    versions = {"clausegate": __version__, **{pack.name: pack.version for pack in manifests}}
    digest = sha256(intake.document.original).hexdigest()
    trace = Trace(
        f"{started:%Y%m%d}-{os.urandom(4).hex()}",
        started,
        digest,
        versions,
        tuple(skills),
        seconds,
        workflow=workflow,
        edited=tuple(p.check.id for p in active if library.overlay.change(p.context.language, p.check.id)),
    )
    return Review(
        intake=intake,
        stance=stance,
        profile=profile,
        unanswered=unanswered,
        signed=signed,
        active=tuple(point.check.id for point in (*own, *left_out)),
        checks=checks,
        findings=findings,
        unclaimed=engine.unclaimed(intake.document, active, checks),
        sources=law.sources,
        notices=(
            *library_notices(intake, library, method, len(left_out), special),
            *notices_for(intake, stance, library),
            *law.notices,
        ),
        trace=trace,
    )


def _unanswered(
    library: Library, profile: Profile, stance: Stance | None, packs: Container[str], active: list[Checkpoint]
) -> tuple[Question, ...]:
    """Of the packs in use: every plain question, and the positions that an active check consults."""
    consulted = {point.check.limit.position for point in active if point.check.limit}
    side = stance.client.side if stance else None
    plain = (
        q for name, pack in library.packs.items() if name in packs for q in pack.questions if q.unit is None
    )
    positions = (q for q in library.questions.values() if q.id in consulted)
    return tuple(q for q in (*plain, *positions) if q.side in (None, side) and profile.lacks(q))


def _signing_date(intake: Intake, text: ContractText) -> date | None:
    for fact in intake.facts:
        if fact.key == "signed" and fact.corrected:
            return next((day.value for day in quantities.dates(fact.value.lower())), None)
    found = card.signing_date(text)
    return found[0] if found else None


@contextmanager
def _timed(seconds: dict[str, float], stage: str) -> Iterator[None]:
    started = perf_counter()
    yield
    seconds[stage] = perf_counter() - started
