"""What in a Word file is not text: pictures to recognise, and things to send the lawyer to look at."""

import re
from itertools import groupby

from msgspec import Struct

from clausegate.documents.docx.package import Package
from clausegate.documents.docx.walk import Inset, Walk
from clausegate.documents.docx.wml import REL, Element, W, integer
from clausegate.domain.document import Unread
from clausegate.domain.phrase import Phrase

_EMU_PER_MM = 36_000
_LINE_HEIGHT = 12  # mm
_WIDE = 60  # mm: wider than a logo or a seal
_LARGE = 50 * 50  # mm²
_MANY_STRIPS = 8
_STRIPS_A_SHEET = 70
_OUTLINE_POINTS = 24  # a shape with more corners than this is lettering
_EMPTY_FILE = 200  # bytes: a spacer
_LITTLE_TEXT = 200
_CAPTION_LENGTH = 120
_UNITS = {"pt": 25.4 / 72, "in": 25.4, "cm": 10.0, "mm": 1.0, "px": 25.4 / 96}
_RASTERS = (b"\x89PNG", b"\xff\xd8", b"GIF8", b"BM", b"II*\0", b"MM\0*", b"RIFF")
_DIAGRAM = (
    r"(?i)(?:流程|示意|平面|架构|结构|拓扑)图|\b(?:process map|flow ?chart|diagram|(?:floor|site) plan)"
)

_FOREIGN = {
    "altChunk": Phrase(
        "这里嵌入了另一份文档，未能读取。请用 Word 打开并另存一次，它就会并入正文。",
        "Another document is embedded here and was not read. Open and save the file in Word to merge it.",
    ),
    "object": Phrase(
        "这里有嵌入的对象（表格、公式、控件或附件），未能读取。请在 Word 中查看。",
        "An embedded object (a sheet, formula, control or file) was not read. Look at it in Word.",
    ),
    "diagram": Phrase(
        "这里是图表或示意图，其含义无法按条款审查。请在 Word 中查看。",
        "This chart or diagram cannot be reviewed as clauses. Look at it in Word.",
    ),
    "strips": Phrase(
        "正文由许多小图片拼成，已拼合后识别，可能有错漏。请对照原文件，或向对方索取可编辑的文本。",
        "The text is made of many small images, joined and recognised here. Check it against the file.",
    ),
    "missing": Phrase(
        "这里的图片不在文件中。请向对方索取完整的文件。",
        "The picture here is not in the file. Ask for a complete copy.",
    ),
    "unknown": Phrase(
        "这里有无法识别的图片或内容。请在 Word 中查看，或另存为 PDF 后再审查。",
        "A picture or other content here could not be read. Look at it in Word, or review a PDF of it.",
    ),
}


class Picture(Struct, frozen=True):
    """An image part or, if `part` is None, strips of lettering that make up a sheet."""

    insets: tuple[Inset, ...]
    part: str | None = None

    def image(self, package: Package) -> bytes:
        if self.part:
            return package.read(self.part)
        from clausegate.documents.docx.strips import sheet

        return sheet(package, self.insets)


