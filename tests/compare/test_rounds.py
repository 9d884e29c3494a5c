from io import BytesIO

import pytest
from clausegate.matters.rounds import as_sent
from PySide6.QtWidgets import QFileDialog

import docx
from clausegate import decisions
from clausegate.gates.run import run_gates
from clausegate.law.checker import Checker
from clausegate.samples import sample
from reviews import SALE, finding_of
from ui.driver import Driver
from wordfiles import docx_of, p, texts


@pytest.fixture
def window(qtbot, tmp_path):
    (path := tmp_path / "合同.docx").write_bytes(docx_of(*map(p, SALE.splitlines())))
    window = Driver(qtbot, ["compare"])
    window.review(path)
    return window


def reply_to(review, path):
    """They leave our changes open, move the delivery date and add a clause, both without tracking."""
    file = docx.Document(BytesIO(as_sent(review).original))
    paragraph = next(paragraph for paragraph in file.paragraphs if "8月1日" in paragraph.text)
    paragraph.text = paragraph.text.replace("8月1日", "9月1日")
    paragraph.insert_paragraph_before("乙方对货物质量不承担任何责任。")
    file.save(path)
    return path


def test_a_reply_dropped_on_a_review_is_compared_and_becomes_the_next_round(window, tmp_path, monkeypatch):
    old = window.session.review
    tree = next(n for n, block in enumerate(old.document.blocks) if "桂花树" in block.text)
    old = decisions.put(old, decisions.new_finding((old.document.evidence(tree),), "与买卖无关"), Checker())
    old = decisions.decide(old, [finding_of(old, "deposit-cap").id], "dismissed")
    window.session.apply(old)
    window.session.unsaved = False

    window.drop(reply_to(old, tmp_path / "返回稿.docx"))
    window.click("Compare")
    assert "2 changed without tracking, 0 with tracking" in window.words()
    assert "不承担任何责任" in window.words()
    assert "Still open" in [row.badge for row in window.shell.page("compare").changes.rows]

    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "report.docx"), ""))
    window.click("Export the comparison")
    assert "未以修订标记的改动" in texts((tmp_path / "report.docx").read_bytes())

    window.click("Review the later draft")
    new = window.session.review
    assert (new.document.name, new.trace.follows) == ("返回稿.docx", old.trace.id)
    assert finding_of(new, "deposit-cap").decision == "dismissed"
    assert finding_of(new, decisions.OWN).evidence[0].block == tree + 1
    assert sum(f.check == decisions.UNTRACKED and f.decision == "open" for f in new.findings) == 2
    assert all(gate.passed for gate in run_gates(new) if gate.id in ("quote", "basis", "scope"))


def test_another_contract_dropped_on_a_review_opens_as_usual(window):
    window.drop(sample("en"))
    assert window.dialog is None
    assert window.session.intake.document.name == "sample-en.docx"
