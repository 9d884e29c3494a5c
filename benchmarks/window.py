"""Launches the real window with every feature, works through it, and times each step.

A stall is the longest time between two beats of a 2 ms timer on the UI thread, less whatever part of
it the process spent without a CPU: that is the machine's doing.
"""

import json
import resource
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QPushButton, QWidget

from clausegate.ui import app
from clausegate.ui.shell import Shell

Steps = Iterator[str]  # each starts something, then yields its name
_QUIET = 0.1  # seconds without a job, after which a step is over


def rows(folder: Path) -> Iterator[list[str]]:
    import inputs
    from commands import MEGABYTE

    for pages in (20, 300):
        inputs.with_reply(folder, "zh", pages)
    inputs.batch(folder)
    yield ["In the window", "Seconds", "CPU seconds", "Longest stall, ms", "Peak MB so far"]
    for line in subprocess.check_output([sys.executable, __file__, folder, str(time.time())]).splitlines():
        name, seconds, cpu, stall, peak = json.loads(line)
        yield [name, f"{seconds:.2f}", f"{cpu:.2f}", f"{stall * 1000:.0f}", f"{peak / MEGABYTE:.0f}"]


def tour(shell: Shell, folder: Path) -> Steps:
    session = shell.session
    yield "load the features, behind the window"
    for pages in (20, 300):
        yield from (f"{step}, {pages} pages" for step in contract(shell, folder / f"zh-{pages}.docx"))
    review, findings = session.review, session.review.findings
    many = tuple(replace(findings[n % len(findings)], id=str(n)) for n in range(500))
    shell.show_page("review")
    session.apply(replace(review, findings=many))
    shell.show_tab("findings")
    yield "list 500 findings"
    session.select_finding("250")
    shell.page("review").accept()
    yield "accept one of 500"
    yield from elsewhere(shell, folder)


def contract(shell: Shell, file: Path) -> Steps:
    from clausegate.ui.features.matters.keeper import reopen

    shell.show_page("home")
    shell.open_files([file])
    yield "drop to the question of the client"
    screen = shell.page("review")
    screen.stance.options[0].radio.click()
    confirm(screen.stance)
    yield "confirm to findings, gates and save"
    shell.show_tab("dates")
    yield "key dates"
    screen.export()
    yield "open the export dialog"
    dialog(shell).folder.setText(str(file.with_suffix("")))
    confirm(dialog(shell))
    yield "export"
    assert dialog(shell).written
    dialog(shell).reject()
    trace = shell.session.review.trace.id
    shell.session.open_intake(None)
    reopen(shell, trace)
    yield "reopen"
    shell.open_files([file.with_stem(f"{file.stem}-reply")])
    yield "drop the reply"
    confirm(dialog(shell))
    yield "compare"


def elsewhere(shell: Shell, folder: Path) -> Steps:
    from commands import QUERY, has_statutes

    if has_statutes():
        shell.show_page("statutes")
        shell.page("statutes").start(QUERY)
        yield "search statutes"
    shell.show_page("library")
    yield "open the library"
    shell.page("library").show_tab("health")
    yield "skills check"
    shell.show_page("home")
    shell.open_files([folder / "batch"])
    yield "queue: read 20 short files"
    queue = shell.page("queue")
    queue.names.setCurrentIndex(0)
    confirm(queue)
    yield "queue: review them"
    shell.show_page("dates")
    yield "key dates of all matters"
    shell.show_settings()
    yield "open Settings"
    shell.session.change_settings(theme="dark")
    yield "switch the theme, all those pages built"
    shell.session.change_settings(language="en")
    yield "switch the language"
    shell.show_page("review")
    yield "back to the review after that"
    shell.session.change_settings(language="zh")
    yield "switch the language on the review"


def dialog(shell: Shell) -> QDialog:
    return next(filter(QDialog.isVisible, shell.findChildren(QDialog)))


def confirm(parent: QWidget) -> None:
    buttons = (button for button in parent.findChildren(QPushButton) if button.property("kind") == "primary")
    next(button for button in buttons if button.isVisible() and button.isEnabled()).click()


class Watch(QObject):
    def __init__(self, shell: Shell, steps: Steps, launched: float) -> None:
        super().__init__(shell)
        self._shell, self._steps, self._name = shell, steps, "launch to first paint"
        self._start = self._beat = self._busy = (launched, 0.0)
        self._stall = 0.0
        self._timer = QTimer(self, interval=2, timerType=Qt.TimerType.PreciseTimer, timeout=self._tick)
        shell.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self._shown)
        return False

    def _shown(self) -> None:
        self._busy = _now()
        self._next()
        self._timer.start()

    def _tick(self) -> None:
        now = _now()
        stall = min(now[0] - self._beat[0], now[1] - self._beat[1])
        self._beat, self._stall = now, max(self._stall, stall)
        if self._shell.jobs.running or stall > 0.005:
            self._busy = now
        elif now[0] - self._busy[0] > _QUIET:
            self._next()

    def _next(self) -> None:
        seconds, cpu = (end - start for start, end in zip(self._start, self._busy, strict=True))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(json.dumps([self._name, seconds, cpu, self._stall, peak]), flush=True)
        self._start = self._beat = self._busy = _now()
        self._stall = 0.0
        try:
            self._name = next(self._steps)
        except StopIteration:
            QApplication.exit(0)
        except Exception:
            sys.__excepthook__(*sys.exc_info())  # the app's own hook would wait in a dialog
            QApplication.exit(1)


def _now() -> tuple[float, float]:
    return time.time(), time.process_time()


def main(folder: str, launched: str) -> int:
    build = app.build_window

    def watched() -> Shell:
        shell = build()
        Watch(shell, tour(shell, Path(folder)), float(launched))
        return shell

    app.build_window = watched
    return app.launch([])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
