"""A loopback server that speaks the Messages API. Set `respond` to a function of the request's text."""

import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from typing import NamedTuple


class Raw(NamedTuple):
    status: int
    body: str
    headers: dict = {}  # noqa: RUF012


class Seen(NamedTuple):
    path: str
    headers: dict
    body: dict
    text: str  # system prompt and message


def events(*items):
    body = "".join(f"event: {item['type']}\ndata: {json.dumps(item)}\n\n" for item in items)
    return Raw(200, body, {"Content-Type": "text/event-stream"})


def stream(reply, stop="end_turn", *, start=True):
    """A thinking block, then the reply in two pieces. With `stop` None it ends early."""
    text = reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False)
    message = {"id": "m", "type": "message", "role": "assistant", "content": [], "model": "m"}
    deltas = [{"type": "thinking_delta", "thinking": "{hmm}"}]
    deltas += ({"type": "text_delta", "text": piece} for piece in (text[:9], text[9:]))
    opening = {
        "type": "message_start",
        "message": {**message, "usage": {"input_tokens": 100, "output_tokens": 1}},
    }
    closing = {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": 20}}
    return events(
        *[opening] * start,
        *({"type": "content_block_delta", "index": min(n, 1), "delta": d} for n, d in enumerate(deltas)),
        *([closing, {"type": "message_stop"}] if stop else []),
    )


def error(status, kind="api_error", message="no", **headers):
    body = json.dumps({"type": "error", "error": {"type": kind, "message": message}})
    return Raw(status, body, {"Content-Type": "application/json", "Retry-After": "0", **headers})


def reading(text, findings=(), **answers):
    """Agrees with the rules on every checkpoint but those named (with _ for -)."""
    listed = re.findall(r"^([\w:-]+) \| .* \| (\w+)$", text, re.MULTILINE)
    own = {name.replace("_", "-"): answer for name, answer in answers.items()}
    return {
        "answers": [{"check": check, "outcome": outcome, **own.get(check, {})} for check, outcome in listed],
        "findings": list(findings),
    }


def point(quote, block=0, **fields):
    quotes = [{"block": block, "text": quote}] if quote else []
    return {
        "severity": "medium",
        "title": f"留意{quote}",
        "advice": "对委托人不利。",
        "quotes": quotes,
        **fields,
    }


class Server:
    """Use it in a `with`. `respond` returns a `Raw`, or else a reply to stream."""

    def __init__(self, respond=reading):
        self.respond, self.seen, self.released = respond, [], Event()
        outer = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                content = body["messages"][0]["content"]
                texts = [content] if isinstance(content, str) else [block["text"] for block in content]
                text = "\n\n".join((body["system"], *texts))
                outer.seen.append(
                    Seen(self.path, {k.lower(): v for k, v in self.headers.items()}, body, text)
                )
                counted = Raw(200, '{"input_tokens": 5000}', {"Content-Type": "application/json"})
                reply = counted if "count_tokens" in self.path else outer.respond(text)
                status, payload, headers = reply if isinstance(reply, Raw) else stream(reply)
                self.send_response(status)
                for header in headers.items():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(payload.encode())

            def log_message(self, *_):
                pass

        self._http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._http.handle_error = lambda *_: None  # a client that cancels hangs up
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def hang(self, text):
        """Says nothing until `released` is set."""
        self.released.wait(60)
        return reading(text)

    def __enter__(self):
        Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self._http.shutdown()
        self._http.server_close()
