"""Every checkpoint with its outcome, and the clauses that none of them claimed."""

from collections import Counter
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from clausegate import decisions
from clausegate.domain.document import Evidence
from clausegate.domain.review import OUTCOME_NAMES, CheckResult, Finding, Outcome, Review
from clausegate.ui.review.editor import edit_finding
from clausegate.ui.review.finding_text import evidence_html
from clausegate.ui.rich import Reader, box, paragraph, section, text
from clausegate.ui.rows import Row, RowList, list_over
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import button, choice, column, frame, row, set_lead, shortened
from clausegate.ui.words import say, tr

_TONES: dict[Outcome, str] = {
    "risk": "high",
    "not_run": "high",
    "missing": "medium",
    "needs_lawyer": "medium",
    "satisfied": "good",
    "not_applicable": "low",
}
_CLAUSE = "clause:"


class ChecklistTab(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._session = shell, shell.session
        self._listed: object = None
        self.filter = choice(tr("显示", "Show"), {})
        self.list = RowList(tr("检查清单", "Checklist"))
        self.detail = Reader(tr("检查项详情", "The checkpoint in full"))
        self.raise_it = button(tr("提为意见…", "Raise as a finding…"), self._raise)
        self._see = button(tr("查看意见", "See the finding"), self._raise)
        self.in_order = button(tr("已核对，无问题", "Checked: in order"), partial(self._settle, "satisfied"))
        self._beside = button(tr("不涉及", "Does not apply"), partial(self._settle, "not_applicable"))
        actions = row(self.raise_it, self._see, self.in_order, self._beside, None, margins=(18, 10, 18, 10))
        top = row(self.filter, None, margins=(18, 8, 18, 0))
        self.setLayout(column(top, list_over(self.list, self.detail, 0.62), frame(actions, "footer"), gap=0))
        set_lead(self, self.list)
        self.filter.setSizeAdjustPolicy(self.filter.SizeAdjustPolicy.AdjustToContents)
        self.filter.activated.connect(self._refresh)
        self.list.chosen.connect(self._chosen)
        self.list.opened.connect(self._raise)
        self.detail.place_chosen.connect(self._session.reveal)
        self._session.changed.connect(self._refresh)
        self._refresh()

    def select(self, check_id: str) -> None:
        self.filter.setCurrentIndex(0)
        self._refresh()
        self.list.select(check_id)
        self._chosen()

    def _refresh(self) -> None:
        review = self._session.review
        state = review and (review.checks, review.unclaimed, review.active, self.filter.currentData())
        if review and state != self._listed:
            self._count(review)
            self.list.set_rows(_rows(review, self.filter.currentData()))
        self._listed = state
        self._show()

    def _count(self, review: Review) -> None:
        wanted, counts = self.filter.currentData(), Counter(check.outcome for check in _checks(review))
        self.filter.clear()
        self.filter.addItem(tr(f"全部 {counts.total()} 项", f"All {counts.total()} checkpoints"), "")
        for outcome in filter(counts.get, _TONES):
            self.filter.addItem(f"{say(OUTCOME_NAMES[outcome])}  {counts[outcome]}", outcome)
        if count := len(review.unclaimed):
            self.filter.addItem(tr(f"未覆盖的条款  {count}", f"Clauses not covered  {count}"), _CLAUSE)
        self.filter.setCurrentIndex(max(0, self.filter.findData(wanted)))

    def _check(self) -> CheckResult | None:
        checks = _checks(self._session.review) if self._session.review else []
        return next((check for check in checks if check.id == self.list.key), None)

    def _findings(self) -> list[Finding]:
        findings = self._session.review.findings if self._session.review else ()
        return [finding for finding in findings if finding.check == self.list.key]

    def _evidence(self) -> tuple[Evidence, ...]:
        review, key = self._session.review, self.list.key
        if review and key.startswith(_CLAUSE):
            clause = review.document.outline.clauses[int(key.removeprefix(_CLAUSE))]
            return tuple(
                map(review.document.evidence, range(clause.first, min(clause.last + 1, clause.first + 12)))
            )
        check = self._check()
        return check.evidence if check else ()

    def _chosen(self) -> None:
        self._show()
        self._session.reveal(self._evidence())

    def _show(self) -> None:
        review, check, raised = self._session.review, self._check(), bool(self._findings())
        self._see.setVisible(raised)
        self.raise_it.setVisible(not raised)
        self.raise_it.setEnabled(bool(self.list.key))
        self.in_order.setEnabled(check is not None and check.outcome != "satisfied")
        self._beside.setEnabled(check is not None and check.outcome != "not_applicable")
        if review is None or not self.list.key:
            hint = tr(
                "每个检查项都有结论。选中一项，可查看原文、自行判断或提为意见。",
                "Every checkpoint has an outcome. Choose one to see its text, settle it or raise it.",
            )
            self.detail.display(paragraph(text(hint, "muted")))
        elif check:
            self.detail.display(_check_html(review, check))
        else:
            caution = tr(
                "没有检查项引用这一条款，请自行阅读。", "No checkpoint quoted this clause. Read it yourself."
            )
            self.detail.display(
                paragraph(text(caution, "muted")) + evidence_html(review.document, self._evidence())
            )

    def _raise(self) -> None:
        review, check = self._session.review, self._check()
        if findings := self._findings():
            self._session.select_finding(findings[0].id)
            self._shell.show_tab("findings")
        elif review and check in review.checks:
            edit_finding(self._shell, decisions.raised(review, self.list.key))
        elif self.list.key:
            edit_finding(self._shell, decisions.new_finding(self._evidence()))

    def _settle(self, outcome: Outcome) -> None:
        review, check = self._session.review, self._check()
        if review and check:
            step = f"{say(OUTCOME_NAMES[outcome])} · {shortened(check.question, 24)}"
            self._session.apply(
                decisions.settle(replace(review, checks=tuple(_checks(review))), check.id, outcome), step
            )


def _checks(review: Review) -> list[CheckResult]:
    """An active checkpoint that left no result is listed too, so that the lawyer can answer it."""
    answered = {check.id for check in review.checks}
    return [
        *review.checks,
        *(CheckResult(c, "", c, "not_run", "medium") for c in review.active if c not in answered),
    ]


def _rows(review: Review, wanted: str) -> list[Row]:
    groups: dict[str, list[Row]] = {}
    order = list(_TONES)
    for check in sorted(_checks(review), key=lambda check: order.index(check.outcome)):
        if wanted in ("", check.outcome):
            aside = tr("律师判断", "Your call") if check.decided else ""
            icon, state = (
                ("glasses", tr("模型有不同意见", "The model disagrees")) if check.second_reading else ("", "")
            )
            line = Row(
                check.id,
                check.question,
                say(OUTCOME_NAMES[check.outcome]),
                _TONES[check.outcome],
                aside,
                icon,
                "medium",
                state,
            )
            groups.setdefault(check.group, []).append(line)
    if wanted in ("", _CLAUSE) and review.unclaimed:
        groups[tr("没有检查项覆盖的条款", "Clauses that no checkpoint covered")] = [
            _clause_row(review, index) for index in review.unclaimed
        ]
    return [
        line for group, lines in groups.items() for line in (Row("", group, aside=str(len(lines))), *lines)
    ]


def _clause_row(review: Review, index: int) -> Row:
    block = review.document.blocks[review.document.outline.clauses[index].first]
    return Row(
        f"{_CLAUSE}{index}", shortened(f"{block.label} {block.text[:160]}", 80), tr("未覆盖", "Not covered")
    )


def _check_html(review: Review, check: CheckResult) -> str:
    outcome = say(OUTCOME_NAMES[check.outcome]) + tr("（律师判断）", " (your call)") * check.decided
    return "".join(
        (
            paragraph(text(check.question, "strong")),
            paragraph(text(outcome, _TONES[check.outcome]), "&nbsp;&nbsp;", text(check.detail)),
            evidence_html(review.document, check.evidence),
            section(
                tr("可用措辞", "Wording you could use"), box(text(check.wording)) if check.wording else ""
            ),
            section(tr("模型的不同意见", "The model disagrees"), paragraph(text(check.second_reading))),
        )
    )
