"""Slow work, off the UI thread, with progress and cancel."""

from collections.abc import Callable
from functools import partial
from threading import Event, Thread
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget
from shiboken6 import isValid

from clausegate.domain.errors import Cancelled, Progress
from clausegate.ui.widgets import Elided, button, row
from clausegate.ui.words import tr

T = TypeVar("T")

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

    def stop(self, patience: float = 5) -> None:
        """Cancels everything, and gives work that cannot stop, such as a write, time to end."""
        for job in self.running:
            job.cancel()
        for thread in self.running.values():
            thread.join(patience)

    def _call(self, call: Callable[[], object]) -> None:
        call()


def _ignore(result: object) -> None:
    """For work whose result nobody needs."""


class StatusStrip(QFrame):
    """The newest labelled job, or else a passing message. Hidden while there is neither."""

    def __init__(self, parent: QWidget, jobs: Jobs) -> None:
        super().__init__(parent)
        self.setProperty("kind", "footer")
        self._jobs = jobs
        self._words = Elided()
        self._bar = QProgressBar()
        self._bar.setFixedWidth(200)
        self._cancel = button("Esc", self.cancel, "link")
        self.setLayout(row(self._words, self._bar, self._cancel, None, gap=14, margins=(18, 6, 18, 6)))
        self._message = ""
        self._poll = QTimer(self, interval=150)
        self._poll.timeout.connect(self._refresh)
        self._expiry = QTimer(self, interval=5000, singleShot=True)
        self._expiry.timeout.connect(self.tell)
        jobs.changed.connect(self._follow)
        self.hide()

    def tell(self, message: str = "") -> None:
        self._message = message
        if message:
            self._expiry.start()
        self._refresh()

    def cancel(self) -> None:
        if job := self._shown():
            job.cancel()
            self.tell(tr("已取消", "Cancelled"))

    def _follow(self) -> None:
        """A job that ends before the first poll never shows, so quick work does not flicker."""
        if self._shown() is None:
            self._refresh()
        elif not self._poll.isActive():
            self._poll.start()

    def _shown(self) -> Job | None:
        return next((job for job in reversed(self._jobs.running) if job.label and not job.cancelled), None)

    def _refresh(self) -> None:
        job = self._shown()
        self._bar.setVisible(job is not None)
        self._cancel.setVisible(job is not None)
        self.setVisible(bool(job or self._message))
        if job is None:
            self._poll.stop()
            self._words.setText(self._message)
            return
        done, total = job.counts
        self._words.setText(f"{job.label}  {done * 100 // total}%" if total else job.label)
        self._bar.setRange(0, 1000 if total else 0)
        self._bar.setValue(done * 1000 // total if total else 0)
        self._bar.setAccessibleName(job.label)
        self._cancel.setText(tr("取消 (Esc)", "Cancel (Esc)"))
        self._cancel.setAccessibleName(self._cancel.text())
