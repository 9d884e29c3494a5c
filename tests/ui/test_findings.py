"""Working through a review: decisions, the editor, the checklist and the contract view."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QApplication, QComboBox, QLabel, QLineEdit

from clausegate.domain.review import Edit
from reviews import SALE, finding_of, outcome_of, review_of, with_finding

TREES = next(number for number, line in enumerate(SALE.splitlines()) if "桂花树" in line)


@pytest.fixture
def reviewing(window, contract):
    window.review(contract)
    return window


def decisions(window):
    return [finding.decision for finding in window.session.review.findings]


def point(view, block, offset):
    view.scroll_to((block, offset))
    return (view.point_of((block, offset)) + QPointF(1, 8)).toPoint()


def test_decisions_advance_and_undo(reviewing):
    reviewing.click("Accept")
    reviewing.click("Dismiss")
    assert decisions(reviewing)[:2] == ["accepted", "dismissed"]
    reviewing.press("Ctrl+Z")
    assert decisions(reviewing)[:2] == ["accepted", "open"]
    reviewing.press("Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z")
    assert decisions(reviewing)[:2] == ["accepted", "dismissed"]


def test_the_whole_flow_by_keyboard(window, contract, tmp_path):
    window.session.change_settings(export_folder=str(tmp_path / "out"))
    window.drop(contract)
    window.press("Space", "Return", "Ctrl+Return", "Ctrl+D", "Up")
    assert decisions(window)[:2] == ["accepted", "dismissed"]
    window.press("Ctrl+Tab")
    assert window.screen.checklist.isVisible()
    window.press("F6", "F6", "Ctrl+Home", "Shift+Right", "Shift+Right")
    assert window.session.selection[0].quote == "饲料"
    window.press("Ctrl+N")
    QTest.keyClicks(window.dialog.focusWidget(), "Name")
    window.press("Ctrl+Return")
    assert window.session.finding.evidence[0].quote == "饲料"
    window.press("Ctrl+E", "Return")
    assert len(list((tmp_path / "out").iterdir())) == 2


def test_finding_and_text_lead_to_each_other(reviewing):
    view = reviewing.screen.contract.view
    first, *_, last = (f for f in reviewing.session.review.findings if f.evidence)
    reviewing.screen.findings.list.chosen.emit(last.id)
    assert view.lit == last.evidence
    place = first.evidence[0]
    QTest.mouseClick(view.viewport(), Qt.LeftButton, pos=point(view, place.block, place.start + 1))
    assert any(place.overlaps(other) for other in reviewing.session.finding.evidence)
    assert reviewing.screen.findings.list.key == reviewing.session.finding.id


def test_own_finding_on_a_selection_becomes_a_tracked_change(reviewing):
    view = reviewing.screen.contract.view
    start = SALE.splitlines()[TREES].index("门卫")
    QTest.mousePress(view.viewport(), Qt.LeftButton, pos=point(view, TREES, start))
    QTest.mouseMove(view.viewport(), point(view, TREES, start + 2))
    QTest.mouseRelease(view.viewport(), Qt.LeftButton, pos=point(view, TREES, start + 2))
    reviewing.click("Add a finding here")
    editor = reviewing.dialog
    reviewing.click("Save and accept")
    assert "title" in editor.problem.text()
    editor.title.setText("养护人")
    editor.wording.setPlainText("乙方")
    editor.placement.setCurrentIndex(editor.placement.findData("replace:0"))
    reviewing.click("Save and accept")
    assert reviewing.session.finding.edits == (Edit(TREES, start, start + 2, "乙方", by_lawyer=True),)


def test_rewording_changes_the_tracked_change_with_it(window, review):
    place = review.document.evidence(TREES)
    edits = (Edit(TREES, 4, place.end, "由乙方浇水。"),)
    window.session.open_review(
        with_finding(review, review.findings[0], evidence=(place,), wording="由乙方浇水。", edits=edits)
    )
    window.settle()
    window.click("Edit")
    window.dialog.wording.setPlainText("双方另行书面约定。")
    window.click("Save and accept")
    assert [edit.text for edit in window.session.finding.edits] == ["双方另行书面约定。"]


def test_escape_does_not_lose_typed_words(reviewing):
    reviewing.click("Edit")
    editor = reviewing.dialog
    editor.advice.setPlainText("新的意见")
    reviewing.press("Esc", "Esc")
    assert reviewing.dialog is editor
    reviewing.press("Esc")
    reviewing.click("Discard")
    assert reviewing.dialog is None and not reviewing.session.past


def test_a_finding_is_withheld_from_the_other_side(reviewing):
    reviewing.session.select_finding(next(f.id for f in reviewing.session.review.findings if f.shared))
    reviewing.screen.findings.menu().actions()[0].trigger()
    assert not reviewing.session.finding.shared and "for the client only" in reviewing.words()


def test_checklist_lines_are_settled_or_raised_and_unclaimed_clauses_listed(reviewing):
    review, tab = reviewing.session.review, reviewing.screen.checklist
    reviewing.shell.show_tab("checklist")
    assert {check.id for check in review.checks} <= {row.key for row in tab.list.rows}
    assert any("花木" in row.title for row in tab.list.rows if row.key.startswith("clause:"))
    first, second, *_ = (check.id for check in review.checks if check.outcome == "not_applicable")
    tab.select(first)
    reviewing.click("Checked")
    assert outcome_of(reviewing.session.review, first) == "satisfied"
    tab.select(second)
    reviewing.click("Raise as a finding")
    reviewing.click("Save and accept")
    assert reviewing.session.finding.check == second


def test_find_ignores_width(reviewing):
    pane = reviewing.screen.contract
    reviewing.press("Ctrl+F")
    pane.query.setText("３０,000")
    reviewing.press("Return")
    assert pane.view.lit[0].quote == "30,000" and pane.count.text() == "1 / 1"


def test_offsets_count_characters_beyond_the_basic_plane_and_in_tables(window):
    window.session.open_review(
        review_of(SALE + "𠮷𠮷家的货\n| 品名 | 数量 |\n| 𠮷米 | 三吨 |\n" + "长。" * 4000)
    )
    window.settle()
    view = window.screen.contract.view
    for block in range(len(SALE.splitlines()), len(view.document.blocks)):
        for offset in (1, len(view.document.blocks[block].text) - 1):
            assert view.spot_at(QPointF(point(view, block, offset))) == (block, offset)


def test_markup_in_a_contract_stays_text(window, tmp_path):
    markup = "<b>粗</b><img src=x>&amp;"
    path = tmp_path / "a&b.txt"
    path.write_text(
        SALE.replace("不得提出异议", f"不得提出异议{markup}").replace("青禾", "<i>青禾"), encoding="utf-8"
    )
    review = window.review(path)
    window.session.select_finding(
        next(f.id for f in review.findings if any(markup in e.quote for e in f.evidence))
    )
    assert markup in window.screen.findings.detail.toPlainText()
    labels = [label for label in window.shell.findChildren(QLabel) if label.text()]
    assert {label.textFormat() for label in labels} == {Qt.PlainText}


def test_every_control_has_an_accessible_name(reviewing):
    reviewing.shell.show_settings("profile")
    reviewing.shell.back()
    reviewing.click("Edit")
    for widget in QApplication.allWidgets():
        ours = widget.window() in (reviewing.shell, reviewing.dialog) and not widget.objectName()
        if ours and isinstance(widget, QAbstractButton | QLineEdit | QComboBox | QAbstractScrollArea):
            assert widget.focusPolicy() == Qt.NoFocus or widget.accessibleName() or widget.text(), widget


def test_tab_reaches_every_pane(reviewing):
    reached = set()
    for _ in range(40):
        reviewing.press("Tab")
        reached.add(QApplication.focusWidget().accessibleName())
    assert {"Export…", "Client", "Contract text", "Tabs", "Findings", "Accept", "Strict"} <= reached


def test_a_finding_shows_its_advice_basis_and_what_the_other_side_sees(reviewing):
    finding = finding_of(reviewing.session.review, "deposit-cap")
    reviewing.session.select_finding(finding.id)
    shown = reviewing.screen.findings.detail.toPlainText()
    assert finding.advice in shown and finding.basis[0].citation.label in shown
    assert "text not retrieved" in shown and "What the other side will see" in shown and "<" not in shown
