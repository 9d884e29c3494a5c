"""Automatic numbers, counted and spelled as Word does."""

import re
from functools import lru_cache

from msgspec import Struct

from clausegate.documents.docx.styles import Layout
from clausegate.documents.docx.symbols import TICKED, UNTICKED, in_font
from clausegate.documents.docx.wml import VAL, Element, W, child, integer, is_on, value
from clausegate.domain.numerals import chinese

_LEVELS = 9
_LARGEST = 9999
_SLOT = re.compile(r"%([1-9])")
_ROMAN = (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1)
_ROMAN_LETTERS = ("M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I")
_DIGITS = str.maketrans("0123456789", "〇一二三四五六七八九")
_WIDE = str.maketrans("0123456789", "０１２３４５６７８９")
_LEGAL = {
    "chineseLegalSimplified": str.maketrans("一二三四五六七八九十百千", "壹贰叁肆伍陆柒捌玖拾佰仟"),
    "ideographLegalTraditional": str.maketrans("一二三四五六七八九十百千", "壹貳參肆伍陸柒捌玖拾佰仟"),
}
_SERIES = {
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
    "decimalEnclosedCircleChinese": "①②③④⑤⑥⑦⑧⑨⑩",
    "decimalEnclosedParen": "⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽⑾⑿⒀⒁⒂⒃⒄⒅⒆⒇",
    "decimalEnclosedFullstop": "⒈⒉⒊⒋⒌⒍⒎⒏⒐⒑⒒⒓⒔⒕⒖⒗⒘⒙⒚⒛",
    "ideographEnclosedCircle": "㈠㈡㈢㈣㈤㈥㈦㈧㈨㈩",
    "ideographTraditional": "甲乙丙丁戊己庚辛壬癸",
    "ideographZodiac": "子丑寅卯辰巳午未申酉戌亥",
    "cardinalText": "One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen Fourteen "
    "Fifteen Sixteen Seventeen Eighteen Nineteen Twenty",
    "ordinalText": "First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh Twelfth "
    "Thirteenth Fourteenth Fifteenth Sixteenth Seventeenth Eighteenth Nineteenth Twentieth",
}


class _Level(Struct, frozen=True):
    start: int = 0
    format: str = "decimal"
    opening: str = ""
    slots: tuple[tuple[int, str], ...] = ()  # a level whose number it shows, and what follows that
    legal: bool = False
    restart: int = _LEVELS  # a paragraph at a level above this one starts it again
    style: str | None = None
    indent: Element | None = None


class _List(Struct):
    levels: dict[int, _Level]
    counts: dict[int, int]  # shared by all lists with the same definition
    restarts: dict[int, int]  # each is used once

    def depth(self, layout: Layout) -> int:
        if layout.list_level is not None:
            return layout.list_level
        return next((n for name in layout.styles for n, it in self.levels.items() if it.style == name), 0)


class Numbering:
    def __init__(self, root: Element) -> None:
        self._instances = {item.get(W + "numId"): item for item in root.iterchildren(W + "num")}
        abstracts = list(root.iterchildren(W + "abstractNum"))
        self._definitions = {item.get(W + "abstractNumId"): item for item in abstracts}
        self._linked = {name: item for item in abstracts if (name := value(item, "styleLink"))}
        self._counts: dict[Element, dict[int, int]] = {}
        self._lists: dict[str, _List | None] = {}

    def count(self, layout: Layout) -> tuple[str, int | None]:
        """Count a paragraph, and give its label and level. A bullet has neither."""
        found = self._list(layout.list_id) if layout.list_id else None
        if found is None:
            return "", None
        levels, counts = found.levels, found.counts
        depth = found.depth(layout)
        if (level := levels.get(depth)) is None:
            return "", None
        for above in range(depth):
            if above not in counts and above in levels:
                counts[above] = found.restarts.pop(above, levels[above].start)
        counts[depth] = found.restarts.pop(depth, counts.get(depth, level.start - 1) + 1)
        for below in [n for n in counts if n > depth]:
            if depth < levels.get(below, level).restart:
                del counts[below]
        if level.format == "bullet":
            return level.opening if level.opening in (TICKED, UNTICKED) else "", None

        label = level.opening
        for named, after in level.slots:
            shown = levels.get(named, level)
            arabic = level.legal and shown.format not in ("decimalZero", "none")
            label += spell(counts.get(named, shown.start), "decimal" if arabic else shown.format) + after
        label = label.strip()
        return label, depth if label else None

    def indent(self, layout: Layout) -> Element | None:
        """The `w:ind` that a paragraph has from its list."""
        found = self._list(layout.list_id) if layout.list_id else None
        level = found.levels.get(found.depth(layout)) if found else None
        return level.indent if level else None

    def _list(self, list_id: str) -> _List | None:
        if list_id not in self._lists:
            self._lists[list_id] = self._load(list_id)
        return self._lists[list_id]

    def _load(self, list_id: str) -> _List | None:
        instance = None if list_id == "0" else self._instances.get(list_id)
        definition = self._definitions.get(value(instance, "abstractNumId"))
        if instance is None or definition is None:
            return None
        definition = self._linked.get(value(definition, "numStyleLink") or "", definition)
        sources = {integer(item.get(W + "ilvl")): item for item in definition.iterchildren(W + "lvl")}
        restarts = {}
        for override in instance.iterchildren(W + "lvlOverride"):
            depth = integer(override.get(W + "ilvl"))
            if (own := child(override, "lvl")) is not None:
                sources[depth] = own
            if start := value(override, "startOverride"):
                restarts[depth] = integer(start)
        levels = {depth: _level(source) for depth, source in sources.items() if 0 <= depth < _LEVELS}
        return _List(levels, self._counts.setdefault(definition, {}), restarts)


