"""The Messages API, through the anthropic SDK. Importing it takes seconds: do so off the UI thread.

It is asynchronous inside so that Cancel can close a connection that is waiting for a reply.
"""

import asyncio
import logging
import os
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import anthropic
import httpx2

from clausegate.domain.errors import Progress, Refusal, no_progress
from clausegate.model.endpoint import Endpoint
from clausegate.model.faults import FINAL, PASSING, cause_of, fault
from clausegate.model.request import Answer, Request, schema_of

T = TypeVar("T")

PATIENCE = 300.0  # seconds of silence
_AT_ONCE = 4
_MAX_TOKENS = 32_000  # thinking counts against it
_WAITS = (2.0, 8.0)
_LONGEST_WAIT = 30.0
_STOPS = {
    None: "ended-early",
    "max_tokens": "cut-off",
    "refusal": "refused",
    "model_context_window_exceeded": "too-long",
}
_USAGE = {
    "input_tokens": "input",
    "output_tokens": "output",
    "cache_read_input_tokens": "cache_read",
    "cache_creation_input_tokens": "cache_write",
}


def ask(endpoint: Endpoint, key: str, request: Request[T], progress: Progress = no_progress) -> Answer[T]:
    answers: list[Answer[T]] = []
    ask_all(endpoint, key, [request], lambda _, answer: answers.append(answer), lambda *_: progress(0, 0))
    return answers[0]


def ask_all(
    endpoint: Endpoint,
    key: str,
    requests: Sequence[Request[T]],
    arrived: Callable[[int, Answer[T]], object],
    progress: Progress = no_progress,
) -> None:
    """Calls `arrived(index, answer)` once for each request, as it ends, even if the work is cancelled."""

    async def run() -> None:
        async with _client(endpoint, key) as client:
            line = _Line(client, endpoint)

            async def one(index: int) -> None:
                tokens: Counter[str] = Counter()
                result: tuple[T | None, Refusal | None] = None, fault("cancelled")
                try:
                    result = await line.ask(requests[index], tokens)
                finally:
                    arrived(index, Answer(*result, dict(+tokens)))

            waiting = {asyncio.create_task(one(index)) for index in range(len(requests))}
            try:
                while waiting:
                    done, waiting = await asyncio.wait(waiting, timeout=0.1)
                    for task in done:
                        task.result()
                    progress(len(requests) - len(waiting), len(requests))
            finally:
                for task in waiting:
                    task.cancel()
                await asyncio.gather(*waiting, return_exceptions=True)

    asyncio.run(run())


def _client(endpoint: Endpoint, key: str) -> anthropic.AsyncAnthropic:
    """No variable, system proxy or redirect may change where a contract goes, or log it."""
    for name in [name for name in os.environ if name.startswith("ANTHROPIC_")]:
        del os.environ[name]
    logging.getLogger("anthropic").setLevel(logging.WARNING)
    proxy = None if endpoint.loopback else endpoint.proxy or None
    older = {"x-api-key": key, "anthropic-version": "2023-06-01", "Connection": "close"}
    return anthropic.AsyncAnthropic(
        base_url=endpoint.url,
        api_key=key,
        default_headers=None if endpoint.provider.native else older,
        http_client=anthropic.DefaultAsyncHttpxClient(trust_env=False, follow_redirects=False, proxy=proxy),
        timeout=httpx2.Timeout(PATIENCE, connect=10),
        max_retries=0,  # its own retries obey any Retry-After, however long
        open_telemetry=False,
    )


class _Line:
    """The requests of one job. A local server gets them one at a time, as it has one context to share."""

    def __init__(self, client: anthropic.AsyncAnthropic, endpoint: Endpoint) -> None:
        self._client, self._model, self._provider = client, endpoint.model, endpoint.provider
        self._turn = asyncio.Semaphore(1 if endpoint.own or self._provider.local else _AT_ONCE)
        self._down: Refusal | None = None

    async def ask(self, request: Request[T], tokens: Counter[str]) -> tuple[T | None, Refusal | None]:
        """A reply that fails validation is asked for once more."""
        value, complaint = None, ""
        async with self._turn:
            if self._down:
                return None, self._down
            for _ in range(2):
                try:
                    value = request.parse(await self._reply(self._body(request, complaint), tokens))
                    complaint = request.lacks(value)
                except Refusal as refusal:
                    self._down = refusal if refusal.cause in FINAL else self._down
                    return value, refusal
                except (ValueError, RecursionError) as error:
                    complaint = str(error)[:300]
                if not complaint:
                    return value, None
        return value, fault("malformed" if value is None else "incomplete")

    def _body(self, request: Request[T], complaint: str) -> dict[str, Any]:
        texts = [request.brief, request.text]
        texts += [f"An earlier reply was rejected: {complaint}\nReply again in full."] if complaint else []
        content: list[dict[str, Any]] = [{"type": "text", "text": text} for text in texts]
        body = {"model": self._model, "system": request.system}
        if not self._provider.native:
            return {**body, "messages": [{"role": "user", "content": "\n\n".join(texts)}]}
        content[0]["cache_control"] = {"type": "ephemeral"}
        form = {"type": "json_schema", "schema": anthropic.transform_schema(schema_of(request.schema))}
        return {**body, "messages": [{"role": "user", "content": content}], "output_config": {"format": form}}

    async def _reply(self, body: dict[str, Any], tokens: Counter[str]) -> str:
        waits = list(_WAITS)
        while True:
            used: Counter[str] = Counter()
            try:
                text = await self._stream(body, used)
                if self._provider.truncates:
                    sent = (await self._client.messages.count_tokens(**body)).input_tokens
                    if used.total() - used["output"] < sent * 0.9:
                        raise fault("too-long")
                return text
            except anthropic.APIStatusError as error:
                cause = cause_of(error.status_code, str(error.body))
                if cause not in PASSING or not waits:
                    raise fault(cause) from None
                wait, asked = waits.pop(0), error.response.headers.get("retry-after", "")
            except (anthropic.APITimeoutError, httpx2.TimeoutException):
                raise fault("timeout") from None
            except anthropic.APIConnectionError:
                raise fault("ended-early" if used else "unreachable") from None
            except (httpx2.RequestError, ValueError):
                raise fault("ended-early") from None
            finally:
                tokens.update(used)
            await asyncio.sleep(min(int(asked), _LONGEST_WAIT) if asked.isdecimal() else wait)

    async def _stream(self, body: dict[str, Any], used: Counter[str]) -> str:
        """Raw events: the SDK's own accumulator fails on servers that omit `message_start`."""
        pieces, stop = [], None
        async with await self._client.messages.create(**body, max_tokens=_MAX_TOKENS, stream=True) as stream:
            if "event-stream" not in stream.response.headers.get("content-type", ""):
                raise fault("not-the-api")
            async for event in stream:
                if event.type == "content_block_delta" and event.delta.type == "text_delta":
                    pieces.append(event.delta.text)
                elif event.type == "message_delta":
                    stop = event.delta.stop_reason
                usage = getattr(getattr(event, "message", event), "usage", None)
                used |= Counter({name: getattr(usage, field, 0) or 0 for field, name in _USAGE.items()})
        if stop != "end_turn":
            raise fault(_STOPS.get(stop, "malformed"))
        return "".join(pieces)
