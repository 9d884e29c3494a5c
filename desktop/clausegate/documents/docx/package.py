"""The zip around a Word file: its parts and their relationships, opened within limits."""

import posixpath
import re
import zipfile
import zlib
from io import BytesIO
from urllib.parse import unquote

from lxml import etree
from msgspec import Struct

from clausegate.documents.docx.wml import RELATIONSHIPS, WORD, Element, W
from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase

MAX_ENTRIES = 20_000
MAX_UNPACKED = 400 << 20
MAX_XML = 100 << 20
MAX_TAGS = 4_000_000

STRICT = {
    WORD.encode(): b"http://purl.oclc.org/ooxml/wordprocessingml/main",
    RELATIONSHIPS.encode(): b"http://purl.oclc.org/ooxml/officeDocument/relationships",
}
_SYMBOL_FONT = re.compile(rb"ascii=.(?:Wingdings|Symbol)")
_PROSE = re.compile(rb"[<:]t[ >]")
_DRESSING = re.compile(
    rb"<w:(?:rFonts|spacing|proofErr|szCs|color|lang|tcW|ind|shd|textAlignment|overflowPunct|autoSpaceD[EN]"
    rb"|adjustRightInd|top|bottom|left|right|vAlign|bCs|kern)(?=[ /])[^<>]{0,400}+(?<=/)>"
)
_EDIT_IDS = rb'(?: w(?:14)?:\w++="\w{8}")++'
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError, OverflowError)


class Link(Struct, frozen=True):
    kind: str  # the last word of the relationship's type: styles, header, image
    part: str | None  # None if it leads out of the file, or nowhere


