"""Photos, and the pictures in a Word file, as blocks."""

from collections.abc import Sequence
from functools import partial

from clausegate.documents import refusals
from clausegate.documents.layout.flow import blocks_of_pages
from clausegate.documents.layout.page import A4_WIDTH, Page
from clausegate.documents.ocr.worker import NO_TEXT, Recogniser
from clausegate.documents.pictures import frame_count, open_picture
from clausegate.domain.document import Content, Unread
from clausegate.domain.errors import Progress, Refusal, no_progress
from clausegate.domain.phrase import Phrase

NOTICE = Phrase(
    "部分文字由 OCR 从图片中识别，可能有误。金额、日期和名称请对照原图核对。",
    "Some text was read by OCR and may be wrong. Check amounts, dates and names against the picture.",
)


def page_place(number: int) -> Phrase:
    return Phrase(f"第{number}页", f"Page {number}")


def scan_pictures(pictures: Sequence[bytes], progress: Progress = no_progress) -> list[Content]:
    """The blocks of each picture, and any doubt about it. `Block.page` counts the pictures from 1."""
    contents = []
    with Recogniser() as recogniser:
        for number, data in enumerate(pictures, 1):
            waiting = partial(progress, number - 1, len(pictures))
            try:
                page, doubt = recogniser.read(open_picture(data), number, A4_WIDTH, waiting)
            except Refusal:
                page, doubt = Page(number, 1, 1, ()), NO_TEXT
            unread = (Unread(Phrase(f"图片{number}", f"Picture {number}"), doubt),) if doubt else ()
            contents.append(Content(tuple(blocks_of_pages([page])), unread, notices=(NOTICE,)))
    return contents


def read_photo(data: bytes, progress: Progress) -> Content:
    """A picture file that is the contract."""
    count = frame_count(data)
    if count > refusals.MAX_PAGES:
        raise refusals.too_many_pages()
    with Recogniser() as recogniser:
        read = [
            recogniser.read(open_picture(data, at), at + 1, A4_WIDTH, partial(progress, at, count))
            for at in range(count)
        ]
    unread = tuple(Unread(page_place(page.number), doubt) for page, doubt in read if doubt)
    return Content(tuple(blocks_of_pages([page for page, _ in read])), unread, notices=(NOTICE,), pages=count)
