"""The original as the lawyer would see it: a page, where evidence stands on it, and a crop of that place."""

from PIL.Image import Image

from clausegate.documents.fold import is_wide
from clausegate.documents.layout.page import A4_WIDTH
from clausegate.documents.pictures import open_picture, png
from clausegate.domain.document import Box, Document, Evidence

_CROP_SCALE = 2.0


def render_page(document: Document, page: int, scale: float = 1.5) -> bytes:
    """A PNG of `Block.page`: a PDF page, a photo, or a picture in a DOCX. A4 is 595 pixels at scale 1."""
    return png(_picture(document, page, scale))


def boxes_of(document: Document, evidence: Evidence) -> list[Box]:
    """A box for each line that the evidence touches, cut to its characters; none if it is on no page."""
    block = document.blocks[evidence.block]
    lines: list[Box] = []
    for box in block.boxes:
        if box.start < evidence.end and evidence.start < box.end:
            cut = _cut(box, block.text, max(box.start, evidence.start), min(box.end, evidence.end))
            same_line = (
                lines
                and lines[-1].page == cut.page
                and cut.top < (lines[-1].top + lines[-1].bottom) / 2 < cut.bottom
            )
            lines.append(_around([lines.pop(), cut]) if same_line else cut)
    return lines


def crop_of(document: Document, evidence: Evidence) -> bytes | None:
    """A PNG of the evidence with a few characters either side, to check a figure that OCR read."""
    boxes = boxes_of(document, Evidence(evidence.block, max(evidence.start - 4, 0), evidence.end + 4, ""))
    own = boxes_of(document, evidence)
    if not own:
        return None
    box = _around([box for box in boxes if box.page == own[0].page])
    picture = _picture(document, box.page, _CROP_SCALE)
    width, height = picture.size
    left, top, right, bottom = (
        box.left * width - 14,
        box.top * height - 8,
        box.right * width + 14,
        box.bottom * height + 8,
    )
    return png(picture.crop((max(left, 0), max(top, 0), min(right, width), min(bottom, height))))


def _picture(document: Document, page: int, scale: float) -> Image:
    if document.format == "pdf":
        from clausegate.documents.pdf.file import opened, picture_of

        with opened(document.original) as pdf:
            return picture_of(pdf, page, scale)
    if document.editable:
        from clausegate.documents.docx import reader

        picture = open_picture(reader.picture_of(document.editable, page))
    else:
        picture = open_picture(document.original, page - 1)
    width = max(round(A4_WIDTH * scale), 1)
    return picture.resize((width, max(round(picture.height * width / picture.width), 1)))


def _cut(box: Box, text: str, start: int, end: int) -> Box:
    """A Chinese character is taken as twice as wide as any other. A line on its side is not cut."""

    def x(offset: int) -> float:
        before, whole = (sum(1 + is_wide(c) for c in text[box.start : stop]) for stop in (offset, box.end))
        return box.left + (box.right - box.left) * before / max(whole, 1)

    if box.end - box.start > 3 and box.bottom - box.top > 3 * (box.right - box.left):
        return box
    return Box(start, end, box.page, x(start), box.top, x(end), box.bottom)


def _around(boxes: list[Box]) -> Box:
    left, top = min(box.left for box in boxes), min(box.top for box in boxes)
    right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
    return Box(boxes[0].start, boxes[-1].end, boxes[0].page, left, top, right, bottom)
