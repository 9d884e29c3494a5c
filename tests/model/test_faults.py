"""The real SDK against a server that fails in every way."""

from functools import reduce

import pytest
from msgspec.structs import replace

from clausegate.domain.errors import Cancelled, Refusal
from clausegate.law.checker import Checker
from clausegate.model import adapter, endpoint, reading
from clausegate.model.endpoint import endpoint_at, key_for, providers
from clausegate.model.faults import fault
from clausegate.model.prompts import GREETING
from model import server as mock
from model.readings import gate, planned, raised, read
from model.server import Raw, Server, error, events, point, stream

LAST = "被告住所地"  # in the last passage only
FAULTS = [
    ("bad-key", error(401, "authentication_error", "bad key sk-test")),
    ("no-credit", error(402, "billing_error")),
    ("no-credit", error(400, "invalid_request_error", "Your credit balance is too low")),
    ("no-credit", error(429, "1113", "余额不足或无可用资源包")),
    ("rate-limited", error(429, "rate_limit_error")),
    ("overloaded", error(529, "overloaded_error")),
    ("overloaded", Raw(502, "<html>Bad gateway</html>", {"Retry-After": "0"})),
    ("overloaded", events({"type": "error", "error": {"type": "overloaded_error"}})),
    ("not-found", error(404, "not_found_error")),
    ("rejected", error(400, "invalid_request_error")),
    ("too-long", error(400, "exceed_context_size_error", "request exceeds the available context size")),
    ("refused", stream("", "refusal")),
    ("cut-off", stream('{"answers": [', "max_tokens")),
    ("ended-early", stream('{"answers": [], "findings": []}', None)),
    ("ended-early", Raw(200, stream("{}", None).body, {**stream("").headers, "Content-Length": "99999"})),
    ("ended-early", Raw(200, 'event: message_delta\ndata: {"ty\n\n', stream("").headers)),
    ("not-the-api", Raw(200, "<html>Please log in</html>", {"Content-Type": "text/html"})),
    ("malformed", stream("The contract looks fine to me.")),
    ("malformed", stream({"answers": "all good", "findings": []})),
    ("incomplete", stream({"answers": [], "findings": []})),
]


def finds_the_tree(text):
    return mock.reading(text, [point("桂花树由门卫浇水")] * ("门卫浇水" in text))


@pytest.mark.parametrize(("cause", "reply"), FAULTS)
def test_a_fault_is_named_keeps_finished_work_and_only_its_part_is_retried(
    review, server, short_passages, monkeypatch, cause, reply
):
    monkeypatch.setattr(adapter, "_WAITS", (0, 0))
    server.respond = lambda text: reply if LAST in text else finds_the_tree(text)
    first = read(review, server, own=True)
    owed = reading.unread(first)
    lines = [check for check in first.checks if check.outcome == "not_run"]
    assert {line.detail for line in lines} == {fault(cause).message.zh}
    assert owed[-1] == first.passages[-1] and len(owed) < len(first.passages)
    assert set(gate(first, "coverage").subjects) >= {passage.id for passage in owed}
    assert len(raised(first)) == 1 and set(review.findings) < set(first.findings)

    server.respond, server.seen = finds_the_tree, []
    second = read(first, server)
    assert len(server.seen) == len(owed) and not any("#1 " in seen.text for seen in server.seen)
    assert not reading.unread(second) and raised(second) == raised(first)
    assert second.trace.tokens["input"] == first.trace.tokens["input"] + 100 * len(owed)


def test_a_passage_that_was_too_much_is_retried_in_halves(review, server):
    server.respond = lambda text: stream("{", "max_tokens")
    after = read(review, server)
    first, second = reading.unread(after)
    assert (first.first, first.last + 1, second.last) == (0, second.first, len(review.document.blocks) - 1)
    assert after.trace.tokens == {"input": 100, "output": 20}


def test_a_refused_key_is_not_tried_on_every_passage(review, server, short_passages):
    server.respond = lambda text: error(401)
    after = read(review, server, own=True)
    assert len(server.seen) == 1 and len(reading.unread(after)) == len(after.passages) > 1


