"""OLE files: encrypted Word files, and .doc and .wps read with nothing else installed."""

import re
from collections.abc import Iterable
from io import BytesIO
from typing import Any

import olefile

from clausegate.documents import formats, refusals
from clausegate.domain.document import Block, BlockKind, Cell, Content, Unread
from clausegate.domain.phrase import Phrase

_LACKING = Phrase(
    "这是旧版 Word/WPS 文件，只读取了文字：没有自动编号，隐藏文字可能混入，也无法生成修订版。"
    "请另存为 DOCX，或安装免费的 LibreOffice 后重新打开。",
    "This older Word or WPS file was read as text only: automatic numbers are missing, hidden text may show,"
    " and no marked-up copy can be made. Save it as DOCX, or install LibreOffice (free) and open it again.",
)
_NOT_TEXT = Unread(
    Phrase("图片和勾选框", "Pictures and tick boxes"),
    Phrase(
        "旧版格式中的图片和勾选符号未能读取。请另存为 DOCX，或查看原件。",
        "They cannot be read from this older format. Save the file as DOCX, or check the original.",
    ),
)
_KINDS: dict[str, BlockKind] = {"text_box": "textbox", "footnote": "note", "endnote": "note"}
_HAS_PICTURES, _ENCRYPTED = 0x0008, 0x0100


def unlocked(data: bytes, password: str | None) -> bytes:
    """A Word file without its encryption: a DOCX or a .doc. Other OLE files are refused."""
    streams, flags = _survey(data)
    if "encryptedpackage" in streams and "encryptioninfo" not in streams:
        raise refusals.rights_managed()
    if "encryptedpackage" in streams or flags & _ENCRYPTED:
        return _decrypted(data, password)
    if "worddocument" in streams:
        return data
    if not streams:
        raise refusals.corrupt("Word")
    other = formats.SPREADSHEET if streams & {"workbook", "book"} else formats.UNKNOWN
    raise refusals.unsupported(formats.SLIDES if "powerpoint document" in streams else other)


def _survey(data: bytes) -> tuple[set[str], int]:
    """The names of the streams, and the flags in the header of a Word file."""
    try:
        with olefile.OleFileIO(BytesIO(data), raise_defects=olefile.DEFECT_FATAL) as ole:
            streams = {path[0].lower() for path in ole.listdir()}
            header = ole.openstream("WordDocument").read(12) if "worddocument" in streams else b""
            if any("stream" in str(issue).lower() and "short" in str(issue) for issue in ole.parsing_issues):
                raise refusals.corrupt("Word")
    except (OSError, ValueError, IndexError, OverflowError, RecursionError):
        raise refusals.corrupt("Word") from None
    return streams, int.from_bytes(header[10:], "little")


def _decrypted(data: bytes, password: str | None) -> bytes:
    if not password:
        raise refusals.password(None)
    import msoffcrypto
    from msoffcrypto.exceptions import InvalidKeyError

    plain = BytesIO()
    try:
        file = msoffcrypto.OfficeFile(BytesIO(data))
        file.load_key(password=password)
        file.decrypt(plain)
    except InvalidKeyError:
        raise refusals.password(password) from None
    except Exception:  # the library lets many kinds of error through on a damaged file
        raise refusals.corrupt("Word") from None
    return plain.getvalue()


def read_legacy(data: bytes) -> Content:
    import office_oxide

    try:
        sections = office_oxide.Document.from_bytes(data, "doc").to_ir()["sections"]
    except office_oxide.OfficeOxideError:
        raise refusals.corrupt("Word") from None
    walk = _Walk()
    for section in sections:
        walk.add(section.get("elements", ()), "paragraph")
    for section in sections:
        for name, margin in section.items():
            if name.endswith(("header", "footer")) and margin:
                walk.add(margin["content"], "header" if name.endswith("header") else "footer")
    lost = walk.pictures or _survey(data)[1] & _HAS_PICTURES or any(map(_has_lost_symbol, walk.blocks))
    return Content(tuple(walk.blocks), (_NOT_TEXT,) if lost else (), notices=(_LACKING,))


def _has_lost_symbol(block: Block) -> bool:
    """office-oxide gives a bare "(" or a private code for a symbol such as a tick box."""
    if re.search("[\uf000-\uf0ff]", block.text):
        return True
    return block.text.count("(") > block.text.count(")") + block.text.count("）")


class _Walk:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.tables = 0
        self.pictures = False

    def add(self, elements: Iterable[Any], kind: BlockKind, cell: Cell | None = None) -> None:
        for element in elements:
            name = element.get("type")
            if name in ("paragraph", "heading"):
                self._paragraph(element, kind, cell)
            elif name == "table":
                self._table(element)
            elif name == "list":
                self._list(element, kind, cell)
            elif isinstance(element.get("content"), list):
                self.add(element["content"], _KINDS.get(name, kind), cell)
            self.pictures |= name == "image"

    def _paragraph(self, element: Any, kind: BlockKind, cell: Cell | None) -> None:
        runs = element.get("content", ())
        text = "".join(map(_text, runs)).strip()
        bold = all(run.get("bold") for run in runs if run.get("text", "").strip())
        prominent = bold or element["type"] == "heading" or element.get("alignment") == "center"
        if text:
            self.blocks.append(Block(text, kind=kind, cell=cell, prominent=prominent))

    def _list(self, element: Any, kind: BlockKind, cell: Cell | None) -> None:
        for item in element.get("items", ()):
            self.add(item.get("content", ()), kind, cell)
            self._list(item.get("nested") or {}, kind, cell)

    def _table(self, element: Any) -> None:
        table = self.tables
        self.tables += 1
        taken: set[tuple[int, int]] = set()
        for row, cells in enumerate(element.get("rows", ())):
            column = 0
            for each in cells.get("cells", ()):
                while (row, column) in taken:
                    column += 1
                rows, columns = each.get("row_span", 1), each.get("col_span", 1)
                self.add(each.get("content", ()), "cell", Cell(table, row, column, rows, columns))
                taken.update((row + r, column + c) for r in range(rows) for c in range(columns))


def _text(run: Any) -> str:
    text: str = "\n" if run.get("type") == "line_break" else run.get("text", "")
    return "_" * len(text) if run.get("underline") and text.isspace() else text
