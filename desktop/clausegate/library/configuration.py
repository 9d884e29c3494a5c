"""The whole configuration as one file, for a backup or another computer. It holds no key."""

import re
from datetime import datetime
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase
from clausegate.law.lpr import AddedRates
from clausegate.library.overlay import Overlay
from clausegate.library.packs import parse_skill, zipped_pack
from clausegate.store.folders import config_dir, write_atomically
from clausegate.store.profile import StoredProfile
from clausegate.store.settings import Settings

SUFFIX = ".clausegate"

# A model's address is left out on purpose: a file from elsewhere must not decide where contracts are sent.
_SCHEMAS = {
    "profile.json": StoredProfile,
    "library.json": Overlay,
    "settings.json": Settings,
    "lpr.json": AddedRates,
}
_SKILL = re.compile(r"skills/([a-z0-9-]+)/([a-z0-9-]+)/SKILL\.md")
_PACK = re.compile(r"packs/[a-z0-9-]+\.zip")


class Configuration(Struct, frozen=True):
    format: Literal[1]
    files: dict[str, bytes]  # by their path in the config folder


def exported() -> bytes:
    """Files are copied as they are, so a backup keeps even one that cannot be read."""
    return msgspec.json.encode(
        Configuration(1, {name: (config_dir() / name).read_bytes() for name in _present()})
    )


def backups_dir() -> Path:
    return config_dir() / "backups"


def back_up() -> Path:
    path = backups_dir() / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}{SUFFIX}"
    write_atomically(path, exported())
    return path


def read_configuration(path: Path) -> Configuration:
    """Every file in it is read before any is written."""
    try:
        configuration = msgspec.json.decode(path.read_bytes(), type=Configuration)
        for name, content in configuration.files.items():
            if name in _SCHEMAS:
                msgspec.json.decode(content, type=_SCHEMAS[name])
            elif skill := _SKILL.fullmatch(name):
                parse_skill(content, f"{skill[1]}:{skill[2]}")
            elif _PACK.fullmatch(name):
                zipped_pack(content, name)
            else:
                raise ValueError(name)
    except (OSError, ValueError) as error:
        raise Refusal(
            "bad-configuration",
            Phrase(
                f"{path.name} 不是完好的配置文件，或来自更新的版本（{error}）。现有配置未被改动。",
                f"{path.name} is not a sound configuration, or is from a later version ({error}). "
                "Yours is unchanged.",
            ),
        ) from error
    return configuration


def packs_in(configuration: Configuration) -> list[str]:
    """Shown before an import, which brings its own allow-list."""
    packs = (zipped_pack(data, name) for name, data in configuration.files.items() if _PACK.fullmatch(name))
    return [f"{pack.manifest.name} ({pack.manifest.author})" for pack in packs]


def adopt(configuration: Configuration) -> Path:
    """Replaces the configuration, and returns the backup of what it was."""
    backup = back_up()
    for name, content in configuration.files.items():
        write_atomically(config_dir() / name, content)
    for name in set(_present()) - set(configuration.files):
        (config_dir() / name).unlink()
    return backup


def _present() -> list[str]:
    paths = (path for path in sorted(config_dir().rglob("*")) if path.is_file())
    names = (path.relative_to(config_dir()).as_posix() for path in paths)
    return [name for name in names if name in _SCHEMAS or _SKILL.fullmatch(name) or _PACK.fullmatch(name)]
