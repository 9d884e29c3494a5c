"""Runs the second reading of the open review."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from clausegate.domain.errors import Progress
from clausegate.domain.review import Review
from clausegate.model import reading
from clausegate.model.endpoint import Endpoint, key_for
from clausegate.ui import messages
from clausegate.ui.features.model.consent import Prepared, Terms, ask_consent
from clausegate.ui.jobs import Job
from clausegate.ui.shell import Shell
from clausegate.ui.words import tr


def rewrite(shell: Shell, began: Review, change: Callable[[Review], Review]) -> None:
    """A reply belongs to the contract and the client that it was asked about, whatever is open by now."""

    def same(review: Review) -> bool:
        return review.document is began.document and review.stance == began.stance

    if shell.session.review and shell.session.review.document is began.document:
        shell.session.rewrite(lambda review: change(review) if same(review) else review)


def terms_of(review: Review) -> Terms:
    return review.consent.terms if review.consent else review.masked


class SecondReader(QObject):
    changed = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell, self._session = shell, shell.session
        self.job: Job | None = None
        self._session.opened.connect(self.stop)

    def can_start(self) -> bool:
        review = self._session.review
        return bool(review and review.stance and not review.unanswered and self.job is None)

    def start(self) -> None:
        review, library = self._session.review, self._session.library
        if review is None or not self.can_start():
            return

        def prepare(endpoint: Endpoint, terms: Terms) -> Prepared:
            plan = reading.plan(review, endpoint, terms, library, self._session.checker())
            return Prepared(plan.requests, plan.mask, partial(self._send, plan, terms))

        ask_consent(self._shell, tr("请模型复核", "Second reading by a model"), prepare, terms_of(review))

    def stop(self) -> None:
        if self.job:
            self.job.cancel()

    def turn_off(self) -> None:
        self.stop()
        self._session.rewrite(reading.withdraw)

    def _send(self, plan: reading.Plan, terms: Terms) -> None:
        shell = self._shell
        change = partial(rewrite, shell, plan.review)
        arrivals: list[reading.Arrival] = []

        def arrived(arrival: reading.Arrival) -> None:
            arrivals.append(arrival)
            shell.jobs.post(partial(change, partial(reading.merge, arrival=arrival)))

        def work(progress: Progress) -> None:
            key = key_for(plan.endpoint)
            progress(0, 0)
            reading.read(plan, key, self._session.checker(), arrived, progress)

        def ended(error: Exception | None) -> None:
            self.job = None
            self.changed.emit()
            shell.refresh_commands()
            fault = error or next((arrival.fault for arrival in arrivals if arrival.fault), None)
            if fault:
                messages.report(shell, fault, tr("模型没有读完", "The model did not finish"))
            else:
                shell.tell(tr("模型已读完。", "The model has finished."))

        label = tr("模型正在复核", "The model is reading") + f" · {plan.endpoint.model}"
        self.job = shell.jobs.run(work, ended, label=label, failed=ended)
        change(partial(reading.begin, consent=plan.endpoint.consent(terms), passages=plan.passages))
