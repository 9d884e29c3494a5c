"""Setting one connector up, and approving a command that came with an imported pack."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit, QWidget

from clausegate.domain.errors import Refusal
from clausegate.law.connectors.registry import Connector, bare_token, server_at
from clausegate.ui.dialog import Dialog
from clausegate.ui.widgets import banner, field, frame, label, line_edit, text_edit
from clausegate.ui.words import say, tr


class Form(Dialog):
    """`then` gets the connector and the token, which is empty if the saved one is to stay."""

    def __init__(
        self, parent: QWidget, connector: Connector, taken: set[str], then: Callable[[Connector, str], object]
    ) -> None:
        super().__init__(parent, connector.name or tr("添加连接器", "Add a connector"), 620)
        self._connector, self._taken, self._then = connector, taken | {"register", "library"}, then
        server, own = connector.server, connector.declared is None
        self.name = line_edit(tr("名称", "Name"), connector.name)
        self.name.setMaxLength(40)
        self.where = line_edit(tr("地址或命令", "Address or command"), server.where if connector.id else "")
        self.where.setPlaceholderText("https://…")
        self.where.setReadOnly(bool(not own and server.command))
        self.where.setCursorPosition(0)
        self.token = line_edit(
            tr("令牌", "Token"), hint=tr("留空则沿用已保存的", "Leave empty to keep the saved one")
        )
        self.token.setEchoMode(QLineEdit.EchoMode.Password)
        self.variable = line_edit(
            tr("命令从哪个环境变量读取令牌", "Environment variable in which the command expects it"),
            next(iter(server.env), "") if own else "",
            tr("如不需要则留空", "Empty if it needs none"),
        )
        self._problem = label(kind="bad")
        kept = tr(
            "只保存在系统钥匙串中，同一主机的服务共用一个。测试是一次真实查询，不含合同内容，服务商可能收费。",
            "Kept only in the system keyring, one for each host. The test is one real look-up, with nothing "
            "from any contract; the vendor may charge for it.",
        )
        self._for_command = frame(field(self.variable.accessibleName(), self.variable))
        for box, hint, wanted in (
            (self.name, "", not connector.id),
            (self.where, "", connector.approved),
            (self.token, kept, own or server.url or server.needs_token),
        ):
            if wanted:
                self.body.addLayout(field(box.accessibleName(), box, hint))
        self.body.addWidget(self._for_command)
        self.body.addWidget(self._problem)
        if connector.approved:
            self.finish(tr("保存并测试", "Save and test"), self._save)
        else:
            self._ask_approval()
        self.where.textChanged.connect(self._moved)
        self._moved()
        (self.token if connector.id else self.name).setFocus()

    def _moved(self) -> None:
        typed = self.where.text().strip().lower()
        address = "://" in typed[:8] or any(scheme.startswith(typed) for scheme in ("https://", "http://"))
        self._for_command.setVisible(not address and not self.where.isReadOnly())
        self.fit()

    def _save(self) -> None:
        old, name = self._connector, self.name.text().strip()
        if not name or (not old.id and name in self._taken):
            self._complain(tr("请填写一个未被使用的名称。", "Give it a name that is not in use."))
            return
        try:
            token, server = bare_token(self.token.text()), old.server
            if not self.where.isReadOnly():
                typed = server_at(self.where.text(), self.variable.text())
                server = replace(server, url=typed.url) if typed.url and server.url else typed
        except Refusal as refusal:
            self._complain(say(refusal.message))
            return
        on = old.on and server == old.server  # consent to one address does not pass to the next
        connector = replace(old, id=old.id or f":{name}", name=name, server=server, approved=True, on=on)
        self.accept()
        self._then(connector, token)

    def _ask_approval(self) -> None:
        """The whole command shows, however long, and Enter does not approve it."""
        server = self._connector.server
        warning = tr(
            "这条命令来自导入的技能包。它将以您的身份在本机运行，能读取您的文件并联网。只在信任其作者时批准。",
            "This command came with an imported pack. It will run on this computer as you, able to read your "
            "files and use the network. Approve it only if you trust its author.",
        )
        lines = (server.where, *(f"{key}={value!r}" for key, value in server.env.items()))
        self.command = text_edit(tr("将运行的命令", "The command"), "\n".join(lines), lines=5)
        self.command.setReadOnly(True)
        self.body.insertWidget(0, banner(warning, "warn"))
        self.body.insertLayout(1, field(self.command.accessibleName(), self.command))
        self.finish(tr("批准并运行", "Approve and run"), self._save).setDefault(False)

    def _complain(self, words: str) -> None:
        self._problem.setText(words)
        self.fit()
