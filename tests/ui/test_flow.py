"""From the first launch to the exported files, in the real window."""

from zipfile import ZipFile

import pytest
from msgspec.structs import replace
from PySide6.QtTest import QTest

import docx
from clausegate.domain.document import Evidence, Unread
from clausegate.domain.phrase import Phrase
from clausegate.domain.review import Edit
from clausegate.store.profile import load_profile
from clausegate.store.settings import load_settings
from reviews import SALE, finding_of, review_of
from ui.driver import Driver


@pytest.fixture
def word_file(tmp_path):
    document = docx.Document()
    for line in SALE.splitlines():
        document.add_paragraph(line)
    document.save(tmp_path / "饲料.docx")
    return tmp_path / "饲料.docx"


def failed(window):
    return [gate.id for gate in window.session.gates if not gate.passed]


def export_to(window, folder):
    window.press("Ctrl+E")
    window.dialog.folder.setText(str(folder))
    window.click("Export")


def open_changed(window, review, **changes):
    window.session.open_review(replace(review, findings=(replace(review.findings[0], **changes),)))
    window.settle()


def test_interview_drop_stance_block_toggle_remedy_export(qtbot, word_file, tmp_path):
    window = Driver(qtbot, first_run=True)
    window.click("Save and start")
    assert "still needs an answer" in window.words()
    form = window.shell.page("interview").form
    form.controls["name"][0].setText("林律师")
    form.controls["firm"][0].setText("青石律师事务所")
    window.click("Use the standard positions")
    window.click("Save and start")
    assert load_profile().name == "林律师"

    window.drop(word_file)
    window.click("Confirm and review")
    assert window.session.review is None and "Choose your client" in window.words()
    window.click("甲方")
    window.click("Confirm and review")
    if window.dialog:
        window.click("Save and continue")
    assert window.session.review.stance.client.role == "buyer"

    window.click("Edit")
    window.dialog.basis.setPlainText("《民法典》第九千条")
    window.click("Save and accept")
    assert "basis" in failed(window)
    window.click("Export")
    assert "Not ready to export" in window.words()
    window.click("Go back")

    window.click("Warning")
    assert load_settings().mode == "warning"
    window.click("Export")
    assert "printed at the head" in window.words()
    window.click("Cancel")
    window.click("Strict")

    window.click("Correct the basis")
    window.dialog.basis.setPlainText("《民法典》第五百八十六条")
    qtbot.waitUntil(lambda: "✓" in window.dialog.verified.toPlainText())
    window.click("Save and accept")
    assert failed(window) == []
    export_to(window, tmp_path / "out")
    written = window.dialog.written
    assert set(written) == {"opinion", "client", "counterparty"}
    assert "Safe to send" in window.words()
    assert "林律师" in ZipFile(written["counterparty"]).read("word/comments.xml").decode()
    assert not window.session.unsaved


def test_export_asks_before_replacing_and_survives_a_file_open_in_word(window, word_file, tmp_path):
    window.review(word_file)
    export_to(window, tmp_path / "out")
    opinion = window.dialog.written["opinion"]
    window.click("Done")
    opinion.write_bytes(b"the lawyer's own edits")

    export_to(window, tmp_path / "out")
    window.press("Return")
    assert opinion.read_bytes() == b"the lawyer's own edits"

    lock = opinion.with_name(f"~${opinion.name}")
    lock.touch()
    window.click("Export")
    window.click("Replace")
    assert "open in Word" in window.words() and opinion.read_bytes() == b"the lawyer's own edits"
    lock.unlink()
    window.click("Export")
    window.click("Replace")
    assert opinion.read_bytes().startswith(b"PK")


def test_a_review_asks_only_what_the_profile_lacks(qtbot, contract):
    window = Driver(qtbot, first_run=True)
    window.click("Later")
    window.review(contract)
    assert window.session.review is None
    form = window.dialog.form
    assert "name" in form.controls and "payment-days" not in form.controls
    for question in ("name", "firm"):
        QTest.keyClicks(form.controls[question][0], "Lin")
    window.click("Save and continue")
    assert window.session.review.findings


