"""Photos and scans as upright RGB pictures."""

from io import BytesIO

from PIL import Image, ImageOps

from clausegate.documents import refusals

_FORMATS = ("PNG", "JPEG", "TIFF", "BMP", "GIF", "WEBP")
_FAULTS = (OSError, ValueError, EOFError, SyntaxError)


def frame_count(data: bytes) -> int:
    """A TIFF, as fax machines and scanners write it, can hold many pages."""
    picture = _opened(data)
    try:
        return getattr(picture, "n_frames", 1) if picture.format == "TIFF" else 1
    except _FAULTS:
        raise refusals.corrupt("TIFF") from None


def open_picture(data: bytes, frame: int = 0) -> Image.Image:
    """Turned as the camera recorded, with transparent parts white."""
    picture = _opened(data)
    try:
        picture.seek(frame)
        if picture.width * picture.height > refusals.MAX_PIXELS:
            raise refusals.too_many_pixels()
        picture.draft("RGB", (2400, 2400))
        upright = ImageOps.exif_transpose(picture)
        if not upright.has_transparency_data:
            return upright.convert("RGB")
        return Image.alpha_composite(
            Image.new("RGBA", upright.size, "white"), upright.convert("RGBA")
        ).convert("RGB")
    except _FAULTS:
        raise refusals.corrupt(picture.format or "PNG") from None


def png(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG", compress_level=1)
    return file.getvalue()


def _opened(data: bytes) -> Image.Image:
    try:
        return Image.open(BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise refusals.too_many_pixels() from None
    except _FAULTS:
        raise refusals.corrupt("PNG/JPEG") from None
