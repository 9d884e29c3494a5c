"""Reading the library: one SQLite file for the archive, and one for the statutes the lawyer added."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import Any

from clausegate import bundle
from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase
from clausegate.law.register import from_row
from clausegate.law.statute import Article, Number, Repeal, Statute
from clausegate.store.folders import data_dir

FORMAT = 1
CIRCLES = ("leading", "everyday", "rare")  # a full-text index each, so that most searches read little
PREBUILT = bundle.DATA / "law" / "library.sqlite3"
SCHEMA = f"""
PRAGMA encoding = 'UTF-16le'; -- two bytes a Chinese character instead of three
PRAGMA user_version = {FORMAT};
CREATE TABLE about (current_to, texts, articles);
CREATE TABLE statutes (
    id INTEGER PRIMARY KEY, key, short_key, title, published, effective, status, tier, origin, shape);
CREATE TABLE repeals (key, title, by, published, effective, replaces, article, paragraph);
CREATE TABLE articles (id INTEGER PRIMARY KEY, statute INTEGER, number, insertion, heading, text, subject);
CREATE INDEX statute_key ON statutes (key);
CREATE INDEX statute_short_key ON statutes (short_key);
CREATE INDEX repeal_key ON repeals (key);
CREATE INDEX article_place ON articles (statute, number, insertion);
""" + "".join(
    f"CREATE VIRTUAL TABLE {circle} USING fts5(body, context, topic, content='', tokenize=ascii);"
    for circle in CIRCLES
)


def library_path() -> Path:
    return data_dir() / "law" / "library.sqlite3"


def added_path() -> Path:
    return data_dir() / "law" / "added.sqlite3"


class Shelf:
    """No connection outlives a call, so any thread may read and an update may swap the file."""

    name = "library"

    def __init__(self, path: Path) -> None:
        self.path = path
        self._uri = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
        with self.open() as db:
            if db.execute("PRAGMA user_version").fetchone()[0] != FORMAT:
                raise sqlite3.DatabaseError("another format")
            current_to, self.texts, self.size = db.execute("SELECT * FROM about").fetchone()
        self.current_to = date.fromisoformat(current_to)

    @contextmanager
    def open(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._uri, uri=True)) as db:
                yield db
        except sqlite3.Error as error:
            raise Refusal(
                "damaged-library",
                Phrase(
                    f"法规库 {self.path} 无法读取（{error}）。请更新法规或重新导入。",
                    f"The statute library {self.path} cannot be read ({error}). Update or import it again.",
                ),
            ) from error

    def versions(self, key: str) -> list[Statute]:
        return [from_row(row[3:], Statute) for row in self._ask("SELECT * FROM statutes WHERE key = ?", key)]

    def repeals(self, key: str) -> list[Repeal]:
        return [from_row(row[1:], Repeal) for row in self._ask("SELECT * FROM repeals WHERE key = ?", key)]

    def shortened(self, short_key: str) -> list[str]:
        return [row[0] for row in self._ask("SELECT key FROM statutes WHERE short_key = ?", short_key)]

    def replaced_by(self, title: str) -> list[str]:
        return [row[0] for row in self._ask("SELECT key FROM repeals WHERE by = ? AND article = 0", title)]

    def articles(self, key: str, published: date, number: Number | None = None) -> list[Article]:
        """The articles of one version, or just the one with this number."""
        rows = self._ask(
            "SELECT number, insertion, heading, text, subject FROM articles WHERE statute = "
            "(SELECT id FROM statutes WHERE key = ? AND published = ?)"
            + (" AND number = ? AND insertion = ?" if number else ""),
            key,
            published.isoformat(),
            *(number or ()),
        )
        return [Article(row[:2], *row[2:]) for row in rows]

    def statutes(self) -> list[Statute]:
        return [from_row(row[3:], Statute) for row in self._ask("SELECT * FROM statutes")]

    def _ask(self, query: str, *values: object) -> list[Any]:
        with self.open() as db:
            return db.execute(query, values).fetchall()


def open_shelf(path: Path) -> Shelf | None:
    """None if the file is absent, damaged or of another format."""
    try:
        return Shelf(path) if path.is_file() else None
    except Refusal:
        return None


def archive_shelf() -> Shelf | None:
    """The lawyer's own copy of the archive, unless the installer brought a newer one."""
    copies = filter(None, (open_shelf(library_path()), open_shelf(PREBUILT)))
    return max(copies, key=lambda shelf: shelf.current_to, default=None)


def shelves() -> list[Shelf]:
    return list(filter(None, (archive_shelf(), open_shelf(added_path()))))


def stamp() -> object:
    """Differs after any import."""
    files = (library_path(), PREBUILT, added_path())
    return tuple((file, file.stat().st_ino, file.stat().st_mtime_ns) for file in files if file.is_file())
