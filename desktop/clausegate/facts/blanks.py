"""Places in a form that nobody has filled in."""

from clausegate.facts.quantities_numbers import after, before, pattern

MARKS = (
    "__",
    "【",
    "[",
    "{{",
    "（ ",
    "☐",
    "□",
    "xx",
    "××",
    "tbd",
    "tbc",
    "  ",
    "年 ",
    "为 ",
    "币 ",
    "： ",
    "¥ ",
    "第 ",
    "后 ",
    "前 ",
)
"""Every blank holds one of these."""

_UNIT = r"(?:万?元|个?工作日|个?月|[年日天份%‰]|平方米|小时|倍|种方式|人民法院|仲裁委员会)"
_BLANK = (
    r"(?=[_【\[{（x×*☐□●t… 年])(?:"
    r"(?P<line>_{2,})|【[\s_●•*…]*】|\[[\s_●•…]*\]|\{\{[^{}]{0,60}\}\}|（ +）|[☐□]"
    r"|[【\[](?:待[定填补确]|请?填[写入]|insert\b|name\b|date\b|address\b|amount\b|number\b"
    r"|tb[dc]\b)[^】\]]{0,60}[】\]]"
    r"|(?<![a-z])(?:x{3,}|xx(?=[一-鿿])|tb[dc])(?![a-z])|×{2,}"
    r"|(?<![0-9〇零一二三四五六七八九十 ]) *年 +月(?: +日)?"
    rf"|(?<=[一-鿿：¥])(?: {{2,}}|(?<=[为币：¥第后前]) )(?={_UNIT}))"
)
_WRITTEN_ON_LINE = r" ?[0-9][0-9,.]* ?_+|[0-9][0-9,.]*|[壹贰叁肆伍陆柒捌玖拾][^\s_，。；：]{0,30}_*"


def blanks(text: str) -> list[tuple[int, int]]:
    """Spans in a folded, lower-case string. The gaps of one date are one blank; __30__ is none."""
    found: list[tuple[int, int]] = []
    reached = 0
    for match in pattern(_BLANK).finditer(text):
        start, end = match.span()
        if start < reached:
            continue
        if match["line"] and (value := after(_WRITTEN_ON_LINE, text, end)):
            reached = value.end()
            continue
        if match["line"] and before(r"[0-9](?<!\b20)(?<![一-鿿]20)", text, start, 1):
            continue
        if found and not text[found[-1][1] : start].strip(" 年月"):
            start = found.pop()[0]
        found.append((start, end))
    return found
