import json
import socket
import subprocess
import sys
import zipfile

import pytest

from clausegate.cli.main import main
from clausegate.documents.reader import read_document
from clausegate.samples import sample
from reviews import SALE


@pytest.fixture
def run(capsys):
    def run(*words):
        capsys.readouterr()
        status = main([*map(str, words), "--json"])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.fixture
def lawyer():
    assert main(["setup", "--name", "林律师", "--firm", "青石", "--standard-positions"]) == 0


def test_read_needs_no_profile_and_one_bad_file_does_not_stop_the_rest(run, contract, tmp_path):
    status, (absent, read) = run("read", tmp_path / "absent.docx", contract)
    assert status == 2
    assert absent["error"]["message"]
    assert read["route"]["type"] == "sale"
    assert [party["role"] for party in read["parties"]] == ["buyer", "seller"]


def test_review_is_refused_without_a_profile(run, contract):
    status, (answer,) = run("review", contract, "--client", "甲方")
    assert (status, answer["error"]["cause"]) == (2, "no-profile")


@pytest.mark.parametrize("words", [(), ("--client", "丁方")])
def test_review_is_refused_without_a_stance(run, lawyer, contract, words):
    status, (answer,) = run("review", contract, *words)
    assert (status, answer["error"]["cause"]) == (2, "no-stance")


def test_review_ties_findings_to_blocks_and_law_and_writes_nothing_unasked(
    run, lawyer, contract, monkeypatch
):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("a review opened a connection"))
    status, (answer,) = run("review", contract, "--client", "买方")
    finding = next(finding for finding in answer["findings"] if finding["check"] == "deposit-cap")
    assert (status, answer["release"], answer["outputs"]) == (0, "deliver", {})
    assert finding["evidence"][0]["quote"] in answer["blocks"][finding["evidence"][0]["block"]]["text"]
    assert (finding["basis"][0]["law"], finding["basis"][0]["article"]) == ("中华人民共和国民法典", 586)
    assert list(contract.parent.iterdir()) == [contract]


def test_strict_mode_blocks_where_warning_mode_delivers(run, lawyer, tmp_path):
    path, out = tmp_path / "协议.txt", tmp_path / "out"
    path.write_text("协议书\n甲方：王一\n乙方：李二\n双方就有关事宜达成一致。", encoding="utf-8")
    status, (answer,) = run("review", path, "--client", "甲方", "--out", out)
    assert (status, answer["release"], out.exists()) == (3, "blocked", False)
    status, (answer,) = run("review", path, "--client", "甲方", "--out", out, "--mode", "warning")
    assert (status, answer["release"]) == (0, "warn")
    assert zipfile.is_zipfile(answer["outputs"]["opinion"])


def test_a_second_export_does_not_overwrite_unasked(run, lawyer, tmp_path):
    words = ("review", sample("zh"), "--client", "甲方", "--mode", "warning", "--out", tmp_path)
    assert set(run(*words)[1][0]["outputs"]) == {"opinion", "client", "counterparty"}
    status, (answer,) = run(*words)
    assert (status, answer["error"]["cause"]) == (2, "exists")
    assert run(*words, "--overwrite")[0] == 0


@pytest.mark.parametrize("language", ["zh", "en"])
def test_demo_runs_as_a_program_and_saves_nothing(home, language):
    words = [sys.executable, "-m", "clausegate", "demo", "--language", language, "--json"]
    answer = json.loads(subprocess.run(words, capture_output=True, check=True).stdout)
    assert sum(finding["outcome"] == "risk" for finding in answer["findings"]) >= 5
    assert list(home.iterdir()) == []


def test_an_unreadable_profile_is_reported_and_kept(run, lawyer, contract, home):
    stored = home / "config" / "profile.json"
    stored.write_bytes(stored.read_bytes()[:40])
    broken = stored.read_bytes()
    assert run("review", contract, "--client", "甲方")[1][0]["error"]["cause"] == "unreadable-settings"
    assert main(["setup", "--name", "别人"]) == 2
    assert stored.read_bytes() == broken


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_name_that_is_not_unicode_is_reviewed(run, contract, lawyer, tmp_path):
    odd = contract.rename(tmp_path / "\udcba\udccf.txt")
    status, (answer,) = run("review", odd, "--client", "甲方", "--mode", "warning", "--out", tmp_path / "out")
    assert (status, answer["error"]) == (0, None)
    assert read_document(odd).name == "??.txt"  # which can be saved and spooled
    assert run("compare", odd, odd, "--out", tmp_path / "out")[0] == 0
    assert main(["setup", "--name", "\udcba\udccf"]) == 2


def test_files_of_one_name_do_not_replace_each_others_outputs(run, contract, lawyer, tmp_path):
    (twin := tmp_path / "b" / contract.name).parent.mkdir()
    twin.write_text(SALE.replace("饲料", "木材"), encoding="utf-8")
    options = "--client", "甲方", "--mode", "warning", "--out", tmp_path / "out", "--overwrite"
    status, (first, second) = run("review", contract, twin, *options)
    assert status == 0 and first["outputs"]["opinion"] != second["outputs"]["opinion"]


def test_a_mistyped_command_opens_no_window(capsys):
    with pytest.raises(SystemExit):
        main(["reveiw"])
    assert "none of the commands" in capsys.readouterr().err
