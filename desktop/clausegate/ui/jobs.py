"""Slow work, off the UI thread, with progress and cancel."""

from collections.abc import Callable
from functools import partial
from threading import Event, Thread
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from clausegate.domain.errors import Cancelled, Progress

T = TypeVar("T")

_PATIENCE = 5  # seconds that closing waits for each job
_HEAD_START = 0.5  # most seconds for the UI thread to finish its step before it must share the interpreter


class Job:
    def __init__(self, label: str) -> None:
        self.label = label
        self.counts = (0, 0)
        self.cancelled = False

    def cancel(self) -> None:
        """The work stops at its next report of progress, and its result is dropped."""
        self.cancelled = True

    def progress(self, done: int, total: int) -> None:
        if self.cancelled:
            raise Cancelled
        self.counts = (done, total)


class Jobs(QObject):
    changed = Signal()
    _posted = Signal(object)

    def __init__(self, parent: QObject, report: Callable[[Exception], object]) -> None:
        super().__init__(parent)
        self.running: dict[Job, Thread] = {}
        self._report = report
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        work: Callable[[Progress], T],
        done: Callable[[T], object] | None = None,
        *,
        label: str = "",
        failed: Callable[[Exception], object] | None = None,
        owner: QObject | None = None,
    ) -> Job:
        """Calls `work(progress)` on a thread, then `done(result)` or `failed(error)` on the UI thread.

        A label shows the job at the foot of the window, with Cancel. `failed` defaults to a dialog,
        and if given also gets `Cancelled`. Neither is called once `owner` has been deleted.
        """
        job, ui_free = Job(label), Event()

        def finish(outcome: Callable[[], object]) -> None:
            del self.running[job]
            self.changed.emit()
            if owner is not None and not isValid(owner):
                return
            if not job.cancelled:
                outcome()
            elif failed:
                failed(Cancelled())

        def attempt() -> None:
            ui_free.wait(_HEAD_START)
            outcome: Callable[[], object]
            try:
                outcome = partial(done or _ignore, work(job.progress))
            except Exception as error:
                outcome = partial(failed or self._report, error)
            self.post(partial(finish, outcome))

        self.running[job] = Thread(target=attempt, daemon=True)
        self.running[job].start()
        self.post(ui_free.set)
        self.changed.emit()
        return job

    def post(self, call: Callable[[], object]) -> None:
        """From any thread: runs `call` on the UI thread."""
        if isValid(self):
            self._posted.emit(call)

    def stop(self) -> None:
        """Cancels everything, and gives work that cannot stop, such as a write, time to end."""
        for job in self.running:
            job.cancel()
        for thread in self.running.values():
            thread.join(_PATIENCE)

    def _call(self, call: Callable[[], object]) -> None:
        call()


def _ignore(result: object) -> None:
    """For work whose result nobody needs."""
