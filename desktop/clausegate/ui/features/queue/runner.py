"""Works through the queue, a file at a time, and follows what the lawyer opens from it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from clausegate.domain.errors import Cancelled, Progress, Refusal
from clausegate.domain.facts import Party
from clausegate.domain.phrase import Phrase
from clausegate.domain.review import Intake
from clausegate.matters import batch
from clausegate.matters.batch import Item, Spool
from clausegate.store import matters
from clausegate.ui.features.matters.keeper import reopen
from clausegate.ui.jobs import Job
from clausegate.ui.questions import QuestionDialog
from clausegate.ui.shell import Shell

_UNFORESEEN = Phrase(
    "处理时出现意外错误。请单独打开这份文件。", "Something went wrong with it. Open this file by itself."
)


class Runner(QObject):
    changed = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell, self._session = shell, shell.session
        self.items: dict[Path, Item] = {}
        self.paused = False
        self._spool: Spool | None = None
        self._job: Job | None = None
        self._opened: tuple[Path, object] | None = None  # with the document that is on the review screen
        self._rounds: dict[Path, str] = {}  # trace ids of the reviews made there
        self._session.review_opened.connect(self._follow)

    @property
    def waiting(self) -> list[Item]:
        """Confirmed contracts come before unread files."""
        live = [item for item in self.items.values() if not (item.summary or item.problem or item.unanswered)]
        return [item for item in live if item.client] + [item for item in live if item.at is None]

    def add(self, paths: list[Path]) -> None:
        """A file that failed is tried again."""
        for path in paths:
            if path not in self.items or self.items[path].problem:
                self.items[path] = Item(path)
        self.pause(False)

    def confirm(self, clients: dict[Path, Party]) -> None:
        for path, client in clients.items():
            self.items[path] = replace(self.items[path], client=client)
        self.pause(False)

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self._next()

    def clear(self) -> None:
        """Finished reviews stay saved."""
        if self._job:
            self._job.cancel()
        if self._spool:
            self._spool.close()
        self.items, self._rounds, self._spool, self._opened = {}, {}, None, None
        self.changed.emit()

    def open(self, item: Item) -> None:
        def show(intake: Intake) -> None:
            self._opened = item.path, intake.document
            self._shell.flow.leave(partial(self._session.open_intake, intake))

        spool, at = self._spool, item.at
        if item.summary:
            reopen(self._shell, item.summary.id)
        elif spool and at is not None:
            self._shell.jobs.run(lambda _: spool.get(at), show)
        else:
            self._shell.flow.read(item.path, show)

    def refresh(self) -> None:
        """Takes in decisions, reviews and deletions made elsewhere in the window."""
        rounds = {path: item.summary.id for path, item in self.items.items() if item.summary} | self._rounds

        def done(saved: list[matters.Summary]) -> None:
            by_id = {summary.id: summary for summary in saved}
            for path, key in rounds.items():
                if key in by_id and path in self.items:
                    self.items[path] = replace(self.items[path], summary=by_id[key], problem=None)
                elif path in self.items and self.items[path].summary:
                    del self.items[path]
            self.changed.emit()

        if rounds:
            self._shell.jobs.run(lambda _: matters.summaries(), done)

    def _follow(self) -> None:
        review = self._session.review
        if review and self._opened and self._opened[1] is review.document:
            self._rounds[self._opened[0]] = review.trace.id

    def _next(self) -> None:
        if not self.paused and self._job not in self._shell.jobs.running and (waiting := self.waiting):
            item = waiting[0]
            ended = partial(self._ended, item)
            self._job = self._shell.jobs.run(self._work(item), ended, failed=ended)
        self.changed.emit()

    def _work(self, item: Item) -> Callable[[Progress], Item]:
        library, profile = self._session.library, self._session.profile
        spool = self._spool = self._spool or Spool()
        if item.client:
            return lambda _: batch.review(item, library, profile, spool)
        return partial(batch.read, item, library, spool)

    def _ended(self, item: Item, outcome: Item | Exception) -> None:
        if isinstance(outcome, Cancelled):
            if item.path in self.items and self.items[item.path] is item:
                return  # the window is closing
        elif isinstance(outcome, Exception):
            problem = outcome.message if isinstance(outcome, Refusal) else _UNFORESEEN
            self.items[item.path] = replace(item, problem=problem)
        else:
            self.items[item.path] = outcome
        self._next()
        if item.client and not any(other.client for other in self.waiting):
            self._ask()

    def _ask(self) -> None:
        """The profile's open questions, once for all the contracts that need them."""
        held = [item for item in self.items.values() if item.unanswered and not item.summary]
        questions = {question.id: question for item in held for question in item.unanswered}
        for item in held:
            self.items[item.path] = replace(item, client=None, unanswered=())
        if held:
            again = partial(self.confirm, {item.path: item.client for item in held if item.client})
            QuestionDialog(self._shell, self._session, questions.values(), again).open()
            self.changed.emit()
