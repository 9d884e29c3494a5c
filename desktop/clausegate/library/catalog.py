"""Everything a review may draw on, read from disk when it is first needed."""

from functools import cached_property

from clausegate import bundle
from clausegate.domain.facts import ContractType
from clausegate.domain.phrase import Language
from clausegate.domain.profile import Question
from clausegate.library.packs import Pack, Skill, load_pack, parse_skill
from clausegate.library.schema import Checklist, Vocabulary


class Library:
    def __init__(self) -> None:
        self._checklists: dict[tuple[Language, str], Checklist | None] = {}
        self._vocabularies: dict[Language, Vocabulary] = {}

    @cached_property
    def packs(self) -> dict[str, Pack]:
        """By name, `core` first."""
        found = (load_pack(manifest.parent) for manifest in sorted(bundle.SKILLS.glob("*/plugin.json")))
        return {pack.manifest.name: pack for pack in sorted(found, key=lambda p: p.manifest.name != "core")}

    @cached_property
    def questions(self) -> dict[str, Question]:
        return {question.id: question for pack in self.packs.values() for question in pack.questions}

    @cached_property
    def types(self) -> dict[str, ContractType]:
        return {row.id: row for row in bundle.load(bundle.DATA / "types.yaml", tuple[ContractType, ...])}

    def checklist_names(self, language: Language) -> list[str]:
        return sorted(path.stem for path in (bundle.DATA / "checks" / language).glob("*.yaml"))

    def checklist(self, language: Language, name: str) -> Checklist | None:
        if (language, name) not in self._checklists:
            path = bundle.DATA / "checks" / language / f"{name}.yaml"
            self._checklists[language, name] = bundle.load(path, Checklist) if path.exists() else None
        return self._checklists[language, name]

    def vocabulary(self, language: Language) -> Vocabulary:
        if language not in self._vocabularies:
            path = bundle.DATA / "vocabulary" / f"{language}.yaml"
            self._vocabularies[language] = bundle.load(path, Vocabulary) if path.exists() else {}
        return self._vocabularies[language]

    def skill(self, name: str) -> Skill:
        """By its namespaced name, such as `commercial:lease`."""
        pack, _, skill = name.partition(":")
        return parse_skill((self.packs[pack].folder / skill / "SKILL.md").read_text(encoding="utf-8"))
