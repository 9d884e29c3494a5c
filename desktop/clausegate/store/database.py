"""The SQLite files that hold matters: their format, migration and repair.

There are two alike, written in one transaction, so that damage to either loses nothing.
"""

import shutil
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from threading import Lock
from typing import Any

from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase
from clausegate.store.folders import data_dir

FILES = {"main": "matters.sqlite3", "spare": "spare.sqlite3"}
TABLES = ("parts", "traces")

_NO_ACCESS = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_BUSY")
_lock = Lock()


class Database(sqlite3.Connection):
    def write(self, statement: str, *values: object) -> None:
        """To both files: `{db}` stands before the name of the table."""
        for name in FILES:
            self.execute(statement.format(db=name), values)


def _create(db: Database) -> None:
    db.write("CREATE TABLE {db}.parts (kind TEXT, round TEXT, data BLOB, PRIMARY KEY (kind, round))")
    db.write("CREATE TABLE {db}.traces (id TEXT PRIMARY KEY, round TEXT)")


MIGRATIONS: list[Callable[[Database], None]] = [_create]
"""Step n takes format n to n + 1. Append to this; never change a step that was released."""


def folder() -> Path:
    return data_dir() / "matters"


@contextmanager
def transaction() -> Iterator[Database]:
    """In today's format. All that is written in it is kept, or none."""
    with _lock, _explained(), _opened(folder(), len(MIGRATIONS)) as db:
        yield db


def drop_backups() -> None:
    """They hold matters as they stood before a migration, deleted ones too."""
    with _explained():
        for path in folder().glob("format-*.backup*"):
            path.unlink()


def set_aside() -> list[Path]:
    """Damaged folders that a repair could not read to the end, and so kept."""
    return sorted(data_dir().glob("matters-damaged-*"))


def repair() -> Path | None:
    """Rebuilds from every sound row. If some may be lost, returns where the damaged files are kept."""
    with _lock, _explained():
        folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        sources = [folder() / name for name in FILES.values()]
        version = min(filter(None, map(_format, sources)), default=len(MIGRATIONS))
        if version > len(MIGRATIONS):
            raise _newer()
        fresh = data_dir() / "matters-new"
        shutil.rmtree(fresh, ignore_errors=True)
        try:
            with _opened(fresh, version) as db:
                whole = [_salvage(source, db) for source in sources]
            old = folder().rename(data_dir() / f"matters-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}")
            fresh.rename(folder())
        finally:
            shutil.rmtree(fresh, ignore_errors=True)
        if not any(whole):
            return old
        shutil.rmtree(old)
        return None


@contextmanager
def _opened(place: Path, wanted: int) -> Iterator[Database]:
    place.mkdir(mode=0o700, parents=True, exist_ok=True)
    for name in FILES.values():
        if not (place / name).exists():
            (place / name).touch(0o600)
    with closing(sqlite3.connect(place / FILES["main"], 30, isolation_level=None, factory=Database)) as db:
        db.execute("ATTACH ? AS spare", (str(place / FILES["spare"]),))
        db.execute("PRAGMA secure_delete = ON")
        _migrate(db, place, wanted)
        with db:
            db.execute("BEGIN")
            yield db


def _migrate(db: Database, place: Path, wanted: int) -> None:
    version, spare = (db.execute(f"PRAGMA {name}.user_version").fetchone()[0] for name in FILES)
    if version != spare:
        raise _damaged()
    if version > wanted:
        raise _newer()
    if version == wanted:
        return
    if version:
        backup = place / f"format-{version}.backup"
        backup.touch(0o600)
        with closing(sqlite3.connect(backup)) as copy:
            db.backup(copy)
    else:
        db.write("PRAGMA {db}.auto_vacuum = FULL")
    with db:
        db.execute("BEGIN IMMEDIATE")
        for step in MIGRATIONS[version:wanted]:
            step(db)
        db.write(f"PRAGMA {{db}}.user_version = {wanted}")


def _format(path: Path) -> int:
    """0 if it cannot be read."""
    with closing(sqlite3.connect(path)) as source:
        row = next(_rows(source, "PRAGMA user_version"))
    return max(row[0], 0) if row else 0


def _salvage(path: Path, db: Database) -> bool:
    """Whether the whole file could be read. Each table is read from both ends, up to the damage."""
    whole = True
    with closing(sqlite3.connect(path)) as source:
        for table in TABLES:
            for order in ("ASC", "DESC"):
                for row in _rows(source, f"SELECT * FROM {table} ORDER BY rowid {order}"):
                    if row is None or (table == "parts" and not _sound(row[-1])):
                        whole = False
                    else:
                        marks = ", ".join("?" * len(row))
                        db.write(f"INSERT OR IGNORE INTO {{db}}.{table} VALUES ({marks})", *row)
    return whole


def _rows(source: sqlite3.Connection, query: str) -> Iterator[Any]:
    """Ends with None if it meets damage."""
    try:
        yield from source.execute(query)
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        yield None


def _sound(data: bytes) -> bool:
    try:
        return bool(zlib.decompress(data))
    except (zlib.error, TypeError):
        return False


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, OSError, zlib.error, UnicodeDecodeError) as error:
        if not isinstance(error, OSError) and not getattr(error, "sqlite_errorname", "").startswith(
            _NO_ACCESS
        ):
            raise _damaged() from error
        raise Refusal(
            "cannot-save",
            Phrase(
                f"无法读写 {folder()}（{error}）。此前保存的审查不受影响。"
                "请检查磁盘是否已满以及文件夹的权限，然后重试。",
                f"Could not use {folder()} ({error}). Reviews saved earlier are unharmed. "
                "Check whether the disk is full and the folder can be written, then retry.",
            ),
        ) from error


def _damaged() -> Refusal:
    return Refusal(
        "damaged-matters",
        Phrase(
            "保存审查的数据库已损坏。请选择“工具 › 修复已保存的审查”，从随时同步的副本中恢复。",
            "The database of saved reviews is damaged. Tools › Repair saved reviews restores it "
            "from the copy that is kept beside it.",
        ),
    )


def _newer() -> Refusal:
    return Refusal(
        "newer-matters",
        Phrase(
            "已保存的审查由更新版本的合同把关写入，本版本不会改动它们。请安装最新版本。",
            "A newer ClauseGate saved these reviews. They were left as they are: install that version.",
        ),
    )