def test_positions_out_of_order_are_refused(qtbot):
    form = Driver(qtbot, first_run=True).shell.page("interview").form
    form.use_standard()
    form.controls["penalty-percent"][0].setText("９０%")
    assert form.answers(complete=False) is None and "must rise" in form.problem.text()
    form.controls["penalty-percent"][0].setText("１０%")
    assert form.answers(complete=False)["penalty-percent"].standard == 10


def test_an_unknown_type_is_asked_for(window, tmp_path):
    (tmp_path / "a.txt").write_text(
        "协议\n甲方：青禾公司\n乙方：丰垣公司\n第一条 双方应当守信。", encoding="utf-8"
    )
    assert window.review(tmp_path / "a.txt") is None
    assert "Choose the contract type" in window.words()
    stance = window.screen.stance
    stance.type.setCurrentIndex(stance.type.findData("lease"))
    stance.type.activated.emit(stance.type.currentIndex())
    window.settle()
    stance.role.setCurrentIndex(stance.role.findData("tenant"))
    window.click("Confirm and review")
    review = window.session.review
    assert (review.intake.route.by, review.stance.client.role) == ("lawyer", "tenant")


def test_changing_the_client_reviews_again_and_can_be_undone(window, contract):
    first = window.review(contract)
    window.click("Client")
    assert window.review_as("乙方").stance.client.role == "seller"
    assert window.screen.findings.isVisible()
    window.press("Ctrl+Z")
    assert window.session.review is first


def test_unread_pages_are_acknowledged(window):
    window.session.open_review(
        review_of(unread=(Unread(Phrase("第2页", "Page 2"), Phrase("模糊", "Blurred")),))
    )
    window.settle()
    window.click("See what was not read")
    assert "Blurred" in window.words() and "reading" in failed(window)
    window.click("I acknowledge")
    assert "reading" not in failed(window)


def test_an_open_question_is_decided(window, review):
    open_changed(window, review, outcome="needs_lawyer", severity="high")
    window.click("Decide them")
    assert len(window.screen.findings.list.rows) == 1
    window.click("Accept")
    assert failed(window) == []


def test_a_false_quotation_is_shown_as_false_and_removed(window, review):
    open_changed(window, review, evidence=(Evidence(999, 0, 4, "并无此文"),), edits=())
    assert "not in the contract" in window.screen.findings.detail.toPlainText()
    window.click("Review these findings")
    window.click("Save and accept")
    assert failed(window) == []


def test_an_edit_out_of_scope_becomes_a_comment(window, review):
    open_changed(window, review, edits=(Edit(1, 0, 12, "别的公司"),))
    window.click("Turn them into comments")
    assert failed(window) == []


def test_leaked_advice_withholds_their_copy_until_it_is_removed(window, review):
    open_changed(window, review, note="我方底线是两成", shared=True)
    window.click("Warning")
    window.click("Export")
    assert "No file for the other side" in window.words() and "Safe to send" not in window.words()
    window.click("Cancel")
    window.click("Remove the internal words")
    assert "底线" in window.dialog.problem.text()
    window.dialog.note.setPlainText("请予调整。")
    window.click("Save and accept")
    assert failed(window) == []


def test_a_corrected_fact_reviews_again_and_keeps_decisions(window, contract):
    finding = finding_of(window.review(contract), "repealed-law")
    window.session.select_finding(finding.id)
    window.click("Dismiss")
    window.shell.show_tab("facts")
    window.screen.tabs.currentWidget().correct("signed")
    window.settle()
    QTest.keyClicks(window.dialog.focusWidget(), "2026-07-01")
    window.press("Return")
    assert str(window.session.review.signed) == "2026-07-01"
    assert finding_of(window.session.review, "repealed-law").decision == "dismissed"


def test_many_leaks_are_withheld_in_one_step(window, review):
    leaky = tuple(replace(f, note="我方底线是两成", shared=True) for f in review.findings)
    window.session.open_review(replace(review, findings=leaky))
    window.settle()
    window.click("Remove the internal words")
    window.click("Withhold them all")
    assert "disclosure" not in failed(window) and not any(f.shared for f in window.session.review.findings)
