"""Building the library. The new file is made beside the old and swapped in whole, so a kill loses nothing."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterable
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec.structs import astuple

from clausegate.domain.errors import Progress, Refusal, no_progress
from clausegate.domain.phrase import Phrase
from clausegate.law import titles
from clausegate.law.archive import read_archive
from clausegate.law.parse import Parsed, parse_single
from clausegate.law.shelf import CIRCLES, SCHEMA, Shelf, added_path, archive_shelf, library_path
from clausegate.law.statute import Statute
from clausegate.law.terms import is_everyday, pairs, subjects
from clausegate.store.folders import read_json, write_json

_ABANDONED_AFTER = 3600


class Added(msgspec.Struct, frozen=True):
    """A statute that the lawyer added, kept so that any later release can index it again."""

    text: str
    format: int = 1


def import_path(path: Path, progress: Progress = no_progress) -> Shelf:
    """Install the archive (a ZIP file or a folder), or add one statute (DOCX, Markdown or text).

    Raises `Refusal` or `Cancelled` with the library unchanged. Make a new `Checker` afterwards.
    """
    if path.is_dir() or path.suffix.lower() == ".zip":
        held = archive_shelf()
        return build(read_archive(path, progress), library_path(), held.texts // 2 if held else 0)
    from clausegate.documents.reader import read_document

    document = read_document(path, progress=progress)
    body = (block for block in document.blocks if block.kind in ("paragraph", "cell"))
    text = "\n".join(f"{block.label} {block.text}".strip() for block in body)
    whole = not document.content.unread and not any(block.ocr for block in document.blocks)
    if not whole or not (parsed := parse_single(text)):
        raise Refusal(
            "not-a-statute",
            Phrase(
                f"{path.name} 中没有完整读到法规的名称、日期和条文（扫描件不予收录）。请使用官方 DOCX 文本。",
                f"{path.name} does not give a statute's title, date and articles in full, or is a scan. "
                "Use the official DOCX.",
            ),
        )
    write_json(_kept_at(parsed.statute), Added(text))
    return _index_added()


def remove_added(statute: Statute) -> None:
    _kept_at(statute).unlink(missing_ok=True)
    if any(_kept_at(statute).parent.glob("*.json")):
        _index_added()
    else:
        added_path().unlink(missing_ok=True)


def _kept_at(statute: Statute) -> Path:
    name = sha256(titles.key(statute.title).encode()).hexdigest()[:16]
    return added_path().with_suffix("") / f"{statute.published}-{name}.json"


def _index_added() -> Shelf:
    files = sorted(added_path().with_suffix("").glob("*.json"))
    kept = filter(None, (read_json(file, Added) for file in files))
    return build(filter(None, (parse_single(added.text) for added in kept)), added_path())


def build(texts: Iterable[Parsed], target: Path, least: int = 0) -> Shelf:
    """Index `texts` at `target`, if there are `least` of them: a fragment must not replace a library."""
    try:
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        for leftover in target.parent.glob(".building-*"):
            if time.time() - leftover.stat().st_mtime > _ABANDONED_AFTER:
                leftover.unlink()
        handle, name = tempfile.mkstemp(dir=target.parent, prefix=".building-")
        os.close(handle)
        try:
            with closing(sqlite3.connect(name)) as db:
                db.executescript("PRAGMA journal_mode = OFF;" + SCHEMA)
                _fill(db, texts, least)
                db.commit()
                db.execute("VACUUM")
            Path(name).replace(target)
        finally:
            Path(name).unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise Refusal(
            "cannot-write",
            Phrase(
                f"无法写入法规库（{error}）。现有法规库未改动，请检查磁盘空间后重试。",
                f"Could not write the library ({error}). It is unchanged: check disk space, then retry.",
            ),
        ) from error
    return Shelf(target)


def _fill(db: sqlite3.Connection, texts: Iterable[Parsed], least: int) -> None:
    count = 0
    for parsed in texts:
        statute = parsed.statute
        key = titles.key(statute.title)
        short = titles.short_key(key) if statute.tier == "interpretation" else ""
        row = (key, short, *msgspec.to_builtins(astuple(statute)))
        held = db.execute("INSERT INTO statutes VALUES (NULL,?,?,?,?,?,?,?,?,?)", row).lastrowid
        for repeal in parsed.repeals:
            row = (titles.key(repeal.title), *msgspec.to_builtins(astuple(repeal)))
            db.execute("INSERT INTO repeals VALUES (?,?,?,?,?,?,?,?)", row)
        about, outer = subjects(statute), "everyday" if is_everyday(statute) else "rare"
        for article in parsed.articles:
            count += 1
            subject = "" if article.number[1] else about.get(article.number[0], "")
            row = (count, held, *article.number, article.heading, article.text, subject)
            db.execute("INSERT INTO articles VALUES (?,?,?,?,?,?,?)", row)
            if statute.status != "amended":
                words = (
                    " ".join(pairs(t)) for t in (article.text, (short or key) + article.heading, subject)
                )
                circle = "leading" if subject else outer
                db.execute(
                    f"INSERT INTO {circle} (rowid, body, context, topic) VALUES (?,?,?,?)", (count, *words)
                )
    if not count or db.execute("SELECT count(*) FROM statutes").fetchone()[0] < least:
        raise Refusal(
            "bad-archive",
            Phrase(
                "其中没有法规，或不足现有法规库的一半。法规库未改动，请选择完整的法规包。",
                "It holds no statutes, or under half of what the library has. The library is unchanged: "
                "choose the whole lawtext/laws archive.",
            ),
        )
    for circle in CIRCLES:
        db.execute(f"INSERT INTO {circle} ({circle}) VALUES ('optimize')")
    db.execute("INSERT INTO about SELECT max(published), count(*), ? FROM statutes", (count,))
