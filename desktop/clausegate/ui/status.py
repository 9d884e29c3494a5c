"""The foot of the window: the job under way, or a passing message."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from clausegate.ui.jobs import Job, Jobs
from clausegate.ui.widgets import Elided, button, delayed, row
from clausegate.ui.words import tr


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
        self._expiry = delayed(self, 5000, self.tell)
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
