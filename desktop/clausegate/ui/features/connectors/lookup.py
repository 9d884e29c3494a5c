"""Similar cases and company records, on request. The box holds exactly what will be sent."""

from clausegate.domain.errors import Cancelled, Progress, Refusal
from clausegate.domain.phrase import Phrase
from clausegate.domain.review import Finding
from clausegate.law.connectors.consult import cited_case
from clausegate.law.connectors.registry import Connector
from clausegate.law.connectors.replies import Record
from clausegate.law.connectors.tools import Kind, Query
from clausegate.law.titles import key
from clausegate.ui import messages
from clausegate.ui.dialog import Dialog
from clausegate.ui.features.connectors.desk import Desk
from clausegate.ui.features.statutes.basis import attach
from clausegate.ui.jobs import Job
from clausegate.ui.rich import Reader, paragraph, text
from clausegate.ui.rows import Row, RowList
from clausegate.ui.widgets import (
    button,
    choice,
    column,
    field,
    frame,
    label,
    line_edit,
    row,
    set_text,
)
from clausegate.ui.words import say, tr

_LONGEST = 60  # search terms, never a clause
_TITLES: dict[Kind, Phrase] = {
    "cases": Phrase("检索类案", "Similar cases"),
    "company": Phrase("查询企业", "Company record"),
}


def search_cases(desk: Desk, finding: Finding | None) -> None:
    intake = desk.shell.session.intake
    terms = f"{intake.type.name.zh} {finding.title}" if finding and intake else ""
    for party in intake.parties if intake else ():
        terms = terms.replace(party.name, "")
    _open(desk, "cases", terms, finding)


def look_up_company(desk: Desk) -> None:
    review = desk.shell.session.review
    others = review.stance.others if review and review.stance else ()
    _open(desk, "company", next((party.name for party in others if party.name), ""), None)


def _open(desk: Desk, kind: Kind, words: str, finding: Finding | None) -> None:
    if able := [connector for connector in desk.connectors() if kind in connector.offers]:
        Lookup(desk, kind, able, words, finding).open()
    else:
        desk.send_to_settings(
            tr(
                "本机法规库不含案例和企业信息。请先设置并测试一个提供此项查询的连接器。",
                "The local library holds no cases or company records. Set up and test a connector that does.",
            )
        )


class Lookup(Dialog):
    def __init__(
        self, desk: Desk, kind: Kind, able: list[Connector], words: str, finding: Finding | None
    ) -> None:
        super().__init__(desk.shell, say(_TITLES[kind]), 900)
        self._desk, self._kind, self._finding = desk, kind, finding
        self._able = {c.id: c for c in sorted(able, key=lambda c: c.state != "available")}
        self._job: Job | None = None
        self._found: list[Record] = []
        self._from = self._sent = ""
        name = tr("将发送的内容", "What will be sent")
        self.words = line_edit(name, words[:_LONGEST])
        self.words.setMaxLength(_LONGEST)
        sources = {id: connector.name for id, connector in self._able.items()}
        self.source = choice(tr("发往", "Send to"), sources, next(iter(sources)))
        self._send = button(tr("发送并查询", "Send and search"), self._search, "primary")
        self._note = label(kind="muted")
        self.hits = RowList(tr("查询结果", "Results"))
        self._detail = Reader(tr("详情", "Details"))
        self._attach = button(tr("附为依据", "Attach as basis"), self._attach_case)
        hint = tr(
            "只发送框中的文字，不发送合同。服务商可能按次收费。",
            "Only the words in this box are sent, never the contract. The vendor may charge for each search.",
        )
        panes = row(*(frame(column(pane, margins=1), "card") for pane in (self.hits, self._detail)), gap=12)
        panes.setStretch(0, 1)
        panes.setStretch(1, 1)
        self.body.addLayout(field(name, row(self.words, self.source, self._send), hint))
        self.body.addWidget(self._note)
        self.body.addLayout(panes, 1)
        self.buttons.addWidget(self._attach)
        self.buttons.addWidget(button(tr("关闭", "Close"), self.reject))
        self._attach.setVisible(finding is not None)
        self._send.setDefault(True)
        self.hits.chosen.connect(self._display)
        self.resize(940, 560)
        self.words.setFocus()
        self._display()

    def reject(self) -> None:
        if self._job:
            self._job.cancel()
        super().reject()

    def _search(self) -> None:
        query, answers = Query(self._kind, self.words.text().strip()), self._desk.answers
        connector = self._able[self.source.currentData()]
        if not query.words:
            self._say(tr("请填写要查询的内容。", "Type what to look for."), "warn")
            return

        def work(progress: Progress) -> list[Record]:
            from clausegate.law.connectors.client import look_up

            found = answers.get((connector.name, query)) or look_up(connector, query, progress)
            answers[connector.name, query] = found
            return found

        self._from, self._sent = connector.name, query.words
        self._list([])
        self._say(tr("正在查询…", "Searching…"))
        self._send.setEnabled(False)
        self._job = self._desk.shell.jobs.run(work, self._list, failed=self._failed, owner=self)

    def _list(self, found: list[Record]) -> None:
        self._found = found
        self._send.setEnabled(True)
        self.hits.set_rows([Row(str(n), record.title, aside=record.number) for n, record in enumerate(found)])
        self.hits.select("0")
        self._display()
        source, count = self._from, len(found)
        self._say(
            tr(f"{source}返回 {count} 条。", f"{source} returned {count}.")
            if found
            else tr(
                f"{source}没有返回结果，这不等于不存在。", f"{source} found nothing, which proves nothing."
            )
        )

    def _failed(self, error: Exception) -> None:
        self._send.setEnabled(True)
        cause = say(error.message) if isinstance(error, Refusal) else ""
        self._say(tr(f"✗ 未能查询。{cause}", f"✗ The search was not made. {cause}"), "bad")
        if not isinstance(error, Refusal | Cancelled):
            messages.report(self, error)

    def _say(self, words: str, kind: str = "muted") -> None:
        set_text(self._note, words, kind)

    def _display(self) -> None:
        record = self._found[int(self.hits.key)] if self.hits.key else None
        self._attach.setEnabled(bool(record and record.number))
        self._detail.display(self._html(record) if record else "")

    def _html(self, record: Record) -> str:
        if self._kind == "company":
            other = tr(
                "名称与所查的不同，可能是另一家。", "Not the name you asked for: it may be another company."
            )
            caveat = other if key(record.title) != key(self._sent) else ""
        elif record.number:
            caveat = tr(
                "这只是摘录。引用前请阅读文书全文。", "An excerpt only. Read the judgment before citing it."
            )
        else:
            caveat = tr(
                "来源未给出案号，不能附为依据。", "The source gave no case number, so it cannot be attached."
            )
        about = " · ".join(filter(None, (record.number, record.court, record.day, record.status, self._from)))
        return "".join(
            (
                paragraph(text(record.title), kind="title"),
                paragraph(text(about), kind="caption"),
                paragraph(text(record.text.replace("；", "\n") if self._kind == "company" else record.text)),
                paragraph(text(caveat, "medium")),
            )
        )

    def _attach_case(self) -> None:
        if self._finding:
            attach(
                self._desk.shell, self._finding.id, cited_case(self._found[int(self.hits.key)], self._from)
            )
            self.accept()
