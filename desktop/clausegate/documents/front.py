"""Covers, instructions, contents and a notice before the contract. When in doubt, text is operative."""

import re
from collections.abc import Sequence

from clausegate.documents.fold import fold
from clausegate.documents.headings import HAN
from clausegate.documents.markers import marker_of
from clausegate.documents.signatures import is_party_line
from clausegate.documents.titles import as_title
from clausegate.domain.document import Block

_INSTRUCTIONS = re.compile(
    r"[【\[]?(?:合同|文本|示范文本|.{0,24}(?=使用说明|填写说明))?(?:使用|填写|填表|签约|编制|起草|特别|重要|温馨)?"
    r"(?:说明|须知|提示|告知|注意事项)书?[】\]：:]?|(?:专业)?术语解释|前言|instructions(?:foruse)?|howtousethis\w+"
)
_ABOUT_THE_FORM = re.compile(
    r"示范文本|合同文本|参考文本|范本|填写|空白|空格|参照使用|钢笔|签字笔|(?i:template|fill in|this form)"
)
_CONTENTS = re.compile(r"(?:合同|总)?目[录次](?:contents)?|(?:tableof)?contents?|index")
_PAGED = re.compile(r"(?:\t|[.…·_-]{3,}|…)\s*[-(（]?\s*(?:\d{1,4}|[ivx]{1,5})\s*[-)）]?\s*$")
_NOTICE = re.compile(r"关于.{0,90}(?:印发|发布|推行|推广|使用|征求).{0,120}的(?:通知|公告|通告)$")
_FILLER = re.compile(r"[\s_.…·\-—]+")
_LOOKS_AHEAD = 150
_COVER = 45


def front_of(blocks: Sequence[Block], body: Sequence[int]) -> tuple[set[int], set[int]]:
    """The cover, and the notice, instructions and contents, of a contract that starts at `body[0]`."""
    texts = [blocks[i].text for i in body]
    start = _notice_end(texts)
    aside = set(range(start))
    at, prose, cover_end = start, 0, None
    while at < len(texts):
        end = _contents_end(texts, at) or (prose < 3 and _instructions_end(blocks, body, at))
        if end:
            aside.update(range(at, end))
            cover_end = at if cover_end is None and prose < 3 else cover_end
        else:
            prose += _is_prose(texts[at])
        at = end or at + 1
    cover = _cover(blocks, body, start, cover_end, aside)
    return {body[at] for at in cover}, {body[at] for at in aside}


def _key(text: str) -> str:
    return _FILLER.sub("", fold(text)).lower()


def _is_prose(text: str) -> bool:
    return "。" in text or "；" in text or len(text) > 200


def _notice_end(texts: list[str]) -> int:
    """A notice that issues a form ends at the form's own title, after the notice's date or its list of annexes."""
    heads = (_key("".join(texts[at : at + lines])[:300]) for at in range(5) for lines in (1, 2, 3))
    if not any(_NOTICE.search(head) for head in heads):
        return 0
    spoken = False
    for at, text in enumerate(texts[:_LOOKS_AHEAD]):
        if spoken and as_title(text):
            return at
        spoken = spoken or _is_prose(text)
    return 0


def _instructions_end(blocks: Sequence[Block], body: Sequence[int], start: int) -> int:
    """Instructions run to the title, the parties or the first article, and speak of the form itself."""
    heading = blocks[body[start]].text
    if len(heading) > 60 or not _INSTRUCTIONS.fullmatch(_key(heading)):
        return 0
    about_form = _key(heading).startswith(("专业术语", "术语")) and start > 0
    counted: dict[str, int] = {}
    for at in range(start + 1, min(start + _LOOKS_AHEAD, len(body))):
        block = blocks[body[at]]
        marker = marker_of(block.text, block.label)
        number = marker.readings[0] if marker else None
        restarts = number is not None and (
            number.style in ("条", "章", "部分")
            or (number.values == (1,) and number.style == next(iter(counted), ""))
        )
        key = _key(block.text[:60])
        opens = not marker and (as_title(block.text) or is_party_line(block.text) or "编号" in key[:6])
        if restarts or opens or _CONTENTS.fullmatch(key) or _INSTRUCTIONS.fullmatch(key):
            return at if about_form else 0
        if number:
            counted[number.style] = number.values[-1]
        about_form = about_form or bool(_ABOUT_THE_FORM.search(block.text))
    return 0


