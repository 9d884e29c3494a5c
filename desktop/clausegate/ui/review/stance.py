"""Before any check runs: what kind of contract this is, and whom the lawyer acts for."""

from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QRadioButton, QWidget
from shiboken6 import isValid

from clausegate import pipeline
from clausegate.domain.facts import NOT_A_CONTRACT, Party
from clausegate.domain.review import Intake, Review
from clausegate.facts.parties import party_named
from clausegate.facts.text import ContractText
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import (
    banner,
    button,
    choice,
    clear,
    column,
    field,
    frame,
    is_enter,
    label,
    line_edit,
    literal,
    row,
    scrolled,
    set_kind,
    set_lead,
    shortened,
)
from clausegate.ui.words import say, tr


class _Option(QFrame):
    """A radio button as large as a card."""

    def __init__(self, title: str, detail: QWidget, role: str = "") -> None:
        super().__init__()
        self.radio = QRadioButton(literal(shortened(title, 30)))
        self.radio.setProperty("kind", "strong")
        self.radio.setAccessibleName(f"{title} {role}".strip())
        self.radio.toggled.connect(self._restyle)
        self.setProperty("kind", "card")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        head = row(self.radio, None, label(role, "muted", wrap=False))
        self.setLayout(column(head, row(detail, margins=(24, 0, 0, 0)), gap=0, margins=(14, 8, 14, 9)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.radio.click()

    def _restyle(self, checked: bool) -> None:
        set_kind(self, "chosen" if checked else "card")


class StancePanel(QFrame):
    """Works on a draft: nothing changes until the lawyer confirms. No party is chosen for them."""

    finished = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._session = shell, shell.session
        self.setProperty("kind", "pane")
        self._form = column(gap=16, margins=(28, 22, 28, 20))
        self.problem = label(kind="bad")
        self._cancel = button(tr("取消", "Cancel"), self.finished.emit)
        self.confirm = button(tr("确认并审查", "Confirm and review"), self._confirm, "primary")
        actions = row(self.problem, self._cancel, self.confirm, margins=(28, 10, 20, 10))
        actions.setStretch(0, 1)
        self.setLayout(column(scrolled(self._form), frame(actions, "footer"), gap=0))

    def start(self) -> None:
        intake, review = self._session.intake, self._session.review
        if intake:
            self._cancel.setVisible(review is not None)
            self._build(intake, review.stance.client if review and review.stance else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and not self._cancel.hasFocus():
            self.confirm.click()
        elif event.key() == Qt.Key.Key_Escape and self._session.review:
            self.finished.emit()
        else:
            super().keyPressEvent(event)

    def _build(self, intake: Intake, client: Party | None) -> None:
        self._intake, route = intake, intake.route
        clear(self._form)
        self.problem.clear()
        self.confirm.setEnabled(True)
        types = self._session.library.types
        names = {key: say(types[key].name) for key in (*route.candidates, *types) if key in types}
        self.type = choice(tr("合同类型", "Contract type"), names, route.type)
        self.type.activated.connect(self._retype)
        doubtful = route.type is None or (route.type == NOT_A_CONTRACT and route.by != "lawyer")
        why = banner(say(route.reason), "warn") if doubtful else label(say(route.reason), "caption")
        self.typed = line_edit(
            tr("合同中对我方的称谓", "The word for your client"),
            hint=tr("合同中对我方的称谓", "The word that the contract uses for your client"),
        )
        self.options = [self._option(party) for party in intake.parties]
        self.options.append(
            _Option(
                tr("其他", "Someone else") if intake.parties else tr("未识别出当事人", "No party was found"),
                self.typed,
            )
        )
        self._group = QButtonGroup(self.type)
        for number, option in enumerate(self.options):
            self._group.addButton(option.radio, number)
        self._group.idToggled.connect(self._picked)
        self.typed.textEdited.connect(self.options[-1].radio.click)
        roles = {role.id: say(role.name) for role in intake.type.roles}
        self.role = choice(tr("我方角色", "The client's role"), {**roles, "": tr("无法确定", "Not known")})
        effect = tr(
            "意见和风险等级取决于角色，而不是甲方、乙方的称谓。",
            "Advice and severity follow the role, not the party's label.",
        )
        role = frame(field(tr("我方在本合同中的角色", "Its role in this contract"), self.role, effect))
        for piece in (
            column(label(tr("您代理哪一方？", "Whom do you act for?"), "title")),
            field(tr("合同类型", "Contract type"), column(self.type, why, gap=5)),
            field(tr("我方", "Your client"), column(*self.options)),
            column(role, None),
        ):
            self._form.addLayout(piece)
        self._form.setStretch(3, 1)
        role.setVisible(bool(roles))
        self._preselect(client)
        chosen = self._group.checkedButton() or self.options[0].radio
        set_lead(self, self.type if route.type is None else chosen)
        stops = [
            self.type,
            *(option.radio for option in self.options),
            self.typed,
            self.role,
            self._cancel,
            self.confirm,
        ]
        for before, after in pairwise(stops):
            self.setTabOrder(before, after)

    def _option(self, party: Party) -> _Option:
        role = self._intake.type.role(party.role)
        name = label(party.name or tr("未写明名称", "No name given"), "" if party.name else "muted")
        return _Option(party.label, name, say(role.name) if role else "")

    def _preselect(self, client: Party | None) -> None:
        if client is None:
            return
        labels = [party.label for party in self._intake.parties]
        if client.label not in labels:
            self.typed.setText(client.label)
        self.options[labels.index(client.label) if client.label in labels else -1].radio.setChecked(True)
        if self._intake.type.role(client.role):
            self.role.setCurrentIndex(self.role.findData(client.role))

    def _party(self) -> Party | None:
        number = self._group.checkedId()
        return self._intake.parties[number] if 0 <= number < len(self._intake.parties) else None

    def _picked(self, _: int, checked: bool) -> None:
        if checked:
            party = self._party()
            self.problem.clear()
            self.role.setCurrentIndex(self.role.findData(party.role if party else None))
            self._session.reveal((party.evidence,) if party and party.evidence else ())

    def _retype(self) -> None:
        before, chosen, library = self._intake, self.type.currentData(), self._session.library
        client = self._party()

        def done(intake: Intake) -> None:
            if self._intake is before and self.type.currentData() == chosen:
                corrected = {fact.key: fact for fact in before.facts if fact.corrected}
                facts = tuple(corrected.get(fact.key, fact) for fact in intake.facts)
                self._build(replace(intake, facts=facts), client and Party(client.label))
                self.type.setFocus()

        self.confirm.setEnabled(False)
        self._shell.jobs.run(lambda _: pipeline.take_in(before.document, library, chosen), done, owner=self)

    def _confirm(self) -> None:
        intake, client, typed = self._intake, self._party(), self.typed.text().strip()
        if intake.route.type is None:
            return self._refuse(tr("请先选择合同类型。", "Choose the contract type first."), self.type)
        if self._group.checkedButton() is None:
            return self._refuse(tr("请选择我方。", "Choose your client."), self.options[0].radio)
        if client is None and not typed:
            return self._refuse(
                tr("请填写合同中对我方的称谓。", "Type the word for your client."), self.typed
            )
        client = client or party_named(ContractText.of(intake.document), intake.type, typed)
        if client is None:
            return self._refuse(
                tr("合同中没有这个称谓。", "The contract does not use that word."), self.typed
            )
        role = self.role.currentData()
        if role is None and client.role is None and intake.type.roles:
            return self._refuse(tr("请选择我方角色。", "Choose the client's role."), self.role)
        if role == "":
            client = replace(client, role=None, side=None)
        stance = pipeline.stance_for(intake, client, role or None)
        step = tr("更改类型或我方", "Change the type or client")
        return self._shell.flow.review(intake, stance, step, self._changed)

    def _refuse(self, words: str, control: QWidget) -> None:
        self.problem.setText(words)
        control.setFocus()

    def _changed(self, old: Review, new: Review) -> None:
        self._shell.tell(
            tr(
                "已按新的类型和立场重新审查，可撤销。",
                "Reviewed again for this type and client. Undo goes back.",
            )
        )
        if isValid(self):
            self.finished.emit()
