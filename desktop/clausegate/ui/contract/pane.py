"""The left-hand pane: the contract, tied to the session, with find and the way to the original page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QMenu

from clausegate.documents.fold import fold
from clausegate.domain.document import Document, Evidence
from clausegate.ui.contract.original import PageDialog, page_count
from clausegate.ui.contract.view import ContractView, Mark
from clausegate.ui.review.editor import add_finding
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import (
    Elided,
    button,
    column,
    delayed,
    frame,
    is_enter,
    label,
    line_edit,
    literal,
    row,
    set_lead,
)
from clausegate.ui.words import say, tr

_MOST_MATCHES = 999


class ContractPane(QFrame):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._session = shell, shell.session
        self._matches: list[Evidence] = []
        self._match = 0
        self._clicked = False
        self.setProperty("kind", "pane")
        self.view = ContractView()
        self._about = Elided(kind="caption")
        self._add = button(
            tr("就所选文字添加意见", "Add a finding here"), partial(add_finding, shell), "link", icon="plus"
        )
        self._original = button(tr("原件", "Original"), self.show_original, "quiet", icon="image")
        find = button("", self.search, "quiet", icon="search", tip=tr("查找 (Ctrl+F)", "Find (Ctrl+F)"))
        title = label(tr("合同", "Contract"), "strong", wrap=False)
        bar = frame(
            row(title, self._about, None, self._add, self._original, find, margins=(20, 0, 8, 0)), "bar"
        )
        bar.setFixedHeight(42)
        self.query = line_edit(tr("查找", "Find"), hint=tr("在合同中查找", "Find in the contract"))
        self.count = label(kind="caption", wrap=False)
        self._finder = frame(
            row(
                self.query,
                self.count,
                button("", partial(self._step, -1), "quiet", icon="up", tip=tr("上一处", "Previous")),
                button("", partial(self._step, 1), "quiet", icon="down", tip=tr("下一处", "Next")),
                button("", self._close_finder, "quiet", icon="close", tip=tr("关闭查找", "Close find")),
                gap=4,
                margins=(16, 6, 8, 6),
            ),
            "bar",
        )
        self.setLayout(column(bar, self._finder, self.view, gap=0))
        set_lead(self, self.view)
        self._finder.hide()
        self._original.hide()
        self._pause = delayed(self, 120, self._find)
        self.query.textChanged.connect(self._pause.start)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(self._menu)
        self.view.selected.connect(self._session.select_text)
        self.view.marks_chosen.connect(self._choose)
        self._session.changed.connect(self._refresh)
        self._session.selection_changed.connect(self._offer)
        self._session.revealed.connect(self._reveal)
        self._refresh()

    def search(self) -> None:
        self._finder.show()
        self.query.setFocus()
        self.query.selectAll()

    def show_original(self) -> None:
        if document := self.view.document:
            here = (document.evidence(self.view.caret[0], 0, 0),) if document.blocks else ()
            PageDialog(self._shell, document, self.view.selection or self.view.lit or here).open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._finder.isVisible():
            self._close_finder()
        elif is_enter(event) and self.query.hasFocus():
            self._step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            super().keyPressEvent(event)

    def _refresh(self) -> None:
        intake, review = self._session.intake, self._session.review
        document = intake.document if intake else None
        if document is not self.view.document:
            self.view.set_document(document)
            self.query.clear()
            self._matches = []
            self._about.setText(_summary(document) if document else "")
            self._original.setVisible(bool(document and page_count(document)))
            QTimer.singleShot(0, self, self._reveal_finding)
        findings = review.kept if review else ()
        self.view.set_marks(Mark(f.id, place, f.severity) for f in findings for place in f.evidence)
        self._offer()

    def _offer(self) -> None:
        self._add.setVisible(bool(self._session.selection and self._session.review))

    def _reveal(self, evidence: tuple[Evidence, ...]) -> None:
        self.view.light(evidence, scroll=not self._clicked)

    def _reveal_finding(self) -> None:
        """A review that opens whole has its current finding before this pane has its text."""
        if finding := self._session.finding:
            self._reveal(finding.evidence)

    def _choose(self, ids: list[str]) -> None:
        """Clicking again goes to the next finding on the same words."""
        current = self._session.finding
        following = ids.index(current.id) + 1 if current and current.id in ids else 0
        self._clicked = True
        self._session.select_finding(ids[following % len(ids)])
        self._clicked = False
        self._shell.show_tab("findings")

    def _menu(self, point: QPoint) -> None:
        menu, selection = QMenu(self), self._session.selection
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("复制", "Copy"), self.view.copy).setEnabled(bool(selection))
        actions: list[tuple[str, Callable[[], object]]] = [
            (tr("添加意见…", "Add a finding…"), partial(add_finding, self._shell))
        ]
        actions += [(say(title), partial(run, selection)) for title, run in self._shell.selection_actions]
        for title, act in actions:
            entry = menu.addAction(literal(title))
            entry.triggered.connect(lambda _=False, act=act: act())
            entry.setEnabled(bool(selection and self._session.review))
        if self._original.isVisible():
            menu.addAction(tr("在原件中查看", "Show in the original"), self.show_original)
        menu.popup(self.view.viewport().mapToGlobal(point))

    def _find(self) -> None:
        if not self._finder.isVisible() or self.view.document is None:
            return
        self._matches, self._match = _matches(self.view.document, self.query.text().strip()), 0
        self._step(0)

    def _step(self, by: int) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self._find()
        elif self._matches:
            self._match = (self._match + by) % len(self._matches)
            more = "+" if len(self._matches) >= _MOST_MATCHES else ""
            self.count.setText(f"{self._match + 1} / {len(self._matches)}{more}")
            self.view.light((self._matches[self._match],))
        else:
            self.count.setText(tr("未找到", "No match") if self.query.text() else "")
            self.view.light(())

    def _close_finder(self) -> None:
        self._finder.hide()
        self.view.setFocus()


def _summary(document: Document) -> str:
    content, parts = document.content, []
    if content.pages and document.format != "docx":
        parts.append(tr(f"{content.pages}页", f"Pages: {content.pages}"))
    if changes := sum(len(block.revisions) for block in content.blocks):
        parts.append(tr(f"原有修订{changes}处", f"Tracked changes: {changes}"))
    if comments := len(content.comments):
        parts.append(tr(f"批注{comments}条", f"Comments: {comments}"))
    return " · ".join(parts)


def _matches(document: Document, query: str) -> list[Evidence]:
    """Case, width and traditional forms are ignored. A clause's automatic number is found too."""
    wanted, found = fold(query).lower(), []
    for index, block in enumerate(document.blocks if query else ()):
        if block.label and block.label.lower().startswith(wanted):
            found.append(document.evidence(index))
        text = fold(block.text).lower()
        start = text.find(wanted)
        while start >= 0 and len(found) < _MOST_MATCHES:
            found.append(document.evidence(index, start, start + len(wanted)))
            start = text.find(wanted, start + len(wanted))
    return found
