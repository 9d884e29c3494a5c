"""The findings: a list, the current one in full, and the decision on it."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from clausegate import decisions
from clausegate.domain.gates import GateResult
from clausegate.domain.review import SEVERITY_NAMES, Decision, Finding, Review
from clausegate.ui.contract.original import CropReader
from clausegate.ui.review.editor import FindingEditor, add_finding, edit_finding
from clausegate.ui.review.finding_text import DECISIONS, TRACK, finding_html
from clausegate.ui.rich import paragraph, text
from clausegate.ui.rows import ROW_HEIGHT, Row, RowList, list_over
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import (
    Elided,
    banner,
    button,
    clear,
    column,
    frame,
    literal,
    row,
    set_lead,
    shortened,
)
from clausegate.ui.words import say, tr


class FindingsTab(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._session = shell, shell.session
        self._only: set[str] = set()
        self._gate: GateResult | None = None
        self._banners: object = None
        self._shown: Finding | None = None
        self._top = column(margins=(10, 0, 10, 0))
        self.list = RowList(tr("审查意见", "Findings"))
        self.detail = CropReader(shell, tr("意见详情", "The finding in full"))
        self.accept = button(
            tr("采纳", "Accept"), partial(self.decide, "accepted"), "primary", icon="check", tip="Ctrl+Enter"
        )
        self.dismiss = button(tr("忽略", "Dismiss"), partial(self.decide, "dismissed"), tip="Ctrl+D")
        self._edit = button(tr("修改…", "Edit…"), self.edit, tip="F2")
        self._more = button("", self._open_menu, "quiet", icon="more", tip=tr("更多操作", "More actions"))
        self._progress = Elided(kind="caption")
        actions = row(
            self.accept, self._edit, self.dismiss, self._more, None, self._progress, margins=(18, 10, 18, 10)
        )
        self.setLayout(column(self._top, list_over(self.list, self.detail), frame(actions, "footer"), gap=0))
        set_lead(self, self.list)
        self.list.chosen.connect(self._session.select_finding)
        self.list.opened.connect(self.edit)
        self.detail.linked.connect(self._track)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._open_menu)
        self._session.opened.connect(self._show_all)
        self._session.changed.connect(self._refresh)
        self._session.gates_changed.connect(self._release)
        self._session.finding_changed.connect(self._follow)
        self._refresh()

    def decide(self, decision: Decision) -> None:
        """Then goes on to the next finding that is still undecided."""
        review, finding = self._session.review, self._session.finding
        if review is None or finding is None:
            return
        if finding.decision != decision:
            step = f"{say(DECISIONS[decision])} · {shortened(finding.title, 24)}"
            self._session.apply(decisions.decide(review, [finding.id], decision), step)
        listed = self._listed()
        here = next((number for number, other in enumerate(listed) if other.id == finding.id), 0)
        waiting = (other for other in (*listed[here + 1 :], *listed[:here]) if other.decision == "open")
        if decision != "open" and (following := next(waiting, None)):
            self._session.select_finding(following.id)

    def edit(self) -> None:
        if finding := self._session.finding:
            edit_finding(self._shell, finding)

    def show_failures(self, gate: GateResult) -> None:
        """Lists only the findings that failed this gate."""
        self._only, self._gate = set(gate.subjects), gate
        self._session.select_finding(self._listed()[0].id)
        self._refresh()

    def menu(self) -> QMenu:
        menu, review, finding = QMenu(self), self._session.review, self._session.finding
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if finding:
            share = (
                tr("不向对方提出", "Withhold from the other side")
                if finding.shared
                else tr("向对方提出", "Raise with the other side")
            )
            menu.addAction(share, partial(self._share, {finding.id}, not finding.shared, share))
            reopen = menu.addAction(tr("恢复为未处理", "Mark as undecided"), partial(self.decide, "open"))
            reopen.setEnabled(finding.decision != "open")
            menu.addSeparator()
            for title, run, enabled in self._shell.finding_actions:
                if enabled is None or enabled(finding):
                    menu.addAction(literal(say(title)), partial(run, finding))
            menu.addSeparator()
        menu.addAction(tr("添加意见…", "Add a finding…"), partial(add_finding, self._shell))
        rest = menu.addAction(
            tr(
                "采纳其余各条（待判断的和模型提出的除外）",
                "Accept the rest, except open questions and the model's",
            ),
            self._accept_rest,
        )
        rest.setEnabled(bool(review and _routine(review)))
        return menu

    def _track(self, target: str) -> None:
        if target == TRACK and (review := self._session.review) and (finding := self._session.finding):
            editor = FindingEditor(self._shell, review, finding)
            editor.open()
            editor.track()

    def _open_menu(self) -> None:
        self.menu().popup(
            self._more.mapToGlobal(self._more.rect().bottomLeft())
            if not self.list.underMouse()
            else self.cursor().pos()
        )

    def _share(self, ids: set[str], shared: bool, step: str) -> None:
        if review := self._session.review:
            findings = tuple(
                replace(f, shared=shared, amended=True) if f.id in ids else f for f in review.findings
            )
            self._session.apply(replace(review, findings=findings), step)

    def _release(self) -> None:
        """The whole list comes back once the gate holds."""
        if self._gate and any(gate.passed for gate in self._session.gates if gate.id == self._gate.id):
            self._show_all()

    def _accept_rest(self) -> None:
        if review := self._session.review:
            step = tr("采纳其余各条", "Accept the rest")
            self._session.apply(decisions.decide(review, _routine(review), "accepted"), step)

    def _listed(self) -> list[Finding]:
        findings = self._session.review.findings if self._session.review else ()
        return [finding for finding in findings if finding.id in self._only] or list(findings)

    def _show_all(self) -> None:
        self._only, self._gate = set(), None
        self._refresh()

    def _refresh(self) -> None:
        review, listed = self._session.review, self._listed()
        self.list.set_rows([_row(review, finding) for finding in listed] if review else [])
        self.list.setVisible(bool(listed))
        self.list.setMaximumHeight(len(listed) * ROW_HEIGHT + 8)
        if review:
            done, count = sum(f.decision != "open" for f in review.findings), len(review.findings)
            self._progress.setText(tr(f"已处理 {done}/{count}", f"{done}/{count} done") if count else "")
            self._announce(review)
        if listed and self._session.finding is None:
            self._session.select_finding(listed[0].id)
        else:
            self._show_current()

    def _announce(self, review: Review) -> None:
        """The limits of the review, and any filter, above the list."""
        state = (review.notices, self._gate)
        if state == self._banners:
            return
        self._banners = state
        clear(self._top)
        if gate := self._gate:
            links = [button(tr("显示全部", "Show all"), self._show_all, "link")]
            if gate.id == "disclosure":
                words = tr("都不向对方提出", "Withhold them all")
                links.insert(0, button(words, partial(self._share, self._only, False, words), "link"))
            self._top.addSpacing(8)
            self._top.addWidget(banner(f"{say(gate.name)} · {say(gate.remedy)}", "info", *links))
        elif review.notices:
            count = len(review.notices)
            rest = tr(f"全部{count}条", f"All {count}")
            more = [button(rest, partial(self._shell.show_tab, "file"), "link")] if count > 1 else []
            self._top.addSpacing(8)
            self._top.addWidget(banner(say(review.notices[0]), "warn", *more))

    def _follow(self) -> None:
        if self._only and (finding := self._session.finding) and finding.id not in self._only:
            self._show_all()
        else:
            self._show_current()

    def _show_current(self) -> None:
        review, finding = self._session.review, self._session.finding
        for control in (self.accept, self._edit, self.dismiss):
            control.setEnabled(finding is not None)
        if review and finding:
            self.list.select(finding.id)
            same = self._shown is not None and self._shown.id == finding.id
            self.detail.display_with_crops(
                partial(finding_html, review, finding), finding.evidence, keep_place=same
            )
        else:
            title = tr("各检查项没有提出意见", "The checks raised no finding")
            caution = tr(
                "这不等于没有风险。请在“检查清单”中查看每一项的结论，以及没有任何检查项覆盖的条款。",
                "That does not mean there is no risk. The Checklist has every outcome, "
                "and the clauses that no check covered.",
            )
            self.detail.display_with_crops(
                lambda _: paragraph(text(title), kind="title") + paragraph(text(caution, "muted")), ()
            )
        self._shown = finding


def _routine(review: Review) -> list[str]:
    undecided = (f for f in review.findings if f.decision == "open")
    return [f.id for f in undecided if f.outcome != "needs_lawyer" and f.origin != "model"]


def _row(review: Review, finding: Finding) -> Row:
    icon, tone, state = "", "muted", say(DECISIONS[finding.decision])
    if finding.decision == "accepted":
        icon, tone = "passed", "good"
    elif finding.decision == "dismissed":
        icon = "minus"
    elif finding.outcome == "needs_lawyer":
        icon, tone, state = "question", "medium", tr("待律师判断", "For the lawyer")
    place = review.place(finding) or (tr("未见约定", "Not found") if finding.outcome == "missing" else "")
    aside = " · ".join(filter(None, (tr("模型", "Model") if finding.origin == "model" else "", place)))
    badge = say(SEVERITY_NAMES[finding.severity])
    return Row(
        finding.id,
        finding.title,
        badge,
        finding.severity,
        aside,
        icon or "waiting",
        tone if icon else "faint",
        state,
        finding.decision == "dismissed",
    )