def _level(source: Element) -> _Level:
    stated = next(source.iter(W + "numFmt"), None)
    name = "decimal" if stated is None else stated.get(W + "format") or stated.get(VAL, "decimal")
    pattern = (value(source, "lvlText") or "")[:100]
    if name == "bullet" and (fonts := child(source, "rPr", "rFonts")) is not None:
        pattern = in_font(fonts.get(W + "ascii", ""), pattern)
    opening, *rest = _SLOT.split(pattern)
    return _Level(
        start=integer(value(source, "start")),
        format=name,
        opening=opening,
        slots=tuple((int(slot) - 1, after) for slot, after in zip(rest[::2], rest[1::2], strict=True)),
        legal=is_on(child(source, "isLgl")),
        restart=integer(value(source, "lvlRestart"), _LEVELS),
        style=value(source, "pStyle"),
        indent=child(source, "pPr", "ind"),
    )


@lru_cache(maxsize=1024)
def spell(number: int, style: str) -> str:
    """`style` is one of Word's number formats, or a custom one given by example: "001, 002, 003, ..."."""
    if style in ("none", "bullet"):
        return ""
    if not 0 < number <= _LARGEST:
        return str(number)
    if series := _SERIES.get(style):
        names = series.split() if " " in series else list(series)
        return names[number - 1] if number <= len(names) else str(number)
    match style:
        case "upperLetter" | "lowerLetter":
            letters = chr(ord("A") + (number - 1) % 26) * ((number - 1) // 26 + 1)
            return letters if style == "upperLetter" else letters.lower()
        case "upperRoman":
            return _roman(number)
        case "lowerRoman":
            return _roman(number).lower()
        case "chineseCounting" | "taiwaneseCounting":
            return chinese(number) if number < 100 else str(number).translate(_DIGITS)
        case "chineseCountingThousand" | "taiwaneseCountingThousand" | "japaneseCounting":
            return chinese(number)
        case "chineseLegalSimplified" | "ideographLegalTraditional":
            return (("一" if 10 <= number < 20 else "") + chinese(number)).translate(_LEGAL[style])
        case "ideographDigital" | "taiwaneseDigital" | "koreanDigital2":
            return str(number).translate(_DIGITS)
        case "decimalFullWidth" | "decimalFullWidth2":
            return str(number).translate(_WIDE)
        case "decimalZero":
            return f"{number:02}"
        case "numberInDash":
            return f"- {number} -"
        case "ordinal":
            endings = {} if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}
            return f"{number}{endings.get(number % 10, 'th')}"
    example = style.partition(",")[0]
    return str(number).zfill(min(len(example), 5) if example.startswith("0") else 0)


def _roman(number: int) -> str:
    letters = ""
    for worth, letter in zip(_ROMAN, _ROMAN_LETTERS, strict=True):
        times, number = divmod(number, worth)
        letters += letter * times
    return letters
