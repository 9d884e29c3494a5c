"""What is open, as what type and for whom; and the ways out."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from clausegate.domain.review import Review
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import Elided, button, clear, literal, row, set_tip, shortened
from clausegate.ui.words import say, tr


def client_words(review: Review) -> str:
    if review.stance is None:
        return tr("未确认", "not confirmed")
    client = review.stance.client
    role = review.intake.type.role(client.role)
    words = (shortened(client.label, 18), say(role.name) if role else tr("角色未定", "role unknown"))
    return " · ".join(dict.fromkeys(words))


class Toolbar(QFrame):
    def __init__(self, shell: Shell, ask_stance: Callable[[], None], export: Callable[[], None]) -> None:
        super().__init__()
        self._shell, self._session = shell, shell.session
        self.setProperty("kind", "bar")
        home = button("", partial(shell.show_page, "home"), "quiet", icon="home", tip=tr("首页", "Home"))
        self._name = Elided(kind="heading")
        self._type = button(tr("合同类型", "Contract type"), ask_stance, "chip", icon="file")
        self._client = button(tr("我方", "Client"), ask_stance, "chip", icon="person")
        self._undo = button("", self._session.undo, "quiet", icon="undo", tip=tr("撤销", "Undo"))
        self._redo = button("", self._session.redo, "quiet", icon="redo", tip=tr("重做", "Redo"))
        self._extras = row(gap=2)
        self.export = button(tr("导出…", "Export…"), export, "primary", icon="export", tip="Ctrl+E")
        steps = row(self._undo, self._redo, gap=0)
        self.setLayout(
            row(
                home,
                self._name,
                6,
                self._type,
                self._client,
                None,
                self._extras,
                steps,
                self.export,
                margins=(10, 8, 14, 8),
            )
        )
        self._session.changed.connect(self._refresh)
        shell.extended.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        session, review = self._session, self._session.review
        self._name.setText(session.intake.document.name if session.intake else "")
        for control in (self._type, self._client):
            control.setVisible(review is not None)
        self.export.setEnabled(review is not None)
        for control, steps in ((self._undo, session.past), (self._redo, session.future)):
            control.setEnabled(bool(steps))
            set_tip(control, control.accessibleName() + (f": {steps[-1][0]}" if steps else ""))
        wanted = self._shell.review_buttons if review else []
        if self._extras.count() != len(wanted):
            clear(self._extras)
            for title, run, icon in wanted:
                self._extras.addWidget(button(say(title), run, "quiet", icon=icon))
        if review:
            route = review.intake.route
            kind = say(review.intake.type.name) if route.type else tr("类型未定", "Type undecided")
            self._type.setText(literal(f" {shortened(kind, 24)}"))
            self._client.setText(literal(tr(" 我方：", " Client: ") + client_words(review)))
            set_tip(self._type, say(route.reason))
            set_tip(self._client, tr("更改我方或其角色 (Ctrl+T)", "Change the client or its role (Ctrl+T)"))
            self._type.setAccessibleDescription(kind)
            self._client.setAccessibleDescription(client_words(review))
