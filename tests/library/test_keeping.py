"""Upgrades, kills, unreadable files, and moving the configuration."""

import os
import shutil
import subprocess
import sys
from datetime import date
from decimal import Decimal
from pathlib import Path

import msgspec
import pytest

from clausegate import bundle
from clausegate.domain.errors import Refusal
from clausegate.domain.profile import Position
from clausegate.law.lpr import added_rates, save_added_rates
from clausegate.library import configuration, editing
from clausegate.library.catalog import Library
from clausegate.library.installing import examine, install
from clausegate.library.overlay import Overlay, load_overlay, save_overlay, save_skill
from clausegate.library.packs import Skill
from clausegate.library.upgrade import upgrade
from clausegate.store.folders import config_dir
from clausegate.store.profile import load_profile, save_answers, save_client
from library.helpers import TREES, check_of, plugin, save_check, zipped
from reviews import profile_for, review_of
from ui.driver import Driver

CHECK = """
  - id: gate-keeper
    question: 是否约定门卫的职责？
    shape: required
    look: [{look}]
    advice: {advice}
"""
QUESTION = """
  - id: keeper-days
    ask: {zh: 门卫交接天数, en: Days for a handover}
    standard: {standard: 1, fallback: 2, never: 3}
    unit: {zh: 日, en: days}
"""


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Installs a copy of the bundle, with one more check and perhaps one more question."""
    root = bundle.ROOT

    def make(version, question="", **check):
        for name in ("data", "skills"):
            monkeypatch.setattr(bundle, name.upper(), shutil.copytree(root / name, tmp_path / version / name))
        (bundle.SKILLS / "core/plugin.json").write_text(f'{{"name": "core", "version": "{version}"}}')
        for path, more in (
            (bundle.DATA / "checks/zh/general.yaml", CHECK.format(**check)),
            (bundle.SKILLS / "core/profile.yaml", question),
        ):
            path.write_bytes(path.read_bytes() + more.encode())

    return make


def configure(tmp_path):
    answers = profile_for(Library(), **{"payment-days": Position(*map(Decimal, (7, 14, 21)))}).answers
    save_answers({key: answer for key, answer in answers.items() if key != "delay-rate"})
    save_client("青禾牧业", {"firmness": "firm"})
    save_overlay(Overlay(authors=("Pear & Quince",), types_off=frozenset({"nda"})))
    save_check(TREES)
    save_skill("commercial:nda", Skill("nda", "Mine", {"kind": "type"}, "Read the term first."))
    save_added_rates({date(2026, 10, 20): Decimal("2.9")})
    install(examine(zipped(tmp_path / "pack.zip", plugin()), Library()), Library())


def state():
    library = Library()
    return (
        load_profile(),
        library.overlay,
        added_rates(),
        library.skill("commercial:nda"),
        list(library.packs),
    )


def test_an_upgrade_keeps_everything_and_asks_exactly_one_question(release, tmp_path, qtbot):
    release("1.0.0", look="门卫", advice="旧意见。")
    configure(tmp_path)
    save_check({"advice": "我的意见。"}, "gate-keeper")
    assert upgrade(Library(), load_profile()) is None
    before = state()

    release("1.1.0", QUESTION, look="门卫, 保安", advice="新意见。")
    window = Driver(qtbot, ["library"], first_run=True)
    assert [question.id for question in window.dialog.form.questions] == ["keeper-days"]
    assert state() == before
    (backup,) = configuration.backups_dir().iterdir()
    assert (
        configuration.read_configuration(backup).files["library.json"]
        == (config_dir() / "library.json").read_bytes()
    )
    assert (check_of("gate-keeper").advice, check_of("gate-keeper").look) == ("我的意见。", ("门卫", "保安"))

    window.click("Save and continue")
    qtbot.waitUntil(lambda: "我的意见。" in window.words() and "新意见。" in window.words())
    window.click("Keep my changes")
    assert load_profile().answers.keys() - before[0].answers.keys() == {"keeper-days"}
    assert (check_of("gate-keeper").advice, check_of("gate-keeper").look) == ("我的意见。", ("门卫", "保安"))
    assert not list(editing.conflicts(Library())) and upgrade(Library(), load_profile()) is None


def test_an_answer_that_no_longer_fits_its_question_is_asked_again(release):
    release("1.0.0", "\n  - {id: keeper-days, ask: {zh: 问, en: Ask}}\n", look="门卫", advice="意见。")
    upgrade(Library(), save_answers({"keeper-days": "a week or so"}))
    release("2.0.0", QUESTION, look="门卫", advice="意见。")
    assert [question.id for question in upgrade(Library(), load_profile()).questions] == ["keeper-days"]


def test_the_configuration_moves_as_one_file_without_the_model(tmp_path, monkeypatch):
    configure(tmp_path)
    (config_dir() / "model.json").write_text("{}")
    before, file = state(), tmp_path / "all.clausegate"
    file.write_bytes(configuration.exported())
    monkeypatch.setenv("CLAUSEGATE_HOME", str(tmp_path / "other"))
    save_answers({"name": "别人"})
    backup = configuration.adopt(configuration.read_configuration(file))
    assert state() == before and not (config_dir() / "model.json").exists()
    configuration.adopt(configuration.read_configuration(backup))
    assert load_profile().name == "别人" and "orchard" not in Library().packs


@pytest.mark.parametrize(
    "files", [{"../outside.json": b"{}"}, {"library.json": b'{"format": 2}'}, {"packs/a.zip": b"PK"}]
)
def test_an_unsound_configuration_is_refused(tmp_path, files):
    (tmp_path / "bad").write_bytes(msgspec.json.encode({"format": 1, "files": files}))
    with pytest.raises(Refusal):
        configuration.read_configuration(tmp_path / "bad")


def test_an_unreadable_overlay_stops_the_review_and_is_kept():
    save_overlay(Overlay())
    (config_dir() / "library.json").write_text("{broken")
    for attempt in (review_of, lambda: save_overlay(Overlay())):
        with pytest.raises(Refusal, match=r"library\.json"):
            attempt()
    assert (config_dir() / "library.json").read_text() == "{broken"


# Forks once for each step of each write, and dies there without unwinding.
KILLER = """
import itertools, os, shutil, sys
from pathlib import Path
from clausegate.library.catalog import Library
from library.helpers import every_kind_of_write

