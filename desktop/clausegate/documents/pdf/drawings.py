"""What a page holds besides text: ruled lines, pictures, and shapes that may be lettering."""

import ctypes
from collections.abc import Iterator
from typing import Any

import pypdfium2.raw as pdfium
from pypdfium2 import PdfMatrix

from clausegate.documents.layout.page import Rect
from clausegate.documents.pdf.view import View

_THIN = 3.0
_DEEPEST = 12


class Drawings:
    def __init__(self, page: Any, view: View) -> None:
        self.view = view
        self.rules: list[Rect] = []
        self.pictures: list[Rect] = []
        self.shapes = 0  # about as many as the characters that they could spell
        count = pdfium.FPDFPage_CountObjects(page.raw)
        self._walk((pdfium.FPDFPage_GetObject(page.raw, at) for at in range(count)), PdfMatrix(), 0)

    def _walk(self, objects: Iterator[Any], outer: Any, depth: int) -> None:
        for item in objects:
            kind = pdfium.FPDFPageObj_GetType(item)
            if kind == pdfium.FPDF_PAGEOBJ_IMAGE:
                self.pictures.append(self._outline(item, outer))
            elif kind == pdfium.FPDF_PAGEOBJ_PATH:
                self._path(item, outer)
            elif kind == pdfium.FPDF_PAGEOBJ_FORM and depth < _DEEPEST:
                inner = (
                    pdfium.FPDFFormObj_GetObject(item, at)
                    for at in range(pdfium.FPDFFormObj_CountObjects(item))
                )
                self._walk(inner, _matrix(item).multiply(outer), depth + 1)

    def _outline(self, item: Any, outer: Any) -> Rect:
        sides = [ctypes.c_float() for _ in range(4)]
        pdfium.FPDFPageObj_GetBounds(item, *sides)
        return self.view.place(*outer.on_rect(*(side.value for side in sides)))

    def _path(self, item: Any, outer: Any) -> None:
        """A thin shape is a rule; so is each straight side of a stroked one."""
        left, top, right, bottom = outline = self._outline(item, outer)
        count = pdfium.FPDFPath_CountSegments(item)
        if min(right - left, bottom - top) <= _THIN:
            if max(right - left, bottom - top) > _THIN:
                self.rules.append(outline)
            return
        filled, stroked = ctypes.c_int(), ctypes.c_int()
        pdfium.FPDFPath_GetDrawMode(item, filled, stroked)
        if stroked.value:
            self._sides(item, count, _matrix(item).multiply(outer))
        if filled.value and count > 8:
            self.shapes += max(count // 40, 1)

    def _sides(self, item: Any, count: int, matrix: Any) -> None:
        x, y = ctypes.c_float(), ctypes.c_float()
        x0 = y0 = 0.0
        for at in range(count):
            segment = pdfium.FPDFPath_GetPathSegment(item, at)
            pdfium.FPDFPathSegment_GetPoint(segment, x, y)
            x1, y1 = matrix.on_point(x.value, y.value)
            short, long = sorted((abs(x1 - x0), abs(y1 - y0)))
            if (
                short < 1
                and long > _THIN
                and pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_LINETO
            ):
                self.rules.append(self.view.place(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)))
            x0, y0 = x1, y1


def _matrix(item: Any) -> Any:
    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(item, matrix)
    return PdfMatrix.from_raw(matrix)
