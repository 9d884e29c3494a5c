"""Opening, decrypting and drawing a PDF. PDFium serves one thread at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from threading import RLock
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium
from PIL.Image import Image

from clausegate.documents import refusals
from clausegate.domain.errors import Refusal

PDFIUM = RLock()
_LONGEST_SIDE = 6000


@contextmanager
def opened(data: bytes, password: str | None = None) -> Iterator[Any]:
    """Hold `PDFIUM` while using the document."""
    with PDFIUM:
        try:
            pdf = pypdfium2.PdfDocument(data, password=password or None)
        except pypdfium2.PdfiumError as error:
            if error.err_code == pdfium.FPDF_ERR_PASSWORD:
                raise refusals.password(password) from None
            if error.err_code == pdfium.FPDF_ERR_SECURITY:
                raise refusals.rights_managed() from None
            raise refusals.corrupt("PDF") from None
        pdf.init_forms()
    try:
        yield pdf
    finally:
        with PDFIUM:
            pdf.close()


def decrypted(data: bytes, password: str) -> bytes:
    try:
        with opened(data):
            return data
    except Refusal:
        copy = BytesIO()
        with opened(data, password) as pdf, PDFIUM:
            pdf.save(copy, flags=pdfium.FPDF_REMOVE_SECURITY)
        return copy.getvalue()


def picture_of(pdf: Any, number: int, scale: float, turns: int = 0) -> Image:
    """Page `number`, from 1, at `scale` pixels a point, turned clockwise from how it is shown."""
    with PDFIUM:
        page = pdf[number - 1]
        bitmap = page.render(min(scale, _LONGEST_SIDE / max(page.get_size())), rotation=turns % 4 * 90)
        picture: Image = bitmap.to_pil().convert("RGB")
        bitmap.close()
        page.close()
    return picture
