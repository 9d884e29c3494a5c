"""Covers, instructions, contents and a notice before the contract. When in doubt, text is operative."""

import re
from collections.abc import Sequence

from clausegate.documents.fold import HAN, fold
from clausegate.documents.markers import Number, marker_of
from clausegate.documents.signatures import is_party_line
from clausegate.documents.titles import as_title
from clausegate.domain.document import Block

_INSTRUCTIONS = re.compile(
    r"[【\[]?(?:.{0,24}(?:合同|协议|文本)》?)?(?:使用|填写|填表|签约|编制|起草|特别|重要|温馨)?"
    r"(?:说明|须知|提示|告知|注意事项)(?:[与及和]提示|书)?[】\]：:]?|(?:专业)?术语解释|前言"
    r"|instructions(?:foruse)?|howtousethis\w+"
)
_ABOUT_THE_FORM = r"示范文本|合同文本|参考文本|范本|参照使用|(?i:template|this form)"
_ABOUT_FILLING = r"填写|空白|空格|钢笔|签字笔"
_PREAMBLE = re.compile(r"\s*(?:根据|依据|依照|按照|鉴于|为).*(?:协商|达成|(?:订立|签订)本(?:合同|协议))")
_CONTENTS = re.compile(r"(?:合同|总)?目[录錄次](?:contents)?|(?:tableof)?contents?|index")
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
        text, end = texts[at], 0
        if text[-1:] in "0123456789 录錄次sSxX:：" and len(text) < 150:
            end = _contents_end(texts, at)
        if not end and (prose < 3 or (len(text) < 20 and text.rstrip().endswith("明"))):
            end = _instructions_end(blocks, body, at, opening=prose < 3)
        if end:
            aside.update(range(at, end))
            cover_end = at if cover_end is None and prose < 3 else cover_end
        elif prose < 3:
            prose += _is_prose(text)
        at = end or at + 1
    cover = _cover(blocks, body, start, cover_end, aside)
    return {body[at] for at in cover}, {body[at] for at in aside}


def _key(text: str) -> str:
    return _FILLER.sub("", fold(text)).lower()


def _is_prose(text: str) -> bool:
    return "。" in text or "；" in text or len(text) > 200


def _notice_end(texts: list[str]) -> int:
    """A notice that issues a form ends at the form's own title."""
    heads = (_key("".join(texts[at : at + lines])[:300]) for at in range(5) for lines in (1, 2, 3))
    if not any(_NOTICE.search(head) for head in heads):
        return 0
    spoken = False
    for at, text in enumerate(texts[:_LOOKS_AHEAD]):
        if spoken and as_title(text):
            return at
        spoken = spoken or _is_prose(text)
    return 0


def _instructions_end(blocks: Sequence[Block], body: Sequence[int], start: int, *, opening: bool) -> int:
    """Instructions speak of the form itself, and run to the title, the parties or the first article.

    Past the opening, they must run to the title of a further contract or the end of the file.
    """
    first = blocks[body[start]]
    heading = _key(first.text[:200])
    headed = bool(_INSTRUCTIONS.fullmatch(heading))
    if not headed and not (re.match(r"[一1]\W?本", _key(first.label) + heading) and "制定" in heading):
        return 0
    filling = heading == "填写说明" or (opening and ("说明" in heading or heading == "签约须知"))
    cue = f"{_ABOUT_THE_FORM}|{_ABOUT_FILLING}" if filling else _ABOUT_THE_FORM
    about_form = heading == "专业术语解释"
    style = ""
    for at in range(start, min(start + _LOOKS_AHEAD, len(body))):
        block = blocks[body[at]]
        marker = marker_of(block.text, block.label)
        number = marker.readings[0] if marker else None
        if at > start and _ends_instructions(block.text, number, style):
            return at if about_form and (opening or as_title(block.text)) else 0
        style = style or (number.style if number else "")
        about_form = about_form or bool(re.search(cue, block.text))
    trailing = heading == "填写说明" and start > len(body) / 2 and len(body) - start < _LOOKS_AHEAD
    return len(body) if about_form and trailing else 0


