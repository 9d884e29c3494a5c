import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QFontDatabase

from clausegate.cli import selfcheck
from clausegate.cli.main import main
from clausegate.law import shelf


def test_a_checkout_passes_and_leaves_the_home_alone(home, qapp):
    if not QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese):
        pytest.skip("needs a Chinese font")
    no_keyring = (
        {"PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring"} if sys.platform == "linux" else {}
    )
    command = [sys.executable, "-m", "clausegate", "--self-check"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | no_keyring)
    statuses = {line.split()[1]: line.split()[0] for line in done.stdout.splitlines()[1:-1]}
    assert done.returncode == 0, done.stdout + done.stderr
    assert list(statuses) == list(selfcheck.CHECKS)
    assert {name for name, status in statuses.items() if status != "ok"} <= {"keyring", "statutes"}
    assert not any(home.iterdir())


@pytest.mark.parametrize("index", [None, b"not a database"])
def test_a_build_without_a_sound_index_fails_and_the_rest_is_still_checked(index, monkeypatch, capsys):
    if index:
        shelf.PREBUILT.write_bytes(index)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(
        selfcheck, "CHECKS", {name: selfcheck.CHECKS[name] for name in ("statutes", "calendar")}
    )
    assert main(["--self-check"]) == 1
    _, statutes, calendar, verdict = capsys.readouterr().out.splitlines()
    assert statutes.startswith("FAILED") and "cannot be read" in statutes
    assert calendar.startswith("ok")
    assert verdict.startswith("Failed: statutes.")
