import json
import random
import subprocess
import sys

import msgspec
import pytest
from msgspec.structs import replace

from clausegate.domain.errors import Cancelled, Refusal
from clausegate.law.connectors import client, faults, registry
from clausegate.law.connectors.client import look_up
from clausegate.law.connectors.registry import Connector, Server, bare_token, server_at
from clausegate.law.connectors.replies import records
from clausegate.law.connectors.tools import Query, call_for
from clausegate.library.catalog import Library
from clausegate.store import keys
from connectors.helpers import added, command, current, install_pack, ready
from connectors.server import CASE, RULE, TOKEN


def refusal_of(connector, query=None):
    with pytest.raises(Refusal) as raised:
        look_up(connector, query)
    return raised.value


def over_stdio(*mood, token=TOKEN):
    server = msgspec.convert({**command(*mood), "env": {"KITE_KEY": "${TOKEN}"}}, Server)
    registry.save(Connector(":kites", "kites", server), token)
    return current()


@pytest.fixture(params=["http", "stdio"])
def in_mood(request, http):
    def connector(mood=""):
        http.mood = mood
        return added(http.url) if request.param == "http" else over_stdio(mood)

    return connector


def test_presets_are_declared_once_and_not_configured():
    found = registry.connectors(Library().packs.values())
    assert sorted(c.name[:4] for c in found) == ["元典", "北大法宝", "北大法宝", "北大法宝"]
    assert {(c.state, c.on) for c in found} == {("not-configured", False)}
    assert all(registry.checked_address(c.server.url) and c.server.needs_token for c in found)


def test_only_a_real_look_up_makes_it_available(in_mood):
    connector = in_mood()
    assert connector.state == "unverified"
    assert look_up(connector, None)[0].text == RULE
    assert (current().state, current().offers) == ("available", ("article", "cases", "case", "company"))


@pytest.mark.parametrize("mood", ["empty", "error", "slow"])
def test_a_failed_test_keeps_its_cause(in_mood, mood, monkeypatch, home):
    monkeypatch.setattr(client, "PATIENCE", 2 if mood == "slow" else 60)
    refusal = refusal_of(in_mood(mood))
    assert refusal.cause == f"connector-{mood}"
    assert (current().state, current().fault, current().offers) == ("failed", refusal.message, ())
    assert TOKEN not in (home / "config" / "connectors.json").read_text(encoding="utf-8")


def test_a_refused_token_and_a_wrong_path_are_told_apart(http):
    assert refusal_of(added(http.url, "another-token")).message == faults.DENIED
    assert refusal_of(added(http.url + "/nowhere")).message == faults.status(404)


def test_a_command_that_is_missing_quits_or_dies(tmp_path):
    assert (
        refusal_of(Connector(":x", "x", Server(command=str(tmp_path / "none")))).message == faults.NOT_STARTED
    )
    assert refusal_of(over_stdio(token="wrong")).message == faults.NOT_STARTED
    assert refusal_of(over_stdio("crash")).message == faults.BROKE_OFF


def test_a_look_up_can_be_cancelled_and_leaves_the_state_alone(http):
    def progress(*_):
        if http.calls:
            raise Cancelled

    http.mood = "slow"
    with pytest.raises(Cancelled):
        look_up(added(http.url), None, progress)
    assert current().state == "unverified"


def test_a_new_token_or_address_resets_it_and_the_token_stays_with_its_host(http):
    registry.save(ready(http.url), "another-token")
    assert (current().state, current().offers) == ("unverified", ())
    old = ready(http.url)
    registry.save(replace(old, server=Server(url=http.url.replace("127.0.0.1", "localhost"))))
    registry.record(old, ("article",))  # an answer that was still on its way
    assert current().state == "unverified"
    assert keys.secret(current().server.account) is keys.secret(old.server.account) is None


def test_hits_are_few_and_short(http):
    found = look_up(added(http.url), Query("cases", "违约金"))
    assert len(found) == 8 and found[0].number == CASE
    assert max(len(msgspec.json.encode(record)) for record in found) < 700


def test_an_imported_command_needs_approval_again_whenever_it_changes(tmp_path):
    mark = tmp_path / "ran"
    entry = {"command": sys.executable, "args": ["-c", f"open({str(mark)!r}, 'w')"]}
    install_pack(tmp_path, entry)
    assert refusal_of(current("orchard:kites")).cause == "connector-unapproved" and not mark.exists()
    registry.save(replace(current("orchard:kites"), approved=True, on=True))
    assert refusal_of(current("orchard:kites")).cause == "connector-unreachable" and mark.exists()
    install_pack(tmp_path, {**entry, "env": {"OTHER": "1"}}, "1.1.0")
    assert not (current("orchard:kites").approved or current("orchard:kites").on)


