"""What the connectors have answered about the open contract."""

from PySide6.QtCore import QObject

from clausegate.domain.law import Citation
from clausegate.domain.review import Finding
from clausegate.law.connectors.consult import Answers, Consultant
from clausegate.law.connectors.registry import Connector, connectors
from clausegate.ui import messages
from clausegate.ui.features.statutes.basis import resting_on
from clausegate.ui.shell import Shell
from clausegate.ui.words import say, tr


def unsettled(finding: Finding) -> list[Citation]:
    return [c for c in finding.citations if c.status in ("unknown-law", "unchecked") and not c.source]


class Desk(QObject):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.shell = shell
        self.answers: Answers = {}
        shell.session.opened.connect(self._forget)

    def connectors(self) -> list[Connector]:
        return connectors(self.shell.session.library.packs.values())

    def consultant(self) -> Consultant:
        intake = self.shell.session.intake
        return Consultant(self.connectors, self.answers, (p.name for p in (intake.parties if intake else ())))

    def send_to_settings(self, why: str) -> None:
        messages.confirm(
            self.shell,
            tr("没有可用的连接器", "No connector can do this"),
            why,
            tr("前往设置", "Open settings"),
            lambda: self.shell.show_settings("connectors"),
        )

    def verify(self, finding: Finding) -> None:
        """For citations that the lawyer typed, since the editor itself sends nothing."""
        session = self.shell.session
        if not (review := session.review):
            return
        if not any(connector.on and connector.offers for connector in self.connectors()):
            self.send_to_settings(
                tr(
                    "请先测试一个连接器，并开启“用它核验引用”。",
                    "Test a connector first, and turn on “Use it to check citations”.",
                )
            )
            return
        checker, doubted = session.checker(), unsettled(finding)

        def done(found: list[Citation]) -> None:
            if not session.review or session.review.document is not review.document:
                return
            labels = {citation.label for citation in doubted}
            answered = [citation for citation in found if citation.source and citation.label in labels]
            if (new := resting_on(session.review, finding.id, answered)) != session.review:
                session.apply(new, tr("核验引用", "Verify citations"))
            count = sum(citation.status == "verified" for citation in answered)
            outcome = tr(
                f"{len(labels)} 处引用中，{count} 处得到证实。", f"{count} of {len(labels)} confirmed."
            )
            if checker.notices:
                messages.inform(self.shell, outcome, "\n".join(map(say, checker.notices)))
            else:
                self.shell.tell(outcome)

        self.shell.jobs.run(
            lambda _: [found for citation in doubted for found in checker.check(citation.label)],
            done,
            label=tr("正在核验引用", "Verifying citations"),
        )

    def _forget(self) -> None:
        """A source is named in a review only if it answered in that review."""
        self.answers = {}
