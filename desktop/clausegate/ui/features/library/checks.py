"""The checklists: one for each contract type, and those that every contract gets."""

from functools import partial
from pathlib import Path
from typing import cast

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QWidget

from clausegate.documents.refusals import unopened
from clausegate.domain.facts import NOT_A_CONTRACT
from clausegate.domain.phrase import Language
from clausegate.domain.review import SEVERITIES, SEVERITY_NAMES
from clausegate.library import editing, sheets
from clausegate.library.catalog import Library
from clausegate.library.fields import CHOICES
from clausegate.library.overlay import Overlay, key_of
from clausegate.library.schema import Check
from clausegate.ui import messages
from clausegate.ui.features.library.editor import CheckEditor
from clausegate.ui.features.library.parts import (
    file_to_open,
    footer,
    pane,
    relabel,
    save,
    side_by_side,
)
from clausegate.ui.features.library.types import TypeDialog, type_banner
from clausegate.ui.rows import Row, RowList
from clausegate.ui.saving import save_file
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import Elided, Segmented, button, clear, column, line_edit, row
from clausegate.ui.words import language, say, tr


class ChecksTab(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._wanted = shell, ("general", "")
        self._checks: dict[str, Check] = {}
        languages = {"zh": tr("中文合同", "Chinese contracts"), "en": tr("英文合同", "English contracts")}
        self.languages = Segmented(tr("合同语种", "Contract language"), languages, language())
        self.lists, self.rows = RowList(tr("检查清单", "Checklists")), RowList(tr("检查项", "Checks"))
        self.switch = QCheckBox(tr("启用此类型", "Use this type's checks"))
        self._title, self._banner = Elided(kind="title"), column(margins=(16, 0, 16, 0))
        self._search = line_edit(tr("查找检查项", "Find a check"), hint=tr("查找检查项", "Find a check"))
        self._search.setFixedWidth(200)
        self._edit = button(tr("修改…", "Edit…"), self._open, icon="edit")
        self._toggle, self._restore = button("", self._toggle_check), button("", self._restore_check)
        add_type = button(tr("添加合同类型…", "Add a contract type…"), self._add_type, icon="plus")
        head = row(self._title, None, self.switch, self._search, gap=16, margins=(18, 12, 16, 10))
        actions = footer(
            button(tr("添加检查项…", "Add a check…"), partial(self._editor, None), "primary", icon="plus"),
            self._edit,
            self._toggle,
            self._restore,
            None,
            button(tr("导入 CSV…", "Import CSV…"), self._import, "quiet"),
            button(tr("导出 CSV…", "Export CSV…"), self._export, "quiet"),
        )
        left = pane(row(self.languages, margins=12), self.lists, footer(add_type))
        side_by_side(self, left, pane(head, self._banner, self.rows, actions))
        self.setFocusProxy(self.lists)
        self.languages.chosen.connect(self.refresh)
        self.lists.chosen.connect(self._chosen)
        self._search.textChanged.connect(self._fill_checks)
        self.rows.chosen.connect(self._follow)
        self.rows.opened.connect(self._open)
        self.switch.clicked.connect(self._switch_type)
        shell.session.reloaded.connect(self.refresh)
        self.refresh()

    @property
    def _language(self) -> Language:
        return cast(Language, self.languages.value)

    @property
    def _library(self) -> Library:
        return self._shell.session.library

    def show_check(self, contracts: Language, name: str, check_id: str = "") -> None:
        self.languages.select(contracts)
        self._wanted = name, check_id
        self._search.clear()
        self.refresh()

    def refresh(self) -> None:
        self._shell.jobs.run(partial(_list_rows, self._library, self._language), self._fill, owner=self)

    def _fill(self, rows: list[Row]) -> None:
        name, check_id = self._wanted
        self.lists.set_rows(rows)
        self.lists.select(name if any(row.key == name for row in rows) else "general")
        self._chosen()
        if check_id:
            self.rows.select(check_id)
            self._follow()

    def _chosen(self) -> None:
        name, overlay = self.lists.key, self._library.overlay
        self._wanted = name, ""
        self._title.setText(next(row.title for row in self.lists.rows if row.key == name))
        self.switch.setVisible(name in self._library.types)
        self.switch.setChecked(name not in overlay.types_off)
        clear(self._banner)
        if note := type_banner(self._shell, name):
            self._banner.addWidget(note)
        checklist = self._library.whole_checklist(self._language, name)
        self._checks = {check.id: check for check in checklist.checks} if checklist else {}
        self._fill_checks()

    def _fill_checks(self) -> None:
        wanted = self._search.text().strip().casefold()
        shown = (c for c in self._checks.values() if wanted in f"{c.question} {c.title} {c.id}".casefold())
        self.rows.set_rows([self._row(check) for check in shown])
        self._follow()

    def _row(self, check: Check) -> Row:
        overlay = self._library.overlay
        worst = min(check.severities, key=SEVERITIES.index)
        change, off = (
            overlay.change(self._language, check.id),
            key_of(self._language, check.id) in overlay.checks_off,
        )
        whose = "" if not change else tr("已修改", "Changed") if change.base else tr("自建", "Yours")
        aside = filter(None, (tr("已停用", "Off") * off, whose, say(CHOICES["shape"][check.shape])))
        return Row(check.id, check.question, say(SEVERITY_NAMES[worst]), worst, " · ".join(aside), struck=off)

    def _follow(self) -> None:
        overlay, chosen = self._library.overlay, self.rows.key
        change, off = overlay.change(self._language, chosen), self._key in overlay.checks_off
        own = change is not None and change.base is None
        self._edit.setEnabled(bool(chosen))
        self._toggle.setEnabled(bool(chosen))
        self._restore.setEnabled(change is not None)
        relabel(self._toggle, tr("启用", "Switch on") if off else tr("停用", "Switch off"))
        relabel(self._restore, tr("删除", "Delete") if own else tr("恢复默认", "Restore the default"))

    @property
    def _key(self) -> str:
        return key_of(self._language, self.rows.key)

    def _open(self) -> None:
        self._editor(self._checks[self.rows.key])

    def _editor(self, check: Check | None) -> None:
        CheckEditor(self._shell, self._language, self.lists.key, check).open()

    def _add_type(self) -> None:
        TypeDialog(self._shell, self._language, None, partial(self.show_check, self._language)).open()

    def _switch_type(self) -> None:
        overlay = self._library.overlay
        save(self._shell, replace(overlay, types_off=overlay.types_off ^ {self.lists.key}))

    def _toggle_check(self) -> None:
        overlay = self._library.overlay
        save(self._shell, replace(overlay, checks_off=overlay.checks_off ^ {self._key}))

    def _restore_check(self) -> None:
        action, question = self._restore.text(), self._checks[self.rows.key].question
        lost = tr(f"您为“{question}”所写的内容将不再保留。", f"What you wrote for “{question}” will be lost.")
        restore = partial(save, self._shell, self._library.overlay.without_change(self._key))
        messages.confirm(self, action, lost, action, restore)

    def _export(self) -> None:
        sheet = partial(sheets.to_csv, self._library, self._language, self.lists.key, language())
        save_file(self._shell, f"{self._title.text().replace('/', ' ')}.csv", sheet)

    def _import(self) -> None:
        library, contracts, name = self._library, self._language, self.lists.key

        def read(path: Path, _: object) -> tuple[Overlay, int]:
            try:
                content = path.read_bytes()
            except OSError as error:  # Excel locks a sheet that it has open
                raise unopened(error) from error
            checks = sheets.from_csv(library, contracts, name, content)
            overlay = editing.with_checks(library, contracts, name, checks)
            return editing.validated(overlay, contracts, name, checks), len(checks)

        def keep(found: tuple[Overlay, int]) -> None:
            overlay, count = found
            save(self._shell, overlay)
            self._shell.tell(tr(f"新增或修改了{count}个检查项。", f"Checks added or changed: {count}."))

        if path := file_to_open(self, tr("导入 CSV", "Import CSV"), "*.csv *.txt"):
            self._shell.jobs.run(partial(read, path), keep, label=tr("正在导入", "Importing"))


def _list_rows(library: Library, contracts: Language, _: object) -> list[Row]:
    overlay = library.overlay

    def entry(name: str, title: str = "") -> Row:
        found, own = library.whole_checklist(contracts, name), overlay.types.get(name)
        off = name in overlay.types_off
        state = tr("草稿", "Draft") if own and not own.approved else tr("已停用", "Off") * off
        count = str(len(found.checks) if found else 0)
        return Row(name, title or (found.group if found else name), aside=state or count, struck=off)

    types = [row for row in library.types.values() if row.id not in (*overlay.types, NOT_A_CONTRACT)]
    shared = (
        n for n in library.checklist_names(contracts) if n not in library.types and n not in overlay.types
    )
    own = [
        entry(name, say(own.type.name)) for name, own in overlay.types.items() if own.language == contracts
    ]
    return [
        *([Row("", tr("自建类型", "Your types")), *own] if own else []),
        Row("", tr("通用与共用", "General and shared")),
        *map(entry, shared),
        Row("", tr("合同类型", "Contract types")),
        *(entry(row.id, say(row.name)) for row in types),
    ]
