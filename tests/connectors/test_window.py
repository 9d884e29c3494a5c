import pytest

from clausegate.ui.review.editor import edit_finding
from connectors.helpers import command, current, install_pack, ready
from connectors.server import CASE, TOKEN
from reviews import SALE
from ui.driver import Driver


@pytest.fixture
def app(qtbot):
    return Driver(qtbot, ["connectors"])


@pytest.fixture
def contract(tmp_path):
    path = tmp_path / "饲料买卖合同.txt"
    path.write_text(SALE + "\n双方应遵守《风筝放飞管理办法》第三条。\n", encoding="utf-8")
    return path


def act(app, title):
    next(action for action in app.shell.finding_actions if action.title.en.startswith(title)).run(
        app.session.finding
    )
    app.settle()


def with_finding(app, contract):
    app.session.select_finding(app.review(contract).findings[0].id)
    return app.session.finding


def test_adding_testing_turning_on_and_removing(app, http, home):
    app.shell.show_settings("connectors")
    app.settle()
    assert app.words().count("Not configured") == 4
    app.click("Add a connector")
    app.dialog.name.setText("kites")
    app.dialog.where.setText("ftp://127.0.0.1")
    app.click("Save and test")
    assert "An address looks like" in app.words()
    app.dialog.where.setText(http.url)
    app.click("Save and test")
    assert "✗ Failed: The token was refused" in app.words()
    app.click("Set up… kites")
    app.dialog.token.setText(f"Bearer {TOKEN}")
    app.click("Save and test")
    assert "held in memory" in app.words()
    app.click("OK")
    assert "✓ Available: answered at 20" in app.words() and not current().on
    assert not any(TOKEN.encode() in path.read_bytes() for path in home.rglob("*") if path.is_file())
    app.click("Use it to check citations")
    assert current().on and current().state == "available"
    app.click("Remove kites")
    app.click("Remove")
    assert "kites" not in app.words()


def test_an_imported_command_is_shown_and_runs_only_once_approved(qtbot, tmp_path):
    install_pack(tmp_path, {**command(), "env": {"KITE_COLOUR": "red"}})
    app = Driver(qtbot, ["connectors"])
    app.shell.show_settings("connectors")
    app.settle()
    app.click("Set up… kites (orchard)")
    assert all(part in app.dialog.command.toPlainText() for part in ("server.py", "KITE_COLOUR='red'"))
    app.press("Return")
    app.click("Cancel")
    assert current("orchard:kites").state == "not-configured"
    app.click("Set up… kites (orchard)")
    app.click("Approve and run")
    assert current("orchard:kites").state == "available"


def test_a_source_is_named_only_in_a_review_that_it_answered(app, http, contract):
    ready(http.url)
    assert "kites" in app.review(contract).sources
    assert http.calls[1:] == [("风筝放飞管理办法", 3)]
    http.mood, app.session.unsaved = "error", False
    review = app.review(contract)
    assert "kites" not in review.sources
    assert "kites could not be asked" in review.notices[0].en and "kites could not be asked" in app.words()


def test_a_case_is_sent_only_on_request_and_can_be_attached(app, http, contract):
    ready(http.url, on=False)
    before = with_finding(app, contract)
    act(app, "Search similar cases")
    shown = app.dialog.words.text()
    assert before.title in shown and len(http.calls) == 1
    app.press("Return")
    assert http.calls[1:] == [(shown,)] and "kites returned 8" in app.words()
    app.click("Attach as basis")
    after = app.session.finding
    assert after.basis[-1].citation.label == CASE and after.basis[-1].is_sound(app.session.review.sources)
    assert after.decision == before.decision and "read the judgment" in app.words()
    app.session.undo()
    assert app.session.finding == before and "kites" not in app.session.review.sources


def test_a_typed_case_is_unverified_until_a_source_returns_it(app, http, contract):
    ready(http.url)
    edit_finding(app.shell, with_finding(app, contract))
    http.calls.clear()
    app.dialog.basis.setPlainText(f"{CASE}\n（2031）云01民终78号")
    app.click("Save and accept")

    def soundness():
        cases = (b for b in app.session.finding.basis if b.citation and "号" in b.citation.label)
        return [basis.is_sound(app.session.review.sources) for basis in cases]

    assert soundness() == [False, False] and not http.calls
    act(app, "Verify its citations")
    assert soundness() == [True, False] and "1 of 2 confirmed" in app.words()


def test_the_other_party_is_looked_up_and_a_different_name_is_pointed_out(app, http, contract):
    other = app.review(contract).stance.others[0].name
    look_up = next(action for action in app.shell.commands() if "other party" in action.text())
    look_up.trigger()
    assert "holds no cases or company records" in app.words()
    app.click("Cancel")
    ready(http.url, on=False)
    look_up.trigger()
    app.click("Send and search")
    assert http.calls[-1] == (other,)
    assert all(words in app.words() for words in ("<b>云朵</b>", "注册资本：50万", "may be another company"))
    http.mood = "error"
    app.dialog.words.setText("云朵")
    app.click("Send and search")
    assert "The search was not made" in app.words() and not app.dialog.hits.rows
