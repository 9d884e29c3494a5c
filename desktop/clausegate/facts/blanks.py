"""Places in a form that nobody has filled in."""

from clausegate.facts.patterns import after, before, pattern

_UNIT = r"(?:万?元|个?工作日|个?月|[年日天份%‰]|平方米|小时|倍|种方式|人民法院|仲裁委员会)"
_NO_PLACEHOLDER = (
    r"reserved|sic\b|signature|remainder|the remainder|intentionally|this page|end of|confidential"
    r"|redacted|omitted|deleted"
    r"|certain|information|portions?\b|page\b|logo|graphic|seal|not used"
)
_ANY_SCRIPT = (
    r"(?P<line>_{2,})|\[[\s_●•…]*\]|\{\{[^{}]{0,60}\}\}|\{[a-z_]{3,40}\}|[☐□]"
    rf"|\[(?! ?(?:{_NO_PLACEHOLDER})) ?[a-z][a-z /'’,-]{{3,80}}\]"
    r"|x(?<![a-z]x)x{2,}(?![a-z])|tb(?<![a-z]tb)[dc](?![a-z])"
)
_CHINESE = (
    r"【[\s_●•*…]*】|（ +）|[【\[](?:待[定填补确]|请?填[写入])[^】\]]{0,60}[】\]]"
    r"|(?<![a-z])xx(?=[^\x00-\x7f])|×{2,}"
    r"|(?<![0-9〇零一二三四五六七八九十 ]) *年 +月(?: +日)?"
    rf"|(?<=[^\x00-\x7f，。；、）零壹贰叁肆伍陆柒捌玖拾佰仟万一二三四五六七八九十】])"
    rf"(?: {{2,}}|(?<=[为币：¥第后前]) )(?={_UNIT})"
)
_WRITTEN_ON_LINE = r" ?[0-9][0-9,.]* ?_+|[0-9][0-9,.]*|[壹贰叁肆伍陆柒捌玖拾][^\s_，。；：]{0,30}_*"


def blanks(text: str) -> list[tuple[int, int]]:
    """Spans in a folded, lower-case string. The gaps of one date are one blank; __30__ is none."""
    found: list[tuple[int, int]] = []
    reached = 0
    chinese = not text.isascii() and max(text) >= "【"
    for match in pattern(f"{_ANY_SCRIPT}|{_CHINESE}" if chinese else _ANY_SCRIPT).finditer(text):
        start, end = match.span()
        if start < reached:
            continue
        if match["line"] and (value := after(_WRITTEN_ON_LINE, text, end)):
            reached = value.end()
            continue
        if match["line"] and before(r"[0-9](?<!\b20)(?<![^\x00-\x7f]20)", text, start, 1):
            continue
        if found and not text[found[-1][1] : start].strip(" 年月"):
            start = found.pop()[0]
        found.append((start, end))
    return found
