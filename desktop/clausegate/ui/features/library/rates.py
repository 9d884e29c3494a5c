"""The settings page where the lawyer adds each newly published loan prime rate."""

from datetime import date
from decimal import Decimal
from typing import cast

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit, QWidget

from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase
from clausegate.law import lpr
from clausegate.library.plain import number_in
from clausegate.ui.rows import Row, RowList
from clausegate.ui.widgets import button, card, column, label, line_edit, row
from clausegate.ui.words import tr

_PUBLISHED = 20  # the usual day of the month
_PLAUSIBLE = (Decimal("0.5"), Decimal(20))  # percent; catches 0.03 for 3, and a lost decimal point


class Rates(QWidget):
    def __init__(self) -> None:
        super().__init__()
        month = QDate.currentDate().addDays(1 - _PUBLISHED)
        self.day = QDateEdit(QDate(month.year(), month.month(), _PUBLISHED))
        self.day.setDisplayFormat("yyyy-MM-dd")
        self.day.setDateRange(QDate(2019, 8, 20), QDate.currentDate())
        self.day.setAccessibleName(tr("公布日期", "Published on"))
        self.percent = line_edit(tr("一年期 LPR（%）", "One-year LPR (%)"), hint="3.00")
        self.percent.setFixedWidth(90)
        self.percent.returnPressed.connect(self._add)
        self.rows, self._until = RowList(tr("历次利率", "Rates")), label()
        self.rows.setMinimumHeight(300)
        self._remove = button(tr("删除", "Remove"), self._drop)
        self.rows.chosen.connect(self._follow)
        names = (label(box.accessibleName(), wrap=False) for box in (self.day, self.percent))
        add = button(tr("添加", "Add"), self._add, "primary")
        entry = row(next(names), self.day, 8, next(names), self.percent, add, None, self._remove)
        self.setLayout(column(card(self._until, entry, self.rows, gap=14)))
        self._refresh()

    def _refresh(self) -> None:
        added, until = lpr.added_rates(), lpr.lpr_on(None).known_until
        self._until.setText(
            tr(
                f"利率上限按签约时的一年期贷款市场报价利率计算。"
                f"本表更新至 {until}；每月公布后请添加，没有变动也请添加。",
                f"Interest caps follow the one-year loan prime rate at signing. This table runs to {until}. "
                "Add each month's rate, even if it has not moved.",
            )
        )
        rates = reversed(lpr.all_rates().items())
        mine = tr("您添加的", "Added by you")
        self.rows.set_rows(
            [Row(str(day), f"{day}    {rate}%", aside=mine * (day in added)) for day, rate in rates]
        )
        self._follow()

    def _follow(self) -> None:
        self._remove.setEnabled(self.rows.key in map(str, lpr.added_rates()))

    def _add(self) -> None:
        percent = number_in(self.percent.text())
        if percent is None or not _PLAUSIBLE[0] <= percent <= _PLAUSIBLE[1]:
            raise Refusal("bad-rate", Phrase("请填写百分数，如 3.00。", "Give a percentage, such as 3.00."))
        lpr.save_added_rates({**lpr.added_rates(), cast(date, self.day.date().toPython()): percent})
        self.percent.clear()
        self._refresh()

    def _drop(self) -> None:
        lpr.save_added_rates(
            {day: rate for day, rate in lpr.added_rates().items() if str(day) != self.rows.key}
        )
        self._refresh()
