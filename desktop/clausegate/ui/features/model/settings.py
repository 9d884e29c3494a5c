"""The settings page: which model, where, and its key."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QLayout, QLineEdit, QWidget

from clausegate.domain.errors import Progress, Refusal
from clausegate.model.endpoint import (
    Endpoint,
    endpoint_at,
    forget_keys,
    key_for,
    load_endpoint,
    providers,
    save_endpoint,
)
from clausegate.model.prompts import GREETING
from clausegate.store import keys
from clausegate.ui import messages
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import (
    button,
    card,
    choice,
    column,
    field,
    label,
    line_edit,
    row,
    set_text,
)
from clausegate.ui.words import say, tr


class ModelSettings(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.status = label()
        try:
            saved = load_endpoint()
            self._say(tr("已保存，本次尚未测试。", "Saved; not tested since launch.") if saved else "")
        except Refusal as refusal:
            saved = None
            self._failed(refusal)
        shown = saved or Endpoint("", "")
        names = {p.url: say(p.name) for p in providers()} | {
            "": tr("其他兼容服务", "Another compatible service")
        }
        current = shown.provider.url if shown.provider.url in names else ""
        self.provider = choice(tr("服务商", "Provider"), names, current if saved else None)
        self.url = line_edit(tr("地址", "Address"), shown.url, "https://")
        self.model = line_edit(tr("模型名称", "Model name"), shown.model)
        self.key = line_edit(
            tr("密钥", "Key"), hint=tr("留空则沿用已保存的", "Leave empty to keep the saved one")
        )
        self.key.setEchoMode(QLineEdit.EchoMode.Password)
        self.proxy = line_edit(tr("代理", "Proxy"), shown.proxy, tr("不使用", "None"))
        self.own = QCheckBox(tr("这是我自己的本地模型，不必遮蔽", "This is my own local model: mask nothing"))
        self.own.setAccessibleName(self.own.text())
        self.own.setChecked(shown.own)
        self._lay_out()
        self.provider.activated.connect(self._preset)
        self.url.textChanged.connect(self._moved)
        for box in (self.url, self.model, self.key, self.proxy):
            box.textEdited.connect(self._edited)
        self.own.clicked.connect(self._edited)

    def _lay_out(self) -> None:
        def named(box: QWidget, hint: str = "") -> QLayout:
            return column(field(box.accessibleName(), box, hint), None)

        about = tr(
            "模型是可选的第二读者。在这里设置不会发送任何合同：每次发送之前，您都会看到内容并确认。",
            "A model is an optional second reader. Nothing from a contract is sent until you approve it.",
        )
        kept = tr(
            "只保存在系统钥匙串中，每个地址一个。", "Kept only in the system keyring, one for each address."
        )
        direct = tr("系统代理不会被使用。", "The system's proxy is never used.")
        actions = row(
            button(tr("保存并测试", "Save and test"), self._save, "primary"),
            button(tr("移除模型和全部密钥", "Remove the model and all keys"), self._remove),
            None,
        )
        form = card(
            named(self.provider),
            row(named(self.url), named(self.model), gap=14),
            row(named(self.key, kept), named(self.proxy, direct), gap=14),
            self.own,
            actions,
            self.status,
            gap=16,
        )
        self.setLayout(column(label(about, "muted"), form, gap=14))

    def _preset(self) -> None:
        chosen = next((p for p in providers() if p.url == self.provider.currentData()), None)
        self.url.setText(chosen.url if chosen else "")
        self.model.setText(chosen.model if chosen else "")
        self.key.clear()
        self._edited()

    def _moved(self) -> None:
        """Trust in one address does not pass to the next."""
        self.own.setChecked(False)

    def _edited(self) -> None:
        self._say(tr("尚未保存。", "Not saved yet."))

    def _save(self) -> None:
        try:
            endpoint = self._typed()
            key = self.key.text().strip() and key_for(endpoint, self.key.text())
            save_endpoint(endpoint)
        except Refusal as refusal:
            self._failed(refusal)
            return

        def stored(safely: bool) -> None:
            if safely:
                self._test(endpoint)
                return
            self._say(tr("密钥未保存。", "The key was not saved."), "warn")
            words = tr(
                "密钥不会写入任何文件。可以只把它留在内存中，关闭程序后需要重新输入。",
                "A key is never written to a file. It can be held in memory until you close the app.",
            )
            title, hold = (
                tr("系统钥匙串不可用", "No keyring is available"),
                tr("仅本次使用", "Hold it for now"),
            )
            messages.confirm(self, title, words, hold, partial(self._hold, endpoint, key))

        self._shell.jobs.run(lambda _: not key or keys.save_secret(endpoint.account, key), stored, owner=self)

    def _typed(self) -> Endpoint:
        return endpoint_at(
            self.url.text(), self.model.text(), own=self.own.isChecked(), proxy=self.proxy.text()
        )

    def _hold(self, endpoint: Endpoint, key: str) -> None:
        keys.hold(endpoint.account, key)
        self._test(endpoint)

    def _test(self, endpoint: Endpoint) -> None:
        def work(progress: Progress) -> None:
            from clausegate.model.adapter import ask

            ask(endpoint, key_for(endpoint), GREETING, progress).result()

        def done(_: None) -> None:
            where = f"{endpoint.model} · {endpoint.url}"
            self._say(tr(f"✓ 可用：{where}", f"✓ Available: {where}"), "good")

        self.key.clear()
        testing = tr("正在测试…", "Testing…")
        self._say(testing)
        self._shell.jobs.run(work, done, label=testing, failed=self._failed, owner=self)

    def _remove(self) -> None:
        save_endpoint(None)
        self._shell.jobs.run(lambda _: forget_keys())
        self.provider.setCurrentIndex(-1)
        self._preset()
        self._say(tr("未设置模型。", "No model is set."))

    def _failed(self, error: Exception) -> None:
        if isinstance(error, Refusal):
            self._say(f"✗ {say(error.message)}", "bad")
        else:
            self._say(tr("尚未测试。", "Not tested."))
            messages.report(self, error)

    def _say(self, words: str, kind: str = "muted") -> None:
        set_text(self.status, words, kind)
