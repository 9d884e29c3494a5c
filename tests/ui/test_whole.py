"""The window with every feature in it: nothing clashes, and everything can be named by a screen reader."""

from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QTabWidget, QWidget

import docx
from clausegate.ui import features
from clausegate.ui.features.library import health
from reviews import SALE
from ui.driver import Driver


@pytest.fixture
def whole(qtbot, contract, monkeypatch):
    monkeypatch.setattr(health, "problems", lambda *_: ())  # it would run every example of every check
    window = Driver(qtbot, features.NAMES)
    window.review(contract)
    return window


def screens(window):
    shell = window.shell
    for show, names in (
        (shell.show_page, ("interview", "home", "review", "queue", "dates", "statutes", "library")),
        (shell.show_settings, shell.settings_pages),
    ):
        for name in names:
            show(name)
            window.settle()
            yield name
            for tabs in filter(QWidget.isVisible, shell.findChildren(QTabWidget)):
                for number in range(tabs.count()):
                    tabs.setCurrentIndex(number)
                    window.settle()
                    yield tabs.tabText(number)
    shell.show_page("review")
    for keys in ("F2", "Ctrl+E", "Ctrl+K", "Ctrl+Shift+C", "F1"):
        window.press(keys)
        assert window.dialog, keys
        yield keys
        window.press("Esc")


def nameless(top):
    for widget in top.findChildren(QWidget):
        part = isinstance(widget.parent(), QAbstractItemView | QComboBox) or widget.focusProxy()
        stop = widget.isVisible() and widget.focusPolicy() & Qt.TabFocus and not part
        if stop and not QAccessible.queryAccessibleInterface(widget).text(QAccessible.Name):
            yield type(widget).__name__


def test_every_control_has_a_name_and_every_shortcut_one_meaning(whole):
    shell = whole.shell
    assert {screen: names for screen in screens(whole) if (names := list(nameless(whole.top)))} == {}
    keys = [key for action in shell.commands() for key in action.shortcuts()]
    keys += [key for shortcut in shell.findChildren(QShortcut) for key in shortcut.keys()]  # noqa: SIM118
    assert len(keys) > 25
    for language in ("en", "zh"):
        whole.session.change_settings(language=language)
        menus = [QKeySequence.mnemonic(menu.title()) for menu in shell.menus.values()]
        used = Counter(filter(None, (key.toString() for key in keys + menus)))
        used += Counter(action.text() for action in shell.commands())
        assert [name for name, count in used.items() if count > 1] == []


def test_a_review_that_opens_whole_lights_its_first_finding(window, review):
    window.shell.page("review")
    window.session.open_review(review)
    window.settle()
    assert window.screen.contract.view.lit == window.session.finding.evidence != ()


def test_export_names_what_the_original_carries_to_the_other_side(window, tmp_path):
    document = docx.Document()
    paragraphs = [document.add_paragraph(line) for line in SALE.splitlines()]
    document.add_comment(paragraphs[3].runs, "价格还能再让", author="客户")
    document.save(tmp_path / "draft.docx")
    window.session.change_settings(mode="warning")
    window.review(tmp_path / "draft.docx")
    window.press("Ctrl+E")
    assert "It keeps the original's comments." in window.words()


def test_wording_becomes_a_tracked_change_from_its_link(window, contract):
    finding = next(f for f in window.review(contract).findings if f.wording and f.evidence and not f.edits)
    window.session.select_finding(finding.id)
    assert "Make it a tracked change" in window.words()
    window.screen.findings.detail.anchorClicked.emit("track")
    window.click("Save and accept")
    assert window.session.finding.edits and "Make it a tracked change" not in window.words()
