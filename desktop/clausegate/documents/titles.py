"""What a contract calls itself. Patterns are left uncompiled: a contract needs one language's only."""

import re
from collections.abc import Sequence

from clausegate.documents.fold import HAN, fold
from clausegate.documents.headings import unspaced
from clausegate.documents.markers import marker_of
from clausegate.domain.document import Block

_KINDS = (
    r"(?:合同|协议|合约|契约|意向|备忘录)书?|(?:承诺|确认|保证|担保|委托|授权|责任|声明|同意)[书函]"
    r"|订购?单|借[条据]|欠条|章程|保函|(?:服务|使用|通用|合同)条款|隐私政策"
)
_EDITION = (
    r"(?:示范|参考|推荐|格式|标准)?(?:文本|范本|样本|范文|样式)|模[板版]"
    r"|[(（\[【][^()（）\[【]{1,30}[)）\]】]|\d{4}年?版"
)
_CHINESE = rf"[^，。；：:,;]{{0,50}}(?:{_KINDS})》?(?:\s*(?:{_EDITION}))*\s*$"
_AFTER_CHINESE = r"(?:合同|协议)?(?:登记)?编号|(?<=[同议书）])\s*[/|]?\s*[A-Z][A-Za-z-]{2}"
_ENGLISH = (
    r"(?i)\b(?:agreement|contract|lease|licen[cs]e|addendum|amendment|deed|guarant(?:y|ee)|memorandum|nda"
    r"|undertaking|terms (?:and conditions|of \w+)|terms$|letter of intent|offer letter|statement of work"
    r"|promissory note)\b"
)
_NOT_ENGLISH_TITLE = (
    r"(?i)^(?:this|entire|the following|to|dated|between|source|page|whereas)\b|;|: *\S"
    r"|(?:contract|agreement) (?:no|number|#)|\b(?:is|are|shall|will|has|have|been|hereby|made|using)\b"
)
_BEFORE_ENGLISH = (
    r"(?i)^(?:ex(?:hibits?|\.)?[\s-]*[\d(][\w.()-]*\s*)?(?:re:|subject:|.*\b(?:execution (?:copy|version)"
    r"|commission|disclosed|incorporated|inc\.|corp\.|ltd\.?|this)(?= .*\bagreement))?\s*"
)
_AFTER_ENGLISH = r"(?i)(?<=agreement)\s+(?:by and |entered |dated |between\b|among\b).*"
_NAMED_IN_TEXT = (
    r"(?:(?:[A-Z][A-Z'/-]*,?|&) ){1,9}AGREEMENT\b"
    r"|(?:^|(?<=[Tt]his ))(?:(?!This |The )(?:[A-Z][\w'/-]*,?|and|&) ){1,9}(?:Agreement|Contract)\b"
)
_NOT_TITLE_LINE = (
    r"[，。；：:_]|编号|^附件|^[A-Za-z]{1,6}\W*\d+\W*\d|\d{4}\W+\d|^[(（].*[)）]$"
    r"|(?:公司|事务所|集团|局|厅|部|委员会|协会|制定?|文件)$"
    r"|(?i:\b(?:inc|ltd|llc|llp|limited|corp|corporation|incorporated|company|plc|gmbh|exhibit|copy|version"
    r"|confidential|dated|between|page|omitted|commission|draft)\b|\.$|^and$)"
)
_REACH = 60


def as_title(text: str) -> str:
    """The name of a contract, if that is all this line holds."""
    if len(text) > 200 or marker_of(text):
        return ""
    line = unspaced(text)
    if HAN.search(line):
        name = re.split(_AFTER_CHINESE, fold(line), maxsplit=1)[0].strip()
        refers = name.startswith(("本", "根据", "依据", "见", "详见", "关于印发"))
        return line[: len(name)] if re.match(_CHINESE, name) and not refers else ""
    if re.match(r"(?i)this\b", line) or not re.search(_ENGLISH, line):
        return ""
    line = _trimmed(line)
    words = re.findall(r"[A-Za-z]{4,}", line)
    titled = 2 * sum(word[0].isupper() for word in words) > len(words) or len(words) < 4
    plain = len(words) < 16 and not re.search(_NOT_ENGLISH_TITLE, line) and re.search(_ENGLISH, line)
    return line.rstrip(" .:-") if titled and plain else ""


