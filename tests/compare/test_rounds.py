from datetime import date
from io import BytesIO

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QFileDialog

import docx
from clausegate import decisions
from clausegate.compare.drafts import compare
from clausegate.dates.find import deadlines_of
from clausegate.documents.reader import read_text
from clausegate.domain.review import Consent, Edit
from clausegate.gates.run import run_gates
from clausegate.law.checker import Checker
from clausegate.library.catalog import Library
from clausegate.matters.rounds import as_sent, next_round
from clausegate.samples import sample
from reviews import SALE, finding_of, profile_for, review_of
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


def second_round(old, text):
    library, reply = Library(), read_text(text, "返回稿.txt")
    return next_round(old, reply, compare(old.document, reply), library, profile_for(library))


def own_finding(review, words, proposed):
    block = next(n for n, block in enumerate(review.document.blocks) if words in block.text)
    start = review.document.blocks[block].text.index(words)
    edit = Edit(block, start, start + len(words), proposed)
    draft = replace(decisions.new_finding((review.document.evidence(block),), "应由卖方负责"), edits=(edit,))
    return decisions.put(review, draft, Checker())


def test_the_lawyers_point_comes_back_when_they_reword_it_their_own_way():
    old = own_finding(review_of(), "门卫", "乙方")
    new = second_round(old, SALE.replace("门卫", "甲方"))
    point = finding_of(new, decisions.OWN)
    assert (point.decision, point.edits) == ("open", ())
    assert "甲方浇水" in point.evidence[0].quote
    assert all(f.check != decisions.OWN for f in second_round(old, SALE.replace("门卫", "乙方")).findings)
    assert finding_of(second_round(old, SALE), decisions.OWN).decision == "accepted"


def test_an_untracked_change_is_not_forgotten_in_the_third_round():
    reply = SALE.replace("8月1日", "9月1日")
    third = second_round(second_round(review_of(), reply), reply)
    assert finding_of(third, decisions.UNTRACKED).decision == "open"


def test_the_client_is_followed_by_name_when_the_reply_swaps_the_labels():
    swapped = SALE.translate(str.maketrans("甲乙", "乙甲"))
    client = second_round(review_of(), swapped).stance.client
    assert (client.label, client.name, client.role) == ("乙方", "临沂青禾牧业有限公司", "buyer")


def test_supplied_days_corrections_and_masked_terms_reach_the_next_round():
    old = review_of()
    key = next(deadline.key for deadline in deadlines_of(old) if "验收" in deadline.event)
    intake = decisions.correct_fact(old.intake, "signed", "2026年5月6日")
    old = replace(
        old,
        intake=decisions.correct_fact(intake, "price", "90,000元"),
        events={key: date(2026, 8, 3)},
        consent=Consent("https://model.invalid", "m", True, ("桂花",)),
    )
    reply = SALE.replace("第一条", "双方本着诚信原则合作。\n第一条").replace("余款在", "其余款项在")
    new = second_round(old, reply.replace("壹拾万元整（¥100,", "贰拾万元整（¥200,"))
    assert next(d.start for d in deadlines_of(new) if "验收" in d.event) == date(2026, 8, 3)
    assert new.signed == date(2026, 5, 6)
    assert [fact.key for fact in new.intake.facts if fact.corrected] == ["signed"]
    assert (new.consent, new.masked) == (None, ("桂花",))
