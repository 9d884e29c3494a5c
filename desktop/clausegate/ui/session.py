"""What is open, and the lawyer's steps on it. Screens show the session; they keep no review of their own."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from clausegate.domain.document import Evidence
from clausegate.domain.gates import GateResult
from clausegate.domain.law import Citation
from clausegate.domain.profile import Profile
from clausegate.domain.review import Finding, Intake, Review
from clausegate.store.profile import load_profile
from clausegate.store.settings import Settings, save_settings
from clausegate.ui.jobs import Job, Jobs

if TYPE_CHECKING:
    from clausegate.law.checker import Checker
    from clausegate.library.catalog import Library

Step = tuple[str, Review]


class Session(QObject):
    opened = Signal()  # another contract, or none; `review` is None until the stance is confirmed
    review_opened = Signal()  # a first review of the open contract, fresh or reopened
    changed = Signal()  # `review` is another value, for whatever reason
    gates_changed = Signal()  # follows `changed`, a moment later
    finding_changed = Signal()
    selection_changed = Signal()
    settings_changed = Signal()
    reloaded = Signal()  # the library and the profile
    revealed = Signal(object)  # evidence to scroll to

    def __init__(self, parent: QObject, jobs: Jobs) -> None:
        super().__init__(parent)
        self._jobs = jobs
        self.settings = Settings()
        self.profile = Profile()
        self.intake: Intake | None = None
        self.review: Review | None = None
        self.gates: tuple[GateResult, ...] = ()
        self.selection: tuple[Evidence, ...] = ()
        self.unsaved = False
        self.workflow = ""  # chosen for the open contract alone
        self.past: list[Step] = []
        self.future: list[Step] = []
        self.consultant: Callable[[], Callable[[Citation], Citation]] | None = None  # the connectors'
        self._finding = ""
        self._judging: Job | None = None

    @cached_property
    def library(self) -> "Library":
        from clausegate.library.catalog import Library

        return Library()

    def checker(self) -> "Checker":
        """A fresh one, for the calling thread."""
        from clausegate.law.checker import Checker

        return Checker(consult=self.consultant() if self.consultant else None)

    def reload(self) -> None:
        """Reads the library and the profile again. An open review keeps those that it started with."""
        vars(self).pop("library", None)
        self.profile = load_profile()
        self.reloaded.emit()

    def change_settings(self, **changes: Any) -> None:
        """Takes effect even if it cannot be remembered."""
        self.settings = replace(self.settings, **changes)
        self.settings_changed.emit()
        save_settings(self.settings)

    def open_intake(self, intake: Intake | None) -> None:
        """Shows a contract and asks for the stance. None closes what is open."""
        self._start(intake, None)

    def open_review(self, review: Review) -> None:
        self._start(review.intake, review)

    def apply(self, review: Review, label: str = "") -> None:
        """A labelled step can be undone. Without a label it joins the step before."""
        if self.review is None:
            self.open_review(review)
            return
        if label:
            self.past.append((label, self.review))
        self.future.clear()
        self._move_to(review)

    def rewrite(self, change: Callable[[Review], Review]) -> None:
        """For what is no step of the lawyer's, such as a model's reply: Undo and Redo both keep it."""
        if self.review:
            self.past = [(label, change(review)) for label, review in self.past]
            self.future = [(label, change(review)) for label, review in self.future]
            self._move_to(change(self.review))

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    @property
    def finding(self) -> Finding | None:
        return self.review.finding(self._finding) if self.review else None

    def select_finding(self, finding_id: str) -> None:
        self._finding = finding_id
        self.finding_changed.emit()
        if finding := self.finding:
            self.reveal(finding.evidence)

    def select_text(self, selection: tuple[Evidence, ...]) -> None:
        if selection != self.selection:
            self.selection = selection
            self.selection_changed.emit()

    def reveal(self, evidence: tuple[Evidence, ...]) -> None:
        """Highlights these words in the contract and scrolls to the first."""
        self.revealed.emit(evidence)

    def _start(self, intake: Intake | None, review: Review | None) -> None:
        self.workflow = review.trace.workflow if review else ""
        self.intake, self.review, self.gates, self.selection = intake, review, (), ()
        self.past, self.future, self.unsaved, self._finding = [], [], False, ""
        self.opened.emit()
        if review:
            self.review_opened.emit()
        self._announce()

    def _travel(self, source: list[Step], destination: list[Step]) -> None:
        if source and self.review:
            label, review = source.pop()
            destination.append((label, self.review))
            before = {finding.id: finding for finding in self.review.findings}
            differing = [finding for finding in review.findings if finding != before.get(finding.id)]
            self._move_to(review)
            if differing:
                self.select_finding(differing[0].id)

    def _move_to(self, review: Review) -> None:
        self.intake, self.review, self.unsaved = review.intake, review, True
        self.workflow = review.trace.workflow
        self._announce()

    def _announce(self) -> None:
        self.changed.emit()
        self._judge()

    def _judge(self) -> None:
        """One run of the gates at a time; if the review moved on meanwhile, they run again."""
        review = self.review
        if review is None or self._judging in self._jobs.running:
            return

        def work(_: object) -> tuple[GateResult, ...]:
            from clausegate.gates.run import run_gates

            return run_gates(review)

        def done(gates: tuple[GateResult, ...]) -> None:
            if self.review is review:
                self.gates = gates
                self.gates_changed.emit()
            else:
                self._judge()

        self._judging = self._jobs.run(work, done)
