"""Bad files, errors, language, slow work and the places where features plug in."""

import io
import threading

import pytest
from msoffcrypto.format.ooxml import OOXMLFile
from PySide6.QtCore import QCoreApplication
from PySide6.QtTest import QTest

import docx
from clausegate.domain.phrase import Phrase
from clausegate.ui import messages, theme
from clausegate.ui.widgets import label
from clausegate.ui.words import tr
from reviews import SALE
from ui.driver import Driver


@pytest.mark.parametrize("content", [b"", b"PK\x03\x04 cut short", b"%PDF-1.7 cut short", None])
def test_a_bad_file_gets_a_message_and_loses_nothing(window, contract, tmp_path, content):
    window.review(contract)
    window.click("Accept")
    review = window.session.review
    if content is not None:
        (tmp_path / "bad.docx").write_bytes(content)
    window.drop(tmp_path / "bad.docx")
    assert "Could not open bad.docx" in window.words()
    assert window.session.review is review and window.session.past


def test_a_password_is_asked_for_until_it_is_right(window, tmp_path):
    plain, document = io.BytesIO(), docx.Document()
    for line in SALE.splitlines():
        document.add_paragraph(line)
    document.save(plain)
    with (tmp_path / "locked.docx").open("wb") as file:
        OOXMLFile(plain).encrypt("sesame", file)
    window.drop(tmp_path / "locked.docx")
    for typed, shown in (("wrong", "not right"), ("sesame", "Whom do you act for")):
        QTest.keyClicks(window.dialog.focusWidget(), typed)
        window.press("Return")
        assert shown in window.words()


def test_unsaved_work_is_not_dropped_unasked(window, contract):
    window.review(contract)
    window.click("Accept")
    window.shell.close()
    window.click("Cancel")
    window.drop(contract)
    window.click("Cancel")
    assert window.shell.isVisible() and window.session.past


def test_an_unexpected_error_is_reported_without_contract_text(window, contract):
    review, errors = window.review(contract), []

    def work(_):
        errors.append(ValueError(SALE))
        raise errors[0]

    window.shell.jobs.run(work)
    window.settle()
    assert "Your work is still here" in window.words() and window.session.review is review
    diagnosis = messages.diagnosis(errors[0])
    assert "ValueError" in diagnosis and "in work" in diagnosis and diagnosis.isascii()


def test_slow_work_shows_progress_and_is_cancelled(window, qtbot):
    results = []

    def work(progress):
        while not threading.Event().wait(0.01):
            progress(1, 4)

    window.shell.jobs.run(work, results.append, label="Reading")
    qtbot.waitUntil(lambda: "Reading  25%" in window.words())
    window.press("Esc")
    assert results == [] and window.dialog is None


def test_language_and_theme_change_without_losing_work(window, contract):
    window.review(contract)
    window.click("Accept")
    finding, light = window.session.finding, theme.token("surface")
    window.session.change_settings(language="zh", theme="dark")
    window.settle()
    assert "交付关卡" in window.words() and theme.token("surface") != light
    assert "取消" in QCoreApplication.translate("QPlatformTheme", "Cancel")
    assert window.screen.findings.list.key == finding.id
    assert window.screen.contract.view.lit == finding.evidence
    window.click("撤销")
    assert window.session.review.findings[0].decision == "open"


def test_the_interview_keeps_its_answers_across_languages(qtbot):
    window = Driver(qtbot, first_run=True)
    QTest.keyClicks(window.shell.page("interview").form.controls["name"][0], "Lin")
    window.click("简体中文")
    assert "欢迎" in window.words()
    assert window.shell.page("interview").form.draft() == {"name": "Lin"}


def test_unreadable_settings_are_reported_and_left_alone(qtbot, home):
    (home / "config").mkdir()
    (home / "config" / "settings.json").write_text("{")
    window = Driver(qtbot, settings=None)
    assert "settings.json" in window.words()
    assert (home / "config" / "settings.json").read_text() == "{"


def test_features_plug_in_and_follow_the_language(window, contract):
    shell, seen, title = window.shell, [], Phrase("扩展", "Extra")

    def build():
        return label(tr("插入的内容", "plugged in"))

    shell.add_home_section(build)
    assert shell.page("home").findChildren(type(build()))[-1].text() == "plugged in"
    shell.add_review_tab("extra", title, build)
    shell.add_page("extra", title, build)
    shell.add_settings_page("extra", title, build)
    shell.add_review_button(title, lambda: seen.append("button"))
    shell.add_action("tools", title, lambda: seen.append("action"), "Ctrl+9")
    shell.add_finding_action(title, seen.append)
    window.review(contract)
    window.click("Extra")
    window.press("Ctrl+9")
    next(entry for entry in window.screen.findings.menu().actions() if entry.text() == "Extra").trigger()
    assert seen == ["button", "action", window.session.finding]
    window.session.change_settings(language="zh")
    for show in (shell.show_tab, shell.show_page, shell.show_settings):
        show("extra")
        window.settle()
        assert "插入的内容" in window.words()
    shell.drop_hooks.append(lambda paths: seen.append(paths) or True)
    window.drop(contract, contract)
    assert seen[-1] == [contract, contract] and window.session.review
