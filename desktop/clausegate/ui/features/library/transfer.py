"""The settings page for moving the whole configuration, and for going back to a backup."""

from functools import partial

from PySide6.QtWidgets import QWidget

from clausegate.library import configuration
from clausegate.store.settings import load_settings
from clausegate.ui import messages
from clausegate.ui.features.library.parts import file_to_open
from clausegate.ui.features.library.upgrades import show_conflicts
from clausegate.ui.saving import save_file
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import button, card, field, label, row
from clausegate.ui.words import tr


def transfer(shell: Shell) -> QWidget:
    holds = tr(
        "一个文件，包含执业档案、立场（含客户名称）、检查项及其例句、技能、技能包和 LPR。"
        "不含密钥、模型地址和已保存的审查。",
        "One file with your profile, positions (and their clients' names), checks and their examples, "
        "skills, packs and rates. It holds no key, model address or saved review.",
    )
    backups = tr(
        "每次更新和导入之前自动备份。导入备份即可回到当时的配置。",
        "Made before every update and import. Import one to go back.",
    )
    return card(
        label(holds),
        row(
            button(tr("导出配置…", "Export the configuration…"), partial(_export, shell), icon="export"),
            button(tr("导入配置…", "Import a configuration…"), partial(_import, shell), icon="folder"),
            None,
        ),
        field(
            tr("备份保存在", "Backups are kept in"), label(str(configuration.backups_dir()), "muted"), backups
        ),
        gap=18,
    )


def _export(shell: Shell) -> None:
    save_file(shell, f"ClauseGate{configuration.SUFFIX}", configuration.exported)


def _import(shell: Shell) -> None:
    title = tr("导入配置", "Import a configuration")

    def adopted(_: object) -> None:
        shell.session.reload()
        shell.session.settings = load_settings()
        shell.session.settings_changed.emit()
        shell.tell(tr("已导入。原有配置已备份。", "Imported. Your earlier configuration is backed up."))
        show_conflicts(shell)

    def confirm(found: configuration.Configuration) -> None:
        words = tr(
            "它将替换现有的全部配置；现有配置会先备份。",
            "It replaces your whole configuration, which is backed up first.",
        )
        if packs := ", ".join(configuration.packs_in(found)):
            words += tr(
                f"\n\n其中的技能包及其作者将被信任：{packs}",
                f"\n\nThese packs and their authors will be trusted: {packs}",
            )
        adopt = partial(shell.jobs.run, lambda _: configuration.adopt(found), adopted)
        messages.confirm(shell, title, words, tr("替换", "Replace"), adopt)

    if path := file_to_open(shell, title, f"*{configuration.SUFFIX}"):
        shell.jobs.run(lambda _: configuration.read_configuration(path), confirm)
