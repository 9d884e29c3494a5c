"""Where the read-only folders are: inside the package once installed, beside it in a checkout."""

from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

T = TypeVar("T")

_PACKAGE = Path(__file__).parent
ROOT = _PACKAGE / "_bundle" if (_PACKAGE / "_bundle").is_dir() else _PACKAGE.parents[1]
DATA = ROOT / "data"
RESOURCES = ROOT / "resources"
SKILLS = ROOT / "skills"


def parse_yaml(text: str | bytes) -> Any:
    """Every scalar stays a string, so that clause 3.10 never becomes 3.1."""
    return yaml.load(text, yaml.CBaseLoader)


def load(path: Traversable, schema: type[T]) -> T:
    """A YAML file, validated against `schema`, which also decides what is a number."""
    try:
        return msgspec.convert(parse_yaml(path.read_bytes()), schema, strict=False)
    except msgspec.ValidationError as error:
        raise msgspec.ValidationError(f"{path.name}: {error}") from None
