"""The lawyer's changes to the library. They lie over the packs, which are never written."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from clausegate.domain.facts import ContractType
from clausegate.domain.phrase import Language
from clausegate.library.packs import NAME, Skill
from clausegate.library.schema import Check
from clausegate.store.folders import config_dir, read_json, write_atomically, write_json

MINE = "mine"  # the namespace of the lawyer's own types, checks and skills


class Change(Struct, frozen=True):
    """A check as the lawyer saved it. `base` is the pack's check at that time; their own have none."""

    language: Language
    checklist: str
    check: Check
    base: Check | None = None

    @property
    def key(self) -> str:
        return key_of(self.language, self.check.id)

    def over(self, default: Check | None) -> Check:
        """The fields that the lawyer changed, on today's default: a pack's other corrections still arrive."""
        if default is None or self.base is None:
            return self.check
        base = asdict(self.base)
        return replace(default, **{name: v for name, v in asdict(self.check).items() if v != base[name]})


class OwnType(Struct, frozen=True):
    type: ContractType
    language: Language
    approved: bool = False

    def __post_init__(self) -> None:
        if not NAME.fullmatch(self.type.id):  # it names a folder
            raise ValueError(f"not a type id: {self.type.id}")


class Overlay(Struct, frozen=True):
    format: Literal[1] = 1
    changes: tuple[Change, ...] = ()
    types: dict[str, OwnType] = {}
    types_off: frozenset[str] = frozenset()
    checks_off: frozenset[str] = frozenset()  # by `key_of`
    workflow: str = ""  # for new reviews; "" is the full review
    authors: tuple[str, ...] = ()  # whose packs may be installed

    def change(self, language: Language, check_id: str) -> Change | None:
        return next((change for change in self.changes if change.key == key_of(language, check_id)), None)

    def with_changes(self, changes: Iterable[Change]) -> "Overlay":
        """A check that is put back as it was is no longer a change."""
        merged = {change.key: change for change in (*self.changes, *changes)}
        return replace(self, changes=tuple(c for c in merged.values() if c.check != c.base))

    def without_change(self, key: str) -> "Overlay":
        changes = tuple(change for change in self.changes if change.key != key)
        return replace(self, changes=changes, checks_off=self.checks_off - {key})

    def with_type(self, own: OwnType) -> "Overlay":
        return replace(self, types={**self.types, own.type.id: own})

    def without_type(self, name: str) -> "Overlay":
        return replace(
            self,
            types={key: own for key, own in self.types.items() if key != name},
            changes=tuple(change for change in self.changes if change.checklist != name),
        )


def key_of(language: Language, check_id: str) -> str:
    return f"{language}/{check_id}"


def load_overlay() -> Overlay:
    return read_json(_path(), Overlay) or Overlay()


def save_overlay(overlay: Overlay) -> None:
    load_overlay()  # refuses, so that an unreadable file is never replaced
    write_json(_path(), overlay)


def skill_path(name: str) -> Path:
    """Where the lawyer's version of `pack:skill` is, or would be."""
    return config_dir().joinpath("skills", *name.split(":"), "SKILL.md")


def save_skill(name: str, skill: Skill) -> None:
    write_atomically(skill_path(name), skill.text.encode())


def remove_skill(name: str) -> None:
    """A pack's skill goes back to its default; the lawyer's own is deleted."""
    skill_path(name).unlink(missing_ok=True)


def pack_path(name: str) -> Path:
    return config_dir() / "packs" / f"{name}.zip"


def _path() -> Path:
    return config_dir() / "library.json"