class Survey:
    """Pictures are numbered from 1 in the order of `pictures`."""

    def __init__(self, walk: Walk) -> None:
        self._walk = walk
        self.package = walk.package
        self._wordless = sum(len(paragraph.block.text) for paragraph in walk.paragraphs) < _LITTLE_TEXT
        self.pictures: list[Picture] = []
        self.unread: list[Unread] = []
        self.passed_over = 0  # logos, seals and the like
        strips = self._strips()
        sheets: list[list[Inset]] = []
        for _, paragraph in groupby(strips, key=lambda inset: inset.host):
            if not sheets or len(sheets[-1]) >= _STRIPS_A_SHEET:
                sheets.append([])
            sheets[-1] += paragraph
        self.pictures += [Picture(tuple(sheet)) for sheet in sheets]
        if strips:
            self._report(strips[0], "strips")
        taken = {inset.element for inset in strips}
        for inset in walk.insets:
            if inset.element not in taken:
                self._sort(inset)
        self.pictures.sort(key=lambda picture: picture.insets[0].at)

    def place(self, inset: Inset) -> Phrase:
        if words := self._before(inset)[:30]:
            return Phrase(f"“{words}”附近", f"Near “{words}”")
        return Phrase("文件开头", "The start of the file")

    def _before(self, inset: Inset) -> str:
        nearby = self._walk.paragraphs[max(inset.at - 5, 0) : inset.at]
        return next((text for p in reversed(nearby) if (text := p.block.text.strip())), "")

    def _strips(self) -> list[Inset]:
        """Some PDF converters turn each line into small images and outlines."""
        low = [
            inset
            for inset in self._walk.insets
            if inset.kind not in ("header", "footer") and 0 <= _size(inset.element)[1] <= _LINE_HEIGHT
            if next(inset.element.iter("{*}blip", "{*}custGeom"), None) is not None
        ]
        images = {blip.get(REL + "embed") for inset in low for blip in inset.element.iter("{*}blip")}
        lettered = sum(len(list(inset.element.iter("{*}pt"))) > _OUTLINE_POINTS for inset in low)
        return low if len(images) + lettered >= _MANY_STRIPS else []

    def _sort(self, inset: Inset) -> None:
        element = inset.element
        boxed = {item for box in element.iter(W + "txbxContent") for item in box.iter()}
        names = {item.tag.rpartition("}")[2] for item in element.iter("{*}*") if item not in boxed}
        if "altChunk" in names:
            self._report(inset, "altChunk")
        elif names & {"OLEObject", "control", "objectEmbed", "objectLink"}:
            self._report(inset, "object")
        elif names & {"chart", "relIds"}:
            self._report(inset, "diagram")
        elif names & {"r", "contentPart"}:
            self._report(inset, "unknown")
        elif inset.kind not in ("header", "footer"):
            for image in element.iter("{*}blip", "{*}imagedata"):
                link = image.get(REL + "embed") or image.get(REL + "id") or image.get(REL + "link")
                if link and image not in boxed:
                    self._image(inset, link)

    def _image(self, inset: Inset, link_id: str) -> None:
        width, height = _size(inset.element)
        in_line = inset.among_words and height <= _LINE_HEIGHT and width >= 2 * height
        in_line = in_line and next(inset.element.iter("{*}anchor"), None) is None
        link = self.package.links(inset.part).get(link_id)
        data = self.package.read(link.part) if link and link.part else None
        if data is not None and len(data) < _EMPTY_FILE:
            return
        if not (self._wordless or in_line or width < 0 or width >= _WIDE or width * height >= _LARGE):
            self.passed_over += 1
        elif link is None or data is None:
            self._report(inset, "missing")
        elif not data.startswith(_RASTERS):
            self._report(inset, "unknown")
        elif len(caption := self._before(inset)) <= _CAPTION_LENGTH and re.search(_DIAGRAM, caption):
            self._report(inset, "diagram")
        else:
            self.pictures.append(Picture((inset,), link.part))

    def _report(self, inset: Inset, why: str) -> None:
        unread = Unread(self.place(inset), _FOREIGN[why])
        if unread not in self.unread[-1:]:
            self.unread.append(unread)


def _size(drawing: Element) -> tuple[float, float]:
    """In millimetres; negative if it is not stated."""
    if (extent := next(drawing.iter("{*}extent"), None)) is not None:
        return integer(extent.get("cx")) / _EMU_PER_MM, integer(extent.get("cy")) / _EMU_PER_MM
    style = next((style for shape in drawing if (style := shape.get("style"))), "")
    stated = re.findall(r"(?<![-\w])(width|height):\s*(\d+(?:\.\d+)?)(pt|in|cm|mm|px)", style)
    sizes = {side: float(number) * _UNITS[unit] for side, number, unit in stated}
    return sizes.get("width", -1), sizes.get("height", -1)
