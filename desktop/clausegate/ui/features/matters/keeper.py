"""Saves the open review after every change, one save at a time, off the UI thread."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from clausegate.domain.errors import Cancelled, Refusal
from clausegate.domain.review import Review
from clausegate.matters.keeping import keep
from clausegate.store import matters
from clausegate.ui import messages
from clausegate.ui.jobs import Job
from clausegate.ui.shell import Shell
from clausegate.ui.words import tr


def reopen(shell: Shell, trace_id: str) -> None:
    def show(review: Review) -> None:
        session = shell.session
        if session.review and session.review.trace.id == review.trace.id:
            shell.show_page("review")
        else:
            shell.flow.leave(partial(session.open_review, review))

    shell.jobs.run(lambda _: matters.load(trace_id), show, label=tr("正在打开", "Opening"))


class Keeper(QObject):
    stored = Signal()  # the saved reviews are not what they were, or could not be saved

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell, self._session = shell, shell.session
        self._round = ""  # the trace id under which the open review is kept
        self._waiting: dict[str, Review] = {}
        self._job: Job | None = None
        self._warned = False
        self._session.opened.connect(self._opened)
        self._session.changed.connect(self.save)
        self._opened()
        self.save()

    def save(self) -> None:
        if review := self._session.review:
            self._waiting[self._round] = review
            self._next()

    def flush(self) -> None:
        """Waits for the disk, as the window closes or before a deletion."""
        if self._job and (thread := self._shell.jobs.running.get(self._job)):
            thread.join()
        if self._session.review:
            self._waiting[self._round] = self._session.review
        while self._waiting:
            key, review = self._waiting.popitem()
            try:
                keep(review, self._session.library, key)
            except Refusal as refusal:
                self._failed(review, refusal)
            else:
                self._saved(review)

    def _opened(self) -> None:
        self._round = self._session.review.trace.id if self._session.review else ""

    def _next(self) -> None:
        if not self._waiting or self._job in self._shell.jobs.running:
            return
        key, library = next(iter(self._waiting)), self._session.library
        review = self._waiting.pop(key)

        def ended(outcome: object) -> None:
            if not isinstance(outcome, Exception):
                self._saved(review)
            elif not isinstance(outcome, Cancelled):
                self._failed(review, outcome)
            self.stored.emit()
            self._next()

        self._job = self._shell.jobs.run(lambda _: keep(review, library, key), ended, failed=ended)

    def _saved(self, review: Review) -> None:
        self._warned = False
        if self._session.review is review:
            self._session.unsaved = False

    def _failed(self, review: Review, error: Exception) -> None:
        """One dialog, then a reminder at each step: every later step tries again."""
        title = tr("这次审查尚未保存", "This review is not saved")
        if self._session.review is review:
            self._session.unsaved = True
        if self._warned:
            self._shell.tell(title)
        else:
            messages.report(self._shell, error, title)
        self._warned = True
