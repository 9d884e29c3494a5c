"""Characters that Word keeps in symbol fonts and form fields, as plain text."""

import re

from clausegate.documents.docx.wml import Element, child, integer, is_on, value

TICKED, UNTICKED = "☑", "☐"
_FONTS = {
    "wingdings": {
        **dict.fromkeys(b"\x6f\x70\x71\x72\xa8\xa1\x6d", UNTICKED),
        **dict.fromkeys(b"\xfe\xfd\x78", TICKED),
        0xFC: "✓",
        0xFB: "✗",
        0x6E: "■",
        **{0x81 + n: chr(ord("①") + n) for n in range(10)},
    },
    "wingdings 2": {
        **dict.fromkeys(b"\xa3\x2a\x30\x35\x99", UNTICKED),
        **dict.fromkeys(b"\x52\x51\x53\x54", TICKED),
        0x50: "✓",
        0x4F: "✗",
        0xA2: "■",
        **{0x6A + n: chr(ord("①") + n) for n in range(10)},
    },
    "symbol": {
        **{code: chr(code) for code in b" !#%&()+,./0123456789:;<=>?[]_{|}"},
        **{ord(code): shown for code, shown in zip("-£³´¸±°¹Ö»DFfmW~", "-≤≥×÷±°≠√≈ΔΦφμΩ~", strict=True)},
        0x7F: UNTICKED,
    },
}
FONTS = frozenset(_FONTS)
_PRIVATE = range(0xF000, 0xF100)
_ENCLOSED = re.compile(r"\s*eq\s+\\o\s*(?:\\a\w\s*)?\((.)[,，;](.+)\)", re.IGNORECASE)
_BUTTON = re.compile(r"\s*macrobutton\s+\S+\s+(.+)", re.IGNORECASE)


def symbol(font: str, code: int) -> str:
    """One character. An ornament that has no meaning in a contract is a bullet."""
    if code > 0xFF and code not in _PRIVATE:
        return chr(code) if code < 0xD800 else "•"
    table = _FONTS.get(font.lower())
    if code & 0xFF <= 0x20:
        return " "
    if table is None:
        return "•" if code in _PRIVATE else chr(code)
    return table.get(code & 0xFF, "•")


def in_font(font: str, text: str) -> str:
    """Text typed in a symbol font, at the same length."""
    typed = font.lower().startswith("wingdings")
    return "".join(symbol(font, ord(c)) if ord(c) in _PRIVATE or (typed and c <= "ÿ") else c for c in text)


def form_value(begin: Element) -> str:
    """What a legacy tick box or drop-down list shows."""
    if (box := child(begin, "ffData", "checkBox")) is not None:
        state = child(box, "checked")
        return TICKED if is_on(child(box, "default") if state is None else state) else UNTICKED
    if (choices := child(begin, "ffData", "ddList")) is not None:
        entries = [value(entry) or "" for entry in choices.iterchildren("{*}listEntry")]
        chosen = integer(value(choices, "result") or value(choices, "default"))
        return entries[chosen] if 0 <= chosen < len(entries) else ""
    return ""


def drawn_by(instruction: str) -> str:
    """What a field with no stored result shows: an enclosed character, or a prompt to click."""
    if enclosed := _ENCLOSED.match(instruction):
        inner = enclosed[2].strip()
        return TICKED if inner in ("√", "✓", "×") else f"({inner})"
    button = _BUTTON.match(instruction)
    return button[1].strip() if button else ""