def _ends_instructions(text: str, number: Number | None, style: str) -> bool:
    """`style` is that of the instructions' own numbers, if they have begun."""
    if number:
        return number.style in ("条", "章", "部分") or number == Number(style, (1,))
    key = _key(text[:60])
    if (
        _CONTENTS.fullmatch(key)
        or _INSTRUCTIONS.fullmatch(key)
        or re.match(r".{0,4}编号(?:[：:]|$)", key)
        or key.startswith("附件")
    ):
        return True
    return bool(as_title(text) or is_party_line(text) or (style and _PREAMBLE.match(fold(text[:400]))))


def _contents_end(texts: list[str], start: int) -> int:
    """Contents run while lines end in page numbers or, under their heading, until an entry comes again."""
    text = texts[start]
    if _CONTENTS.fullmatch("".join(text.split()).rstrip(":：").lower()):
        return _headed_contents_end(texts, start)
    if not text.rstrip()[-1:].isdigit() or (start and _PAGED.search(texts[start - 1][-40:])):
        return 0
    end = start
    while end < len(texts) and texts[end][-1:] in "0123456789 " and _PAGED.search(texts[end][-40:]):
        end += 1
    pages = [int(found[-1]) for line in texts[start:end] if (found := re.findall(r"\d+", line[-6:]))]
    return end if len(pages) > 4 and pages == sorted(pages) and pages[0] < 10 else 0


def _headed_contents_end(texts: list[str], start: int) -> int:
    first: list[str] = []
    end = start + 1
    for at in range(start + 1, len(texts)):
        text = texts[at]
        paged = (
            bool(_PAGED.search(text[-40:])) or len(re.findall(r"\.{4,} ?\d|[a-z] \d{1,3} [A-Z\d]", text)) > 1
        )
        key = _key(text[:200]).rstrip("0123456789")
        again = any(key == entry or (len(entry) > 4 and key.startswith(entry)) for entry in first)
        if not paged and (again or _is_sentence(text) or is_party_line(text)):
            break
        first += [key] if len(first) < 2 and len(key) > 1 else []
        if paged or not as_title(text):
            end = at + 1
    if (paged_lines := [at for at in range(start, end) if _PAGED.search(texts[at][-40:])]) and len(
        paged_lines
    ) > 3:
        tail = paged_lines[-1] + 1
        return end if end - tail > 3 else tail
    return end if end - start > 2 else 0


def _is_sentence(text: str) -> bool:
    """Or anything else that no list of contents holds."""
    if HAN.search(text):
        return (
            _is_prose(text)
            or len(text) > 60
            or bool(re.search(r"(?<!附件)[：:]\s*$|\d{4}\s*年|有限公司", text))
        )
    if re.match(
        r"(?i)\s*(?:this\b|(?:by and )?between\b|whereas\b|dated\b|\(1\).*\b(?:ltd|limited|inc))", text
    ):
        return True
    verb = re.search(r"\b(?:is|are|shall|will|means|agrees?|made|hereby|dated)\b", text)
    return len(text) > 50 and bool(verb or (len(text) > 70 and re.search(r"[a-z)]\.\s*$", text)))


def _cover(
    blocks: Sequence[Block], body: Sequence[int], start: int, end: int | None, aside: set[int]
) -> list[int]:
    """What stands before the instructions, the contents or the title's return, and is said again later."""
    texts = [blocks[i].text for i in body[: start + _COVER]]
    if end is None:
        titles = [(at, _key(title)) for at in range(start, len(texts)) if (title := as_title(texts[at]))]
        end = next(
            (at for at, title in titles[1:] if _same_title(title, titles[0][1]) and at > titles[0][0] + 1),
            start,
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


def _same_title(again: str, first: str) -> bool:
    return again == first if again.isascii() else first[-4:] in again or again[-4:] in first


def _tells_more(text: str, later: str) -> bool:
    """A name, date or figure entered on the cover alone is part of the contract."""
    value = _key(text).replace(":", "：").partition("：")[2]
    value = value or (_key(text) if "公司" in text else "")
    return len(value.strip("年月日【】[]()（）")) > 1 and value not in later
