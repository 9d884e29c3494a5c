"""Everything a review may draw on: the packs with the lawyer's changes over them, read when first needed."""

from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from clausegate import bundle
from clausegate.domain.facts import OTHER_CONTRACT, ContractType
from clausegate.domain.phrase import Language
from clausegate.domain.profile import Question
from clausegate.library.overlay import MINE, Overlay, key_of, load_overlay, pack_path, skill_path
from clausegate.library.packs import Pack, Skill, load_pack, parse_skill, zipped_pack
from clausegate.library.schema import Checklist, Vocabulary

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

Types = tuple[ContractType, ...]


class Library:
    """With no argument it is the lawyer's own. Given an overlay, it shows what saving that would do."""

    def __init__(self, overlay: Overlay | None = None) -> None:
        self._overlay = overlay
        self._checklists: dict[tuple[Language, str], Checklist | None] = {}

    @cached_property
    def overlay(self) -> Overlay:
        return self._overlay or load_overlay()

    @cached_property
    def packs(self) -> dict[str, Pack]:
        """By name: `core`, the other bundled ones, then those installed."""
        folders = sorted((m.parent for m in bundle.SKILLS.glob("*/plugin.json")), key=_core_first)
        packs = {pack.manifest.name: pack for pack in map(_bundled_pack, folders)}
        for path in sorted(pack_path("*").parent.glob("*.zip")):
            packs.setdefault(path.stem, zipped_pack(path.read_bytes(), str(path)))
        return packs

    @cached_property
    def installed(self) -> list[Pack]:
        return [pack for pack in self.packs.values() if not pack.bundled]

    @cached_property
    def questions(self) -> dict[str, Question]:
        return {question.id: question for pack in self.packs.values() for question in pack.questions}

    @cached_property
    def types(self) -> dict[str, ContractType]:
        """An added type takes its title words away from "other contracts". A draft is not here."""
        added = [row for pack in self.installed for row in pack.load("types.yaml", Types) or ()]
        added += (own.type for own in self.overlay.types.values() if own.approved)
        types = {row.id: row for row in (*_bundled_types(bundle.DATA / "types.yaml"), *added)}
        taken = [alias for row in added for alias in row.aliases]
        rest = types[OTHER_CONTRACT]
        left = tuple(alias for alias in rest.aliases if not any(word in alias for word in taken))
        return {**types, OTHER_CONTRACT: replace(rest, aliases=left)}

    def checklist_names(self, language: Language) -> list[str]:
        folders = (bundle.DATA, *(pack.folder for pack in self.installed))
        files = (file for folder in folders for file in _children(folder / "checks" / language))
        names = {file.name.removesuffix(".yaml") for file in files if file.name.endswith(".yaml")}
        names.update(change.checklist for change in self.overlay.changes if change.language == language)
        return sorted(names)

    def checklist(self, language: Language, name: str) -> Checklist | None:
        """What runs: nothing that is switched off, and nothing of a draft."""
        own = self.overlay.types.get(name)
        if name in self.overlay.types_off or (own and not own.approved):
            return None
        whole, off = self.whole_checklist(language, name), self.overlay.checks_off
        if whole is None or not off:
            return whole
        return replace(whole, checks=tuple(c for c in whole.checks if key_of(language, c.id) not in off))

    def whole_checklist(self, language: Language, name: str) -> Checklist | None:
        """With the lawyer's changes, and with what they switched off."""
        if (language, name) not in self._checklists:
            found = self.default_checklist(language, name)
            if changes := [c for c in self.overlay.changes if (c.language, c.checklist) == (language, name)]:
                found = found or self._empty_checklist(language, name)
                checks = {check.id: check for check in found.checks}
                checks |= {change.check.id: change.over(checks.get(change.check.id)) for change in changes}
                found = replace(found, checks=tuple(checks.values()))
            self._checklists[language, name] = found
        return self._checklists[language, name]

    def default_checklist(self, language: Language, name: str) -> Checklist | None:
        """As the packs have it. An installed pack adds checks under its own name, and replaces none."""
        found = _bundled_checklist(bundle.DATA / "checks" / language / f"{name}.yaml")
        for pack in self.installed:
            if added := pack.load(f"checks/{language}/{name}.yaml", Checklist):
                owner = pack.manifest.name
                checks = tuple(replace(check, id=f"{owner}:{check.id}") for check in added.checks)
                found = found or replace(added, pack=owner, checks=(), skips=())
                words = added.words | self.vocabulary(language) | found.words
                found = replace(found, checks=found.checks + checks, words=words)
        return found

    def vocabulary(self, language: Language) -> Vocabulary:
        return _bundled_vocabulary(bundle.DATA / "vocabulary" / f"{language}.yaml")

    @cached_property
    def skills(self) -> dict[str, Skill]:
        own = sorted(skill_path(MINE).parent.glob("*/SKILL.md"))
        names = [f"{name}:{skill}" for name, pack in self.packs.items() for skill in pack.skill_names]
        return {name: self.skill(name) for name in (*names, *(f"{MINE}:{p.parent.name}" for p in own))}

    def skill(self, name: str) -> Skill:
        """By its namespaced name, such as `commercial:lease`."""
        pack, _, skill = name.partition(":")
        own = skill_path(name)
        file = own if own.is_file() else self.packs[pack].folder / skill / "SKILL.md"
        return parse_skill(file.read_bytes(), name, file)

    def _empty_checklist(self, language: Language, name: str) -> Checklist:
        own = self.overlay.types.get(name)
        row = own.type if own else self.types.get(name)
        skill = name if skill_path(f"{MINE}:{name}").is_file() else ""
        return Checklist(MINE, row.name.say(language) if row else name, (), skill)


def _core_first(folder: Path) -> tuple[bool, str]:
    return folder.name != "core", folder.name


def _children(folder: "Traversable") -> list["Traversable"]:
    return sorted(folder.iterdir(), key=lambda child: child.name) if folder.is_dir() else []


# The bundle never changes while the app runs, so every Library shares what was parsed.
_bundled_pack = cache(load_pack)


@cache
def _bundled_types(path: Path) -> Types:
    return bundle.load(path, Types)


@cache
def _bundled_checklist(path: Path) -> Checklist | None:
    return bundle.load(path, Checklist) if path.exists() else None


@cache
def _bundled_vocabulary(path: Path) -> Vocabulary:
    return bundle.load(path, Vocabulary)
