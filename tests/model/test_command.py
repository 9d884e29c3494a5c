"""The command line, and the keyring, in processes of their own."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from clausegate.cli.main import main
from clausegate.library.catalog import Library
from clausegate.model.endpoint import endpoint_at, save_endpoint
from clausegate.store.profile import save_answers
from model import server as mock
from reviews import SALE, profile_for

WATCHED = """
import sys
sockets = []
sys.addaudithook(lambda event, _: event.startswith("socket.") and sockets.append(event))
from clausegate.cli.main import main
main(sys.argv[1:])
sys.exit(str(sockets) if sockets or "anthropic" in sys.modules else 0)
"""
WITH_KEY = """
import sys
from clausegate.cli.main import main
from clausegate.model.endpoint import endpoint_at
from clausegate.store import keys
here, there = endpoint_at(sys.argv[-1], "m"), endpoint_at(sys.argv[-1] + "/other", "m")
assert keys.save_secret(here.account, "sk-in-keyring") and keys.secret(there.account) is None
main(sys.argv[1:])
keys.forget(here.account)
assert keys.secret(here.account) is None
"""


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.delenv("CLAUSEGATE_API_KEY", raising=False)
    save_answers(profile_for(Library()).answers)
    (path := tmp_path / "合同.txt").write_text(SALE, encoding="utf-8")
    return ["review", str(path), "--client", "甲方", "--json"]


def test_a_default_review_opens_no_socket_even_with_a_key_and_a_model_set(command, server, tmp_path):
    save_endpoint(endpoint_at(server.url, "m"))
    words = [sys.executable, "-c", WATCHED, *command, "--mode", "warning", "--out", str(tmp_path / "out")]
    done = subprocess.run(words, capture_output=True, env={**os.environ, "CLAUSEGATE_API_KEY": "sk-test"})
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["outputs"]


def test_a_model_review_reports_its_findings_and_tokens(command, server, monkeypatch, capsys):
    monkeypatch.setenv("CLAUSEGATE_API_KEY", "sk-from-env\n")
    server.respond = lambda text: mock.reading(text, [mock.point("[TERM_1]由门卫浇水")])
    main([*command, "--model", "m-1", "--model-url", server.url, "--mask", "桂花树"])
    printed = json.loads(capsys.readouterr().out)
    (found,) = (finding for finding in printed["findings"] if finding["origin"] == "model")
    assert found["evidence"][0]["quote"] == "桂花树由门卫浇水"
    assert printed["trace"]["tokens"] == {"input": 100, "output": 20}
    assert server.seen[0].headers["authorization"] == "Bearer sk-from-env"


def test_a_fault_blocks_export_and_still_prints_the_offline_findings(command, server, capsys):
    server.respond = lambda text: mock.error(401)
    assert main([*command, "--model", "m-1", "--model-url", server.url]) == 3
    out, err = capsys.readouterr()
    assert json.loads(out)["findings"] and json.loads(out)["checks"][-1]["outcome"] == "not_run"
    assert err.startswith("m-1: ")


def test_a_preview_or_half_an_endpoint_sends_nothing(command, server, capsys):
    assert main([*command, "--model", "m-1", "--model-url", server.url, "--preview"]) == 0
    assert "[NAME_1]" in json.loads(capsys.readouterr().out)["requests"][0]
    assert main([*command, "--model-url", server.url]) == 2 and not server.seen


@pytest.mark.skipif(not shutil.which("gnome-keyring-daemon"), reason="needs gnome-keyring and dbus")
def test_the_key_comes_from_a_real_secret_service_and_is_in_no_file(command, server, home, tmp_path):
    unlock = 'printf pw | gnome-keyring-daemon --unlock --components=secrets >/dev/null; exec "$@"'
    words = [*command, "--mode", "warning", "--out", str(tmp_path), "--model", "m", "--model-url", server.url]
    env = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
    env |= dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "CLAUSEGATE_HOME"), str(home))
    session = ["dbus-run-session", "--", "sh", "-c", unlock, "sh", sys.executable, "-c", WITH_KEY, *words]
    done = subprocess.run(session, capture_output=True, env=env, timeout=120)
    assert done.returncode == 0, done.stderr
    assert server.seen[0].headers["authorization"] == "Bearer sk-in-keyring"
    written = (path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert not any(b"sk-in-keyring" in data for data in (done.stdout, done.stderr, *written))
