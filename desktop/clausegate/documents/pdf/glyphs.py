"""The text layer of a page, as runs; and whether it can be believed."""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from typing import Any

import pypdfium2.raw as pdfium
from msgspec import Struct

from clausegate.documents.fold import is_wide
from clausegate.documents.layout.page import Rect, Run
from clausegate.documents.pdf.view import View

# Radicals that look like characters. NFKC knows the Kangxi block only, and changes much else.
_RADICALS = (
    "⺟母⺠民⻁虎⻄西⻅见⻆角⻉贝⻋车⻑長⻒長⻓长⻔门⻗雨⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄"
    "⻪黾⻫斉⻬齐⻭歯⻮齿⻯竜⻰龙⻱龜⻲亀⻳龟⺎兀⺏尣⺒巳⺓幺⺛旡⺝月⺞歹⺩王⺼月⻊足⼾户"
)
_LOOKALIKES = (*range(0x2F00, 0x2FD6), *range(0xF900, 0xFA6E), *range(0xFB00, 0xFB07))
_SPELLING = {code: unicodedata.normalize("NFKC", chr(code)) for code in _LOOKALIKES}
_SPELLING |= str.maketrans(_RADICALS[::2], _RADICALS[1::2])  # type: ignore[arg-type]
_SPELLING |= dict.fromkeys((0x2, 0xAD, 0xFFFE), "-")  # PDFium's marks for a hyphen that ends a line

UNREADABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd\U000f0000-\U0010ffff]")
_STRANGE = re.compile("[!#&*+<>@\\\\^`{|}~\u00a1-\u00b6\u00b8-\u036f\u0530-\u1fff\u3400-\u4dbf]")
_BOLD_FONT = re.compile(rb"(?i)bold|black|heavy|simhei")
_SYMBOL = re.compile("[\uf000-\uf0ff]")
_SYMBOL_FONT = re.compile(rb"(wingdings|symbol)\W?(2)?")
_LONGEST_RUN = 24
_INVISIBLE = 3


class Glyphs(Struct, frozen=True):
    """`aside` is text at right angles to the rest; `marks` is slanted, or large and faint."""

    view: View
    runs: list[Run]
    aside: str
    marks: list[str]
    garbled: bool


def glyphs_of(page: Any) -> Glyphs:
    """A run marked `ocr` is invisible: a scanner's reading of the picture under it."""
    textpage = page.get_textpage()
    try:
        return _Layer(page, textpage.raw).read()
    finally:
        textpage.close()


