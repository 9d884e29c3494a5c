"""How current the library is, with the ways to change it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from clausegate.law.download import saved_address
from clausegate.law.titles import printed
from clausegate.ui.features.statutes.keeper import Keeper
from clausegate.ui.widgets import banner, button, card, clear, column, field, label, line_edit, row
from clausegate.ui.words import tr


class Currency(QWidget):
    """One line on the library's state, with Update and Add."""

    def __init__(self, keeper: Keeper) -> None:
        super().__init__()
        self._keeper = keeper
        self._layout = column()
        self.setLayout(self._layout)
        keeper.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        keeper, held = self._keeper, self._keeper.held
        fetch = (
            tr("更新法规", "Update statutes") if held.current_to else tr("下载法规库", "Download statutes")
        )
        tip = tr(
            "下载公开的法规包，不发送任何合同信息",
            "Fetches a public archive; nothing about your contracts is sent",
        )
        actions = (
            button(fetch, keeper.update, tip=tip),
            button(tr("添加法规文件…", "Add a statute file…"), keeper.choose),
        )
        for action in actions:
            action.setEnabled(keeper.idle())
        clear(self._layout)
        self._layout.addWidget(banner(held.summary(), "warn" if held.stale else "info", *actions))


class Offer(Currency):
    """On the home page from the first run, until there is a library."""

    def refresh(self) -> None:
        super().refresh()
        if self._keeper.held.current_to:
            self.hide()


class LibrarySection(QWidget):
    def __init__(self, keeper: Keeper) -> None:
        super().__init__()
        self._keeper = keeper
        self._added = column()
        name = tr("法规包地址", "Address of the archive")
        self.address = line_edit(name, saved_address())
        self.address.returnPressed.connect(self._update)
        source = field(
            name,
            row(self.address, button(tr("从此地址更新", "Update from here"), self._update)),
            tr(
                "默认为 lawtext/laws（国家法律法规数据库的第三方镜像）。只在您要求时下载。",
                "By default lawtext/laws, a third party's mirror of flk.npc.gov.cn. It is fetched only when "
                "you ask, and an address that works is remembered.",
            ),
        )
        hint = tr(
            "法规包没有的文件，可添加其官方 DOCX、Markdown 或文本文件。更新法规后仍然保留。",
            "Add a text that the archive lacks as official DOCX, Markdown or plain text. Updates keep it.",
        )
        own = field(tr("自行添加的法规", "Statutes that you added"), self._added, hint)
        self.setLayout(column(card(Currency(keeper), source, own, gap=22)))
        keeper.changed.connect(self._list)
        self._list()

    def _update(self) -> None:
        self._keeper.update(self.address.text())

    def _list(self) -> None:
        clear(self._added)
        for statute in self._keeper.held.added:
            title = f"《{printed(statute.title)}》"
            remove = button(tr("移除", "Remove"), partial(self._keeper.remove, statute), "link")
            remove.setAccessibleName(f"{remove.text()} {title}")
            since = tr(f"{statute.published} 版", f"edition of {statute.published}")
            line = row(label(title), label(since, "muted", wrap=False), remove, gap=14)
            line.setStretch(0, 1)
            self._added.addLayout(line)
        if not self._keeper.held.added:
            self._added.addWidget(label(tr("暂无", "None"), "muted"))
