"""Skills and workflows: reading them, rewording a method, and putting steps in order."""

import secrets

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from clausegate.domain.phrase import Phrase
from clausegate.library.catalog import Library
from clausegate.library.overlay import MINE, remove_skill, save_skill, skill_path
from clausegate.library.packs import Skill
from clausegate.library.workflows import FULL, new_workflow, runs_of, steps_of
from clausegate.ui import messages
from clausegate.ui.dialog import Dialog
from clausegate.ui.features.library.parts import footer, pack_title, pane, relabel, save, saved, side_by_side
from clausegate.ui.rich import Reader, paragraph, section, text
from clausegate.ui.rows import Row, RowList
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import button, field, glyph, label, line_edit, row, text_edit
from clausegate.ui.words import say, tr

_KINDS = {
    "workflow": Phrase("工作流", "Workflows"),
    "action": Phrase("动作", "Actions"),
    "type": Phrase("合同类型的方法", "Methods by contract type"),
}
_FIRST = Phrase("读取合同，确认类型与我方", "Read the contract; confirm its type and the client")
_LAST = Phrase("最终关卡", "The final gates")
_KEY = Qt.ItemDataRole.UserRole


class SkillsTab(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.rows, self._reader = RowList(tr("技能", "Skills")), Reader(tr("技能内容", "The skill"), 24)
        self._edit, self._restore = (
            button(tr("修改…", "Edit…"), self._open, icon="edit"),
            button("", self._remove),
        )
        self._use = button(tr("用于今后的审查", "Use for new reviews"), self._make_usual)
        add = button(
            tr("新建工作流…", "New workflow…"), lambda: WorkflowDialog(shell, FULL).open(), icon="plus"
        )
        actions = footer(self._edit, self._use, self._restore, None)
        side_by_side(self, pane(self.rows, footer(add)), pane(self._reader, actions))
        self.setFocusProxy(self.rows)
        self.rows.chosen.connect(self._show)
        shell.session.reloaded.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        library = self._shell.session.library
        self._shell.jobs.run(lambda _: _rows(library), self._fill, owner=self)

    def _fill(self, rows: list[Row]) -> None:
        self.rows.set_rows(rows)
        self.rows.select(self.rows.key or FULL)
        self._show()

    def _show(self) -> None:
        library, name = self._shell.session.library, self.rows.key
        skill = library.skill(name)
        self._edit.setEnabled("runs" not in skill.metadata)
        self._use.setVisible(skill.kind == "workflow")
        self._use.setEnabled(name != (library.overlay.workflow or FULL))
        own = name.startswith(f"{MINE}:")
        relabel(self._restore, tr("删除", "Delete") if own else tr("恢复默认", "Restore the default"))
        self._restore.setEnabled(skill_path(name).is_file())
        titles = (say(library.skills[s].title) if s in library.skills else s for s in steps_of(skill))
        steps = [say(_FIRST), *titles, say(_LAST)] if skill.kind == "workflow" else []
        self._reader.display(
            paragraph(text(say(skill.title)), kind="title")
            + paragraph(text(name), kind="caption")
            + section(tr("步骤", "Steps"), *(paragraph(text(f"{n}. {s}")) for n, s in enumerate(steps, 1)))
            + section(
                tr("供模型阅读的方法（SKILL.md）", "The method that a model reads (SKILL.md)"),
                paragraph(text(skill.description)),
                paragraph(text(skill.body, "muted")),
            )
        )

    def _open(self) -> None:
        name = self.rows.key
        skill = self._shell.session.library.skill(name)
        (
            WorkflowDialog(self._shell, name)
            if skill.kind == "workflow"
            else _method(self._shell, name, skill)
        ).open()

    def _make_usual(self) -> None:
        save(self._shell, replace(self._shell.session.library.overlay, workflow=self.rows.key))

    def _remove(self) -> None:
        name, action, overlay = self.rows.key, self._restore.text(), self._shell.session.library.overlay

        def remove() -> None:
            remove_skill(name)
            save(self._shell, replace(overlay, workflow="") if overlay.workflow == name else overlay)

        messages.confirm(
            self, action, tr("您所写的内容将不再保留。", "What you wrote will be lost."), action, remove
        )


class WorkflowDialog(Dialog):
    """Starts from the workflow `name`. A pack's workflow is saved as a new one."""

    def __init__(self, shell: Shell, name: str) -> None:
        super().__init__(shell, tr("工作流", "Workflow"), 560)
        library, own = shell.session.library, name.startswith(f"{MINE}:")
        self._shell, self._name = shell, name.partition(":")[2] if own else f"workflow-{secrets.token_hex(3)}"
        self.title = line_edit(tr("名称", "Name"), say(library.skill(name).title) if own else "")
        self.steps = QListWidget()
        self.steps.setAccessibleName(tr("步骤", "Steps"))
        self.steps.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.steps.setMinimumHeight(260)
        chosen = [step for step in steps_of(library.skill(name)) if step in library.skills]
        usable = (
            k
            for k, s in library.skills.items()
            if s.kind == "action" and (s.invocable or runs_of(library, k))
        )
        for step in dict.fromkeys((*chosen, *sorted(usable, key=lambda key: not runs_of(library, key)))):
            needs = (
                ""
                if runs_of(library, step)
                else tr("（需要模型，逐条意见运行）", " (by a model, on a finding)")
            )
            item = QListWidgetItem(say(library.skills[step].title) + needs, self.steps)
            item.setData(_KEY, step)
            item.setCheckState(Qt.CheckState.Checked if step in chosen else Qt.CheckState.Unchecked)
        hint = tr(
            "勾选步骤，拖动排序。略去的检查项会列为“未运行”，覆盖关卡不会通过。",
            "Tick the steps and drag them into order. "
            "Checks left out are listed as not run, and fail the coverage gate.",
        )
        first, last = (
            row(glyph("lock", size=14), label(say(s), "muted", wrap=False), None) for s in (_FIRST, _LAST)
        )
        self.body.addLayout(field(tr("名称", "Name"), self.title, hint))
        self.body.addLayout(first)
        self.body.addWidget(self.steps)
        self.body.addLayout(last)
        self.buttons.insertWidget(0, button("", lambda: self._move(-1), icon="up", tip=tr("上移", "Move up")))
        self.buttons.insertWidget(
            1, button("", lambda: self._move(1), icon="down", tip=tr("下移", "Move down"))
        )
        self.finish(tr("保存", "Save"), self._save)
        self.title.setFocus()

    def _move(self, by: int) -> None:
        at = self.steps.currentRow()
        if at >= 0 and 0 <= at + by < self.steps.count():
            self.steps.insertItem(at + by, self.steps.takeItem(at))
            self.steps.setCurrentRow(at + by)

    def _save(self) -> None:
        items = map(self.steps.item, range(self.steps.count()))
        steps = [item.data(_KEY) for item in items if item.checkState() == Qt.CheckState.Checked]
        workflow = new_workflow(self._shell.session.library, self._name, self.title.text().strip(), steps)
        save_skill(f"{MINE}:{self._name}", workflow)
        self.accept()
        saved(self._shell)


def _method(shell: Shell, name: str, skill: Skill) -> Dialog:
    def keep() -> None:
        save_skill(name, replace(skill, body=body.toPlainText().strip()))
        dialog.accept()
        saved(shell)

    dialog = Dialog(shell, say(skill.title), 820)
    body = text_edit(tr("方法", "Method"), skill.body, lines=22)
    hint = tr(
        "这段方法供模型阅读。不用模型时，审查由检查项决定。",
        "A model reads this method. Without one, the checks alone decide a review.",
    )
    dialog.body.addLayout(field(tr("方法", "Method"), body, hint))
    dialog.finish(tr("保存", "Save"), keep)
    return dialog


def _rows(library: Library) -> list[Row]:
    rows, usual = [], library.overlay.workflow or FULL
    for kind, heading in _KINDS.items():
        rows.append(Row("", say(heading)))
        for name, skill in library.skills.items():
            if skill.kind == kind:
                routed = kind == "type" and library.types.get(skill.name)
                aside = (
                    tr("自定", "Yours") if skill_path(name).is_file() else pack_title(name.partition(":")[0])
                )
                title = say(routed.name if routed else skill.title)
                rows.append(Row(name, title, aside=tr("使用中", "In use") if name == usual else aside))
    return rows
