import json
import subprocess
import sys
from datetime import date

import pytest

import docx
from clausegate.cli.main import main
from clausegate.domain.errors import Cancelled, Refusal
from clausegate.law import shelf
from clausegate.law.archive import read_archive
from clausegate.law.checker import Checker
from clausegate.law.download import DEFAULT_ADDRESS, saved_address, update
from clausegate.law.importer import build, import_path, remove_added
from law.archives import DEPOSIT, PAGES, SINGLE, archive, page, serving

NEWER = [*PAGES, page("灯笼条例", "2024-01-01", ["灯笼应当防火。"], group="行政法规")]


def text_of(citation):
    return Checker().check(citation)[0].text


def test_a_kill_midway_leaves_the_old_library_working(library, tmp_path):
    script = (
        "import sys, time, pathlib; from clausegate.law.importer import import_path\n"
        "import_path(pathlib.Path(sys.argv[1]), lambda n, _: n == 3 and (print(flush=True), time.sleep(60)))"
    )
    newer = archive(tmp_path / "new.zip", NEWER)
    with subprocess.Popen([sys.executable, "-c", script, newer], stdout=subprocess.PIPE) as importing:
        assert importing.stdout.readline()
        importing.kill()
    assert (text_of("《风筝法》第2条"), text_of("《灯笼条例》第1条")) == (DEPOSIT, "")
    assert import_path(newer).current_to == date(2024, 1, 1)


def test_cancelling_leaves_nothing_behind(library, tmp_path):
    def stop(done, total):
        if done == 3:
            raise Cancelled

    with pytest.raises(Cancelled):
        import_path(archive(tmp_path / "new.zip", NEWER), stop)
    assert list(library.path.parent.iterdir()) == [library.path]
    assert shelf.archive_shelf().texts == len(PAGES)


@pytest.mark.parametrize("pages", [[], PAGES[:1], [*PAGES, page("坏条例", "not a date", ["无。"])]])
def test_an_empty_partial_or_damaged_archive_changes_nothing(library, tmp_path, pages):
    with pytest.raises(Refusal, match="bad-archive"):
        import_path(archive(tmp_path / "bad.zip", pages))
    assert text_of("《风筝法》第2条") == DEPOSIT


@pytest.mark.parametrize("kind", ["docx", "md", "utf-8-sig", "gb18030", "utf-16"])
def test_an_added_statute_survives_updates_until_it_is_removed(library, tmp_path, kind):
    path = tmp_path / f"单行.{kind if kind in ('docx', 'md') else 'TXT'}"
    if kind == "docx":
        document = docx.Document()
        for line in SINGLE.splitlines():
            document.add_paragraph(line)
        document.sections[0].footer.paragraphs[0].text = "－1－"
        document.save(path)
    elif kind == "md":
        path.write_text("# " + SINGLE.replace("第二条", "**第二条**"), encoding="utf-8")
    else:
        path.write_text(SINGLE.replace("\n", "\n\n"), encoding=kind, newline="\r\n")
    [statute] = import_path(path).statutes()
    import_path(archive(tmp_path / "new.zip", NEWER))
    assert text_of("《云朵收集暂行规定》第2条") == "每人每日收集云朵不得超过三瓶。"
    assert statute.effective == date(2024, 5, 1)
    remove_added(statute)
    assert Checker().check("《云朵收集暂行规定》第2条")[0].status == "unknown-law"


def test_a_contract_is_not_taken_for_a_statute(tmp_path):
    path = tmp_path / "合同.txt"
    path.write_text("风筝买卖合同\n2024年3月1日\n第一条 甲方购买风筝一只。", encoding="utf-8")
    with pytest.raises(Refusal, match="not-a-statute"):
        import_path(path)


def test_the_prebuilt_index_serves_until_the_lawyer_has_a_sound_newer_one(tmp_path):
    build(read_archive(archive(tmp_path / "laws.zip")), shelf.PREBUILT)
    assert text_of("《风筝法》第2条") == DEPOSIT
    own = import_path(archive(tmp_path / "new.zip", NEWER))
    assert shelf.archive_shelf().path == own.path != shelf.PREBUILT
    own.path.write_bytes(b"damaged")
    assert shelf.archive_shelf().path == shelf.PREBUILT


def test_update_reports_progress_and_remembers_an_address_that_worked(tmp_path):
    content, steps = archive(tmp_path / "laws.zip").read_bytes(), []
    with serving(content) as address:
        update(address, lambda *step: steps.append(step))
        assert update().texts == len(PAGES)
    assert (len(content), len(content)) in steps
    assert saved_address() == address


@pytest.mark.parametrize("reply", [(b"", 404), (b"<html>Sign in</html>",), (b"PK\x03\x04", 200, 999)])
def test_a_failed_download_changes_nothing(library, reply):
    with serving(*reply) as address, pytest.raises(Refusal, match="unchanged"):
        update(address)
    assert (text_of("《风筝法》第2条"), saved_address()) == (DEPOSIT, DEFAULT_ADDRESS)


def test_an_address_must_be_https(tmp_path):
    with pytest.raises(Refusal, match="https://"):
        update(archive(tmp_path / "laws.zip").as_uri())


def test_the_command_line_imports_searches_and_cites(tmp_path, capsys):
    def run(*words, status=0):
        assert main(["law", *words, "--json"]) == status
        return json.loads(capsys.readouterr().out)

    assert run("search", "押金", status=2)["error"]["cause"] == "no-library"
    assert run("import", str(archive(tmp_path / "laws.zip")))["libraries"][0]["texts"] == len(PAGES)
    assert run("search", "押金 退还")["hits"][0]["article"] == 2
    assert (
        run("cite", "《气球条例》第1条", "--date", "2022-06-01")["citations"][0]["status"] == "not-in-force"
    )
