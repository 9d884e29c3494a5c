"""Choices that are remembered between launches."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from clausegate.domain.gates import Mode
from clausegate.domain.phrase import Language
from clausegate.store.folders import config_dir, read_json, write_json


class Settings(Struct, frozen=True):
    format: Literal[1] = 1
    mode: Mode = "strict"
    language: Language | None = None  # None follows the system
    theme: Literal["system", "light", "dark"] = "system"
    export_folder: str = ""


def load_settings() -> Settings:
    return read_json(_path(), Settings) or Settings()


def save_settings(settings: Settings) -> None:
    load_settings()  # refuses, so that an unreadable file is never replaced
    write_json(_path(), settings)


def _path() -> Path:
    return config_dir() / "settings.json"