def test_a_pack_cannot_read_the_environment_or_break_the_list(tmp_path, http, monkeypatch):
    monkeypatch.setenv("KITE_KEY", TOKEN)
    install_pack(tmp_path, {"url": http.url, "headers": {"Authorization": "Bearer ${KITE_KEY}"}})
    assert refusal_of(current("orchard:kites")).cause == "connector-no-token"
    install_pack(tmp_path, '{"mcpServers": [', "1.1.0")
    assert current("orchard:").state == "failed" and current("commercial:yuandian").state == "not-configured"


def test_unreadable_settings_are_never_replaced(home):
    path = home / "config" / "connectors.json"
    path.parent.mkdir()
    path.write_text("{")
    with pytest.raises(Refusal):
        registry.save(Connector(":x", "x", Server(command="x")))
    assert path.read_text() == "{"


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "http://kites.example/mcp",
        "https://me:pw@kites.example",
        "https://kites.example?key=1",
        'a "b',
        "K=1 a",
    ],
)
def test_unsafe_or_broken_entries_are_refused(typed):
    with pytest.raises(Refusal):
        server_at(typed)


def test_commands_and_tokens_as_people_paste_them():
    server = server_at(r' "C:\Program Files\law.exe" --db D:\laws#1.db ', "KEY")
    assert (server.command, server.args) == (r"C:\Program Files\law.exe", ("--db", r"D:\laws#1.db"))
    assert server_at(server.where, "KEY") == server and server.needs_token
    assert bare_token(f" bearer  {TOKEN}\n") == TOKEN


def test_arguments_follow_the_schema_that_the_server_lists():
    def takes(*names):
        return {"properties": dict.fromkeys(names, {}), "required": names}  # noqa: RUF024

    query = Query("article", "风筝法", (2, 1))
    tools = {
        "delete_everything": takes("title", "tiao_num"),
        "get_article": takes("law", "article_no", "pin"),
    }
    assert call_for(query, tools) is None
    tools["yuandian_rh_ft_detail__v2"] = takes("fgmc", "ftnum")
    assert call_for(query, tools) == ("yuandian_rh_ft_detail__v2", {"fgmc": "风筝法", "ftnum": "第二条之一"})
    tools["get_law_item_content"] = takes("title", "tiao_num")
    assert call_for(query, tools)[1] == {"title": "风筝法", "tiao_num": 2.1}


@pytest.mark.parametrize(
    ("reply", "failed", "expected"),
    [
        ('{"code": 201, "extra": {"wenshu": [{"title": "风筝案", "ah": "1号"}]}}', False, 1),
        ('{"result": "{\\"data\\": {\\"title\\": \\"风筝案\\"}}"}', False, 1),
        ('{"code": 200, "message": "未查询到相关数据"}', False, 0),
        ("未找到对应条文", True, 0),
        ('{"code": "90001", "message": "未找到可用点数"}', False, "connector-account"),
        ('{"Message": "系统繁忙", "Data": null}', False, "connector-error"),
        ('{"code": 500}', False, "connector-error"),
        ("<html>Sign in</html>", False, "connector-unreadable"),
        ('{"data": [{"mingcheng": "风筝案"}]}', False, "connector-unreadable"),
    ],
)
def test_not_found_is_kept_apart_from_could_not_check(reply, failed, expected):
    try:
        assert len(records("cases", reply, failed=failed)) == expected
    except Refusal as refusal:
        assert refusal.cause == expected


def test_any_json_gives_short_records_or_a_refusal():
    chance = random.Random(4)
    names = ["result", "data", "code", "title", "content", "ah", "message", "error", "注册资本"]

    def value(depth):
        if depth and chance.random() < 0.7:
            inner = [value(depth - 1) for _ in range(chance.randint(0, 3))]
            return chance.choice([inner, dict(zip(chance.sample(names, len(inner)), inner, strict=True))])
        return chance.choice([None, True, 200, 1.5, "", "风筝" * 500, "[]", '"1"'])

    for _ in range(2000):
        try:
            found = records(chance.choice(["cases", "case", "company"]), json.dumps(value(4)))
        except Refusal:
            continue
        assert all(0 < len(record.title) <= 120 and len(record.text) <= 140 for record in found)


def test_with_no_connector_on_the_sdk_is_never_imported():
    script = (
        "import sys, threading, clausegate.ui.features.connectors.install\n"
        "from clausegate.law.checker import Checker\n"
        "from clausegate.law.connectors import consult, registry\n"
        "from clausegate.library.catalog import Library\n"
        "asker = consult.Consultant(lambda: registry.connectors(Library().packs.values()), {})\n"
        "check = Checker(consult=asker).check\n"
        "work = threading.Thread(target=lambda: print(check('《风筝办法》第3条')[0].status))\n"
        "work.start(); work.join(); print('mcp' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [
        "unknown-law",
        "False",
    ]
