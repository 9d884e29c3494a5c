"""Where the parties are named, and where they sign."""

import re
from collections.abc import Sequence

from clausegate.domain.document import Block

_SIGNING = re.compile(
    r"[(（【\[\s—-]*(?:以下|本页|此页|下)(?:无正文|为.{0,30}签[署字章]页|空白)"
    r"|[^，。；]{0,30}?[(（]\s*(?:[^()（），。]{0,8}(?:[盖签公]\s*章|签\s*[字名署]|专用章)[^()（），。]{0,8}|章)\s*[)）][^。；]*$"
    r"|[^，。；：:]{0,14}(?:[盖签]章|签[字名])[处栏]?\s*[：:][^。；]*$|签[署字章]页$"
    r"|(?i:in witness (?:whereof|of)|as witness\b|\W*signature pages?\b|\W*(?:the )?remainder of (?:this |the )?page"
    r"|signed (?:by|for)\b|executed as a deed|(?:agreed|accepted)(?: to)? and (?:agreed|accepted)\b|by\s*:|/s/"
    r"|signatures?\s*(?::|_|$)|for and on behalf of|(?:yours )?(?:sincerely|faithfully|very truly yours))"
)
_CUE = re.compile(r"[章签文白]|^[\W]*[IiAaSsRrTtEeBbFfYyVv]")
_PARTY_LINE = re.compile(
    r"(?!.{0,3}(?:代表|联系|代理|经办|负责)人)[^，。；：:\d]{0,14}?(?:[方人者商户主]|单\s*位|公司|企业)\s*(?:名\s*称|姓\s*名)?\s*"
    r"(?:[(（][^()（）]*[)）]\s*)*[：:][^。；]*$"
)
_COMPANY_LINE = re.compile(r"[A-Z][A-Z\s,.&:-]+$")
_LEAD = 4


def is_party_line(text: str) -> bool:
    """甲方：…, 出租人（甲方）：…, 用人单位名称：…"""
    return bool(_PARTY_LINE.match(text[:120].strip()))


def _is_signing(text: str) -> bool:
    opening = text[:120].strip()
    return bool(_CUE.search(opening) and _SIGNING.match(opening))


def signature_starts(blocks: Sequence[Block], body: Sequence[int]) -> set[int]:
    """Blocks at which a signature block may begin: a line to sign on, or the party names just above it."""
    starts = set()
    for at, index in enumerate(body):
        if _is_signing(blocks[index].text):
            starts.add(index)
            cell = blocks[index].cell
            for earlier in reversed(body[max(at - _LEAD, 0) : at]):
                above = blocks[earlier]
                same_row = (
                    cell and above.cell and (above.cell.table, above.cell.row) == (cell.table, cell.row)
                )
                if not (same_row and len(above.text) < 40) and not (
                    is_party_line(above.text) or _COMPANY_LINE.match(above.text)
                ):
                    break
                starts.add(earlier)
    return starts
