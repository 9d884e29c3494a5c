"""The packs, and the authors whose packs may be installed."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QFileDialog, QWidget

from clausegate.library.installing import Candidate, examine, install
from clausegate.library.overlay import pack_path
from clausegate.library.packs import Manifest
from clausegate.ui import messages
from clausegate.ui.dialog import Dialog
from clausegate.ui.features.library.parts import (
    file_to_open,
    footer,
    pack_title,
    pane,
    save,
    saved,
    side_by_side,
)
from clausegate.ui.features.library.upgrades import notice_upgrade
from clausegate.ui.rich import Reader, paragraph, section, text
from clausegate.ui.rows import Row, RowList
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import banner, button, shortened
from clausegate.ui.words import tr

_AUTHOR = "author:"


class PacksTab(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.rows, self._reader = RowList(tr("技能包", "Packs")), Reader(tr("技能包详情", "The pack"), 24)
        self._remove = button(tr("移除", "Remove"), self._confirm_removal)
        actions = footer(
            button(tr("从 zip 安装…", "Install from a zip…"), self._from_zip, "primary", icon="plus"),
            button(tr("从文件夹安装…", "Install from a folder…"), self._from_folder, icon="folder"),
            self._remove,
            None,
        )
        side_by_side(self, pane(self.rows), pane(self._reader, actions))
        self.setFocusProxy(self.rows)
        self.rows.chosen.connect(self._show)
        shell.session.reloaded.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        library = self._shell.session.library
        rows = [Row("", tr("技能包", "Packs"))]
        rows += (
            Row(name, pack_title(name), aside=pack.manifest.version) for name, pack in library.packs.items()
        )
        rows += [Row("", tr("信任的作者", "Allowed authors"))] if library.overlay.authors else []
        self.rows.set_rows([*rows, *(Row(_AUTHOR + author, author) for author in library.overlay.authors)])
        self.rows.select(self.rows.key or "core")
        self._show()

    def _show(self) -> None:
        pack = self._shell.session.library.packs.get(self.rows.key)
        self._remove.setEnabled(pack is None or not pack.bundled)
        if pack is None:
            allowed = tr("可以安装这位作者的技能包。", "Packs by this author may be installed.")
            self._reader.display(
                paragraph(text(self.rows.key.removeprefix(_AUTHOR)), kind="title") + text(allowed)
            )
            return
        notes = pack.folder / "CLAUDE.md"
        words = notes.read_bytes()[:20_000].decode(errors="replace") if notes.is_file() else ""
        skills = "\n".join(f"{self.rows.key}:{name}" for name in pack.skill_names)
        self._reader.display(
            _described(pack.manifest)
            + section(tr("技能", "Skills"), paragraph(text(skills)))
            + section("CLAUDE.md", paragraph(text(words, "muted")))
        )

    def _from_zip(self) -> None:
        if path := file_to_open(self, tr("安装技能包", "Install a pack"), "*.zip"):
            self._examine(path)

    def _from_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("安装技能包", "Install a pack")):
            self._examine(Path(name))

    def _examine(self, source: Path) -> None:
        shell, library = self._shell, self._shell.session.library
        shell.jobs.run(
            lambda _: examine(source, library), partial(_offer, shell), label=tr("正在读取", "Reading")
        )

    def _confirm_removal(self) -> None:
        shell, key = self._shell, self.rows.key

        def remove() -> None:
            overlay = shell.session.library.overlay
            authors = tuple(author for author in overlay.authors if _AUTHOR + author != key)
            workflow = "" if overlay.workflow.startswith(f"{key}:") else overlay.workflow
            if not key.startswith(_AUTHOR):
                pack_path(key).unlink()
            save(shell, replace(overlay, authors=authors, workflow=workflow))

        kept = tr("您的回答和修改都会保留。", "Your own answers and edits are kept.")
        messages.confirm(self, key.removeprefix(_AUTHOR), kept, tr("移除", "Remove"), remove)


def _offer(shell: Shell, candidate: Candidate) -> None:
    manifest = candidate.manifest

    def allow() -> None:
        overlay = shell.session.library.overlay
        save(shell, replace(overlay, authors=(*overlay.authors, manifest.author)))
        warning.hide()
        default.setEnabled(True)

    def accept() -> None:
        install(candidate, shell.session.library)
        dialog.accept()
        saved(shell)
        notice_upgrade(shell)

    dialog, reader = (
        Dialog(shell, tr("安装技能包", "Install a pack"), 640),
        Reader(tr("技能包详情", "The pack")),
    )
    present = shell.session.library.packs.get(manifest.name)
    reader.setMinimumHeight(340)
    reader.display(
        _described(manifest)
        + section(
            tr("将替换", "Replaces"), paragraph(text(_described_briefly(present.manifest) if present else ""))
        )
        + section(tr("将安装", "To be installed"), paragraph(text(shortened(", ".join(candidate.kept), 600))))
        + section(
            tr("不安装，也不会运行", "Left out, and never run"),
            paragraph(text(shortened(", ".join(candidate.ignored), 600), "muted")),
        )
    )
    stranger = tr(
        "作者不在您的信任名单中，不能安装。署名是技能包自己写的，请先核实来源。",
        "Refused: the author is not on your allow-list. "
        "A pack names its own author, so check where it came from.",
    )
    trust = button(tr("信任这位作者", "Allow this author"), allow)
    trust.setEnabled(bool(manifest.author))
    warning, allowed = (
        banner(stranger, "warn", trust),
        manifest.author in shell.session.library.overlay.authors,
    )
    dialog.body.addWidget(reader)
    dialog.body.addWidget(warning)
    warning.setVisible(not allowed)
    default = dialog.finish(tr("安装", "Install"), accept)
    default.setEnabled(allowed)
    dialog.open()


def _described_briefly(manifest: Manifest) -> str:
    return f"{manifest.version} · {manifest.author or tr('未署名', 'no author')}"


def _described(manifest: Manifest) -> str:
    origin = manifest.origin or tr("随程序提供，只读", "Comes with the app; read-only")
    return (
        paragraph(text(pack_title(manifest.name)), kind="title")
        + paragraph(text(_described_briefly(manifest)), kind="caption")
        + paragraph(text(manifest.description))
        + section(tr("来源", "Origin"), paragraph(text(origin)))
    )
