"""From a file to a review: the pipeline's stages as jobs, and the questions that come up between them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from clausegate.domain.errors import Progress, Refusal
from clausegate.domain.review import Intake, Review, Stance
from clausegate.ui import messages
from clausegate.ui.jobs import Job, Jobs
from clausegate.ui.questions import QuestionDialog
from clausegate.ui.session import Session
from clausegate.ui.words import say, tr

Then = Callable[[Review, Review], object]


def choose_files(parent: QWidget) -> list[Path]:
    kinds = "(*.docx *.doc *.wps *.pdf *.txt *.png *.jpg *.jpeg)"
    filters = tr(f"合同 {kinds};;所有文件 (*)", f"Contracts {kinds};;All files (*)")
    names, _ = QFileDialog.getOpenFileNames(parent, tr("打开合同", "Open a contract"), "", filters)
    return [Path(name) for name in names]


class Flow:
    def __init__(self, window: QWidget, session: Session, jobs: Jobs) -> None:
        self._window, self._session, self._jobs = window, session, jobs
        self._reading: Job | None = None
        self._reviewing: Job | None = None
        self.reviewed_again: Then | None = None  # the default for what follows `review_again`

    def leave(self, then: Callable[[], object]) -> None:
        if not self._session.unsaved:
            then()
            return
        messages.confirm(
            self._window,
            tr("放弃当前的审查？", "Discard this review?"),
            tr(
                "您对这份合同所作的处理尚未保存或导出。",
                "Your decisions on it have not been saved or exported.",
            ),
            tr("放弃", "Discard"),
            then,
        )

    def open_file(self, path: Path) -> None:
        """What is open stays open until the new file has been read."""
        self.read(path, lambda intake: self.leave(partial(self._session.open_intake, intake)))

    def read(self, path: Path, then: Callable[[Intake], object], password: str | None = None) -> None:
        library = self._session.library

        def work(progress: Progress) -> Intake:
            from clausegate import pipeline

            return pipeline.open_file(path, library, password=password, progress=progress)

        def failed(error: Exception) -> None:
            if isinstance(error, Refusal) and error.cause in ("password-protected", "wrong-password"):
                prompt = tr(
                    f"“{path.name}”已加密。密码只用于打开它，不会保存。",
                    f"“{path.name}” is protected. The password is used to open it, and is not kept.",
                )
                wrong = tr("密码不正确，请重新输入。", "That password is not right. Try again.")
                words = prompt if password is None else wrong
                again = partial(self.read, path, then)
                messages.ask_text(
                    self._window, tr("输入密码", "Enter the password"), words, again, secret=True
                )
            else:
                messages.report(
                    self._window, error, tr(f"无法打开 {path.name}", f"Could not open {path.name}")
                )

        if self._reading:
            self._reading.cancel()
        label = tr(f"正在读取 {path.name}", f"Reading {path.name}")
        self._reading = self._jobs.run(work, then, label=label, failed=failed)

    def review_again(self, then: Then | None = None) -> None:
        if review := self._session.review:
            self.review(
                review.intake, review.stance, tr("重新审查", "Review again"), then or self.reviewed_again
            )

    def review(self, intake: Intake, stance: Stance | None, step: str, then: Then | None = None) -> None:
        """Reviews the open contract. `step` names the change for Undo."""
        session = self._session
        library, profile, workflow = session.library, session.profile, session.workflow

        def work(progress: Progress) -> Review:
            from clausegate import pipeline

            return pipeline.review(intake, stance, library, profile, law=session.checker(), workflow=workflow)

        def done(new: Review) -> None:
            from clausegate.decisions import carry_over

            if session.intake is None or session.intake.document is not intake.document:
                return
            if new.unanswered:
                again = partial(self.review, intake, stance, step, then)
                QuestionDialog(self._window, session, new.unanswered, again).open()
            elif old := session.review:
                new = carry_over(old, new)
                session.apply(new, step)
                if then:
                    then(old, new)
            else:
                session.open_review(new)

        if self._reviewing:
            self._reviewing.cancel()
        label = tr("正在审查", "Reviewing") + f" · {say(intake.type.name)}"
        self._reviewing = self._jobs.run(work, done, label=label)
