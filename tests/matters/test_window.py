import subprocess
import sys
import zipfile

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QFileDialog

from clausegate import decisions
from clausegate.matters.keeping import keep
from clausegate.store import database, matters
from clausegate.ui.features.dates.views import DatesTab
from clausegate.ui.features.matters.recent import Recent
from clausegate.ui.instance import Instance
from reviews import SALE
from ui.driver import Driver

CLIENT = "临沂青禾牧业有限公司"


@pytest.fixture
def window(qtbot):
    return Driver(qtbot, ["matters", "queue", "dates"])


@pytest.fixture
def saved_as(tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out"), ""))
    return tmp_path / "out"


def written(path, text=SALE):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def saved_list(window):
    window.shell.show_page("home")
    window.settle()
    return window.shell.findChild(Recent)


def opened(window, review):
    window.session.open_review(review)
    window.settle()


def test_work_is_saved_as_it_goes_and_reopens_without_the_original(window, qtbot, tmp_path):
    contract = written(tmp_path / "饲料.txt")
    window.review(contract)
    window.press("Ctrl+Return", "Ctrl+D")
    left, gates = window.session.review, window.session.gates
    assert not window.session.unsaved
    contract.unlink()
    later = Driver(qtbot, ["matters"])
    recent = saved_list(later)
    recent.search.setText("别家")
    assert not recent.list.rows
    recent.search.setText("青禾 ＴＸＴ")
    recent.list.setFocus()
    later.press("Return")
    assert (later.session.review, later.session.gates) == (left, gates)


def test_the_same_file_dropped_again_offers_its_review(window, tmp_path):
    review = window.review(written(tmp_path / "a.txt"))
    window.drop(written(tmp_path / "renamed.txt"))
    window.click("Open the saved review")
    assert window.session.review == review and len(matters.summaries()) == 1


def test_closing_at_once_loses_no_step(window, review):
    window.session.open_review(review)
    for finding in review.findings:
        window.session.apply(decisions.decide(window.session.review, [finding.id], "accepted"), "step")
    assert window.shell.close()
    assert {finding.decision for finding in matters.load(review.trace.id).findings} == {"accepted"}


def test_reviewing_again_shows_what_differs_and_keeps_decisions(window, review):
    new, changed, kept, *_ = review.findings
    dropped = replace(kept, id="retired", title="旧的检查")
    old = (
        replace(changed, wording="旧的说法", decision="accepted"),
        replace(kept, decision="dismissed"),
        dropped,
    )
    opened(window, replace(review, findings=(*old, *review.findings[3:])))
    window.press("F5")
    assert all(words in window.words() for words in (new.title, "旧的说法", "旧的检查", "Decisions kept: 1"))
    assert len(matters.summaries()) == 1 and matters.load(review.trace.id) == window.session.review


def test_deleting_the_open_matter_closes_it_and_it_stays_deleted(window, review):
    opened(window, review)
    opened(window, replace(review, trace=replace(review.trace, id="reply", follows=review.trace.id)))
    assert [row.title.split(" · ")[-1] for row in saved_list(window).list.rows] == ["Round 2", "合同.txt"]
    window.click("Delete the matter")
    window.click("Delete")
    window.shell.close()
    assert window.session.review is None and matters.summaries() == []


def test_a_damaged_database_is_reported_and_repair_saves_the_open_review(window, review, library):
    keep(replace(review, trace=replace(review.trace, id="earlier")), library)
    (database.folder() / "matters.sqlite3").write_bytes(b"not a database" * 500)
    opened(window, review)
    assert "not saved" in window.words() and window.session.unsaved
    window.click("OK")
    saved_list(window)
    window.click("Repair")
    assert "Every review was recovered" in window.words()
    assert len(matters.summaries()) == 2 and not window.session.unsaved


def test_a_second_launch_hands_over_its_files_and_ends(qtbot, tmp_path):
    first, received = Instance(), []
    assert not first.hand_over([])
    first.listen(received.extend)
    with subprocess.Popen([sys.executable, "-m", "clausegate", "甲 乙.txt"], cwd=tmp_path) as second:
        try:
            qtbot.waitUntil(lambda: second.poll() is not None, timeout=60_000)
        finally:
            second.kill()
    assert second.returncode == 0 and received == [tmp_path / "甲 乙.txt"]


def test_a_window_that_does_not_answer_does_not_stop_a_launch(qtbot, home):
    first = Instance()
    assert not first.hand_over([]) and not Instance().hand_over([home], patience=0.1)
    assert not list(home.glob("data/inbox/*"))


def test_a_folder_is_confirmed_in_one_step_and_a_bad_file_stops_nothing(window, tmp_path, saved_as):
    folder = tmp_path / "合同"
    written(folder / "=1+1.txt")
    written(folder / "b.txt", SALE.replace("德州丰垣", "聊城禾穗"))
    selling = SALE.replace(CLIENT, "济南远山牧场").replace("德州丰垣饲料有限公司", CLIENT)
    written(folder / "旧" / "c.txt", selling)
    written(folder / "d.txt", SALE.replace(CLIENT, "青岛海川牧业有限公司").replace("德州丰垣", "烟台北辰"))
    written(folder / "~$b.docx", "lock")
    (folder / "a.docx").write_bytes(b"PK\x03\x04broken")
    window.drop(folder)
    page = window.shell.page("queue")
    assert "0 of 5" in window.words() and page.names.currentIndex() == -1 and not matters.summaries()
    page.names.setCurrentIndex(page.names.findData(CLIENT))
    window.click("Confirm and review")
    sides = {s.name: matters.load(s.id).stance.client.label for s in matters.summaries()}
    assert sides == {"=1+1.txt": "甲方", "b.txt": "甲方", "c.txt": "乙方"}
    page.view.setCurrentIndex(page.table.index(3, 0))
    window.settle()
    window.click("乙方")
    assert "4 of 5" in window.words()
    window.click("Export the summary")
    with zipfile.ZipFile(saved_as.with_suffix(".xlsx")) as book:
        cells, words = book.read("xl/worksheets/sheet1.xml"), book.read("xl/sharedStrings.xml").decode()
    assert b"<f>" not in cells and "=1+1.txt" in words and "Not reviewed: " in words


def test_a_contract_opened_from_the_queue_is_counted_there(window, tmp_path):
    window.drop(written(tmp_path / "a.txt"), written(tmp_path / "b.txt", "今天天气很好。"))
    window.click("Open")
    window.review_as("甲方")
    window.press("Ctrl+B")
    assert "1 of 2" in window.words()


def test_the_lawyer_supplies_an_event_and_exports_all_dates(window, review, saved_as):
    opened(window, review)
    window.shell.show_tab("dates")
    window.settle()
    tab = window.shell.findChild(DatesTab)
    tab.list.select(next(row.key for row in tab.list.rows if "验收" in row.title))
    tab.list.setFocus()
    window.press("Return")
    for typed in ("2026-02-30", "２０２６年9月21日"):
        window.dialog.focusWidget().setText(typed)
        window.click("OK")
    assert "2026-10-08" in window.words() and "art. 203" in window.words()
    window.press("Ctrl+Shift+D")
    window.click("Export .ics")
    assert b"DTSTART;VALUE=DATE:20261008" in saved_as.with_suffix(".ics").read_bytes()
