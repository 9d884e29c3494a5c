"""A DOCX as blocks, with its comments, its hidden text, and an account of what was not read."""

from bisect import bisect_right

from msgspec.structs import replace

from clausegate.documents.docx.comments import comment_text, comments_in, internal_ids
from clausegate.documents.docx.package import Package
from clausegate.documents.docx.pictures import Survey
from clausegate.documents.docx.walk import Inset, Walk
from clausegate.documents.docx.wml import AUTHOR, ID, W
from clausegate.domain.document import Block, Comment, Content, Unread
from clausegate.domain.errors import Progress, no_progress
from clausegate.domain.phrase import Phrase

_LOST = Unread(
    Phrase("页眉、页脚或注释", "A header, footer or note"),
    Phrase(
        "正文引用了它，但文件中没有。请向对方索取完整的文件。",
        "It is missing from the file. Ask for a complete copy.",
    ),
)
_STRUCK = Phrase(
    "文中有加删除线的文字。它不是修订，已按正文审查；请确认双方是否有意删除。",
    "Some text is struck through but is no tracked change. It was reviewed as live: ask if it should go.",
)


def read_docx(data: bytes, progress: Progress = no_progress) -> Content:
    walk = Walk(Package(data, lean=True), progress)
    survey = Survey(walk)
    blocks = [paragraph.block for paragraph in walk.paragraphs]
    unread = survey.unread + [_LOST] * walk.lost
    shifts: list[int] = []  # for each recognised block, the paragraph that it stands before
    notices = [_STRUCK] if walk.struck else []
    for number, (inset, scan) in enumerate(_scanned(survey, progress), 1):
        unread += [Unread(survey.place(inset), doubt.reason) for doubt in scan.unread]
        notices += [notice for notice in scan.notices if notice not in notices]
        at = inset.at + len(shifts)
        blocks[at:at] = [_placed(block, number, len(walk.paragraphs)) for block in scan.blocks]
        shifts += [inset.at] * len(scan.blocks)
    internal = internal_ids(walk.package)
    comments = []
    for comment in comments_in(walk.package):
        held = walk.references.get((W + "commentReference", comment.get(ID, "")), len(blocks))
        block = held + bisect_right(shifts, held) if held < len(walk.paragraphs) else None
        author = comment.get(AUTHOR, "")
        comments.append(Comment(block, author, comment_text(comment), comment.get(ID) in internal))
    if count := survey.passed_over:
        notices.append(
            Phrase(
                f"{count} 张小图片（如标志、印章、签名）未作文字识别。",
                f"Small pictures, such as logos, seals or signatures, were not read ({count}).",
            )
        )
    return Content(tuple(blocks), tuple(unread), tuple(comments), tuple(walk.hidden), tuple(notices))


def picture_of(data: bytes, number: int) -> bytes:
    """The image that the blocks with this `page` were recognised from."""
    package = Package(data, lean=True)
    return Survey(Walk(package)).pictures[number - 1].image(package)


def _scanned(survey: Survey, progress: Progress) -> list[tuple[Inset, Content]]:
    if not survey.pictures:
        return []
    from clausegate.documents.ocr.reader import scan_pictures

    scans = scan_pictures([picture.image(survey.package) for picture in survey.pictures], progress)
    return [(picture.insets[0], scan) for picture, scan in zip(survey.pictures, scans, strict=True)]


def _placed(block: Block, number: int, paragraphs: int) -> Block:
    """A table in a picture gets a number that no other table has."""
    cell = block.cell and replace(block.cell, table=paragraphs + 1000 * number + block.cell.table)
    boxes = tuple(replace(box, page=number) for box in block.boxes)
    return replace(block, page=number, ocr=True, boxes=boxes, cell=cell)