home, scratch = map(Path, sys.argv[1:])
Library().checklist("zh", "general")

def dying(function):
    return lambda *args, **options: os._exit(9) if next(steps) == fatal else function(*args, **options)

for fatal in itertools.count():
    os.environ["CLAUSEGATE_HOME"] = str(shutil.copytree(home, scratch / "killed" / str(fatal)))
    if os.fork() == 0:
        steps = itertools.count()
        os.fdopen, os.fsync, os.replace, os.unlink = map(dying, (os.fdopen, os.fsync, os.replace, os.unlink))
        every_kind_of_write(scratch)
        os._exit(0)
    if (status := os.waitstatus_to_exitcode(os.wait()[1])) != 9:
        sys.exit(status)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_kill_at_any_write_loses_nothing_already_saved(home, tmp_path, monkeypatch):
    configure(tmp_path)
    upgrade(Library(), load_profile())
    profile, overlay, rates, skill, packs = state()
    tests = Path(__file__).parents[1]
    subprocess.run([sys.executable, "-c", KILLER, home, tmp_path], cwd=tests, check=True)
    homes = list((tmp_path / "killed").iterdir())
    assert len(homes) > 40
    for killed in homes:
        monkeypatch.setenv("CLAUSEGATE_HOME", str(killed))
        now = load_profile()
        assert (
            now.answers.items() >= profile.answers.items() and now.clients.items() >= profile.clients.items()
        )
        assert load_overlay().changes[0] == overlay.changes[0] and added_rates().items() >= rates.items()
        assert (
            Library().skill("commercial:nda").body.startswith(skill.body) and list(Library().packs) == packs
        )
        upgrade(Library(), now)
        for backup in configuration.backups_dir().glob("*.clausegate"):
            configuration.read_configuration(backup)
