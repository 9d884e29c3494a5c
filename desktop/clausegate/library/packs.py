"""A pack: its manifest, its profile template and its skills."""

import io
import re
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec
from msgspec import Struct

from clausegate import bundle
from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase
from clausegate.domain.profile import Question

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

T = TypeVar("T")

NAME = re.compile(r"(?=.{1,64}$)[a-z0-9]+(?:-[a-z0-9]+)*")
_FRONT_MATTER = re.compile(r"\ufeff?---[ \t]*\r?\n(.*?)\n---[ \t]*(?:\r?\n|$)(.*)", re.DOTALL)


class Manifest(Struct, frozen=True):
    name: str
    version: str
    description: str = ""
    author: str = ""
    origin: str = ""  # where an installed pack came from


class Template(Struct, frozen=True, forbid_unknown_fields=True):
    questions: tuple[Question, ...] = ()


class Pack(Struct, frozen=True):
    """An installed pack stays one zip file, and `folder` is its root."""

    manifest: Manifest
    folder: "Traversable"
    questions: tuple[Question, ...]

    @property
    def bundled(self) -> bool:
        return isinstance(self.folder, Path)

    @property
    def skill_names(self) -> list[str]:
        folders = (child for child in self.folder.iterdir() if child.is_dir())
        return sorted(folder.name for folder in folders if (folder / "SKILL.md").is_file())

    def load(self, path: str, schema: type[T]) -> T | None:
        return _load(self.folder / path, schema)


class Skill(Struct, frozen=True):
    """A SKILL.md."""

    name: str
    description: str
    metadata: dict[str, str] = {}
    body: str = ""

    @property
    def kind(self) -> str:
        """type, action or workflow"""
        return self.metadata.get("kind", "action")

    @property
    def invocable(self) -> bool:
        return self.kind != "type" and self.metadata.get("user-invocable", "true").lower() == "true"

    @property
    def title(self) -> Phrase:
        return Phrase(self.metadata.get("title-zh", self.name), self.metadata.get("title-en", self.name))

    @property
    def text(self) -> str:
        import yaml

        front = {"name": self.name, "description": self.description, "metadata": self.metadata}
        return f"---\n{yaml.safe_dump(front, allow_unicode=True, sort_keys=False)}---\n\n{self.body}\n"


def load_pack(folder: "Traversable") -> Pack:
    manifest = msgspec.json.decode((folder / "plugin.json").read_bytes(), type=Manifest)
    return Pack(manifest, folder, (_load(folder / "profile.yaml", Template) or Template()).questions)


def zipped_pack(content: bytes, name: str) -> Pack:
    import zipfile

    try:
        return load_pack(zipfile.Path(zipfile.ZipFile(io.BytesIO(content))))
    except (zipfile.BadZipFile, OSError, ValueError) as error:
        raise unreadable(name, error) from error


def parse_skill(content: bytes, name: str, origin: "Traversable | None" = None) -> Skill:
    """Claude plugins put `user-invocable` beside `metadata`; Agent Skills puts it inside."""
    try:
        if not (parts := _FRONT_MATTER.fullmatch(content.decode())):
            raise ValueError("no front matter")
        front = msgspec.convert(bundle.parse_yaml(parts[1], origin), dict[str, object])
        extra = msgspec.convert(front.get("metadata") or {}, dict[str, object])
        extra = {"user-invocable": front.get("user-invocable"), **extra}
        metadata = {key: value for key, value in extra.items() if isinstance(value, str)}
        fields = {"name": name.partition(":")[2], **front, "metadata": metadata, "body": parts[2].strip()}
        return msgspec.convert(fields, Skill)
    except ValueError as error:
        raise unreadable(f"{name}/SKILL.md", error) from error


def unreadable(name: str, error: Exception) -> Refusal:
    return Refusal(
        "unreadable-pack",
        Phrase(
            f"无法读取 {name}（{error}）。该文件未被改动；请修复或移走它，或向作者索取完好的副本。",
            f"Could not read {name} ({error}). It was left as it is: repair it, move it away, "
            "or ask its author for a sound copy.",
        ),
    )


def _load(file: "Traversable", schema: type[T]) -> T | None:
    if not file.is_file():
        return None
    try:
        return bundle.load(file, schema)
    except ValueError as error:
        raise unreadable(file.name, error) from error
