"""What a contract calls itself."""

import re
from collections.abc import Sequence

from clausegate.documents.fold import fold
from clausegate.documents.headings import HAN, unspaced
from clausegate.documents.markers import marker_of
from clausegate.domain.document import Block

_KINDS = (
    r"(?:合同|协议|合约|契约|意向|备忘录)书?|(?:承诺|确认|保证|担保|委托|授权|责任|声明|同意)[书函]|订购?单|借[条据]|欠条"
    r"|章程|保函|(?:服务|使用|通用|合同)条款|隐私政策"
)
_EDITION = r"(?:示范|参考|推荐|格式|标准)?(?:文本|范本|样本|范文|样式)|模[板版]|[(（\[【][^()（）]{1,30}[)）\]】]|\d{4}年?版"
_CHINESE = re.compile(
    rf"[^，。；：:,;]{{0,50}}(?:{_KINDS})》?(?:\s*(?:{_EDITION}))*\s*(?=(?:合同|协议)?编号.*|$)"
)
_ONLY_EDITION = re.compile(rf"(?:{_EDITION})+")
_ENGLISH_KINDS = (
    r"(?i:agreement|contract|lease|licen[cs]e|addendum|amendment|deed|guarant(?:y|ee)|memorandum|undertaking"
    r"|terms (?:and conditions|of \w+)|terms$|letter of intent|offer letter|statement of work|promissory note|nda)\b"
)
_ENGLISH = re.compile(rf"\b{_ENGLISH_KINDS}")
_NOT_ENGLISH_TITLE = re.compile(
    r"(?i)^(?:this|the following|to|dated|between|source|page|whereas)\b|[;:] *\S|(?:contract|agreement) (?:no|number|#)"
    r"|\b(?:is|are|shall|will|has|have|been|hereby|made|entered|using)\b"
)
_FILING = re.compile(
    r"(?i)^(?:ex(?:hibit|\.)?[\s-]*[\d(][\w.()-]*|execution (?:copy|version)|confidential$|re:|subject:)\s*"
)
_NAMED_IN_TEXT = re.compile(
    r"(?:(?:[A-Z][A-Z'/-]*,?|&) ){1,9}AGREEMENT\b|(?<=[Tt]his )(?:(?:[A-Z][\w'/-]*,?|and|&) ){1,9}(?:Agreement|Contract)\b"
)
_NOT_TITLE_LINE = re.compile(
    r"[，。；：:_]|编号|^附件|^[A-Za-z]{1,6}\W*\d|\d{4}\W+\d|(?:公司|事务所|集团|局|厅|部|委员会|协会|制定?|监制)$|^[(（].*[)）]$"
    r"|(?i:\b(?:inc|ltd|llc|llp|limited|corp|corporation|incorporated|company|plc|gmbh|exhibit|copy|version|confidential"
    r"|dated|between|page|omitted|commission|draft)\b|\.$|^and$|\d{3})"
)
_REACH = 60


def as_title(text: str) -> str:
    """The name of a contract, if that is all this line holds."""
    if len(text) > 160:
        return ""
    line = unspaced(text)
    if HAN.search(line):
        match = _CHINESE.match(fold(line)) or _CHINESE.match(
            fold(unspaced(re.split(r"[A-Za-z]{3}", line)[0]))
        )
        refers = line.startswith(("本", "根据", "依据", "见", "详见", "关于印发")) or marker_of(line)
        return line[: match.end()].strip() if match and not refers else ""
    line = _FILING.sub("", line)
    words = re.findall(r"[A-Za-z]{4,}", line)
    titled = 2 * sum(word[0].isupper() for word in words) >= len(words) or len(words) < 5
    plain = not _NOT_ENGLISH_TITLE.search(line) and not marker_of(line)
    return line.rstrip(" .:-") if titled and plain and len(words) < 16 and _ENGLISH.search(line) else ""


def title_of(blocks: Sequence[Block], body: Sequence[int], *, chinese: bool) -> str:
    """The title among the opening blocks listed in `body`; "" if there is none."""
    opening = _opening(blocks, body)
    found = [(at, title) for at, block in enumerate(opening) if (title := as_title(block.text))]
    found.sort(key=lambda each: bool(HAN.search(each[1])) != chinese)
    if found:
        at, title = found[0]
        whole = _completed(opening, at, title)
        fuller = (other for _, other in found[1:] if whole in other and len(whole) < 5)
        return next(fuller, whole)
    for block in opening[:8] if not chinese else ():
        if named := _NAMED_IN_TEXT.search(unspaced(block.text[:600])):
            return re.sub(r"^(?:.* )?THIS |^EXECUTION \w+ ", "", named[0])
    lines = [b for b in opening[:8] if _could_be_part(b) and (b.prominent or not b.cell)]
    return unspaced(next((b for b in lines if b.prominent), lines[0]).text) if lines else ""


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
        alike = (
            bool(HAN.search(line)) == chinese and above.prominent == own.prominent and above.cell == own.cell
        )
        unfinished = (
            chinese or len(title.split()) < 2 or re.search(r"(?i)(?:,|&|\band|\bof|-)$|^(?:and|&) ", line)
        )
        if not (alike and _could_be_part(above) and (unfinished or title.lower().startswith("and "))):
            break
        if as_title(line) or line in title:
            break
        title = line + ("" if chinese else " ") + title
    for below in opening[at + 1 : at + 2]:
        line = unspaced(below.text)
        if chinese and _ONLY_EDITION.fullmatch(line) and not re.search("[：:_]|编号", line):
            title += line
    return title


def _could_be_part(block: Block) -> bool:
    line = unspaced(block.text[:200])
    longest = 30 if HAN.search(line) else 80
    return 1 < len(line) <= longest and not _NOT_TITLE_LINE.search(line) and not marker_of(line, block.label)