class _Layer:
    def __init__(self, page: Any, handle: Any) -> None:
        self.handle = handle
        count = max(pdfium.FPDFText_CountChars(handle), 0)
        codes = (pdfium.FPDFText_GetUnicode(handle, at) for at in range(count))
        self.text = "".join(chr(code) if code <= 0x10FFFF else "\ufffd" for code in codes)
        self.inked = [at for at, character in enumerate(self.text) if not character.isspace()]
        sample = self.inked[:: len(self.inked) // 40 + 1]
        square = Counter(
            round(a / 90) % 4 for at in sample if abs(((a := self._angle(at)) + 45) % 90 - 45) < 5
        )
        self.view = View(page, -square.most_common(1)[0][0] % 4 if square else page.get_rotation() // 90)
        self.unmapped = sum(pdfium.FPDFText_HasUnicodeMapError(handle, at) == 1 for at in sample) > 0.3 * len(
            sample
        )

    def read(self) -> Glyphs:
        runs: list[Run] = []
        aside = ""
        marks = [""]
        for first, text, rect in self._pieces():
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").translate(_SPELLING)
            tilt = abs((self._angle(first) + 90 * self.view.turns + 180) % 360 - 180)
            if abs(tilt - 90) < 5:
                aside += text
            elif tilt > 5 or (rect[3] - rect[1] > 24 and self._is_faint(first)):
                marks[-1] += text
            else:
                runs.append(self._run(first, text, rect))
                marks += [""] if marks[-1] else []
        whole = "".join(run.text for run in runs).replace("**", "")
        bad = len(UNREADABLE.findall(whole))
        garbled = bad > 0.05 * len(whole) or bad + len(_STRANGE.findall(whole)) > 0.25 * len(whole) + 4
        return Glyphs(
            self.view, runs, aside.strip(), [m.strip() for m in marks if m], garbled or self.unmapped
        )

    def _pieces(self) -> list[tuple[int, str, Rect]]:
        """Characters drawn in turn along a line: the first one's index, the text and its outline."""
        pieces = []
        box = pdfium.FS_RECTF()
        measure, place, characters = pdfium.FPDFText_GetLooseCharBox, self.view.place, self.text
        symbols = {match.start() for match in _SYMBOL.finditer(characters)}  # each has a font of its own
        text, first, previous = "", 0, -1
        left = top = right = bottom = 0.0
        for at in self.inked:
            measure(self.handle, at, box)
            x0, y0, x1, y1 = place(box.left, box.bottom, box.right, box.top)
            size = bottom - top
            spaced = at > previous + 1 and bool(text) and self._is_space(previous, at)
            text += " " * spaced
            level = abs(y1 - bottom) < 0.25 * size and abs(y0 - top) < 0.25 * size
            near = -0.6 * size < x0 - right < (0.55 if spaced else 0.3) * size and x0 >= left
            symbolic = at in symbols or previous in symbols
            if (
                level
                and near
                and not symbolic
                and (len(text) < _LONGEST_RUN or not (spaced or is_wide(text[-1])))
            ):
                text, right = text + characters[at], max(x1, right)
            elif "\ud800" <= text[-1:] < "\udc00":
                text += characters[at]
            else:
                pieces.append((first, text, (left, top, right, bottom)))
                text, first, left, top, right, bottom = characters[at], at, x0, y0, x1, y1
            previous = at
        return [*pieces, (first, text, (left, top, right, bottom))][1:]

    def _is_space(self, previous: int, at: int) -> bool:
        """PDFium adds spaces of its own wherever it sees a gap; beside Chinese they are not wanted."""
        if self.text[previous + 1] in "\r\n":
            return False
        chinese = is_wide(self.text[previous]) or is_wide(self.text[at])
        return not (chinese and pdfium.FPDFText_IsGenerated(self.handle, previous + 1))

    def _run(self, first: int, text: str, rect: Rect) -> Run:
        mode = pdfium.FPDFTextObj_GetTextRenderMode(pdfium.FPDFText_GetTextObject(self.handle, first))
        font = ctypes.create_string_buffer(128)
        pdfium.FPDFText_GetFontInfo(self.handle, first, font, len(font), None)
        bold = mode == pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE or bool(_BOLD_FONT.search(font.value))
        if (symbolic := _SYMBOL_FONT.search(font.value.lower())) and _SYMBOL.match(text):
            from clausegate.documents.docx.symbols import in_font

            text = in_font(b" ".join(filter(None, symbolic.groups())).decode(), text)
        matrix = self._matrix(first)
        size = pdfium.FPDFText_GetFontSize(self.handle, first) * math.hypot(matrix.c, matrix.d)
        left, top, right, bottom = rect
        height = max(bottom - top, 1)
        size = size if 0.4 * height < size < 4 * height else height  # fonts can misstate either
        return Run(text, left, min(top, bottom - size), right, bottom, size, bold, mode == _INVISIBLE)

    def _matrix(self, at: int) -> Any:
        matrix = pdfium.FS_MATRIX()
        pdfium.FPDFText_GetMatrix(self.handle, at, matrix)
        return matrix

    def _angle(self, at: int) -> float:
        """Of the baseline, clockwise in degrees. Slanted type on a level line has none."""
        matrix = self._matrix(at)
        angle = math.degrees(math.atan2(-matrix.b, matrix.a))
        return angle % 360 if math.isfinite(angle) else 0

    def _is_faint(self, at: int) -> bool:
        red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
        pdfium.FPDFText_GetFillColor(self.handle, at, red, green, blue, alpha)
        darkest = min(red.value, green.value, blue.value)
        return darkest < 255 and (255 - darkest) * alpha.value / 255 < 110
