"""A comparison: the list of changes, and the two wordings of each side by side."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from clausegate.domain.comparison import FATE_NAMES, KIND_NAMES, OURS, TRACKED, UNTRACKED, Comparison
from clausegate.domain.document import Document
from clausegate.domain.review import Review
from clausegate.ui.rich import Reader, diff, paragraph, section, text
from clausegate.ui.rows import Row, RowList
from clausegate.ui.saving import save_file
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import banner, button, clear, column, frame, row, set_lead, shortened
from clausegate.ui.words import say, tr

PAGE = "compare"
_TONES = {"rejected": "high", "altered": "medium", "pending": "low", "accepted": "good"}
_LONGEST = 6000  # characters of one change; the report has them all


class Shown(QObject):
    """The comparison on the page, with the review that the later draft answers."""

    changed = Signal()
    comparison: Comparison
    returned: Document
    review: Review | None

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell

    def show(self, returned: Document, review: Review | None, comparison: Comparison) -> None:
        self.comparison, self.returned, self.review = comparison, returned, review
        self.changed.emit()
        self._shell.show_page(PAGE)


class ComparePage(QWidget):
    def __init__(self, shell: Shell, shown: Shown) -> None:
        super().__init__()
        self._shell, self._shown = shell, shown
        self._news = column(margins=(16, 12, 16, 12))
        self.changes = RowList(tr("改动", "Changes"))
        self.detail = Reader(tr("改动内容", "The change"), 22)
        self._next = button(tr("审查新稿", "Review the later draft"), self._review, "primary")
        export = button(tr("导出比对报告…", "Export the comparison…"), self._export, icon="export")
        panes = QSplitter(childrenCollapsible=False, handleWidth=1)
        panes.addWidget(self.changes)
        panes.addWidget(self.detail)
        panes.setSizes([450, 900])
        foot = frame(row(None, export, self._next, margins=(16, 10, 16, 10)), "footer")
        layout = column(frame(self._news, "bar"), frame(row(panes), "pane"), foot, gap=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        set_lead(self, self.changes)
        self.changes.chosen.connect(self._display)
        shown.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        comparison = self._shown.comparison
        clear(self._news)
        tone = (
            "bad" if comparison.untracked else "info" if comparison.changes or comparison.limits else "good"
        )
        self._news.addWidget(
            banner(f"{comparison.sent} → {comparison.returned}\n{say(comparison.verdict)}", tone)
        )
        if comparison.limits:
            self._news.addWidget(banner(shortened(" ".join(map(say, comparison.limits)), 400), "warn"))
        self._next.setVisible(bool(self._shown.review and self._shown.review.stance))
        self.changes.set_rows(rows := list(_rows(comparison)))
        self.changes.select(first := next((entry.key for entry in rows if entry.key), ""))
        self._display(first)

    def _display(self, key: str) -> None:
        self.detail.display(_html(self._shown.comparison, key))

    def _review(self) -> None:
        shown, session = self._shown, self._shell.session
        old, library, profile = shown.review, session.library, session.profile
        if old and session.review and session.review.document is old.document:
            old = session.review  # with whatever was decided since

        def work(_: object) -> Review:
            from clausegate.matters.rounds import next_round

            assert old is not None
            return next_round(old, shown.returned, shown.comparison, library, profile)

        def done(new: Review) -> None:
            self._shell.flow.leave(partial(session.open_review, new))
            waiting = sum(finding.decision == "open" for finding in new.findings)
            self._shell.tell(
                tr(
                    f"已沿用上一轮的处理，{waiting}条待处理。",
                    f"Earlier decisions were kept. Undecided: {waiting}.",
                )
            )

        self._shell.jobs.run(work, done, label=tr("正在审查", "Reviewing"))

    def _export(self) -> None:
        from clausegate.export.comparison import comparison_report, report_name

        comparison, profile = self._shown.comparison, self._shell.session.profile
        save_file(self._shell, report_name(comparison), partial(comparison_report, comparison, profile))


def _rows(comparison: Comparison) -> Iterator[Row]:
    for title, tracked, tone in ((UNTRACKED, False, "high"), (TRACKED, True, "medium")):
        changes = [(n, change) for n, change in enumerate(comparison.changes) if change.tracked == tracked]
        if changes:
            yield Row("", f"{say(title)} · {len(changes)}")
        for n, change in changes:
            words = shortened(" ".join((change.after or change.before).split()), 80)
            yield Row(f"change {n}", words, say(KIND_NAMES[change.kind]), tone, change.place)
    if comparison.proposals:
        yield Row("", f"{say(OURS)} · {len(comparison.proposals)}")
    for n, ours in enumerate(comparison.proposals):
        words = shortened(ours.after or ours.before, 80)
        yield Row(f"ours {n}", words, say(FATE_NAMES[ours.fate]), _TONES[ours.fate], ours.place)
    if comparison.renumbered:
        yield Row("numbers 0", tr("随之变动的条款编号", "Clauses renumbered as a result"))


def _html(comparison: Comparison, key: str) -> str:
    kind, _, number = key.partition(" ")
    if kind == "change":
        change = comparison.changes[int(number)]
        how = text(say(TRACKED), "medium") if change.tracked else text(say(UNTRACKED), "high")
        head = f"{change.place} · {say(KIND_NAMES[change.kind])}"
        remarks = text(" ".join(map(say, change.remarks)), "muted")
        return (
            paragraph(text(head), kind="title")
            + paragraph(how, "&nbsp; ", remarks)
            + _beside(change.before, change.after)
        )
    if kind == "ours":
        ours = comparison.proposals[int(number)]
        return (
            paragraph(text(f"{ours.place} · {say(FATE_NAMES[ours.fate])}"), kind="title")
            + section(tr("我方修改", "Our change"), paragraph(diff(ours.before, ours.after)))
            + _beside(ours.after, ours.now)
        )
    return paragraph(text(say(comparison.new_numbers if kind else comparison.verdict), "muted"))


def _beside(before: str, after: str) -> str:
    before, after = shortened(before, _LONGEST), shortened(after, _LONGEST)
    none = text(tr("（无）", "(nothing)"), "muted")
    sides = (
        (tr("原稿", "Earlier draft"), diff(before, after, inserted=False) or none),
        (tr("新稿", "Later draft"), diff(before, after, deleted=False) or none),
    )
    cells = "<td width='14'></td>".join(
        f"<td width='49%' class='box' style='padding:10px 14px'>"
        f"{paragraph(text(name), kind='caption')}{paragraph(words)}</td>"
        for name, words in sides
    )
    return f"<table width='100%' cellspacing='0' style='margin-top:12px'><tr>{cells}</tr></table>"