def test_a_rate_limit_is_waited_out_and_a_malformed_reply_repaired(review, server):
    replies = iter((error(429), stream("Sure!")))
    server.respond = lambda text: next(replies, None) or mock.reading(text)
    assert not reading.unread(read(review, server))
    assert ["was rejected" in seen.text for seen in server.seen] == [False, False, True]


@pytest.mark.parametrize("reply", ['```json\n{"ok": true}\n```', '<think>{"no"}</think>Here: {"ok": true}'])
def test_json_is_taken_out_of_its_wrapping_even_with_no_message_start(server, reply):
    server.respond = lambda text: stream(reply, start=False)
    assert greet(server.url).result().ok and len(server.seen) == 1


def greet(url, **options):
    return adapter.ask(endpoint_at(url, "m-1", **options), "sk-test", GREETING)


def test_silence_times_out(server, monkeypatch):
    monkeypatch.setattr(adapter, "PATIENCE", 0.05)
    server.respond = server.hang
    assert greet(server.url).fault.cause == "timeout"


def test_a_server_that_has_stopped_is_unreachable():
    with Server() as stopped:
        pass
    assert greet(stopped.url).fault.cause == "unreachable"


def test_cancel_ends_a_waiting_request_and_keeps_those_that_ran_beside_it(review, server, short_passages):
    server.respond = lambda text: server.hang(text) if "#1 " in text else finds_the_tree(text)
    plan, arrivals = planned(review, server), []

    def progress(done, total):
        if done == total - 1:
            raise Cancelled

    with pytest.raises(Cancelled):
        reading.read(plan, "sk-test", Checker(), arrivals.append, progress)
    after = reduce(reading.merge, arrivals, plan.review)
    assert reading.unread(after) == [plan.passages[0]] and len(raised(after)) == 1
    assert arrivals[-1].fault.cause == "cancelled"


def test_neither_variables_nor_a_redirect_send_it_elsewhere(server, monkeypatch):
    with Server() as elsewhere:
        for name in ("ANTHROPIC_BASE_URL", "HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, elsewhere.url)
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "ambient")
        monkeypatch.setenv("ANTHROPIC_CUSTOM_HEADERS", "Authorization: Bearer ambient")
        server.respond = lambda text: error(307, Location=f"{elsewhere.url}/v1/messages")
        assert greet(server.url, proxy=elsewhere.url).fault.cause == "redirected"
    (seen,) = server.seen
    assert not elsewhere.seen and "ambient" not in str(seen.headers)
    assert (seen.headers["authorization"], seen.headers["x-api-key"]) == ("Bearer sk-test", "sk-test")


def posing_as(monkeypatch, server, flag):
    preset = next(provider for provider in providers() if getattr(provider, flag))
    monkeypatch.setattr(endpoint, "providers", lambda: (replace(preset, url=server.url),))


def test_schema_output_and_caching_are_asked_only_of_a_provider_that_has_them(review, server, monkeypatch):
    read(review, server)
    posing_as(monkeypatch, server, "native")
    assert not reading.unread(read(review, server))
    plain, native = server.seen
    assert plain.text == native.text and "output_config" not in plain.body
    assert native.body["output_config"]["format"]["schema"]["additionalProperties"] is False
    assert ["cache_control" in block for block in native.body["messages"][0]["content"]] == [True, False]


def test_a_server_that_silently_read_less_than_was_sent_is_caught(server, monkeypatch):
    posing_as(monkeypatch, server, "truncates")
    server.respond = lambda text: {"ok": True}
    assert greet(server.url).fault.cause == "too-long"


@pytest.mark.parametrize("typed", [" HTTPS://Models.example/a/ ", "https://models.example/a/v1/messages"])
def test_an_address_is_taken_as_people_paste_it_and_needs_a_key(typed):
    found = endpoint_at(typed, " m ")
    assert (found.url, found.model) == ("https://models.example/a", "m")
    with pytest.raises(Refusal, match="no-key"):
        key_for(found)


@pytest.mark.parametrize(
    ("url", "own"),
    [
        ("models.example", False),
        ("http://models.example", False),
        ("https://me:secret@models.example", False),
        ("https://models.example/?key=secret", False),
        ("https://models.example:99999", False),
        (providers()[0].url, True),
    ],
)
def test_an_unsafe_address_is_refused(url, own):
    with pytest.raises(Refusal, match="bad-endpoint"):
        endpoint_at(url, "m", own=own)
