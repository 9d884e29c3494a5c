"""The library as a lawyer uses it, in the real window."""

from datetime import date
from decimal import Decimal

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QFileDialog, QLineEdit, QPlainTextEdit

from clausegate import decisions
from clausegate.law.lpr import lpr_on
from clausegate.library.catalog import Library
from clausegate.library.overlay import Overlay, load_overlay, save_overlay
from clausegate.matters.keeping import keep
from clausegate.model.endpoint import endpoint_at, save_endpoint
from clausegate.store import matters
from clausegate.store.profile import load_profile
from library.helpers import STORAGE, TREES, plugin, save_check, zipped
from model.server import Server
from reviews import SALE, finding_of, review_of
from ui.driver import Driver


class Lawyer(Driver):
    def fill(self, fields):
        """Types into the visible controls with these accessible names."""
        for name, words in fields.items():
            kinds = (QLineEdit, QPlainTextEdit, QComboBox)
            controls = (control for kind in kinds for control in self.top.findChildren(kind))
            control = next(c for c in controls if c.isVisible() and c.accessibleName() == name)
            if isinstance(control, QComboBox):
                assert control.findText(words) >= 0
                control.setCurrentText(words)
            else:
                control.selectAll()
                (control.insert if isinstance(control, QLineEdit) else control.insertPlainText)(words)
            QApplication.processEvents()

    def command(self, words):
        self.press("Ctrl+K")
        self.dialog.search.insert(words)
        self.press("Return")

    def tab(self, name):
        self.shell.show_page("library")
        self.shell.page("library").show_tab(name)
        self.settle()
        return getattr(self.shell.page("library"), name)

    def add_type(self):
        self.command("library and checks")
        self.click("Chinese contracts")
        self.click("Add a contract type")
        self.fill({"Name": "仓储合同", "The party that receives is called": "存货人"})
        self.click("Next")
        assert "what contracts call this party" in self.words()
        self.fill({"The party that provides is called": "保管人"})
        self.click("Next")


@pytest.fixture
def window(qtbot):
    return Lawyer(qtbot, ["library"])


@pytest.fixture
def pick(monkeypatch):
    """Answers the system's file dialogs."""

    def answer(path):
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path)], ""))
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        return path

    return answer


@pytest.fixture
def storage(tmp_path):
    (tmp_path / "仓储.txt").write_text(STORAGE, encoding="utf-8")
    return tmp_path / "仓储.txt"


def test_a_new_user_adds_a_type_with_three_checks_and_reviews_with_it(qtbot, storage):
    window = Lawyer(qtbot, ["library"], first_run=True)
    window.fill(
        dict.fromkeys(("Your name (it signs the opinion and the tracked changes)", "Your firm"), "林")
    )
    window.click("Use the standard positions")
    window.click("Save and start")
    window.add_type()
    for question, kind, fields in (
        ("可否转存？", "Must not appear", {"The sentence says": "转存，转交", "Said of": "The other side"}),
        ("是否投保？", "Must appear", {"Words to look for": "保险、投保"}),
        ("损耗是否过高？", "Limit", {"Words to look for": "损耗", "At most": "3", "Unit": "%"}),
    ):
        window.click("Add a check")
        window.fill({"Question": question, "Kind of check": kind, **fields, "Advice": "【我方】可能受损。"})
        window.click("Save")
        assert window.dialog is None
    window.click("Validate and approve")
    window.review(storage)
    if window.dialog:  # positions that the first run did not ask
        window.click("Save and continue")
    review = window.session.review
    assert review.intake.type.name.zh == "仓储合同" and review.stance.client.side == "buying"
    found = {f.title: (f.outcome, f.advice) for f in review.findings if f.check.startswith("mine-")}
    assert found == {
        "可否转存？": ("risk", "甲方可能受损。"),
        "是否投保？": ("missing", "甲方可能受损。"),
        "损耗是否过高？": ("risk", "甲方可能受损。"),
    }


