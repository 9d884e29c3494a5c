"""From a file to a `Document`. The format is chosen by content, never by extension."""

from pathlib import Path

from clausegate.documents import refusals
from clausegate.documents.formats import Kind, kind_of
from clausegate.documents.outline import outline_of
from clausegate.documents.text import blocks_of, decoded
from clausegate.domain.document import Block, Content, Document, Format
from clausegate.domain.errors import Progress, no_progress
from clausegate.domain.phrase import Phrase

_FOREIGN = {"rtf": "RTF", "odt": "OpenDocument", "xml": "Word XML"}


def read_document(path: Path, *, password: str | None = None, progress: Progress = no_progress) -> Document:
    data, kind = _unlocked(_bytes_of(path), password)
    format_, content, editable = _read(data, kind, progress)
    if not content.unread and not any(block.text.strip() for block in content.blocks):
        raise refusals.empty()
    name = path.name.encode(errors="replace").decode()  # unzipped from another system, it may not be Unicode
    return Document(name, format_, content, outline_of(content.blocks), data, editable)


def read_text(text: str, name: str = "") -> Document:
    """A line is a paragraph; `| a | b |` lines are a table."""
    blocks = blocks_of(text.splitlines())
    return Document(name, "txt", Content(blocks), outline_of(blocks), text.encode(errors="replace"))


def _bytes_of(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise refusals.unsupported(Phrase("文件夹", "a folder"))
        if path.stat().st_size > refusals.MAX_BYTES:
            raise refusals.too_many_bytes(refusals.MAX_BYTES)
        data = path.read_bytes()
    except OSError as error:
        raise refusals.unopened(error) from None
    if path.name.startswith("~$") and len(data) < 1024:
        raise refusals.unsupported(Phrase("Word 的临时文件（~$ 开头）", "Word's temporary ~$ file"))
    return data


def _unlocked(data: bytes, password: str | None) -> tuple[bytes, Kind]:
    kind = kind_of(data)
    if kind == "ole":
        from clausegate.documents.legacy import unlocked

        data = unlocked(data, password)
        return data, kind_of(data)
    if kind == "pdf" and password:
        from clausegate.documents.pdf.file import decrypted

        return decrypted(data, password), kind
    return data, kind


def _read(data: bytes, kind: Kind, progress: Progress) -> tuple[Format, Content, bytes | None]:
    """Each reader is imported when it is needed, so that none slows the start of another."""
    if kind == "docx":
        from clausegate.documents.docx.reader import read_docx

        return "docx", read_docx(data, progress), data
    if kind == "pdf":
        from clausegate.documents.pdf.reader import read_pdf

        return "pdf", read_pdf(data, progress), None
    if kind == "image":
        from clausegate.documents.ocr.reader import read_photo

        return "image", read_photo(data, progress), None
    if kind == "html":
        from clausegate.documents.webpage import read_html

        return "txt", read_html(decoded(data)), None
    if kind == "txt":
        from clausegate.documents.unwrap import paragraphs_of

        paragraphs, footers = paragraphs_of(decoded(data))
        return (
            "txt",
            Content((*blocks_of(paragraphs), *(Block(line, kind="footer") for line in footers))),
            None,
        )
    return "doc", *_converted(data, kind, progress)


def _converted(data: bytes, kind: Kind, progress: Progress) -> tuple[Content, bytes | None]:
    from clausegate.documents.docx.reader import read_docx
    from clausegate.documents.legacy import read_legacy
    from clausegate.documents.office import convert, find_office

    if kind == "rtf" and not data.rstrip(b"\0\r\n\t ").endswith(b"}"):
        raise refusals.corrupt("RTF")
    if editable := convert(data, "doc" if kind == "ole" else kind, progress):
        return read_docx(editable, progress), editable
    if kind == "ole":
        return read_legacy(data), None
    raise refusals.corrupt(_FOREIGN[kind]) if find_office() else refusals.needs_office(_FOREIGN[kind])
