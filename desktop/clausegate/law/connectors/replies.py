"""A tool's reply as a few short records. "Not found" is an empty list; "could not check" is a refusal."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import Struct

from clausegate.domain.errors import Refusal
from clausegate.law.connectors import faults
from clausegate.law.connectors.tools import MOST_HITS, Kind

_EXCERPT = 140  # characters of a case or a company record
_LONGEST_ARTICLE = 3000  # an article stays whole, since quotations are held against it
_MISS = re.compile("未找到|未查询?到|未检索到|没有匹配|没有找到|无相关|暂无数据")
_SUCCESS = re.compile(r"(?i)成功|\b(?:success|ok)")
_FIELDS = {
    "title": "title regulation_name fgmc law case_name 企业名称 company_name name",
    "number": "ft_num ftnum article_number article_no case_number caseflag ah 统一社会信用代码 tyshxydm",
    "status": "timelinessdic timeliness validity_status sxx status 经营状态 登记状态",
    "court": "court court_name courthouse_name jbdw",
    "day": "decision_date lastinstancedate cprq jadate",
    "text": "fulltext identified court_reasoning content referee_result text",
}


class Record(Struct, frozen=True):
    """An article, a case or a company, in the source's own words."""

    title: str
    number: str = ""  # of the article, of the case, or the company's credit code
    status: str = ""
    court: str = ""
    day: str = ""
    text: str = ""


def records(kind: Kind, reply: str, *, failed: bool = False) -> list[Record]:
    payload = _unwrapped(reply)
    if complaint := _complaint(payload, failed):
        if code := next((code for code in faults.CODES if re.search(rf"(?<!\d){code}(?!\d)", complaint)), ""):
            raise Refusal("connector-account", faults.CODES[code])
        if _MISS.search(complaint):
            return []
        if not failed and isinstance(payload, str):
            raise Refusal("connector-unreadable", faults.UNREADABLE)
        raise Refusal("connector-error", faults.reported(_cut(complaint, 100)))
    found = [_record(kind, row) for row in _rows(payload)]
    if found and not any(record.title or record.number for record in found):
        raise Refusal("connector-unreadable", faults.UNREADABLE)
    return [record for record in found if record.title][:MOST_HITS]


def _unwrapped(reply: object) -> object:
    if isinstance(reply, dict) and list(reply) == ["result"]:
        return _unwrapped(reply["result"])
    if isinstance(reply, str):
        with suppress(ValueError):
            return _unwrapped(json.loads(reply))
    return reply


def _complaint(payload: object, failed: bool) -> str:
    """Servers also report errors inside a successful reply."""
    if not isinstance(payload, dict):
        return str(payload or "?") if failed else payload.strip() if isinstance(payload, str) else ""
    row = _lowered(payload)
    code = str(row.get("code") or 200)
    refused = code not in ("0", "200", "201") or any(row.get(flag) is False for flag in ("ok", "success"))
    said = str(row.get("message") or row.get("msg") or "ok")
    empty = "data" in row and not (row["data"] or row.get("extra") or _SUCCESS.search(said))
    if failed or refused or empty or row.get("error"):
        return " ".join(str(row[key]) for key in ("code", "error", "message", "msg") if row.get(key)) or "?"
    return _complaint(row["data"], False) if isinstance(row.get("data"), dict) else ""


def _rows(value: object, listed: bool = False) -> Iterator[dict[str, Any]]:
    """Vendors nest their records at different depths."""
    if isinstance(value, list):
        for item in value:
            yield from _rows(item, True)
    elif isinstance(value, dict):
        row = _lowered(value)
        if listed or _field(row, "title"):
            yield row
        else:
            for item in row.values():
                yield from _rows(item)


def _record(kind: Kind, row: dict[str, Any]) -> Record:
    text, number = _field(row, "text"), _field(row, "number")
    if kind == "company":
        particulars = (
            key for key in row if not key.isascii() and key not in " ".join(_FIELDS.values()).split()
        )
        text = "；".join(f"{key}：{_cut(words, 30)}" for key in particulars if (words := _words(row[key])))
    elif kind == "case" and not number:  # 北大法宝 gives the number as `text`
        text, number = "", text
    if kind == "article" and len(text) > _LONGEST_ARTICLE:
        raise Refusal("connector-unreadable", faults.UNREADABLE)
    return Record(
        _cut(_field(row, "title"), 120),
        _cut(number, 40),
        _cut(_field(row, "status"), 20),
        _cut(_field(row, "court"), 30),
        _cut(_field(row, "day"), 10),
        text if kind == "article" else _cut(text, _EXCERPT),
    )


def _field(row: dict[str, Any], name: str) -> str:
    return next(filter(None, (_words(row.get(key)) for key in _FIELDS[name].split())), "")


def _words(value: object) -> str:
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return " ".join(part for part in parts if isinstance(part, str))
    return "" if value is None else str(value).strip()


def _lowered(row: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in row.items()}


def _cut(text: str, most: int) -> str:
    text = " ".join(text[: most * 4].split())
    return text if len(text) <= most else text[: most - 1] + "…"