def test_a_models_draft_stays_inactive_until_its_examples_pass(window, pick, storage):
    sound = {"question": "可否转存？", "shape": "forbidden", "advice": "货物去向不明。", "says": [["转存"]]}
    failing = {**sound, "question": "可否留置？", "says": [["留置"]], "fire": ["乙方可以扣货。"]}
    draft = {"method": "Read the loss rate first.", "checks": [sound, failing, {**sound, "says": []}]}
    window.add_type()
    pick(storage)
    with Server(lambda text: draft) as server:
        save_endpoint(endpoint_at(server.url, "m"))
        window.click("Draft from a sample")
        window.click("Agree and send")
    assert "Checks drafted: 2. Dropped as incomplete: 1" in window.words()
    window.click("OK")
    window.click("Validate and approve")
    assert "乙方可以扣货" in window.words() and review_of(STORAGE).intake.type.id == "other-contract"
    window.click("OK")
    rows = window.tab("checks").rows
    QTest.mouseClick(rows.viewport(), Qt.LeftButton, pos=rows.visualRect(rows.model().index(1)).center())
    window.click("Delete")
    window.click("Delete")
    window.click("Validate and approve")
    (skill,) = (name for name in review_of(STORAGE).trace.skills if name.startswith("mine:"))
    assert Library().skill(skill).body == draft["method"]


def test_a_finding_becomes_a_check_that_is_tried_verified_and_saved(window):
    review = review_of()
    block = next(i for i, b in enumerate(review.document.blocks) if "桂花树" in b.text)
    finding = replace(
        decisions.new_finding((review.document.evidence(block),), "花木无人养护"), advice="请另约。"
    )
    window.session.open_review(decisions.put(review, finding, window.session.checker()))
    next(a for a in window.shell.finding_actions if a.title.en.startswith("Make this")).run(finding)
    window.settle()
    window.fill({"The sentence says": "银杏", "Legal basis": "《民法典》第9999条"})
    window.qtbot.waitUntil(lambda: "✗" in window.words())
    window.fill({"Legal basis": "《民法典》第509条：全面履行"})
    window.qtbot.waitUntil(lambda: "✓" in window.words())
    window.click("Save")
    assert "came out as" in window.words() and load_overlay() == Overlay()
    window.fill({"The sentence says": "桂花树"})
    window.click("Try on this contract")
    assert window.dialog.result_line.text().startswith("Risk")
    window.press("Esc")
    window.click("Cancel")
    window.click("Save")
    (change,) = load_overlay().changes
    assert finding_of(review_of(), change.check.id).title == "花木无人养护"


def test_checks_go_out_and_come_back_as_a_sheet(window, pick, tmp_path):
    window.tab("checks").show_check("zh", "nda")
    window.settle()
    sheet = pick(tmp_path / "list.csv")
    window.click("Export CSV")
    sheet.write_bytes(sheet.read_bytes() + ",是否已登记？\r\n".encode())
    window.click("Import CSV")
    assert [(c.checklist, c.check.question) for c in load_overlay().changes] == [("nda", "是否已登记？")]


def test_positions_are_kept_on_leaving_and_can_differ_for_one_client(window):
    tab = window.tab("positions")
    tab.form.controls["penalty-percent"][0].setText("15")
    window.click("Add a client")
    window.fill({"Positions for one client": "青禾牧业"})
    window.click("OK")
    tab.form.controls["penalty-percent"][2].setText("40")
    window.shell.back()
    profile = load_profile()
    assert (profile.position("penalty-percent").standard, profile.position("penalty-percent").never) == (
        15,
        50,
    )
    assert list(profile.clients["青禾牧业"]) == ["penalty-percent"]
    assert profile.for_client("青禾牧业").position("penalty-percent").never == 40


def test_a_sheet_that_cannot_be_opened_is_named_as_such(window, pick, tmp_path):
    window.tab("checks")
    pick(tmp_path / "gone.csv")
    window.click("Import CSV")
    assert "The file was not found" in window.words()


def test_positions_that_cannot_be_saved_are_reported_and_stay_typed(window, home):
    tab = window.tab("positions")
    tab.form.controls["penalty-percent"][0].setText("15")
    (home / "config" / "profile.json").write_text("{")
    window.shell.back()
    window.settle()
    assert "Could not read" in window.words() and window.shell.current_page == "home"
    assert tab.form.controls["penalty-percent"][0].text() == "15"


