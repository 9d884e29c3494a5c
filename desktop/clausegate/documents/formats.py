"""What a file really is, whatever its name says."""

import re
import zipfile
from io import BytesIO
from typing import Literal

from clausegate.documents import refusals
from clausegate.domain.phrase import Phrase

Kind = Literal["docx", "ole", "pdf", "image", "rtf", "html", "odt", "xml", "txt"]

SPREADSHEET = Phrase("电子表格", "a spreadsheet")
SLIDES = Phrase("演示文稿", "a slide presentation")
UNKNOWN = Phrase(
    "无法识别的文件（也可能被单位的文档加密软件加密）",
    "an unknown kind of file (or one locked by a company's encryption software)",
)
_ARCHIVE = Phrase("压缩包（请先解压）", "an archive (unpack it first)")

_SIGNATURES: tuple[tuple[bytes, Kind | Phrase], ...] = (
    (rb"\xd0\xcf\x11\xe0", "ole"),
    (rb"\x89PNG|\xff\xd8\xff|II\*\0|MM\0\*|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0", "image"),
    (rb"Rar!|7z\xbc\xaf|\x1f\x8b", _ARCHIVE),
    (
        rb"....ftyp(?:hei|mif)",
        Phrase("HEIC 照片（请先导出为 JPEG）", "a HEIC photo (export it as JPEG first)"),
    ),
    (rb".{0,1000}%PDF-\d", "pdf"),
    (rb"\{\\rtf", "rtf"),
    (rb"(?i)(?:\xef\xbb\xbf)?\s*<\?xml.{0,2000}(?:Word\.Document|wordDocument)", "xml"),
    (
        rb"(?i)(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype h|html|head|body|meta|div|p[ >]|h1)",
        "html",
    ),
    (
        rb"(?i)MIME-Version:|From:.{0,2000}MIME-Version:",
        Phrase(
            "邮件或单一文件网页（请另存其中的合同）",
            "an email or a single-file web page (save the contract out of it)",
        ),
    ),
)
_MEMBERS: tuple[tuple[str, Kind | Phrase], ...] = (
    ("word/", "docx"),
    ("xl/", SPREADSHEET),
    ("ppt/", SLIDES),
    ("ofd.xml", Phrase("OFD 版式文件（请先导出为 PDF）", "an OFD file (export it as PDF first)")),
    ("index/document.iwa", Phrase("Pages 文稿（请先导出为 Word）", "a Pages file (export it as Word first)")),
    ("[content_types].xml", "docx"),
)
_MOST_MEMBERS = 20_000


def kind_of(data: bytes) -> Kind:
    found = _zipped(data) if data.startswith((b"PK\x03\x04", b"PK\x05\x06")) else _signed(data[:4096])
    if isinstance(found, Phrase):
        raise refusals.unsupported(found)
    return found


def _signed(opening: bytes) -> Kind | Phrase:
    return next((kind for pattern, kind in _SIGNATURES if re.match(pattern, opening, re.DOTALL)), "txt")


def _zipped(data: bytes) -> Kind | Phrase:
    """A zip that cannot be listed goes to the DOCX reader, which says what is wrong with it."""
    if b"opendocument." in data[:100]:
        return (
            "odt"
            if b"opendocument.text" in data[:100]
            else SPREADSHEET
            if b".spread" in data[:100]
            else SLIDES
        )
    if data.count(b"PK\x01\x02") > _MOST_MEMBERS:
        return "docx"
    try:
        names = [name.lower() for name in zipfile.ZipFile(BytesIO(data)).namelist()]
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return "docx"
    return next((kind for start, kind in _MEMBERS if any(name.startswith(start) for name in names)), _ARCHIVE)