class Package:
    """Strict OOXML is read as the usual kind, from which it differs in its namespaces."""

    def __init__(self, data: bytes, *, lean: bool = False) -> None:
        """`lean` drops formatting that cannot change the text, which is half the XML: for reading only."""
        if data.count(b"PK\x01\x02") > MAX_ENTRIES:
            raise _too_large(Phrase(f"内部文件超过 {MAX_ENTRIES} 个", f"it has over {MAX_ENTRIES:,} parts"))
        try:
            self._zip = zipfile.ZipFile(BytesIO(data))
        except _ZIP_FAULTS:
            raise _corrupt(Phrase("文件不完整，可能未传输完毕", "it is cut short or incomplete")) from None
        self.entries = self._zip.infolist()
        if sum(entry.file_size for entry in self.entries) > MAX_UNPACKED:
            size = MAX_UNPACKED >> 20
            raise _too_large(Phrase(f"解压后超过 {size} MB", f"it unpacks to over {size} MB"))
        self._named = {entry.filename.replace("\\", "/").lower(): entry for entry in self.entries}
        self._trees: dict[str, Element] = {}
        self._links: dict[str, dict[str, Link]] = {}
        self._size = self._tags = 0
        self._lean = lean
        self.strict = False
        self.symbol_fonts = False
        self.main = self._main()

    def name(self, part: str) -> str | None:
        """A part's name as the zip spells it, if it is there."""
        entry = self._named.get(part.replace("\\", "/").lower())
        return entry.filename if entry else None

    def read(self, part: str) -> bytes:
        entry = self._zip.getinfo(part)
        try:
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with self._zip.open(entry) as file:
                return file.read(entry.file_size + 1)  # a size keeps a lying header from filling memory
        except _ZIP_FAULTS:
            raise _corrupt(Phrase(f"其中的 {part} 无法解压", f"its part {part} cannot be unpacked")) from None

    def xml(self, part: str) -> Element:
        """The same tree at each call, so that changes to it add up."""
        if part not in self._trees:
            self._trees[part] = self._parse(part)
        return self._trees[part]

    def links(self, part: str) -> dict[str, Link]:
        if part not in self._links:
            listing = self.name(links_part(part))
            self._links[part] = {
                link.get("Id", ""): Link(link.get("Type", "").rpartition("/")[2], self._target(part, link))
                for link in (self.xml(listing) if listing else ())
            }
        return self._links[part]

    def related(self, kind: str) -> str | None:
        """The main part's styles, numbering, comments and so on."""
        links = self.links(self.main).values()
        return next((link.part for link in links if link.kind == kind and link.part), None)

    def related_xml(self, kind: str) -> Element:
        """An empty element stands for a part that is not there."""
        part = self.related(kind)
        return self.xml(part) if part else etree.Element(W + kind)

    def _target(self, source: str, link: Element) -> str | None:
        if link.get("TargetMode") == "External":
            return None
        target = posixpath.join("/", posixpath.dirname(source), link.get("Target", "").replace("\\", "/"))
        target = posixpath.normpath(target).lstrip("/")
        return self.name(target) or self.name(unquote(target))

    def _main(self) -> str:
        named = (link.part for link in self.links("").values() if link.kind == "officeDocument")
        main = next(named, None) or self.name("word/document.xml")
        if main is None or self.xml(main).tag != W + "document":
            raise Refusal(
                "unsupported",
                Phrase(
                    "这个文件里没有 Word 正文。请选择合同本身，或用 Word 另存为 DOCX 后再试。",
                    "This file holds no Word document. Choose the contract itself, or save it as DOCX.",
                ),
            )
        return main

    def _parse(self, part: str) -> Element:
        self._size += self._zip.getinfo(part).file_size
        data = self.read(part) if self._size <= MAX_XML else b""
        self._tags += data.count(b"<")
        if self._size > MAX_XML or self._tags > MAX_TAGS:
            raise _too_large(Phrase("正文远超 2000 页", "its text runs far beyond 2,000 pages"))
        self.symbol_fonts = self.symbol_fonts or bool(_SYMBOL_FONT.search(data) and _PROSE.search(data))
        if STRICT[WORD.encode()] in data[:8192]:
            self.strict = True
            for usual, strict in STRICT.items():
                data = data.replace(strict, usual)
        if self._lean and not self.symbol_fonts:
            data = _undressed(data)
        parser = etree.XMLParser(
            resolve_entities=False, collect_ids=False, remove_comments=True, remove_pis=True
        )
        try:
            root = etree.fromstring(data, parser)
        except etree.XMLSyntaxError as error:
            if "depth" in str(error):
                raise _too_large(Phrase("嵌套超过 256 层", "it is nested over 256 levels deep")) from None
            raise _corrupt(Phrase(f"其中的 {part} 内容残缺", f"its part {part} is malformed")) from None
        if root.getroottree().docinfo.internalDTD is not None:
            raise _corrupt(Phrase(f"{part} 含有 Word 不允许的声明", f"{part} has a DTD, which Word forbids"))
        return root


def _undressed(data: bytes) -> bytes:
    data = _DRESSING.sub(b"", data).replace(b"<w:rPr></w:rPr>", b"")
    if b"<w:comment " not in data:  # a reply names its comment by a paragraph's id
        for tag in (b"<w:p", b"<w:r"):
            data = re.sub(tag + _EDIT_IDS, tag, data)
    return data


def links_part(part: str) -> str:
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", name + ".rels")


def _corrupt(why: Phrase) -> Refusal:
    return Refusal(
        "corrupt",
        Phrase(
            f"这个 Word 文件已损坏：{why.zh}。请让对方重新发送，或用 Word 的“打开并修复”另存一份。",
            f"This Word file is damaged: {why.en}. Ask for it again, or use Open and Repair in Word.",
        ),
    )


def _too_large(why: Phrase) -> Refusal:
    return Refusal(
        "too-large",
        Phrase(
            f"这个 Word 文件超出了可处理的范围：{why.zh}。请拆分后再试。",
            f"This Word file is beyond the limits: {why.en}. Split it and try again.",
        ),
    )