def _contents_end(texts: list[str], start: int) -> int:
    """Contents run while lines end in page numbers or, under their heading, until the first entry comes again."""
    text = texts[start]
    if len(text) > 150:
        return 0
    if len(text) < 30 and text.lstrip()[:1] in "合总目TtCcIi" and _CONTENTS.fullmatch(_key(text)):
        return _headed_contents_end(texts, start)
    end = start
    while end < len(texts) and texts[end][-1:] in "0123456789 " and _PAGED.search(texts[end][-40:]):
        end += 1
    pages = [int(found[-1]) for line in texts[start:end] if (found := re.findall(r"\d+", line[-6:]))]
    return end if len(pages) > 4 and pages == sorted(pages) and pages[0] < 10 else 0


def _headed_contents_end(texts: list[str], start: int) -> int:
    first = ""
    end = start + 1
    for at in range(start + 1, len(texts)):
        text = texts[at]
        paged = (
            bool(_PAGED.search(text[-40:])) or len(re.findall(r"\.{4,} ?\d|[a-z] \d{1,3} [A-Z\d]", text)) > 1
        )
        key = _key(text[:200]).rstrip("0123456789")
        again = bool(first and key) and len(key) > 3 and (key.startswith(first) or first.endswith(key))
        if not paged and (again or _is_sentence(text) or is_party_line(text)):
            break
        first = first or (key if len(key) > 4 else "")
        if paged or not as_title(text):
            end = at + 1
    if (paged_lines := [at for at in range(start, end) if _PAGED.search(texts[at][-40:])]) and len(
        paged_lines
    ) > 3:
        tail = paged_lines[-1] + 1
        return end if end - tail > 3 else tail
    return end if end - start > 2 else 0


def _is_sentence(text: str) -> bool:
    if HAN.search(text):
        return _is_prose(text) or len(text) > 60
    return (
        bool(re.search(r"\b(?:is|are|shall|will|means|agrees?|made|hereby|dated)\b", text)) and len(text) > 50
    )


def _cover(
    blocks: Sequence[Block], body: Sequence[int], start: int, end: int | None, aside: set[int]
) -> list[int]:
    """The lines before the instructions, the contents or the title's return that tell nothing found nowhere else."""
    texts = [blocks[i].text for i in body[: start + _COVER]]
    if end is None:
        titles = [(at, _key(title)) for at in range(start, len(texts)) if (title := as_title(texts[at]))]
        end = next(
            (at for at, title in titles[1:] if title[-4:] in titles[0][1] and at > titles[0][0] + 1), start
        )
    lines = range(start, end)
    if end > len(texts) or any(
        _is_prose(texts[at]) or marker_of(texts[at], blocks[body[at]].label) for at in lines
    ):
        return []
    after = [blocks[body[at]].text for at in range(end, min(len(body), end + 600)) if at not in aside][:30]
    later = _key("".join(after))
    parties_later = sum(map(is_party_line, after)) > 1 or "between" in later or "among" in later
    if not parties_later and any(is_party_line(texts[at]) or "between" in texts[at].lower() for at in lines):
        lines = range(
            start, next(at for at in lines if is_party_line(texts[at]) or "between" in texts[at].lower())
        )
    return [at for at in lines if not blocks[body[at]].cell and not _tells_more(texts[at], later)]


def _tells_more(text: str, later: str) -> bool:
    """A name, date or figure entered on the cover alone is part of the contract."""
    value = _key(text).replace(":", "：").partition("：")[2]
    return len(value.strip("年月日【】[]()（）")) > 1 and value not in later
