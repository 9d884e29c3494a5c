"""The settings page: each connector with its state, and the form that sets one up."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from clausegate.domain.errors import Progress, Refusal
from clausegate.domain.phrase import Phrase, listed
from clausegate.law.connectors import registry
from clausegate.law.connectors.registry import Connector, Server
from clausegate.law.connectors.tools import Kind
from clausegate.ui import messages
from clausegate.ui.features.connectors.desk import Desk
from clausegate.ui.features.connectors.form import Form
from clausegate.ui.widgets import Elided, button, clear, column, frame, label, row
from clausegate.ui.words import say, tr

_OFFERS: dict[Kind, Phrase] = {
    "article": Phrase("法条", "articles"),
    "cases": Phrase("类案", "similar cases"),
    "case": Phrase("案号", "case numbers"),
    "company": Phrase("企业", "companies"),
}


class ConnectorSettings(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._testing: set[str] = set()
        self._cards = column()
        about = tr(
            "连接器是可选的外部检索服务（MCP）。只发送法规名称与条号、案号和您确认过的检索词，不发送合同。"
            "预置的北大法宝和元典需自备账户，且未经真实账户测试。",
            "Connectors are optional research services (MCP). They get titles with article numbers, case "
            "numbers and search terms that you confirm, never the contract. The 北大法宝 and 元典 presets "
            "need your own account, and have not been tried against the live services.",
        )
        add = button(tr("添加连接器…", "Add a connector…"), partial(self._edit, Connector("", "", Server())))
        self.setLayout(column(label(about, "muted"), self._cards, row(add, None), gap=14))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        focused = self.focusWidget()
        place = focused.objectName() if focused else ""
        clear(self._cards)
        try:
            for connector in self._desk.connectors():
                self._cards.addWidget(made := self._card(connector))
                if place and (again := made.findChild(QWidget, place)):
                    again.setFocus()
        except Refusal as refusal:
            self._cards.addWidget(label(say(refusal.message), "bad"))

    def _card(self, connector: Connector) -> QFrame:
        testing = connector.id in self._testing
        actions: list[QWidget] = []
        if {"article", "case"} & set(connector.offers):
            switch = QCheckBox(tr("用它核验引用", "Use it to check citations"))
            switch.setChecked(connector.on)
            switch.clicked.connect(lambda on: self._save(replace(connector, on=on), test=False))
            actions.append(switch)
        if connector.configured:
            actions.append(button(tr("测试", "Test"), partial(self._test, connector)))
            actions.append(button(tr("移除", "Remove"), partial(self._confirm_removal, connector)))
        if connector.server.url or connector.server.command:
            actions.append(button(tr("设置…", "Set up…"), partial(self._edit, connector)))
        for action in actions:
            action.setAccessibleName(f"{action.property('text')} {connector.name}")
            action.setObjectName(action.accessibleName())
        where = Elided(connector.server.where if actions else "", "caption")
        top = row(label(connector.name, "strong", wrap=False), where, *actions, gap=10)
        top.setStretch(1, 1)
        state = label(tr("正在测试…", "Testing…"), "muted") if testing else label(*_state(connector))
        return frame(column(top, state, gap=4, margins=(16, 10, 16, 12)), "card")

    def _edit(self, connector: Connector) -> None:
        taken = {other.name for other in self._desk.connectors() if other.id != connector.id}
        Form(self, connector, taken, self._save).open()

    def _save(self, connector: Connector, token: str = "", *, test: bool = True) -> None:
        def saved(kept: bool) -> None:
            if not kept:
                words = tr(
                    "令牌不会写入任何文件，只留在内存中；关闭程序后需要重新输入。",
                    "A token is never written to a file. It is held in memory until you close the app.",
                )
                messages.inform(self, tr("系统钥匙串不可用", "No keyring is available"), words)
            if test:
                self._test(connector)
            self.refresh()

        self._desk.shell.jobs.run(lambda _: registry.save(connector, token), saved, owner=self)

    def _test(self, connector: Connector) -> None:
        def work(progress: Progress) -> None:
            from clausegate.law.connectors.client import look_up

            look_up(connector, None, progress)

        def ended(error: Exception | None) -> None:
            self._testing.discard(connector.id)
            self.refresh()
            if error and not (
                isinstance(error, Refusal) and error.cause != "cannot-write"
            ):  # else the card says it
                messages.report(self, error)

        if connector.id not in self._testing:
            self._testing.add(connector.id)
            words = tr(f"正在测试{connector.name}", f"Testing {connector.name}")
            self._desk.shell.jobs.run(work, ended, label=words, failed=ended, owner=self)
            self.refresh()

    def _confirm_removal(self, connector: Connector) -> None:
        def remove() -> None:
            self._desk.shell.jobs.run(
                lambda _: registry.remove(connector), lambda _: self.refresh(), owner=self
            )

        words = tr(
            "将删除它的设置；令牌如无其他连接器使用，也一并删除。",
            "Its settings are deleted, and its token too unless another connector shares it.",
        )
        messages.confirm(self, connector.name, words, tr("移除", "Remove"), remove)


def _state(connector: Connector) -> tuple[str, str]:
    if connector.fault:
        return tr(f"✗ 失败：{connector.fault.zh}", f"✗ Failed: {connector.fault.en}"), "bad"
    if connector.answered:
        when = f"{connector.answered:%Y-%m-%d %H:%M}"
        offers = say(listed([_OFFERS[kind] for kind in connector.offers]))
        return tr(
            f"✓ 可用，{when} 查询成功 · {offers}", f"✓ Available: answered at {when} · {offers}"
        ), "good"
    if connector.state == "unverified":
        return tr("⚪ 未验证：尚无成功的查询", "⚪ Unverified: no look-up has succeeded yet"), "muted"
    return tr("未配置", "Not configured"), "muted"
