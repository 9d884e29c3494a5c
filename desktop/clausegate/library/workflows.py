"""A workflow names action skills in order. The stance and the gates are not steps: they always run."""

from collections.abc import Sequence

from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase
from clausegate.library.catalog import Library
from clausegate.library.packs import Skill

FULL = "core:review"


def workflow_named(library: Library, name: str = "") -> tuple[str, Skill]:
    """Without a name, the one that the lawyer uses for new reviews."""
    name = name or library.overlay.workflow or FULL
    if name == FULL:
        return name, library.skill(name)
    known = [key for key, skill in library.skills.items() if skill.kind == "workflow"]
    if name not in known:
        raise Refusal(
            "unknown-workflow",
            Phrase(
                f"没有“{name}”这一工作流。请改选：{', '.join(known)}。",
                f"There is no workflow “{name}”. Choose one of: {', '.join(known)}.",
            ),
        )
    return name, library.skills[name]


def steps_of(workflow: Skill) -> list[str]:
    return workflow.metadata.get("steps", "").split()


def runs_of(library: Library, step: str) -> str:
    """Which checks this step runs. "" if it is for a model, or its pack has gone."""
    pack, _, name = step.partition(":")
    known = pack == "core" and name in library.packs[pack].skill_names
    return library.skill(step).metadata.get("runs", "") if known else ""


def new_workflow(library: Library, name: str, title: str, steps: Sequence[str]) -> Skill:
    if not title.strip():
        raise Refusal("bad-workflow", Phrase("请为工作流起一个名称。", "Give the workflow a name."))
    if not any(runs_of(library, step) for step in steps):
        raise Refusal(
            "bad-workflow",
            Phrase(
                "请至少加入一个无需模型的检查步骤。", "Add at least one step that checks without a model."
            ),
        )
    lines = ["Confirm the client and its role.", *(f"Run `{step}`." for step in steps), "Run the gates."]
    numbered = "\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1))
    metadata = {"kind": "workflow", "user-invocable": "true", "steps": " ".join(steps)}
    return Skill(
        name,
        f"{title}: {', '.join(steps)}",
        {**metadata, "title-zh": title, "title-en": title},
        f"# {title}\n\n## Steps\n\n{numbered}\n\nA check that no step runs is reported as not run.",
    )
