"""A tiny statute archive of invented laws, and a loopback server to fetch it from."""

import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

from clausegate.domain.numerals import chinese

KITES = "中华人民共和国风筝法"
RULING = "最高人民法院关于适用《中华人民共和国风筝法》若干问题的解释（一）"
PURPOSE = "为了维护天空秩序，制定本法。"
TRANSFER = "放飞人转让线轴的，其他放飞人在同等条件下可以抢先购买。"
DEPOSIT = (
    "出借风筝的押金不得超过风筝价款的百分之十五。"
    "\n有下列情形之一的，押金应当退还：\n（一）无风；\n（二）下雨。"
)
INTEREST = "出借风筝的酬金不得预先在本金中扣除。"
FILLERS = [
    "纸张应当轻薄。",
    "竹骨应当坚韧。",
    "颜料应当无毒。",
    "尾巴可以加长。",
    "夜间放飞应当挂灯。",
    "高压电塔附近禁止逗留。",
]
SINGLE = """云朵收集暂行规定
（2024年3月1日公布，自2024年5月1日起施行）
第一条 收集云朵，应当使用干净的玻璃瓶。
第二条 每人每日收集云朵不得超过三瓶。
"""


def page(title, published, articles, *, status="有效", effective=None, group="法律", extra=""):
    head = (
        f"id: x\ntitle: {title}\npublication_date: '{published}'\neffective_date: '{effective or published}'"
    )
    body = "\n\n".join(f"- **第{chinese(n)}条**　　{text}" for n, text in enumerate(articles, 1))
    return f"---\n{head}\nstatus: {status}\ngroup: {group}\n---\n\n{body}\n\n{extra}\n"


PAGES = [
    page("中华人民共和国纸鸢法", "1990-01-01", [PURPOSE, "纸鸢的押金由双方商定。"], status="已废止"),
    page(KITES, "2010-01-01", [PURPOSE, TRANSFER, *FILLERS], status="已修改"),
    page(
        KITES,
        "2020-01-01",
        [PURPOSE, DEPOSIT, INTEREST, TRANSFER, *FILLERS, "《中华人民共和国纸鸢法》同时废止。"],
        extra="- **第十一条之一**　　风筝比赛另行安排。",
    ),
    page(RULING, "2021-01-01", ["风筝押金包括线轴押金。", "放飞人是指持线的人。"], group="司法解释"),
    page(
        "气球条例",
        "2022-01-01",
        ["气球应当系牢。"],
        status="尚未生效",
        effective="2023-01-01",
        group="行政法规",
    ),
]


def archive(path, pages=PAGES):
    with zipfile.ZipFile(path, "w") as file:
        file.writestr("laws-main/README.md", "# Not a statute")
        for number, text in enumerate(pages):
            file.writestr(f"laws-main/content/{number}.md", text)
    return path


@contextmanager
def serving(content, status=200, length=None):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.send_header("Content-Length", str(length or len(content)))
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/laws.zip"
        server.shutdown()
