"""Key dates as a list above the clause and the calculation: for the open review, and for all matters."""

from datetime import date
from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from clausegate.dates.counting import count
from clausegate.dates.find import deadlines_of
from clausegate.dates.ics import TO_CHECK, KeyDate, calendar, name_of
from clausegate.dates.reading import day_filling
from clausegate.documents.fold import fold
from clausegate.domain.deadlines import KIND_NAMES
from clausegate.domain.review import Review
from clausegate.store import matters
from clausegate.ui import messages
from clausegate.ui.features.matters.keeper import reopen
from clausegate.ui.jobs import Job
from clausegate.ui.rich import Reader, box, link, paragraph, section, text
from clausegate.ui.rows import Row, RowList, list_over
from clausegate.ui.saving import save_file
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import button, column, frame, label, row, set_lead, shortened
from clausegate.ui.words import language, say, tr


class _Dates(QWidget):
    def __init__(self, shell: Shell, share: float) -> None:
        super().__init__()
        self._shell, self._session = shell, shell.session
        self.dates: list[KeyDate] = []
        self._job: Job | None = None
        self.list = RowList(tr("关键日期", "Key dates"))
        self.detail = Reader(tr("条款与计算", "Clause and calculation"))
        self._export = button(tr("导出日历…", "Export .ics…"), self._save, icon="calendar")
        caution = tr(
            "只列出识别到的日期，可能不全。", "Only the dates that were recognised: there may be more."
        )
        foot = row(label(caution, "caption"), self._export, margins=(18, 8, 14, 8))
        foot.setStretch(0, 1)
        panes = column(list_over(self.list, self.detail, share), frame(foot, "footer"), gap=0)
        panes.setStretch(0, 1)
        self.setLayout(panes)
        set_lead(self, self.list)
        self.list.chosen.connect(self._explain)

    @property
    def current(self) -> KeyDate | None:
        return self.dates[int(self.list.key)] if self.list.key else None

    def _show(self, found: tuple[list[KeyDate], list[Row]]) -> None:
        self.dates, rows = found
        self.list.set_rows(rows)
        if not self.list.key:
            self.list.select(next((line.key for line in rows if line.key), ""))
        self._export.setEnabled(any(entry.counted.day for entry in self.dates))
        self._explain()

    def _explain(self) -> None:
        if (entry := self.current) is None:
            self.detail.display(
                paragraph(text(tr("未识别出关键日期。", "No key date was recognised."), "muted"))
            )
            return
        deadline = entry.deadline
        self.detail.display(
            paragraph(text(f"{name_of(deadline, language())} · {_day(entry)}"), kind="title")
            + box(f"{text(deadline.place, 'muted')}&nbsp; {text(shortened(deadline.evidence.quote, 600))}")
            + section(
                tr("计算", "Calculation"), *(paragraph(text(say(step))) for step in entry.counted.steps)
            )
            + paragraph(self._action(entry))
        )

    def _action(self, entry: KeyDate) -> str:
        raise NotImplementedError

    def _save(self) -> None:
        save_file(self._shell, tr("关键日期.ics", "Key dates.ics"), partial(calendar, self.dates, language()))


class DatesTab(_Dates):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, 0.42)
        self._session.changed.connect(self.refresh)
        self.list.chosen.connect(self._reveal)
        self.list.opened.connect(self._ask)
        self.detail.linked.connect(self._ask)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        review = self._session.review
        if self._job:
            self._job.cancel()
        if review is None or (self.dates and self.dates[0].review != review.trace.id):
            self._show(([], []))
        if review and self.isVisible():
            self._job = self._shell.jobs.run(lambda _: _of_review(review), self._show, owner=self)

    def _action(self, entry: KeyDate) -> str:
        return (
            link(tr("填写起算日…", "Enter the day that it runs from…"), "day") if entry.deadline.key else ""
        )

    def _reveal(self) -> None:
        if entry := self.current:
            self._session.reveal((entry.deadline.evidence,))

    def _ask(self) -> None:
        if (entry := self.current) and entry.deadline.key:
            first = entry.deadline
            while first.after:
                first = first.after
            event = first.event or tr("期限开始", "the start of the term")
            words = tr(
                f"“{event}”是哪一天？例如 2027-03-15；留空则清除。",
                f"On what day is “{event}”? For example 2027-03-15. Leave it empty to clear it.",
            )
            title, known = tr("填写起算日", "Enter the day"), str(first.start or "")
            messages.ask_text(self, title, words, partial(self._supply, first.key, title), known)

    def _supply(self, key: str, step: str, typed: str) -> None:
        review, day = self._session.review, day_filling(fold(typed).lower())
        if typed.strip() and day is None:
            words = tr("请按 2027-03-15 或 2027年3月15日 填写。", "Write it as 2027-03-15 or 15 March 2027.")
            messages.ask_text(
                self,
                tr("无法识别这个日期", "That is not a date"),
                words,
                partial(self._supply, key, step),
                typed,
            )
        elif review:
            events = {name: value for name, value in (review.events | {key: day}).items() if value}
            self._session.apply(replace(review, events=events), step)


class DatesPage(_Dates):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, 0.62)
        self.list.opened.connect(self._open)
        self.detail.linked.connect(self._open)

    def showEvent(self, event: QShowEvent) -> None:
        self._shell.jobs.run(lambda _: _of_matters(date.today()), self._show, owner=self)

    def _action(self, entry: KeyDate) -> str:
        return link(tr("打开这次审查", "Open the review"), "open")

    def _open(self) -> None:
        if entry := self.current:
            reopen(self._shell, entry.review)


def _of_review(review: Review) -> tuple[list[KeyDate], list[Row]]:
    contract = _contract(review.stance.client.name if review.stance else "", review.document.name)
    dates = [KeyDate(review.trace.id, contract, d, count(d)) for d in deadlines_of(review)]
    return dates, _rows(dates, None)


def _of_matters(today: date) -> tuple[list[KeyDate], list[Row]]:
    dates = [KeyDate(s.id, _contract(s.client, s.name), d, count(d)) for s, d in matters.deadlines()]
    return dates, _rows(dates, today)


def _contract(client: str, name: str) -> str:
    return " · ".join(filter(None, (client, name)))


def _rows(dates: list[KeyDate], today: date | None) -> list[Row]:
    """By day. With `today`, for all matters: each line names its contract, and what is past comes last."""
    headings = (
        tr("即将到来", "Coming") if today else "",
        tr("日期未定", "Date not known"),
        tr("已过", "Past"),
    )
    groups: dict[str, list[Row]] = {heading: [] for heading in headings}
    for number, entry in sorted(enumerate(dates), key=lambda pair: pair[1].counted.day or date.max):
        deadline, day = entry.deadline, entry.counted.day
        parts = (
            _day(entry) if day else "",
            entry.contract if today else "",
            shortened(deadline.evidence.quote, 120),
        )
        line = Row(
            str(number),
            "  ·  ".join(filter(None, parts)),
            say(KIND_NAMES[deadline.kind]),
            aside=deadline.place,
        )
        groups[headings[1 if day is None else 2 if today and day < today else 0]].append(line)
    groups[headings[2]].reverse()
    return [
        line for name, lines in groups.items() if lines for line in ([Row("", name)] * bool(name) + lines)
    ]


def _day(entry: KeyDate) -> str:
    day = entry.counted.day
    if day is None:
        return tr("日期未定", "Date not known")
    return str(day) if entry.counted.certain else f"{day} ({say(TO_CHECK)})"
