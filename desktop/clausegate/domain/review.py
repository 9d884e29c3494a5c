"""A review: the outcome of every checkpoint, the findings, and the lawyer's decisions on them."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from clausegate.domain.document import Document, Evidence
from clausegate.domain.facts import ContractType, Fact, Party, Route, Topic
from clausegate.domain.law import Basis, Citation
from clausegate.domain.phrase import Phrase
from clausegate.domain.place import place_of
from clausegate.domain.profile import Profile, Question

Outcome = Literal["satisfied", "risk", "missing", "not_applicable", "needs_lawyer", "not_run"]
Severity = Literal["high", "medium", "low"]
Decision = Literal["open", "accepted", "dismissed"]
Origin = Literal["check", "model", "lawyer"]

SEVERITIES: tuple[Severity, ...] = ("high", "medium", "low")

SEVERITY_NAMES: dict[Severity, Phrase] = {
    "high": Phrase("高", "High"),
    "medium": Phrase("中", "Medium"),
    "low": Phrase("低", "Low"),
}
OUTCOME_NAMES: dict[Outcome, Phrase] = {
    "risk": Phrase("有风险", "Risk"),
    "missing": Phrase("未见约定", "Not found"),
    "needs_lawyer": Phrase("待律师判断", "For the lawyer"),
    "not_run": Phrase("未运行", "Not run"),
    "satisfied": Phrase("已核对", "Checked"),
    "not_applicable": Phrase("未涉及", "Not raised"),
}


class Edit(Struct, frozen=True):
    """A tracked change: `text` replaces `start:end` of a block, or follows it as a new paragraph."""

    block: int
    start: int
    end: int
    text: str
    new_paragraph: bool = False
    by_lawyer: bool = False


class Finding(Struct, frozen=True, omit_defaults=True):
    """Only `wording`, `note` and `edits` may reach the other side, and only if `outgoing`."""

    id: str  # the same for the same check on the same words, so that decisions carry over
    check: str
    outcome: Outcome
    severity: Severity
    title: str
    advice: str
    evidence: tuple[Evidence, ...] = ()
    basis: tuple[Basis, ...] = ()
    wording: str = ""  # contract language to propose
    fallback: str = ""  # what the client can settle for
    note: str = ""  # a neutral remark, fit for the other side
    edits: tuple[Edit, ...] = ()
    shared: bool = True
    rolled_back: bool = False  # its edit failed the `scope` gate and became a comment
    amended: bool = False  # the lawyer reworded it
    origin: Origin = "check"
    decision: Decision = "open"

    @property
    def citations(self) -> list[Citation]:
        return [basis.citation for basis in self.basis if basis.citation]

    @property
    def prose(self) -> tuple[str, ...]:
        """Every text in which a citation may have been typed."""
        return self.title, self.advice, self.wording, self.fallback, self.note

    @property
    def outgoing(self) -> bool:
        """A model's words wait for the lawyer to accept them."""
        return self.shared and (self.origin != "model" or self.decision == "accepted")


class CheckResult(Struct, frozen=True, omit_defaults=True):
    """A line of the checklist."""

    id: str
    group: str
    question: str
    outcome: Outcome
    severity: Severity
    evidence: tuple[Evidence, ...] = ()
    detail: str = ""
    wording: str = ""  # for a point too minor to be a finding, which the lawyer may still raise
    decided: bool = False  # the lawyer, not the code, gave this outcome
    second_reading: str = ""  # what a model said, where it disagrees


class Stance(Struct, frozen=True):
    """The client, as the lawyer confirmed it. Its role may be unknown."""

    client: Party
    others: tuple[Party, ...] = ()


class Intake(Struct, frozen=True):
    """What is known of a contract before anyone says whom they act for."""

    document: Document
    route: Route
    type: ContractType  # `other-contract` while the route is undecided
    parties: tuple[Party, ...]
    facts: tuple[Fact, ...]
    topics: dict[str, Topic] = {}
    seconds: dict[str, float] = {}  # by stage


class Trace(Struct, frozen=True):
    """What went into a review, and how long each stage took."""

    id: str
    started: datetime
    sha256: str
    versions: dict[str, str]
    skills: tuple[str, ...]
    seconds: dict[str, float]
    tokens: dict[str, int] = {}
    follows: str = ""  # the trace id of the review of the round before
    workflow: str = ""
    edited: tuple[str, ...] = ()  # the checks that the lawyer had changed or added


class Consent(Struct, frozen=True):
    """Where the lawyer agreed to send this contract, and what else is to be masked in it."""

    url: str
    model: str
    masked: bool
    terms: tuple[str, ...] = ()


class Passage(Struct, frozen=True):
    """Blocks `first` to `last`, which a model reads in one request. Each has a line in the checklist."""

    first: int
    last: int

    @property
    def id(self) -> str:
        return f"model-{self.first}-{self.last}"


class Work(Struct, frozen=True):
    """What was decided for one client, on points that the present side, type or workflow does not raise."""

    findings: tuple[Finding, ...] = ()
    checks: tuple[CheckResult, ...] = ()


class Review(Struct, frozen=True):
    intake: Intake
    stance: Stance | None
    profile: Profile
    unanswered: tuple[Question, ...]
    signed: date | None  # the signing date, if it is known
    active: tuple[str, ...]  # ids of the checkpoints that must have an outcome
    checks: tuple[CheckResult, ...]
    findings: tuple[Finding, ...]
    unclaimed: tuple[int, ...]  # clauses that no checkpoint claimed: indexes into the outline
    sources: tuple[str, ...]  # the sources of law that really answered
    notices: tuple[Phrase, ...]  # limits of this review, printed in the opinion
    trace: Trace
    unread_acknowledged: bool = False
    events: dict[str, date] = {}  # days that the lawyer supplied, by `Deadline.key`
    consent: Consent | None = None
    passages: tuple[Passage, ...] = ()
    masked: tuple[str, ...] = ()  # the terms of a consent that has ended
    aside: dict[str, Work] = {}  # by client; never shown or exported

    @property
    def document(self) -> Document:
        return self.intake.document

    @property
    def kept(self) -> tuple[Finding, ...]:
        """The findings that are exported: all but the dismissed."""
        return tuple(finding for finding in self.findings if finding.decision != "dismissed")

    def without_consent(self) -> "Review":
        """What the lawyer asked to mask is still masked the next time."""
        return replace(self, consent=None, masked=self.consent.terms if self.consent else self.masked)

    @property
    def open_checks(self) -> int:
        """How many checkpoints still have no conclusion."""
        return sum(check.outcome in ("needs_lawyer", "not_run") for check in self.checks)

    @property
    def passage_ids(self) -> set[str]:
        """The lines of the checklist that record a model's reading, and are no checkpoints."""
        return {passage.id for passage in self.passages}

    def finding(self, finding_id: str) -> Finding | None:
        return next((finding for finding in self.findings if finding.id == finding_id), None)

    def with_sources(self, sources: Iterable[str]) -> "Review":
        return replace(self, sources=tuple(dict.fromkeys((*self.sources, *sources))))

    def place(self, finding: Finding) -> str:
        """Where a finding stands; "" if it has no place, such as a missing clause."""
        block = finding.evidence[0].block if finding.evidence else -1
        return place_of(self.document, block) if self.document.has_block(block) else ""
