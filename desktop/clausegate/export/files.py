"""Writing a set of files: all of them or none, and over nothing unasked."""

import secrets
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase


def write_all(files: Mapping[Path, bytes], *, overwrite: bool, stale: Collection[Path] = ()) -> None:
    """`stale` files belong to an earlier set, and would pass for part of this one: they go with it."""
    existing = [path for path in (*files, *stale) if path.is_symlink() or path.exists()]
    for path in existing:
        if not overwrite:
            raise _exists(path)
        if _held_open(path):
            raise _in_use(path)
    token = secrets.token_hex(4)
    staged = {path: path.with_name(f".{token}-{number}.new") for number, path in enumerate(files)}
    retired = {path: path.with_name(f".{token}-{number}.old") for number, path in enumerate(existing)}
    moved: list[tuple[Path, Path]] = []
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            staged[path].write_bytes(data)
        for source, target in (*retired.items(), *((new, path) for path, new in staged.items())):
            source.replace(target)
            moved.append((source, target))
    except OSError as error:
        for source, target in reversed(moved):
            with suppress(OSError):
                target.replace(source)
        _discard(staged.values())
        raise _unwritable(next(iter(files)).parent, error.strerror or str(error)) from error
    _discard(retired.values())


def _discard(paths: Collection[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()


def _held_open(path: Path) -> bool:
    """Windows refuses to open it. Elsewhere only the owner file of Word, WPS or LibreOffice tells."""
    name = path.name
    owners = (f"~${name}", f"~${name[1:]}", f"~${name[2:]}", f".~{name}", f".~lock.{name}#")
    try:
        path.open("r+b").close()
    except FileNotFoundError:
        return False
    except OSError:
        return True
    return any(path.with_name(owner).exists() for owner in owners)


def _exists(path: Path) -> Refusal:
    return Refusal(
        "exists",
        Phrase(
            f"“{path.name}”已存在，未写出任何文件。请选择覆盖，或换一个文件夹。",
            f"“{path.name}” already exists, so nothing was written. Overwrite it, or choose another folder.",
        ),
    )


def _in_use(path: Path) -> Refusal:
    return Refusal(
        "in-use",
        Phrase(
            f"“{path.name}”正在 Word 等程序中打开，或是只读的。请关闭后再导出，或换一个文件夹。",
            f"“{path.name}” is open in Word or is read-only. Close it, or choose another folder.",
        ),
    )


def _unwritable(folder: Path, why: str) -> Refusal:
    return Refusal(
        "unwritable",
        Phrase(
            f"无法写入“{folder}”（{why}），原有文件未改动。请换一个文件夹。",
            f"Cannot write to “{folder}” ({why}). Nothing there was changed. Choose another folder.",
        ),
    )
