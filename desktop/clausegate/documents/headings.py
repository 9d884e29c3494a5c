"""The short heading of a clause, apart from its number and its text."""

import re

from clausegate.documents.fold import CHINESE, HAN, fold
from clausegate.domain.document import Block

_SPACE_IN_CHINESE = re.compile(r"(?<=[^\x00-\x7f])\s+(?=[^\x00-\x7f])")
_SPACED_LATIN = re.compile(r"(?<!\S)(?:[A-Z] ){3,}[A-Z](?!\S)")
_BRACKETED = re.compile(r"[【〔\[]([^】〕\]_\s]{2,20})[】〕\]]")
_CHINESE_END = re.compile(rf"[：:。\n]|(?<={CHINESE}{{2}})\s+(?={CHINESE}{{2}}.{{8}}|[(（\d])|$")
_CHINESE_SENTENCE = re.compile(
    r"[，,；;_☐□☑]|\d{2}|应当|不得|必须|有权|如下|下列|以下|[方人]应|是指|[为是于按]$|^本(?:合同|协议).*[自一]"
)
_ENGLISH_END = re.compile(r"[.:](?<!\bNo\.)(?:\s|$)|\n|\s(?:[-–—]+\s|(?=\(a\)|\d+\.\d+\.?\s+[A-Z]))|$")
_ENGLISH_SENTENCE = re.compile(r"(?i)\b(?:shall|must|means|hereby|agrees|is|are|will\b(?<!at.will))\b|_")
_PLAIN_PROSE = re.compile(
    r"(?:The|Where|If|Any|All|In) (?:\w++ ){1,3}(?:shall|will|must|is|are) |\w++ [a-z][^.:\n]{100}"
)
_UNPUNCTUATED = re.compile(
    r"(?:[A-Z][\w’'-]+[,;]? (?:(?:and|of|to|by|for|the|on|with|&) ){0,2}){0,6}?[A-Z][\w’'-]+"
    r"(?= (?:The|This|Each|Either|Neither|Any|If|In|During|Subject|Except|Upon|Unless|For) [a-zA-Z])"
)
_LONG_WORD = re.compile(r"\b[A-Za-z][A-Za-z'’]{3,}")
_LOWER_IN_TITLES = frozenset({"with", "from", "upon", "into", "this", "under", "after", "between", "against"})


def unspaced(text: str) -> str:
    """买 卖 合 同 and L E A S E without their letter-spacing."""
    return " ".join(_SPACE_IN_CHINESE.sub("", _SPACED_LATIN.sub(lambda m: m[0][::2], text)).split())


def heading_of(words: str, *, prominent: bool = False) -> str:
    """The heading that opens or makes up `words`, a paragraph without its number; "" if it has none."""
    words = words[:140].strip()
    if not words.isascii() and HAN.search(words, 0, 12):
        return _chinese(words)
    if not words[:1].isupper():
        return ""
    if _PLAIN_PROSE.match(words) and not prominent:
        return ""
    unpunctuated = _UNPUNCTUATED.match(words)
    return unpunctuated[0] if unpunctuated else _english(words, prominent)


def _english(words: str, prominent: bool) -> str:
    end = _ENGLISH_END.search(words)
    assert end
    head = words[: end.start()].strip()
    spaces = head.count(" ")
    if spaces > 12 or len(head) > 100 or head.endswith((";", ",", " and", " or")):
        return ""
    if _ENGLISH_SENTENCE.search(head) and (end[0] or not prominent):
        return ""
    alone = not end[0] and (prominent or spaces < 7)
    run_in = end.end() < len(words) and spaces < 4
    titled = (word[0].isupper() or word in _LOWER_IN_TITLES for word in _LONG_WORD.findall(head))
    return unspaced(head) if alone or run_in or all(titled) else ""


def bare_heading(block: Block) -> str:
    """The text of an unnumbered paragraph that is nothing but a heading."""
    text = block.text.strip()
    if len(text) > 70 or block.kind != "paragraph" or text.endswith(("。", "；", ";")):
        return ""
    heading = heading_of(text, prominent=block.prominent)
    whole = heading and len(unspaced(text).strip("【】[]:：.")) == len(heading)
    if not whole or block.prominent:
        return heading if whole else ""
    if HAN.search(heading):
        return heading if len(heading) <= 10 and text.isalpha() else ""
    return heading if not re.search(r"[\d,]", text) and (text.isupper() or text[-1].isalpha()) else ""


def _chinese(words: str) -> str:
    if bracketed := _BRACKETED.match(words):
        return bracketed[1]
    end = _CHINESE_END.search(words)
    assert end
    head = words[: end.start()]
    if _CHINESE_SENTENCE.search(fold(head)):
        return ""
    head = unspaced(head)
    longest = 22 if not end[0] else 14 if end[0] != "。" else 8 if words[end.end() :] else 0
    return head if 2 <= len(HAN.findall(head)) <= longest else ""
