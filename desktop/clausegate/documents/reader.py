"""From a file to a `Document`. The format is chosen by content, never by extension."""

from pathlib import Path

from clausegate.documents.outline import outline_of
from clausegate.documents.text import blocks_of
from clausegate.domain.document import Content, Document
from clausegate.domain.errors import Progress, no_progress


def read_document(path: Path, *, password: str | None = None, progress: Progress = no_progress) -> Document:
    data = path.read_bytes()
    if data.startswith(b"PK"):
        from clausegate.documents.docx.reader import read_docx

        content = read_docx(data, progress)
        return Document(path.name, "docx", content, outline_of(content.blocks), data, data)
    return read_text(data.decode("utf-8-sig"), path.name)


def read_text(text: str, name: str = "") -> Document:
    """A line is a paragraph; `| a | b |` lines are a table."""
    blocks = blocks_of(text.splitlines())
    return Document(name, "txt", Content(blocks), outline_of(blocks), text.encode(errors="replace"))
