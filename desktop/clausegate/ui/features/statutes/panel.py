"""The search page: hits on the left, the chosen article on the right."""

import re
from typing import cast

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from clausegate.domain.errors import Refusal
from clausegate.domain.law import Citation
from clausegate.domain.phrase import Phrase
from clausegate.law.checker import Checker
from clausegate.law.search import Hit, Results, article_of, search
from clausegate.law.statute import Tier
from clausegate.law.titles import brief
from clausegate.ui import messages
from clausegate.ui.features.statutes.basis import attach
from clausegate.ui.features.statutes.keeper import Keeper
from clausegate.ui.features.statutes.library import Currency
from clausegate.ui.jobs import Job
from clausegate.ui.rich import Reader, paragraph, text
from clausegate.ui.rows import Row, RowList
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import (
    Elided,
    button,
    choice,
    column,
    delayed,
    frame,
    label,
    line_edit,
    row,
    set_lead,
)
from clausegate.ui.words import say, tr

_STATES = {
    "in-force": (Phrase("有效", "In force"), "good"),
    "repealed": (Phrase("已废止", "Repealed"), "high"),
    "superseded": (Phrase("已修改", "Superseded"), "high"),
    "not-in-force": (Phrase("未施行", "Not yet"), "medium"),
}
_UNSURE = (Phrase("待核实", "Check"), "medium")


class SearchPanel(QWidget):
    def __init__(self, shell: Shell, keeper: Keeper) -> None:
        super().__init__()
        self._shell = shell
        self._job: Job | None = None
        self._found: dict[str, tuple[Hit, Citation | None]] = {}
        hint = tr(
            "关键词或条号，如：违约金 过高、砍头息、民法典585条",
            "Chinese keywords or a citation: 违约金 过高, 民法典585条",
        )
        self.query = line_edit(tr("检索词", "Search terms"), hint=hint)
        self.law = line_edit(tr("限定法规", "Only in this law"), hint=tr("限定法规名称", "Only in this law"))
        self.without = line_edit(tr("排除词", "Without these words"), hint=tr("排除词", "Without"))
        tiers = {
            "": tr("全部层级", "All sources"),
            "law": tr("法律", "Laws"),
            "regulation": tr("行政法规", "Regulations"),
            "interpretation": tr("司法解释", "Interpretations"),
        }
        self.tier = choice(tr("效力层级", "Kind of source"), tiers, "")
        self._note = label(kind="muted")
        self.hits = RowList(tr("检索结果", "Results"))
        self._article = Reader(tr("条文", "Article"))
        self._target = Elided(kind="muted")
        self._copy = button(tr("复制", "Copy"), self._to_clipboard)
        self._attach = button(tr("附为依据", "Attach as basis"), self.attach, "primary")

        terms = row(self.query, self.law, self.tier, self.without)
        for index, stretch in ((0, 4), (1, 2), (3, 1)):
            terms.setStretch(index, stretch)
        actions = row(self._target, self._copy, self._attach, margins=12)
        actions.setStretch(0, 1)
        panes = row(frame(column(self.hits, margins=1), "card"), gap=12)
        panes.addWidget(frame(column(self._article, actions, gap=0, margins=1), "card"))
        layout = column(terms, self._note, panes, Currency(keeper), gap=10, margins=(20, 16, 20, 16))
        for box, index in ((panes, 0), (panes, 1), (layout, 2)):
            box.setStretch(index, 1)
        self.setLayout(layout)
        set_lead(self, self.query)

        self._pause = delayed(self, 250, self._search)
        for edit in (self.query, self.law, self.without):
            edit.textEdited.connect(self._typed)
            edit.returnPressed.connect(self._search)
        self.tier.activated.connect(self._search)
        keeper.changed.connect(self._search)
        self.hits.chosen.connect(self._display)

    def start(self, words: str) -> None:
        if words:
            self.query.setText(words[:60])
            self._search()
        self.query.setFocus()
        self.query.selectAll()

    def showEvent(self, event: QShowEvent) -> None:
        self._display()

    def _typed(self) -> None:
        self._pause.start()

    def _search(self) -> None:
        self._pause.stop()
        query, law, without = (
            self.query.text(),
            self.law.text().strip(),
            re.findall(r"\w+", self.without.text()),
        )
        tier = cast(Tier | None, self.tier.currentData() or None)

        def work(_: object) -> tuple[Results, list[Citation | None]]:
            results = search(query, law=law, tier=tier, exclude=without) if query.strip() else Results(())
            checker = Checker()
            return results, [article_of(hit, checker) for hit in results.hits]

        if self._job:
            self._job.cancel()
        self._job = self._shell.jobs.run(
            work, lambda found: self._list(*found), failed=self._refused, owner=self
        )

    def _refused(self, error: Exception) -> None:
        if isinstance(error, Refusal):
            self._list(Results((), error.message), [])
        else:
            messages.report(self, error)

    def _list(self, results: Results, citations: list[Citation | None]) -> None:
        self._found = {str(n): pair for n, pair in enumerate(zip(results.hits, citations, strict=True))}
        mapped = (f"{term} → {' / '.join(words)}" for term, words in results.mapped.items())
        self._note.setText("    ".join(filter(None, (say(results.note), *mapped))))
        self.hits.set_rows([_row(key, *pair) for key, pair in self._found.items()])
        self.hits.select("0")
        self._display()

    def _display(self) -> None:
        hit, citation = self._found.get(self.hits.key, (None, None))
        finding = self._shell.session.finding
        self._article.display(_html(hit, citation) if hit else "")
        self._copy.setEnabled(citation is not None)
        self._attach.setEnabled(bool(finding and citation and citation.status == "verified"))
        self._target.setText(
            tr(f"附于：{finding.title}", f"For: {finding.title}")
            if finding
            else tr(
                "先在审查中选定一条意见，才能附为依据", "Select a finding in a review to attach an article"
            )
        )

    def _to_clipboard(self) -> None:
        if citation := self._found[self.hits.key][1]:
            QApplication.clipboard().setText(f"{citation.label}\n{citation.text}")
            self._shell.tell(tr("已复制", "Copied"))

    def attach(self) -> None:
        citation = article_of(self._found[self.hits.key][0], Checker())
        if citation and (finding := self._shell.session.finding):
            attach(self._shell, finding.id, citation)


def _row(key: str, hit: Hit, citation: Citation | None) -> Row:
    doubted = hit.status == "in-force" and citation is not None and citation.status != "verified"
    state, tone = _UNSURE if doubted else _STATES.get(hit.status, _UNSURE)
    title = f"{brief(hit.law)} {hit.label.rpartition('》')[2]}"
    about = (hit.subject or hit.text[:24]) if hit.complete else tr("部分匹配", "partial match")
    return Row(key, title, say(state), tone, about)


def _html(hit: Hit, citation: Citation | None) -> str:
    heading = paragraph(text(hit.label), kind="title")
    if citation is None:
        return heading + paragraph(text(hit.text))
    source = tr(f"本机法规库，截至 {citation.source_date}", f"Local library, as of {citation.source_date}")
    caveat = text(say(citation.message), "muted" if citation.status == "verified" else "high")
    body = "".join(paragraph(text(line)) for line in citation.text.splitlines())
    return heading + paragraph(text(source), kind="caption") + paragraph(caveat) + body
