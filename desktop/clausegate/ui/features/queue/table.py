"""The queue as a table, on screen and in the exported summary."""

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt

from clausegate.domain.facts import Party
from clausegate.domain.phrase import listed
from clausegate.domain.review import SEVERITY_NAMES
from clausegate.export.sheet import workbook
from clausegate.matters.batch import Item
from clausegate.ui.rows import Index
from clausegate.ui.theme import icon
from clausegate.ui.words import say, tr

Role = Qt.ItemDataRole
_ROOT = QModelIndex()


def columns() -> dict[str, int]:
    """Headings, and widths in characters."""
    severities = {say(name): 8 for name in SEVERITY_NAMES.values()}
    client, gates = tr("我方", "Client"), tr("状态与关卡", "Status and gates")
    return {tr("文件", "File"): 30, tr("类型", "Type"): 23, client: 35, **severities, gates: 44}


def party_words(item: Item, party: Party) -> str:
    role = item.type.role(party.role) if item.type else None
    return " · ".join(dict.fromkeys(filter(None, (party.label, say(role.name) if role else "", party.name))))


def summary_table(items: Iterable[Item]) -> bytes:
    """Every file has a line. Counts stay empty where nothing was reviewed: zero would read as clean."""
    more = {tr("待处理", "To decide"): 11, tr("对方", "Other side"): 32, tr("审查编号", "Trace"): 20}
    rows = []
    for item in items:
        done = item.summary
        extra = (done.undecided, " / ".join(done.others), done.trace.id) if done else ("", "", "")
        rows.append([*_cells(item), *extra, _readable(str(item.path.parent))])
    return workbook(columns() | more | {tr("文件夹", "Folder"): 36}, rows)


def _readable(name: str) -> str:
    return name.encode(errors="replace").decode()


def _cells(item: Item) -> list[str | int]:
    name, status = _readable(item.path.name), _status(item)[0]
    done = item.summary
    client = party_words(item, item.client) if item.client else done.client if done else ""
    if done:
        return [name, say(done.type), client, *done.findings, status]
    return [name, say(item.type.name) if item.type else "", client, "", "", "", status]


def _status(item: Item) -> tuple[str, str, str]:
    """Words, icon and tone."""
    if item.summary and item.summary.failed:
        names = say(listed(item.summary.failed))
        return (
            tr(f"已审查，未通过的关卡：{names}", f"Reviewed. Gates not passed: {names}"),
            "warning",
            "medium",
        )
    if item.summary:
        left = item.summary.undecided  # no green tick: gates judge the review, not the contract
        return (
            tr(f"已审查，{left}项待处理；关卡已通过", f"Reviewed, {left} to decide. Gates passed"),
            "list",
            "muted",
        )
    if item.problem:
        return tr("未审查：", "Not reviewed: ") + say(item.problem), "failed", "high"
    if item.at is None:
        return tr("等待读取", "Waiting to be read"), "waiting", "muted"
    if item.client:
        return tr("等待审查", "Waiting for review"), "waiting", "muted"
    if item.type is None:
        return tr("未审查：请打开并选择类型", "Not reviewed: open it and choose the type"), "question", "link"
    if not item.choices:
        return (
            tr("未审查：请打开并确认我方", "Not reviewed: open it and confirm your client"),
            "question",
            "link",
        )
    return tr("未审查：请确认我方", "Not reviewed: confirm your client"), "question", "link"


class Table(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.items: list[Item] = []
        self._headings = list(columns())

    def show(self, items: list[Item]) -> None:
        if len(items) == len(self.items):
            self.items = items
        else:
            self.beginResetModel()
            self.items = items
            self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        return self._headings[section] if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        item, column = self.items[index.row()], index.column()
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            return _cells(item)[column]
        if role == Role.ToolTipRole:
            return f"<span>{escape(str(_cells(item)[column] if column else item.path))}</span>"
        if role == Role.DecorationRole and column == len(self._headings) - 1:
            return icon(*_status(item)[1:])
        return None
