"""A pack on disk: its manifest, its profile template and its skills."""

from pathlib import Path

import msgspec
from msgspec import Struct

from clausegate import bundle
from clausegate.domain.profile import Question


class Manifest(Struct, frozen=True):
    name: str
    version: str
    description: str = ""
    author: str = ""


class Template(Struct, frozen=True, forbid_unknown_fields=True):
    questions: tuple[Question, ...] = ()


class Pack(Struct, frozen=True):
    manifest: Manifest
    folder: Path
    questions: tuple[Question, ...]


class Skill(Struct, frozen=True):
    """A SKILL.md. `metadata["kind"]` is type, action or workflow."""

    name: str
    description: str
    metadata: dict[str, str] = {}
    body: str = ""


def load_pack(folder: Path) -> Pack:
    manifest = msgspec.json.decode((folder / "plugin.json").read_bytes(), type=Manifest)
    template = folder / "profile.yaml"
    return Pack(manifest, folder, bundle.load(template, Template).questions if template.exists() else ())


def parse_skill(text: str) -> Skill:
    _, front_matter, body = text.split("---", 2)
    return msgspec.convert({**bundle.parse_yaml(front_matter), "body": body.strip()}, Skill)