def test_decisions_survive_a_triage_and_a_save(window):
    first = review_of()
    worked = decisions.decide(first, [finding.id for finding in first.findings], "dismissed")
    window.session.open_review(worked)
    window.command("triage")
    assert len(window.session.review.findings) < len(worked.findings)
    window.session.open_review(matters.load(keep(window.session.review, Library()).id))
    window.command("core:review")
    assert window.session.review.findings == worked.findings


def test_a_saved_workflow_runs_from_the_palette_for_one_contract(window, storage):
    window.tab("skills")
    window.click("New workflow")
    window.fill({"Name": "Terms first"})
    window.dialog.steps.item(2).setCheckState(Qt.Unchecked)
    window.dialog.steps.setCurrentRow(1)
    window.click("Move up")
    window.click("Save")
    window.session.open_review(review_of())
    window.press("Ctrl+K")
    offered = {row.key for row in window.dialog.rows.rows}
    assert "core:triage" in offered and not offered & {"commercial:nda", "core:proofread"}
    window.press("Esc")
    window.command("terms first")
    review = window.session.review
    assert review.checks[0].group == "通用条款" and "not a full review" in review.notices[0].en
    window.command("trace")
    assert review.trace.id in window.words() and "Running the checks" in window.words()
    window.click("Close")
    window.session.unsaved = False
    assert window.review(storage).trace.workflow == "core:review"


def test_a_pack_installs_only_once_its_author_is_allowed(window, pick, tmp_path):
    window.tab("packs")
    source = pick(zipped(tmp_path / "p.zip", plugin()))
    window.click("Install from a zip")
    assert str(source) in window.words() and "not on your allow-list" in window.words()
    window.press("Return")
    assert "orchard" not in Library().packs
    window.click("Allow this author")
    window.click("Install")
    assert "orchard:review" in window.session.library.skills
    window.tab("packs").rows.setFocus()
    window.settle()
    window.press("End", "Up")
    window.click("Remove")
    window.click("Remove")
    assert "orchard" not in Library().packs and load_overlay().authors == ("Pear & Quince",)


def test_a_method_and_a_check_are_changed_switched_off_and_restored(window):
    default = Library().skill("commercial:nda")
    window.tab("skills").rows.select("commercial:nda")
    window.shell.page("library").skills.refresh()
    window.settle()
    window.click("Edit")
    window.fill({"Method": "Read the term first."})
    window.click("Save")
    assert Library().skill("commercial:nda") == replace(default, body="Read the term first.")
    window.click("Restore the default")
    window.click("Restore the default")
    assert Library().skill("commercial:nda") == default

    window.tab("checks").show_check("zh", "mechanical", "repealed-law")
    window.settle()
    window.click("Edit")
    window.fill({"Severity": "Low"})
    window.click("Save")
    assert finding_of(review_of(), "repealed-law").severity == "low"
    window.click("Switch off")
    assert "repealed-law" not in review_of().active
    window.click("Restore the default")
    window.click("Restore the default")
    assert load_overlay() == Overlay()


def test_health_offers_the_position_behind_a_check_that_is_always_dismissed(window):
    library = Library()
    for number in range(3):
        review = review_of(f"{SALE}5.2 甲方违约的，应支付合同总价6{number}%的违约金。\n")
        keep(decisions.decide(review, [f.id for f in review.findings], "dismissed"), library)
    names = {name for language in ("zh", "en") for name in library.checklist_names(language)}
    save_overlay(Overlay(types_off=frozenset(names - {"general", "balance"})))
    window.session.reload()
    window.tab("health")
    assert "Reviews on this computer: 3" in window.words() and "Change the position" in window.words()


def test_settings_add_a_rate_and_move_the_configuration(window, pick, tmp_path):
    window.shell.show_settings("rates")
    window.settle()
    window.fill({"One-year LPR (%)": "２.85%"})
    window.click("Add")
    assert lpr_on(date.today()).percent == Decimal("2.85")
    window.shell.show_settings("transfer")
    window.settle()
    pick(tmp_path / "all.clausegate")
    window.click("Export the configuration")
    save_check(TREES)
    window.click("Import a configuration")
    window.click("Replace")
    assert load_overlay() == Overlay() and lpr_on(date.today()).percent == Decimal("2.85")
