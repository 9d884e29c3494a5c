"""Adding a contract type: a guided form, and a model's draft where there is a model."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Language, Phrase
from clausegate.domain.review import Intake
from clausegate.library import editing, generator, plain
from clausegate.library.overlay import MINE, OwnType, remove_skill, save_skill
from clausegate.ui import messages
from clausegate.ui.dialog import Dialog
from clausegate.ui.features.library.parts import save
from clausegate.ui.flow import choose_files
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import banner, button, field, label, line_edit, row
from clausegate.ui.words import say, tr

_FIELDS = {
    "name": (Phrase("类型名称", "Name"), Phrase("如：仓储合同", "Such as: Warehousing agreement")),
    "aliases": (
        Phrase("标题用词", "Title words"),
        Phrase(
            "标题含任一词即按此类型审查。不填则用名称。",
            "A title with any of these gets this type. The name, if blank.",
        ),
    ),
    "exclusions": (
        Phrase("排除词", "Exclusions"),
        Phrase("可不填。标题含这些词则不是此类型。", "Optional. A title with any of these is not this type."),
    ),
    "buying": (
        Phrase("接受货物或服务的一方叫", "The party that receives is called"),
        Phrase("如：存货人、委托方", "Such as: depositor, customer"),
    ),
    "selling": (
        Phrase("提供的一方叫", "The party that provides is called"),
        Phrase("如：保管人、仓储方", "Such as: warehouse, operator"),
    ),
}


class TypeDialog(Dialog):
    """`then` gets the id of the type. A new one is a draft."""

    def __init__(
        self,
        shell: Shell,
        contracts: Language,
        own: OwnType | None,
        then: Callable[[str], object] | None = None,
    ) -> None:
        title = (
            tr("修改合同类型", "Edit the contract type") if own else tr("添加合同类型", "Add a contract type")
        )
        super().__init__(shell, title, 620)
        self._shell, self._language, self._own, self._then = shell, contracts, own, then
        self.controls = {key: line_edit(say(name)) for key, (name, _) in _FIELDS.items()}
        if own:
            lists = (own.type.aliases, own.type.exclusions, *(role.words for role in own.type.roles))
            for box, text in zip(
                self.controls.values(), (own.type.name.zh, *map(plain.listed, lists)), strict=True
            ):
                box.setText(text)
        *upper, receiver, provider = (
            field(say(n), self.controls[k], say(h)) for k, (n, h) in _FIELDS.items()
        )
        for part in (*upper, row(receiver, provider, gap=16)):
            self.body.addLayout(part)
        self._problem = label(kind="bad")
        self.body.addWidget(self._problem)
        self.finish(
            tr("保存", "Save") if own else tr("下一步：添加检查项", "Next: add its checks"), self._save
        )
        self.controls["name"].setFocus()

    def _save(self) -> None:
        library, own = self._shell.session.library, self._own
        try:
            typed = (box.text() for box in self.controls.values())
            described = editing.described_type(library, own.type.id if own else "", *typed)
        except Refusal as refusal:
            self._problem.setText(say(refusal.message))
            self.controls[refusal.cause].setFocus()
            self.fit()
            return
        own = replace(own, type=described) if own else OwnType(described, self._language)
        save(self._shell, library.overlay.with_type(own))
        self.accept()
        if self._then:
            self._then(described.id)


def type_banner(shell: Shell, name: str) -> QWidget | None:
    """What a type's checks do not show: that it is a draft, or switched off."""
    overlay = shell.session.library.overlay
    if (own := overlay.types.get(name)) is None:
        off = tr(
            "已停用。这类合同仍作通用检查，立场仍然适用，审查结果中会注明。",
            "Switched off. The general checks and your positions still apply, and each review says so.",
        )
        return banner(off, "warn") if name in overlay.types_off else None
    edit = button(tr("修改类型…", "Edit type…"), lambda: TypeDialog(shell, own.language, own).open(), "link")
    delete = button(tr("删除类型", "Delete type"), partial(_delete, shell, own), "link")
    if own.approved:
        titles = plain.listed(own.type.aliases)
        return banner(tr(f"标题用词：{titles}", f"Title words: {titles}"), "info", edit, delete)
    return banner(
        tr("草稿。添加检查项并批准后，才参与审查。", "A draft. Add its checks, then approve it for use."),
        "warn",
        button(tr("由模型按样本起草…", "Draft from a sample…"), partial(_choose_sample, shell, own), "link"),
        edit,
        delete,
        button(tr("验证并批准", "Validate and approve"), partial(_approve, shell, own)),
    )


def _approve(shell: Shell, own: OwnType) -> None:
    overlay = shell.session.library.overlay
    shell.jobs.run(lambda _: editing.approved(overlay, own), partial(save, shell))


def _delete(shell: Shell, own: OwnType) -> None:
    def delete() -> None:
        remove_skill(f"{MINE}:{own.type.id}")
        save(shell, shell.session.library.overlay.without_type(own.type.id))

    lost = tr(
        "它的检查项将一并删除。已保存的审查不受影响。",
        "Its checks go with it. Saved reviews are not affected.",
    )
    messages.confirm(shell, say(own.type.name), lost, tr("删除", "Delete"), delete)


def _choose_sample(shell: Shell, own: OwnType) -> None:
    for path in choose_files(shell)[:1]:
        shell.flow.read(path, partial(_generate, shell, own))


def _generate(shell: Shell, own: OwnType, sample: Intake) -> None:
    from clausegate.ui.features.model.consent import ask_model

    def keep(draft: generator.TypeDraft) -> None:
        library = shell.session.library
        checks, unusable = generator.checks_of(draft, own)
        save_skill(f"{MINE}:{own.type.id}", generator.skill_of(draft, own))
        save(shell, editing.with_checks(library, own.language, own.type.id, checks))
        messages.inform(
            shell,
            tr("草稿已生成", "The draft is ready"),
            tr(
                f"模型起草了{len(checks)}个检查项，另有{unusable}个不完整，已舍弃。请逐项阅读后再批准。",
                f"Checks drafted: {len(checks)}. Dropped as incomplete: {unusable}. Read each one first.",
            ),
        )

    skill = shell.session.library.skill(generator.SKILL)
    text = "\n".join(block.text for block in sample.document.blocks)
    ask_model(shell, say(skill.title), skill, text, generator.TypeDraft, keep, generator.task(own))
