"""A real MCP server that answers in the vendors' shapes. Its statutes, cases and companies are invented.

Run as a script it serves stdio, and takes its mood from the first argument.
"""

import os
import socket
import sys
import threading
from contextlib import contextmanager

import anyio
import uvicorn
from mcp.server import MCPServer
from mcp.types import CallToolResult, TextContent
from starlette.responses import Response

TOKEN = "kite-token-123"
RULE = "风筝不得在机场周边放飞。\n违反前款规定的，责令改正。"
CASE = "（2031）云01民终77号"
LAWS = {"民法典": "现行有效", "风筝放飞管理办法": "现行有效", "灯笼悬挂管理办法": "失效", "陀螺管理办法": ""}


def build(state):
    server = MCPServer("kites", log_level="CRITICAL")

    async def reply(answer, *sent):
        state.calls.append(sent)
        if state.mood == "slow":
            await anyio.sleep(60)
        if state.mood == "error":
            text = f"no such luck for {TOKEN}"
            return CallToolResult(content=[TextContent(type="text", text=text)], is_error=True)
        if state.mood == "crash":
            os._exit(1)
        return {"result": []} if state.mood == "empty" else answer

    @server.tool(name="pkulaw_get_law_item_content")
    async def article(title: str, tiao_num: float):
        """Like the real ones, it answers with the nearest title."""
        name = next((name for name in LAWS if name[:2] in title), None)
        data = {"Title": f"{name}(2030修正)", "FullText": RULE, "TimelinessDic": {"01": LAWS.get(name)}}
        found = {"Message": "成功", "Data": data} if name else {"Message": "未找到", "Data": None}
        return await reply(found, title, tiao_num)

    @server.tool()
    async def search_case(text: str, size: int = 20):
        hit = {"title": "云朵公司与风筝厂买卖合同纠纷案", "courthouse_name": "云端市中级人民法院"}
        hit["identified"] = "本院认为，约定的违约金明显高于损失。" * 200
        return await reply({"result": [{**hit, "case_number": CASE}, *[hit] * 30]}, text)

    @server.tool()
    async def anhao_recognition(text: str):
        """It recognises any number by its form, but has a title only for a case that it holds."""
        return await reply({"anhaoname": [{"text": text, "title": "风筝案" if text == CASE else ""}]}, text)

    @server.tool(name="yuandian_rh_enterpriseSearch")
    async def company(name: str, top_k: int):
        row = {
            "id": "7",
            "企业名称": "<b>云朵</b>有限公司",
            "统一社会信用代码": "91000000KITE",
            "注册资本": "50万",
        }
        return await reply({"code": 200, "data": [row]}, name)

    return server


class State:
    def __init__(self, mood=""):
        self.mood, self.calls, self.url = mood, [], ""


@contextmanager
def serving():
    """Streamable HTTP on loopback, behind a Bearer token."""
    state = State()
    app = build(state).streamable_http_app()

    async def guarded(scope, receive, send):
        refused = (
            scope["type"] == "http" and (b"authorization", f"Bearer {TOKEN}".encode()) not in scope["headers"]
        )
        await (Response(status_code=401) if refused else app)(scope, receive, send)

    config = uvicorn.Config(guarded, log_level="critical", timeout_graceful_shutdown=1)
    http = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listening:
        state.url = f"http://127.0.0.1:{listening.getsockname()[1]}/mcp"
        thread = threading.Thread(target=http.run, args=([listening],), daemon=True)
        thread.start()
        try:
            yield state
        finally:
            http.should_exit = True
            thread.join()


if __name__ == "__main__":
    if os.environ.get("KITE_KEY", TOKEN) == TOKEN:
        build(State(*sys.argv[1:])).run()
