"""A statute's Markdown or plain text, read into its facts, its articles and what it repeals."""

import re
from collections.abc import Iterator
from datetime import date

from msgspec import Struct

from clausegate import bundle
from clausegate.law.numbers import NUMERAL, whole
from clausegate.law.statute import Article, Number, Repeal, Status, Statute, Tier, shape_of

_STATUS: dict[str, Status] = {"有效": "valid", "尚未生效": "valid", "已修改": "amended", "已废止": "repealed"}
_TIER: dict[str, Tier] = {
    **dict.fromkeys(("宪法", "法律", "法律解释", "修正案"), "law"),
    **dict.fromkeys(("行政法规", "监察法规"), "regulation"),
    "司法解释": "interpretation",
}
_MARKUP = re.compile(r"^[\s>]*(?:- )?\s*|\*\*|<!--.*?-->|\u200b")
_ARTICLE = re.compile(rf"第({NUMERAL})条(?:之({NUMERAL}))?(?:\s+|$|(?=【))")
_POINT = re.compile(rf"({NUMERAL})()(?:、\s*|\.\s*(?=【))")
_HEADING = re.compile(
    rf"#+\s*(.*)|((?:第{NUMERAL}(?:分?编|章|节)|[一二三四五六七八九十]+、)[^。；：]{{0,40}}|[总分附]\s*则)$"
)
_ANNEX = re.compile(r"---$|附[件表录]?\s*[一1]?\s*(?:[：:]|$)")
_DATE = r"(\d{4})\s*年\s*(\d{1,2})\s*月\s*(\d{1,2})\s*日"
_COMMENCES = re.compile(rf"{_DATE}\s*起?(?:施行|实施|生效)")
_REPEALS = re.compile(r"[^。\n]*(?:同时|即行)废止")
_REPEALED = re.compile(
    rf"《((?:[^《》]|《[^《》]*》)+)》(?:（[^（）]*）)?(?:第({NUMERAL})条(?:第({NUMERAL})款)?)?(?=(.?))"
)
_LISTED = re.compile(r"^\| *\d+ *\| *(最高人民法院关于[^| ]+) *\|", re.MULTILINE)


class Parsed(Struct, frozen=True):
    statute: Statute
    articles: list[Article]
    repeals: list[Repeal]


def parse_archived(markdown: str) -> Parsed | None:
    """A page of the lawtext/laws archive; None for pages that are no Chinese legal text."""
    parts = markdown.replace("\r\n", "\n").split("---\n", 2)
    if len(parts) < 3 or parts[0]:
        return None
    facts, body = bundle.parse_yaml(parts[1]), parts[2]
    title = facts.get("title", "") if isinstance(facts, dict) else ""
    minutes = "会议纪要" in title and "【" in title
    if not title or not (minutes or "id" in facts):
        return None
    title = re.sub(r"（\d{4}年）【.*|（失效）$", "", title)
    published = date.fromisoformat(facts.get("publication_date") or facts.get("date", ""))
    stated = facts.get("effective_date")
    effective = date.fromisoformat(stated) if stated else _commencement(body, published)
    status = _STATUS.get(facts.get("status", ""), "unknown")
    tier = "interpretation" if minutes else _TIER.get(facts.get("group", ""), "other")
    articles = _articles(body)
    statute = Statute(title, published, effective, status, tier, "archive", shape_of(articles))
    return Parsed(statute, articles, list(_repeals(statute, body)))


def parse_single(text: str) -> Parsed | None:
    """A statute as it is published: title, dates, articles. None if one of the three is missing."""
    lines = [line for raw in text.splitlines() if (line := _MARKUP.sub("", raw).strip("# \u3000"))]
    head = lines[: next((i for i, line in enumerate(lines) if _ARTICLE.match(line)), 0)]
    title = _title(head)
    opening = "\n".join(head)
    adopted = _dates(re.compile(_DATE), _COMMENCES.sub("", opening)) or _dates(_COMMENCES, text)
    if not title or not adopted:
        return None
    published = max(adopted)
    tier: Tier = "other"
    if title.startswith("最高人民"):
        tier = "interpretation"
    elif title.startswith("中华人民共和国") and title.endswith(("法", "法典")):
        tier = "law"
    elif "国务院" in opening:
        tier = "regulation"
    articles = _articles(text)
    statute = Statute(
        title, published, _commencement(text, published), "valid", tier, "added", shape_of(articles)
    )
    return Parsed(statute, articles, list(_repeals(statute, text))) if statute.shape else None


def _title(head: list[str]) -> str:
    """The last run of plain lines before the first dated one, past any notice of promulgation."""
    for start in range(len(head)):
        title = ""
        for line in head[start : start + 4]:
            if re.search(r"[。，：]|\d{4}\s*[年〕]|^公\s*告$|^目\s*录$|^第.{1,4}[章编号]|[法院席]令$", line):
                break
            title += re.sub(r"\s", "", line)
            if re.search(
                r"(?:法典?|条例|解释|规定|细则|规则|决定|批复|通则|总则)(?:[（(].{1,8}[）)])?$", title
            ):
                return re.sub(r"[（(]\d{4}.*", "", title).replace("〈", "《").replace("〉", "》")
    return ""


def _dates(pattern: re.Pattern[str], text: str) -> list[date]:
    found = []
    for match in pattern.finditer(text):
        try:
            found.append(date(*map(int, match.groups())))
        except ValueError:
            continue
    return found


def _commencement(text: str, published: date) -> date:
    return max([published, *_dates(_COMMENCES, text[:1500] + text[-3000:])])


def _articles(body: str) -> list[Article]:
    lines = [line for raw in body.splitlines() if (line := _MARKUP.sub("", raw).strip())]
    if articles := _divide(lines, _ARTICLE):
        return articles
    points = [line for line in lines if not (_HEADING.match(line) and _POINT.match(line))]
    return _divide(points, _POINT) or [Article((0, 0), "", "\n".join(lines))]


def _divide(lines: list[str], opener: re.Pattern[str]) -> list[Article]:
    found: list[tuple[Number, str, list[str]]] = []
    held: list[str] = []
    heading, last = "", (0, 0)
    for line in lines:
        match = opener.match(line)
        number = (whole(match[1]), whole(match[2])) if match else last
        if match and number > last and (found or number == (1, 0)):
            held, last = [line[match.end() :]] if match.end() < len(line) else [], number
            found.append((number, heading, held))
        elif titled := _HEADING.match(line):
            held, heading = (
                [],
                re.sub(rf"\s|^第{NUMERAL}(?:分?编|章|节)|^{NUMERAL}、", "", titled[1] or titled[2] or ""),
            )
        elif match or _ANNEX.match(line):
            held = []
        else:
            held.append(line)
    return [Article(number, heading, "\n".join(held)) for number, heading, held in found]


def _repeals(statute: Statute, body: str) -> Iterator[Repeal]:
    by = (statute.title, statute.published, statute.effective)
    if "废止" in statute.title:
        yield from (Repeal(title, *by, False) for title in _LISTED.findall(body))
    elif statute.tier != "other" or statute.origin == "added":
        for line in (line for line in body.splitlines() if "废止" in line):
            for named in (m for clause in _REPEALS.findall(line) for m in _REPEALED.finditer(clause)):
                if named[4] in "、，和及与以同即（":  # 《…》中有关…的规定 repeals a part that has no number
                    title = named[1].replace("〈", "《").replace("〉", "》")
                    yield Repeal(title, *by, True, whole(named[2]), whole(named[3]))
