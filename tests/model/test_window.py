import pytest
from msgspec import Struct
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from clausegate import decisions
from clausegate.model.endpoint import endpoint_at, load_endpoint, save_endpoint
from clausegate.model.reading import unread
from clausegate.store import keys
from clausegate.ui.features.model.actions import run_action
from clausegate.ui.features.model.consent import ask_model
from clausegate.ui.features.model.settings import ModelSettings
from model import server as mock
from model.readings import raised
from model.server import point
from reviews import SALE
from ui.driver import Driver

TREE = "桂花树由门卫浇水"


@pytest.fixture
def window(qtbot, review, server):
    save_endpoint(endpoint_at(server.url, "m-1"))
    driver = Driver(qtbot, ["model"])
    driver.session.open_review(review)
    driver.shell.show_tab("model")
    driver.settle()
    return driver


def test_a_model_is_available_only_after_a_real_call_and_its_key_is_in_no_file(window, server, home):
    window.shell.show_settings("model")
    page = window.shell.findChild(ModelSettings)
    assert "✓" not in window.words()
    server.respond = lambda text: mock.error(401)
    QTest.keyClicks(page.key, "sk-typed")
    window.click("Save and test")
    assert "No keyring is available" in window.words() and not server.seen
    window.click("Hold it")
    assert "✗ The service refused the key" in window.words()
    server.respond = lambda text: {"ok": True}
    window.click("Save and test")
    assert "✓ Available" in window.words() and server.seen[-1].headers["x-api-key"] == "sk-typed"
    assert not any(b"sk-typed" in path.read_bytes() for path in home.rglob("*") if path.is_file())
    page.own.click()
    QTest.keyClicks(page.url, "/b")
    assert "✓" not in window.words() and not page.own.isChecked()
    window.click("Remove the model")
    assert load_endpoint() is None


def test_nothing_is_sent_before_consent_and_then_exactly_the_preview(window, server):
    window.click("Ask a model")
    window.press("Return")
    window.click("Cancel")
    assert not server.seen and window.session.review.consent is None
    window.click("Ask a model")
    dialog = window.dialog
    dialog.terms.setPlainText("桂花树，门卫")
    assert not dialog.go.isEnabled()
    window.qtbot.waitUntil(dialog.go.isEnabled)
    previewed = dialog.preview.toPlainText()
    window.click("Agree and send")
    assert [seen.text for seen in server.seen] == [previewed] and "门卫" not in previewed
    assert window.session.review.consent.terms == ("桂花树", "门卫")
    assert "100 tokens in, 20 out" in window.words() and "does not mean there is no risk" in window.words()


def test_findings_arrive_as_they_come_and_survive_stop_undo_and_retry(window, server, short_passages):
    session = window.session

    def respond(text):
        return server.hang(text) if "#1 " in text else mock.reading(text, [point(TREE)] * (TREE in text))

    server.respond = respond
    session.apply(decisions.decide(session.review, [session.review.findings[0].id], "accepted"), "Accept")
    window.click("Ask a model")
    window.dialog.go.click()
    window.qtbot.waitUntil(lambda: len(unread(session.review)) == 1, timeout=60_000)
    assert raised(session.review) and "is reading" in window.words()
    window.click("Stop")
    session.undo()
    assert raised(session.review) and len(unread(session.review)) == 1
    server.respond, server.seen = mock.reading, []
    window.click("Retry")
    window.click("Agree and send")
    assert len(server.seen) == 1 and not unread(session.review)


def test_lies_and_disagreements_are_shown_for_what_they_are(window, server):
    risk = next(finding for finding in window.session.review.findings if finding.outcome == "risk")
    edits = [{"block": 5, "old": "壹拾万", "new": "壹万"}]
    lie = point("<b>并无此句</b>", citations=["《民法典》第一千三百条"], edits=edits)
    server.respond = lambda text: mock.reading(text, [lie], **{risk.check: {"outcome": "satisfied"}})
    window.click("Ask a model")
    window.click("Agree and send")
    for words in ("<b>", "false quotation", "unverified citation", "edit out of scope", "Rules: Risk"):
        assert words in window.words()
    window.session.select_finding(raised(window.session.review)[0].id)
    window.shell.show_tab("findings")
    assert "not in the contract" in window.words() and "until you accept" in window.words()


def act(window, server, name, reply):
    server.respond = lambda text: reply
    run_action(window.shell, name)
    window.settle()
    window.click("Agree and send")


def test_a_redraft_joins_the_review_only_when_the_lawyer_saves_it(window, server):
    session = window.session
    session.select_text((session.review.document.evidence(11),))
    reply = {"text": "改由对方负责。", "edits": [{"block": 11, "old": "门卫", "new": "乙方"}]}
    act(window, server, "core:redraft", reply)
    assert session.library.skill("core:redraft").body in server.seen[0].text and not raised(session.review)
    window.click("Use in a finding")
    window.click("Save and accept")
    (finding,) = raised(session.review)
    assert finding.outgoing and finding.edits[0].text == "乙方" and session.review.trace.tokens


def test_an_action_faces_the_gates_and_a_note_can_edit_nothing(window, server):
    window.session.select_text((window.session.review.document.evidence(11),))
    edits = [{"block": 13, "old": "对方的损失", "new": "全部损失"}]
    reply = {"text": "见《合同法》第八条。", "edits": edits}
    act(window, server, "core:compromise", reply)
    assert "became a comment" in window.words() and "✗" in window.words()
    window.click("Close")
    act(window, server, "core:explain", reply)
    assert "全部损失" not in window.words()
    window.click("Copy")
    assert QApplication.clipboard().text() == reply["text"]


def test_a_note_to_the_other_side_is_written_blind_to_the_advice_and_held_to_disclosure(window, server):
    finding = window.session.finding
    act(window, server, "core:cover-note", {"text": finding.advice})
    assert finding.advice[:12] not in server.seen[0].text and "positions" not in server.seen[0].text
    assert "Internal words" in window.words()


def test_a_selection_that_cuts_a_name_in_half_still_masks_it(window, server):
    window.session.select_text((window.session.review.document.evidence(1, 0, 11),))
    act(window, server, "core:translate", {"text": "Party A (Buyer): [NAME_1]"})
    assert "青禾" not in server.seen[0].text and "(Buyer): 临沂青禾牧业有限公司" in window.words()


def test_any_skill_can_be_applied_to_a_masked_sample(window, server):
    class Names(Struct):
        names: list[str]

    got = []
    server.respond = lambda text: {"names": ["[NAME_1]"]}
    ask_model(window.shell, "Try", window.session.library.skill("core:explain"), SALE, Names, got.append)
    window.settle()
    window.click("Agree and send")
    assert got == [Names(["临沂青禾牧业有限公司"])] and "青禾" not in server.seen[0].text


def test_removing_the_model_forgets_the_keys_of_earlier_addresses(window):
    earlier, later = (endpoint_at(f"http://127.0.0.1:9/{name}", "m") for name in "ab")
    for endpoint in (earlier, later):
        save_endpoint(endpoint)
        keys.hold(endpoint.account, "sk-held")
    window.shell.show_settings("model")
    window.click("Remove the model")
    assert [keys.secret(endpoint.account) for endpoint in (earlier, later)] == [None, None]
