"""The limits of one review, which the window and the opinion both state."""

from collections.abc import Iterator

from clausegate.checks.selection import general_lists
from clausegate.documents.titles import supplements
from clausegate.domain.facts import NOT_A_CONTRACT, OTHER_CONTRACT
from clausegate.domain.phrase import Phrase
from clausegate.domain.review import Intake, Stance
from clausegate.library.catalog import Library
from clausegate.library.overlay import key_of
from clausegate.library.packs import Skill
from clausegate.library.workflows import runs_of, steps_of


def library_notices(
    intake: Intake, library: Library, workflow: Skill, left_out: int, special: bool
) -> Iterator[Phrase]:
    """What the lawyer's own choices did to this review. `special`: the client has positions of its own."""
    title, overlay, language = workflow.title, library.overlay, intake.document.language
    if left_out:
        yield Phrase(
            f"本次按“{title.zh}”进行，不是完整审查：{left_out}个检查项未运行。",
            f"This was “{title.en}”, not a full review: {left_out} checks were not run.",
        )
    for step in (step for step in steps_of(workflow) if not runs_of(library, step)):
        name = library.skills[step].title if step in library.skills else Phrase(step, step)
        yield Phrase(
            f"工作流中的“{name.zh}”须由模型另行运行，不在检查结果之内。",
            f"The workflow's step “{name.en}” needs a model, and is not among the checks.",
        )
    routed = dict.fromkeys((intake.type.id, *(name for _, name in intake.route.annexes)))
    for name in (library.types.get(key, intake.type).name for key in routed if key in overlay.types_off):
        yield Phrase(
            f"“{name.zh}”的专项检查已由律师停用；通用检查和执业立场仍然适用。",
            f"The lawyer has switched off the checks for “{name.en}”. "
            "The general checks and the profile still apply.",
        )
    if overlay.checks_off:
        names = (*general_lists(intake.route), *routed)
        lists = (library.whole_checklist(language, name) for name in names)
        keys = {key_of(language, check.id) for found in lists if found for check in found.checks}
        if count := len(keys & overlay.checks_off):
            yield Phrase(
                f"{count}个检查项已由律师停用，本次未作检查。",
                f"Checks that the lawyer has switched off were not made: {count}.",
            )
    if special:
        yield Phrase("本次采用了为该客户单独设定的立场。", "The positions set for this client were used.")


def notices_for(intake: Intake, stance: Stance | None, library: Library) -> Iterator[Phrase]:
    document, route = intake.document, intake.route
    if route.type == NOT_A_CONTRACT:
        yield Phrase(
            "这份文件看起来不是合同，仅作了通用检查。",
            "This file does not look like a contract; only the general checks were run.",
        )
    elif intake.type.id == OTHER_CONTRACT and library.checklist(document.language, OTHER_CONTRACT):
        yield Phrase(
            "此类合同没有专门的检查清单，仅作了通用检查，并核对了少数强制性规定。",
            "This kind of contract has no checklist of its own; only the general checks were run, "
            "with a few mandatory rules.",
        )
    elif not (
        library.checklist(document.language, intake.type.id) or intake.type.id in library.overlay.types_off
    ):
        yield Phrase(
            "没有启用针对此类合同的检查清单，仅作了通用检查。",
            "No checklist is active for this kind of contract; only the general checks were run.",
        )
    if supplements(document.outline.title):
        yield Phrase(
            "本文件是对另一份合同的补充或变更。主合同未经审查；本文件未作约定的事项只列入检查清单。",
            "This document adds to a contract that was not reviewed. What it omits is only in the checklist.",
        )
    if not route.prc:
        named = route.foreign_law
        yield Phrase(
            f"本合同{f'适用{named}' if named else '未显示适用中国法'}。"
            "未核查当地法律，意见仅基于合同文本和律师立场。",
            f"{f'The governing law is stated as {named}' if named else 'No governing law was found'}. "
            "Local law was not checked: the findings rest on the text and the lawyer's positions.",
        )
    if stance and stance.client.role is None:
        yield Phrase(
            "我方在合同中的角色未确定，取决于角色的检查项留待律师判断。",
            "The client's role is unknown, so checks that depend on it are left to the lawyer.",
        )
    if hidden := len(document.content.hidden):
        yield Phrase(
            f"文件含{hidden}处隐藏文字，未作为合同条款审查，且仍留在修订版中。",
            f"The file holds hidden text ({hidden}). It was not reviewed, and stays in the marked-up copies.",
        )
    if document.outline.bilingual:
        yield Phrase(
            "本合同为双语文本，未核对两种文本是否一致。",
            "The contract is bilingual. The two versions were not compared with each other.",
        )
    yield from document.content.notices
