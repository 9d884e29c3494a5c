"""One look-up over MCP: connect, find the tool, call it, hang up. Slow to import."""

import asyncio
import json
import logging
import os
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from pathlib import Path

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.types import CallToolResult, TextContent

from clausegate.domain.errors import Progress, Refusal, no_progress
from clausegate.domain.phrase import Phrase
from clausegate.law.connectors import faults, registry
from clausegate.law.connectors.registry import PLACEHOLDER, Connector, Server
from clausegate.law.connectors.replies import Record, records
from clausegate.law.connectors.tools import PROBES, Kind, Query, Schema, call_for
from clausegate.store import keys

PATIENCE = 20.0  # seconds for a whole look-up, starting the server included
_SHORTEST_TOKEN = 6

logging.getLogger("mcp").setLevel(logging.CRITICAL + 1)  # its records quote what was sent and received


def look_up(connector: Connector, query: Query | None, progress: Progress = no_progress) -> list[Record]:
    """With no query, a test. Either way the outcome becomes the connector's state."""
    try:
        if not connector.approved:
            raise Refusal("connector-unapproved", faults.UNAPPROVED)
        exchange = _Exchange(connector.server, [query] if query else PROBES)
        found = asyncio.run(exchange.run(progress))
        if not (found or query):
            raise Refusal("connector-empty", faults.EMPTY)
    except Refusal as refusal:
        registry.record(connector, fault=refusal.message)
        raise
    registry.record(connector, exchange.offers)
    return found


class _Exchange:
    """Asks the first of `queries` that the server has a tool for."""

    def __init__(self, server: Server, queries: Sequence[Query]) -> None:
        self._server, self._queries = server, queries
        if server.url:
            registry.checked_address(server.url)
        self._token = keys.secret(server.account) or ""
        if server.needs_token and not self._token:
            raise Refusal("connector-no-token", faults.NO_TOKEN)
        self._status = 200
        self.offers: tuple[Kind, ...] = ()

    async def run(self, progress: Progress) -> list[Record]:
        """If `progress` raises, `asyncio.run` cancels the task, and that ends a started command."""
        task = asyncio.create_task(asyncio.wait_for(self._converse(), PATIENCE))
        while not task.done():
            progress(0, 0)
            await asyncio.wait([task], timeout=0.1)
        if error := task.exception():  # the SDK's come in nested groups, and without the HTTP status
            raise Refusal(*self._cause(error)) from error
        if (answer := task.result()) is None:
            raise Refusal("connector-no-tool", faults.NO_TOOL)
        kind, result = answer
        texts = [block.text for block in result.content if isinstance(block, TextContent)]
        reply = texts[0] if len(texts) == 1 else f"[{','.join(texts)}]"
        if result.structured_content:
            reply = json.dumps(result.structured_content, ensure_ascii=False)
        if len(self._token) >= _SHORTEST_TOKEN:  # an error may quote it, and errors are stored
            reply = reply.replace(self._token, "…")
        return records(kind, reply, failed=result.is_error)

    async def _converse(self) -> tuple[Kind, CallToolResult] | None:
        async with AsyncExitStack() as stack:
            client = await stack.enter_async_context(await self._client(stack))
            tools: dict[str, Schema] = {}
            cursor = None
            while True:
                page = await client.list_tools(cursor=cursor)
                tools |= {tool.name: tool.input_schema for tool in page.tools}
                if not (cursor := page.next_cursor):
                    break
            self.offers = tuple(probe.kind for probe in PROBES if call_for(probe, tools))
            for query in self._queries:
                if call := call_for(query, tools):
                    return query.kind, await client.call_tool(*call)
        return None

    async def _client(self, stack: AsyncExitStack) -> Client:
        server = self._server
        if not server.url:
            command = StdioServerParameters(
                command=server.command, args=list(server.args), env=self._filled(server.env)
            )
            return Client(stdio_client(command, stack.enter_context(Path(os.devnull).open("w"))))
        bearer = {"Authorization": f"Bearer {self._token}"} if self._token and not server.needs_token else {}
        http = httpx2.AsyncClient(
            headers=self._filled(server.headers) | bearer,
            timeout=None,
            trust_env=False,
            event_hooks={"response": [self._note]},
        )
        return Client(streamable_http_client(server.url, http_client=await stack.enter_async_context(http)))

    def _filled(self, values: Mapping[str, str]) -> dict[str, str]:
        return {name: PLACEHOLDER.sub(lambda _: self._token, value) for name, value in values.items()}

    async def _note(self, response: httpx2.Response) -> None:
        if response.request.method == "POST":
            self._status = response.status_code

    def _cause(self, error: BaseException) -> tuple[str, Phrase]:
        if self._status in (401, 403):
            return "connector-denied", faults.DENIED
        if isinstance(error, TimeoutError):
            return "connector-slow", faults.SLOW
        if self._status >= 300:
            return "connector-status", faults.status(self._status)
        if self.offers:
            return "connector-error", faults.BROKE_OFF
        return "connector-unreachable", faults.UNREACHABLE if self._server.url else faults.NOT_STARTED
