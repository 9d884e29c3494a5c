"""The read-only folders (inside the package once installed, beside it in a checkout), and their YAML."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from clausegate.store.folders import config_dir, data_dir

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

T = TypeVar("T")

_PACKAGE = Path(__file__).parent
ROOT = _PACKAGE / "_bundle" if (_PACKAGE / "_bundle").is_dir() else _PACKAGE.parents[1]
DATA = ROOT / "data"
RESOURCES = ROOT / "resources"
SKILLS = ROOT / "skills"


def parse_yaml(text: str | bytes, origin: "Traversable | None" = None) -> Any:
    """Every scalar stays a string, so that clause 3.10 never becomes 3.1. Bad YAML is a ValueError.

    Text whose `origin` is in the bundle is parsed once and kept as JSON, which loads far faster.
    That starts once the app has been set up, so that a demo leaves nothing behind.
    """
    if not (isinstance(origin, Path) and origin.is_relative_to(ROOT) and config_dir().is_dir()):
        return _parsed(text)
    source = text.encode() if isinstance(text, str) else text
    kept = data_dir() / "cache" / "-".join(origin.relative_to(ROOT).parts)
    with suppress(OSError):
        seal, _, body = kept.read_bytes().partition(b"\n")
        if seal == _seal(source, body):
            return msgspec.json.decode(body)
    value = _parsed(text)
    body = msgspec.json.encode(value)
    with suppress(OSError):
        for folder in (data_dir(), kept.parent):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        kept.write_bytes(_seal(source, body) + b"\n" + body)
    return value


def load(path: "Traversable", schema: type[T]) -> T:
    """A YAML file, validated against `schema`, which also decides what is a number."""
    try:
        return msgspec.convert(parse_yaml(path.read_bytes(), path), schema, strict=False)
    except msgspec.ValidationError as error:
        raise msgspec.ValidationError(f"{path.name}: {error}") from None


def _parsed(text: str | bytes) -> Any:
    import yaml

    try:
        return yaml.load(text, yaml.CBaseLoader)
    except yaml.YAMLError as error:
        raise ValueError(str(error)) from error


def _seal(source: bytes, body: bytes) -> bytes:
    """Covers both, so that a stale copy, a damaged one and a half-written one fail alike."""
    return sha256(source + body).hexdigest().encode()