def _trimmed(line: str) -> str:
    """Without the filing marks and company names before it, and the parties after it."""
    line = re.sub(_BEFORE_ENGLISH, "", re.sub(_AFTER_ENGLISH, "", line))
    return re.sub(r"^(.+) \1$", r"\1", line)


def title_of(blocks: Sequence[Block], body: Sequence[int], *, chinese: bool) -> str:
    """The title among the opening blocks listed in `body`; "" if there is none."""
    opening = _opening(blocks, body)
    found = [(at, title) for at, b in enumerate(opening) if not b.label and (title := as_title(b.text))]
    found.sort(key=lambda each: bool(HAN.search(each[1])) != chinese)
    title = _completed(opening, *found[0]) if found else ""
    if chinese and title:
        return next((other for _, other in found[1:] if title in other and len(title) < 5), title)
    for block in opening[:8] if title.lower() in ("", "agreement") and not chinese else ():
        if named := re.search(_NAMED_IN_TEXT, unspaced(block.text[:600])):
            return _trimmed(named[0])
    set_apart = [b for b in opening[:1] if b.prominent and len(b.text) < 80 and not chinese]
    lines = set_apart + [b for b in opening[:8] if _could_be_part(b) and (b.prominent or not b.cell)]
    return title or next((unspaced(b.text) for b in sorted(lines, key=lambda b: not b.prominent)), "")


def _opening(blocks: Sequence[Block], body: Sequence[int]) -> list[Block]:
    """The blocks before the text gets going, with a title set one character a line made whole."""
    opening: list[Block] = []
    prose = 0
    upright = False
    for index in body[:_REACH]:
        block = blocks[index]
        text = block.text.strip()
        single = bool(HAN.fullmatch(text))
        if single and upright:
            opening[-1] = Block(opening[-1].text.strip() + text, prominent=True)
        else:
            opening.append(block)
        upright = single
        prose += text.endswith("。") or len(text) > 250 or marker_of(text, block.label) is not None
        if prose > 3:
            break
    return opening


def _completed(opening: list[Block], at: int, title: str) -> str:
    """A title with the lines that it was broken over."""
    chinese = bool(HAN.search(title))
    own = opening[at]
    for above in reversed(opening[max(at - 2, 0) : at]):
        line = unspaced(above.text)
        alike = (above.prominent, above.cell, above.kind) == (own.prominent, own.cell, own.kind)
        if not alike or bool(HAN.search(line)) != chinese or not _could_be_part(above):
            break
        broken = " " not in title or re.search(r"(?i)(?:,|&|\band|\bof|-)\n|\n(?:and|&) ", f"{line}\n{title}")
        if not (chinese or broken) or as_title(line) or line in title:
            break
        title = line + ("" if chinese else " ") + title
    return title


def _could_be_part(block: Block) -> bool:
    line = unspaced(block.text[:200])
    longest = 30 if HAN.search(line) else 80
    return (
        1 < len(line) <= longest and not re.search(_NOT_TITLE_LINE, line) and not marker_of(line, block.label)
    )


def supplements(title: str) -> bool:
    """Whether the document only adds to a contract that stands elsewhere."""
    if re.search(r"[及和与含附]其?(?:补充|变更)|(?i:restat|\b(?:and|with|including) amendment)", title):
        return False  # the contract itself is here too
    return bool(
        re.search(
            r"补充(?:协议|合同|条款)|变更(?:协议|书)|(?i:\bamendment\b|^(?:\S+ ){0,2}schedule \d)", title
        )
    )
