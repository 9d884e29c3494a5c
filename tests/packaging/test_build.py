import shutil
import subprocess
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def build(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return import_module("build")


def test_the_licences_cover_indirect_dependencies_and_hold_the_text_that_qt_needs(build):
    text = build.licences(ROOT)
    for title in ("Python 3.", "PySide6_Essentials ", "numpy ", "pydantic_core ", "rapidocr "):
        assert f"=\n{title}" in text
    assert "=\npytest " not in text
    assert "GNU LESSER GENERAL PUBLIC LICENSE Version 3" in " ".join(text.split())


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs dpkg")
def test_the_deb_is_readable_by_every_user_and_its_launchers_reach_the_program(build, tmp_path):
    folder, tree, deb = tmp_path / "folder", tmp_path / "tree", tmp_path / "test.deb"
    (folder / "_internal").mkdir(parents=True, mode=0o700)
    (folder / "_internal/LICENCES.txt").touch(0o600)
    (folder / "clausegate").touch(0o700)
    build.lay_out_deb(folder, tree, "amd64")
    build.call("dpkg-deb", "--build", tree, deb)
    rows = [row.split() for row in subprocess.check_output(["dpkg-deb", "-c", deb], text=True).splitlines()]
    modes = {row[5].removeprefix("."): row[0] for row in rows}
    assert set(modes.values()) == {"drwxr-xr-x", "-rwxr-xr-x", "-rw-r--r--", "lrwxrwxrwx"}
    program = str((tree / "usr/bin/clausegate").readlink())
    assert modes[program] == "-rwxr-xr-x"
    assert f"Exec={program} %F" in (tree / "usr/share/applications/clausegate.desktop").read_text("utf-8")
