"""The user's folders, and the one safe way to write a file in them."""

import os
from pathlib import Path
from typing import TypeVar

import msgspec

from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase

T = TypeVar("T")


def config_dir() -> Path:
    return _folder("config")


def data_dir() -> Path:
    return _folder("data")


def _folder(kind: str) -> Path:
    if home := os.environ.get("CLAUSEGATE_HOME"):
        return Path(home) / kind
    from platformdirs import user_config_path, user_data_path

    # Windows and macOS give one folder for both, so each kind has its own inside it.
    return (user_config_path if kind == "config" else user_data_path)("ClauseGate", appauthor=False) / kind


def write_atomically(path: Path, content: bytes) -> None:
    """After a crash the file holds the old content or the new. Only this user can read it."""
    import tempfile

    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            Path(name).replace(path)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(
            "cannot-write",
            Phrase(
                f"无法保存 {path}（{error.strerror}）。请检查磁盘空间和权限后重试。",
                f"Could not save {path} ({error.strerror}). Check disk space and permissions, then retry.",
            ),
        ) from error


def write_json(path: Path, value: object) -> None:
    write_atomically(path, msgspec.json.format(msgspec.json.encode(value)) + b"\n")


def read_json(path: Path, schema: type[T]) -> T | None:
    """None if there is no such file. An unreadable one is reported and left as it is."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=schema)
    except FileNotFoundError:
        return None
    except (OSError, msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refusal(
            "unreadable-settings",
            Phrase(
                f"无法读取 {path}（{error}）。该文件未被改动；请修复它，或将它移走后重新设置。",
                f"Could not read {path} ({error}). It was left as it is: repair it, or move it away.",
            ),
        ) from error
