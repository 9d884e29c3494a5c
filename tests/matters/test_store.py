import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from clausegate import decisions
from clausegate.gates.run import run_gates
from clausegate.matters.keeping import keep
from clausegate.store import database, matters
from refusals import cause_of
from reviews import review_of

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes and limits")


def another(review, trace_id, follows="", **document):
    intake = replace(review.intake, document=replace(review.document, **document))
    return replace(review, intake=intake, trace=replace(review.trace, id=trace_id, follows=follows))


def file(name="main"):
    return database.folder() / database.FILES[name]


def stored(kind):
    with closing(sqlite3.connect(file())) as db:
        return db.execute("SELECT rowid, data FROM parts WHERE kind = ?", (kind,)).fetchall()


@pytest.mark.parametrize("editable", [None, b"original", b"converted"])
def test_a_review_comes_back_as_it_was(review, library, editable):
    review = another(review, "a", original=b"original", editable=editable)
    review = decisions.decide(review, [review.findings[0].id], "dismissed")
    keep(review, library)
    assert matters.load("a") == review


def test_a_decision_does_not_write_the_document_again(review, library):
    keep(review, library)
    document, body = stored("document"), stored("review")
    keep(decisions.decide(review, [review.findings[0].id], "accepted"), library)
    assert stored("document") == document and stored("review") != body


def test_a_round_is_found_by_every_trace_id_that_it_had(review, library):
    keep(another(review, "first"), library)
    keep(another(review, "again"), library, replaces="first")
    assert matters.load("first").trace.id == "again" and len(matters.summaries()) == 1


def test_a_reply_is_a_later_round_of_the_same_matter(review, library):
    for made in (another(review, "a"), another(review, "x"), another(review, "b", "a", name="回稿.txt")):
        keep(made, library)
    assert [(s.id, s.round) for s in matters.rounds("a")] == [("a", 1), ("b", 2)]
    assert matters.load("a").document.name == "合同.txt"
    assert {summary.id for summary, _ in matters.deadlines()} == {"b", "x"}
    assert decisions.carry_over(matters.load("b"), review).trace.follows == "a"


def test_usage_counts_gates_dismissals_and_overrides(library):
    review = review_of(chosen="lease")
    failed = {gate.id for gate in run_gates(replace(review, stance=None)) if not gate.passed}
    keep(replace(review, stance=None), library)
    keep(decisions.decide(review, [f.id for f in review.findings], "dismissed"), library)
    usage = matters.usage()
    assert usage.reviews == 1 and usage.overrides == {("sale", "lease"): 1}
    assert failed <= set(usage.gates) and usage.dismissed == usage.raised != {}


def test_deleting_leaves_no_byte_of_any_round(review, library):
    noise = random.Random(1).randbytes(60_000)
    keep(another(review, "gone", original=noise), library)
    keep(another(review, "gone-too", "gone"), library)
    pieces = [data[at : at + 40] for _, data in stored("document")[:1] for at in range(9000, 50_000, 997)]
    keep(another(review, "kept"), library)
    (database.folder() / "format-1.backup").write_bytes(file().read_bytes())
    assert any(piece in file().read_bytes() for piece in pieces)
    matters.delete("gone-too")
    left = b"".join(path.read_bytes() for path in database.folder().iterdir())
    assert not any(piece in left for piece in (*pieces, b"gone"))
    assert [s.id for s in matters.summaries()] == ["kept"]
    assert cause_of(lambda: matters.load("gone")) == "no-such-review"


@posix
def test_only_this_user_can_read_it(review, library):
    keep(review, library)
    assert all(not path.stat().st_mode & 0o077 for path in (database.folder(), file(), file("spare")))


