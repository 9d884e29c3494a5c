import pytest
from PySide6.QtTest import QTest

from clausegate.law.importer import import_path
from clausegate.law.shelf import archive_shelf
from clausegate.ui.features.statutes.library import LibrarySection
from law.archives import DEPOSIT, PAGES, SINGLE, archive, page, serving
from ui.driver import Driver

CONTRACT = """风筝买卖合同
甲方（买受人）：青空文化有限公司
乙方（出卖人）：长线工艺有限公司
第一条 合同总价为人民币100000元。
第二条 甲方应支付定金人民币40000元。
"""


@pytest.fixture
def contract(tmp_path):
    path = tmp_path / "合同.txt"
    path.write_text(CONTRACT, encoding="utf-8")
    return path


def look_up(app, words):
    app.press("Ctrl+L")
    panel = app.shell.page("statutes")
    panel.query.setText(words)
    app.press("Return")
    return panel


def test_the_download_is_offered_until_there_is_a_library(qtbot, tmp_path):
    app = Driver(qtbot, ["statutes"])
    assert "No statute library yet" in app.words()
    app.shell.show_settings("statutes")
    with serving(archive(tmp_path / "laws.zip").read_bytes()) as address:
        field = app.shell.findChild(LibrarySection)
        field.address.clear()
        QTest.keyClicks(field.address, address)
        app.click("Update from here")
    assert "5 texts, current to 2022-01-01" in app.words()
    app.shell.show_page("home")
    assert "statute library" not in app.words()


def test_a_cancelled_import_changes_nothing(qtbot, library, tmp_path):
    app = Driver(qtbot, ["statutes"])
    many = [page(f"第{n}号灯笼条例", "2024-01-01", ["灯笼应当防火。"] * 50) for n in range(500)]
    app.shell.open_files([archive(tmp_path / "laws-main.zip", many)])
    app.press("Esc")
    assert archive_shelf().texts == len(PAGES) and app.dialog is None


def test_a_dropped_statute_is_searched_and_can_be_removed(qtbot, library, tmp_path):
    app = Driver(qtbot, ["statutes"])
    assert not look_up(app, "云朵 玻璃瓶").hits.rows
    path = tmp_path / "云朵.txt"
    path.write_text(SINGLE, encoding="utf-8")
    app.drop(path)
    assert "应当使用干净的玻璃瓶" in app.words()
    app.shell.show_settings("statutes")
    app.click("Remove")
    assert "云朵" not in app.words()


def test_attaching_adds_a_basis_that_can_be_undone_and_decides_nothing(qtbot, library, contract):
    app = Driver(qtbot, ["statutes"])
    before = app.review(contract).findings[0]
    app.session.select_finding(before.id)
    look_up(app, "押金 退还")
    app.click("Attach as basis")
    after = app.session.finding
    assert (after.basis[-1].citation.text, after.decision) == (DEPOSIT, before.decision)
    assert "library" in app.session.review.sources and app.shell.current_page == "review"
    app.session.undo()
    assert app.session.finding == before


def test_repealed_law_cannot_be_attached(qtbot, library, contract):
    app = Driver(qtbot, ["statutes"])
    app.session.select_finding(app.review(contract).findings[0].id)
    look_up(app, "纸鸢 商定")
    assert "Repealed" in app.words()
    with pytest.raises(AssertionError, match="no button"):
        app.click("Attach as basis")


def test_findings_show_the_article_from_the_library(qtbot, tmp_path, contract):
    invented = ["虚构的条文。"] * 585 + ["虚构的定金条文。\n虚构的第二款。"]
    import_path(archive(tmp_path / "laws.zip", [page("中华人民共和国民法典", "2020-05-28", invented)]))
    app = Driver(qtbot, ["statutes"])
    findings = app.review(contract).findings
    deposit = next(f for f in findings if any(b.citation and b.citation.article == 586 for b in f.basis))
    app.session.select_finding(deposit.id)
    app.settle()
    assert "虚构的定金条文" in app.words()
