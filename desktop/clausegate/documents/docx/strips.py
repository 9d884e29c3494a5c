"""Lines that a PDF converter cut into small images and outlines, put back together for OCR."""

from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from itertools import groupby

from PIL import Image, ImageChops, ImageDraw

from clausegate.documents.docx.package import Package
from clausegate.documents.docx.walk import Inset
from clausegate.documents.docx.wml import REL, Element, integer

_PIXEL = 36_000 / 8  # EMU: about 200 dots an inch
_WIDTH, _MAX_HEIGHT, _MARGIN = 1760, 12_000, 24
_FINE = 3  # outlines are drawn larger and scaled down, to smooth them

Frame = tuple[float, float, float, float]  # left, top, width, height


def sheet(package: Package, insets: Sequence[Inset]) -> bytes:
    """A PNG. Each paragraph's strips keep their places, and paragraphs follow one another."""
    page = Image.new("L", (_WIDTH, _MAX_HEIGHT), 255)
    top: float = _MARGIN
    for _, paragraph in groupby(insets, key=lambda inset: inset.host):
        placed, cursor = [], 100.0
        for inset in paragraph:
            width, height = _pair(inset.element.find(".//{*}extent"), "cx", "cy")
            left = inset.element.findtext(".//{*}positionH/{*}posOffset")
            drop = integer(inset.element.findtext(".//{*}positionV/{*}posOffset")) / _PIXEL
            placed.append((inset, cursor if left is None else integer(left) / _PIXEL, drop, width, height))
            cursor += width + _MARGIN if left is None else 0
        highest = min(drop for _, _, drop, _, _ in placed)
        for inset, x, drop, width, height in placed:
            _draw(page, package, inset, (max(x, 0), top + drop - highest, width, height))
        top += max(drop + height for _, _, drop, _, height in placed) - highest + _MARGIN
    page.crop((0, 0, _WIDTH, max(1, min(round(top), _MAX_HEIGHT)))).save(out := BytesIO(), "PNG")
    return out.getvalue()


def _draw(page: Image.Image, package: Package, inset: Inset, frame: Frame) -> None:
    grouped = inset.element.find(".//{*}wgp") is not None
    for shape in inset.element.iter("{*}pic", "{*}wsp"):
        left, top, width, height = frame
        if grouped:
            x, y = _pair(shape.find("{*}spPr/{*}xfrm/{*}off"), "x", "y")
            left, top = left + x, top + y
            width, height = _pair(shape.find("{*}spPr/{*}xfrm/{*}ext"), "cx", "cy")
        size = (min(max(round(width), 1), _WIDTH), min(max(round(height), 1), _WIDTH // 8))
        blip = shape.find(".//{*}blip")
        ink = _outline(shape, size) if blip is None else _image(package, inset, blip, size)
        if ink and 0 <= left < _WIDTH and 0 <= top < _MAX_HEIGHT:
            page.paste(0, (round(left), round(top)), ink)


def _image(package: Package, inset: Inset, blip: Element, size: tuple[int, int]) -> Image.Image | None:
    link = package.links(inset.part).get(blip.get(REL + "embed", ""))
    if link and link.part:
        with suppress(OSError, ValueError, Image.DecompressionBombError):
            image = Image.open(BytesIO(package.read(link.part))).convert("RGBA").resize(size)
            return ImageChops.multiply(ImageChops.invert(image.convert("L")), image.getchannel("A"))
    return None


def _outline(shape: Element, size: tuple[int, int]) -> Image.Image | None:
    """A contour inside another is a hole. Lines to write on, which have no fill, are left out."""
    if shape.find("{*}spPr/{*}solidFill") is None:
        return None
    width, height = size[0] * _FINE, size[1] * _FINE
    ink = Image.new("1", (width, height))
    for path in shape.iter("{*}path"):
        across, down = width / max(integer(path.get("w")), 1), height / max(integer(path.get("h")), 1)
        contours: list[list[tuple[float, float]]] = [[]]
        for step in path:
            if step.tag.endswith("moveTo"):
                contours.append([])
            contours[-1] += [(integer(pt.get("x")) * across, integer(pt.get("y")) * down) for pt in step]
        layer = Image.new("1", ink.size)
        for contour in contours:
            if len(contour) > 2:
                ImageDraw.Draw(filled := Image.new("1", ink.size)).polygon(contour, fill=1)
                layer = ImageChops.logical_xor(layer, filled)
        ink = ImageChops.logical_or(ink, layer)
    return ink.convert("L").resize(size)


def _pair(element: Element | None, first: str, second: str) -> tuple[float, float]:
    if element is None:
        return 0, 0
    return integer(element.get(first)) / _PIXEL, integer(element.get(second)) / _PIXEL