def within(old, new):
    if isinstance(old, dict):
        return all(within(value, new.get(key)) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


@pytest.mark.parametrize("number", range(1, len(database.MIGRATIONS) + 1))
def test_the_stored_review_of_every_format_still_opens(number):
    database.folder().mkdir(parents=True)
    for name in database.FILES:
        shutil.copyfile(Path(__file__).parent / "stored" / f"format-{number}.sqlite3", file(name))
    (summary,) = matters.summaries()
    review = matters.load(summary.id)
    written = json.loads(zlib.decompress(stored("review")[0][1]))
    del written["intake"]["document"]
    assert within(written, json.loads(msgspec.json.encode(review))), "a renamed field needs a migration"
    assert {f.decision for f in review.findings} == {"open", "accepted", "dismissed"}
    assert review.document.editable.startswith(b"PK") and review.events
    assert next(gate.passed for gate in run_gates(review) if gate.id == "quote")
    assert matters.deadlines() and matters.usage().reviews == 1


def test_a_migration_is_backed_up_first_and_a_failed_one_changes_nothing(review, library, monkeypatch):
    keep(review, library)
    today, add = list(database.MIGRATIONS), lambda db: db.write("ALTER TABLE {db}.traces ADD COLUMN x")
    monkeypatch.setattr(database, "MIGRATIONS", [*today, add, lambda db: db.write("no such statement")])
    cause_of(matters.summaries)
    monkeypatch.setattr(database, "MIGRATIONS", [*today, add])
    assert matters.load(review.trace.id) == review
    with closing(sqlite3.connect(database.folder() / f"format-{len(today)}.backup")) as backup:
        assert backup.execute("SELECT * FROM traces").fetchall() == [(review.trace.id,) * 2]
    monkeypatch.setattr(database, "MIGRATIONS", today)
    before = file().read_bytes()
    assert cause_of(lambda: keep(review, library)) == cause_of(database.repair) == "newer-matters"
    assert file().read_bytes() == before


def saving(script):
    """Saves a large second review in another process, after `script` has run there."""
    return subprocess.run(
        [
            sys.executable,
            "-c",
            f"""
import os
from msgspec.structs import replace
from clausegate.store import matters
old = matters.load("a")
document = replace(old.document, original=os.urandom(6_000_000))
new = replace(old, intake=replace(old.intake, document=document), trace=replace(old.trace, id="b"))
{script}
matters.save(new, (), [], None)
""",
        ],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )


def test_a_kill_in_the_middle_of_a_save_loses_only_that_save(review, library):
    keep(another(review, "a"), library)
    size = file().stat().st_size
    assert saving("matters._tally = lambda *_: os.kill(os.getpid(), 9)").returncode != 0
    assert file().stat().st_size > size, "the kill should have met a half-written file"
    assert [s.id for s in matters.summaries()] == ["a"] and matters.load("a") == another(review, "a")


@posix
def test_a_full_disk_is_named_and_harms_nothing(review, library):
    keep(another(review, "a"), library)
    run = saving("import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000))")
    assert "cannot-save" in run.stderr and "disk is full" in run.stderr
    assert [s.id for s in matters.summaries()] == ["a"] and matters.load("a") == another(review, "a")


def overwrite(path, at, length):
    data = bytearray(path.read_bytes())
    data[at : at + length] = random.Random(at).randbytes(length)
    path.write_bytes(data)


DAMAGE = {
    "header": lambda path: overwrite(path, 0, 100),
    "schema": lambda path: overwrite(path, 3800, 290),
    "pages": lambda path: overwrite(path, 8192, path.stat().st_size - 8192),
    "cut": lambda path: path.write_bytes(path.read_bytes()[:20_000]),
    "emptied": lambda path: path.write_bytes(b""),
    "removed": Path.unlink,
}


@pytest.mark.parametrize("name", database.FILES)
@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_to_either_file_is_reported_and_repaired_in_full(review, library, name, damage):
    reviews = [another(review, key) for key in "abc"]
    for made in reviews:
        keep(made, library)
    DAMAGE[damage](file(name))
    assert cause_of(lambda: keep(another(review, "d"), library)) == "damaged-matters"
    assert database.repair() is None and not database.set_aside()
    assert [matters.load(key) for key in "abc"] == reviews


def test_damage_met_by_a_newer_release_is_repaired_and_then_migrated(review, library, monkeypatch):
    keep(review, library)
    DAMAGE["header"](file())
    rename = lambda db: db.write("UPDATE {db}.traces SET id = 'migrated'")  # noqa: E731
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, rename])
    assert database.repair() is None and matters.load("migrated") == review


def test_damage_to_both_keeps_the_files_and_recovers_the_rest(review, library):
    keep(another(review, "a"), library)
    keep(another(review, "hit", original=random.Random(2).randbytes(400_000)), library)
    keep(another(review, "c"), library)
    for name in database.FILES:
        overwrite(file(name), 200_000, 9000)
    assert cause_of(lambda: matters.load("hit")) == "damaged-matters"
    assert [database.repair()] == database.set_aside()
    assert [matters.load(key) for key in "ac"] == [another(review, key) for key in "ac"]
    assert cause_of(lambda: matters.load("hit")) == "no-such-review"
