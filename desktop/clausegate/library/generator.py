"""What a model may draft for a new type. It fills the lawyer's own form, so it can write no pattern."""

from contextlib import suppress
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict

from clausegate.domain.errors import Refusal
from clausegate.domain.review import Severity
from clausegate.library.form import Form
from clausegate.library.overlay import OwnType
from clausegate.library.packs import Skill
from clausegate.library.schema import Check, Measure

SKILL = "core:new-type"


class CheckDraft(Struct, frozen=True):
    question: str
    shape: Literal["required", "forbidden", "limit", "question"]
    advice: str
    title: str = ""
    severity: Severity = "medium"
    side: Literal["any", "buying", "selling"] = "any"
    look: tuple[str, ...] = ()
    says: tuple[tuple[str, ...], ...] = ()
    unless: tuple[str, ...] = ()
    measure: Measure = "days"
    min: str = ""
    max: str = ""
    wording: str = ""
    basis: tuple[str, ...] = ()
    fire: tuple[str, ...] = ()
    quiet: tuple[str, ...] = ()


class TypeDraft(Struct, frozen=True):
    method: str
    checks: tuple[CheckDraft, ...]


def task(own: OwnType) -> str:
    receiver, provider = (role.name.en for role in own.type.roles)
    return f"The type: {own.type.name.en}. The party that receives: {receiver}. That provides: {provider}."


def checks_of(draft: TypeDraft, own: OwnType) -> tuple[list[Check], int]:
    """The checks that the form accepts, and how many it did not."""
    checks = []
    for drafted in draft.checks:
        with suppress(Refusal):
            typed = {name: _text(value) for name, value in asdict(drafted).items()}
            checks.append(Form(None, own.language, own.type.roles).filled(typed))
    return checks, len(draft.checks) - len(checks)


def skill_of(draft: TypeDraft, own: OwnType) -> Skill:
    name = own.type.name
    metadata = {"kind": "type", "user-invocable": "false", "title-zh": name.zh, "title-en": name.en}
    return Skill(own.type.id, f"{name.en}: {', '.join(own.type.aliases)}", metadata, draft.method.strip())


def _text(value: str | tuple[str | tuple[str, ...], ...]) -> str:
    if isinstance(value, str):
        return value
    return "\n".join(line if isinstance(line, str) else ", ".join(line) for line in value)
