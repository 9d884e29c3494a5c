"""A DOCX as blocks, with its comments, its hidden text, and an account of what was not read."""

from clausegate.documents.docx.comments import comment_text, comments_in, internal_ids
from clausegate.documents.docx.package import Package
from clausegate.documents.docx.walk import Walk
from clausegate.documents.docx.wml import AUTHOR, ID
from clausegate.domain.document import Comment, Content
from clausegate.domain.errors import Progress, no_progress


def read_docx(data: bytes, progress: Progress = no_progress) -> Content:
    walk = Walk(Package(data), progress)
    internal = internal_ids(walk.package)
    comments = tuple(
        Comment(None, c.get(AUTHOR, ""), comment_text(c), c.get(ID) in internal)
        for c in comments_in(walk.package)
    )
    return Content(tuple(p.block for p in walk.paragraphs), comments=comments, hidden=tuple(walk.hidden))
