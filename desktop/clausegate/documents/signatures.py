"""Where the parties are named, and where they sign."""

import re
from collections.abc import Sequence

from clausegate.documents.fold import HAN, fold
from clausegate.domain.document import Block

_CHINESE = re.compile(
    r"[(（【\[—-]*(?:以下|本页|此页|下)(?:无正文|[为接].{0,30}签[署字章]页|空白)|签[署字章]页$"
    r"|[^，。；]{0,40}?[(（](?:[^()（），。]{0,8}(?:[盖签公印用]章|签[字名署])[^()（），。]{0,8}|章)[)）][^。；]*$"
    r"|[^，。；：:]{0,14}(?:[盖签]章|签[字名])[处栏]?[：:][^。；]*$"
    r"|甲方[：:]_*乙方[：:]_*$"
)
_ENGLISH = re.compile(
    r"(?i)\W*(?:in witness (?:whereof|of)|as witness\b|signature pages?\b|signatures?\s*(?::|_|$)"
    r"|(?:the )?remainder of (?:this |the )?page|signed (?:by|for)\b|executed as a deed|by\s*:|s/"
    r"|(?:agreed|accepted)(?: to)? and (?:agreed|accepted)\b|for and on behalf of"
    r"|(?:yours )?(?:sincerely|faithfully|very truly yours))"
)
_PARTY_LINE = re.compile(
    r"(?!.{0,3}(?:代表|联系|代理|经办|负责)人|开户)[^，。；：:\d]{0,14}?(?:[方人者商户主行]|单位|公司|企业)"
    r"(?:[名全]称|姓名)?(?:[(（][^()（）]*[)）])*[：:][^。]*$"
)
_COMPANY_LINE = re.compile(r"[A-Z][A-Z\s,.&:-]+$")
_LEAD = 4


def is_party_line(text: str) -> bool:
    """甲方：…, 出租人（甲方）：…, 用人单位名称：…"""
    return bool(_PARTY_LINE.match(_squeezed(text)))


def signature_starts(blocks: Sequence[Block], body: Sequence[int]) -> set[int]:
    """Blocks at which a signature block may begin: a line to sign on, or the party names just above it."""
    starts = set()
    for at, index in enumerate(body):
        if _is_signing(blocks[index].text):
            starts.add(index)
            for above in reversed(body[max(at - _LEAD, 0) : at]):
                if not _leads_to(blocks[above], blocks[index]):
                    break
                starts.add(above)
    return starts


def _squeezed(text: str) -> str:
    return fold("".join(text[:300].split())[:120])


def _is_signing(text: str) -> bool:
    if _ENGLISH.match(text):
        return True
    if text.isascii() or (text.endswith("。") and len(text) > 60) or not HAN.search(text, 0, 60):
        return False
    return bool(_CHINESE.match(_squeezed(text)))


def _leads_to(above: Block, line: Block) -> bool:
    a, b = above.cell, line.cell
    if a and b and (a.table, a.row) == (b.table, b.row) and len(above.text) < 40:
        return True
    return is_party_line(above.text) or bool(_COMPANY_LINE.match(above.text))
