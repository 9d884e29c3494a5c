"""What the file held besides its final text: pages, scans, tracked changes, comments and hidden words."""

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QColor, QImage

from clausegate.domain.document import Box, Comment, Revision


def open_with(window, review, content, **changes):
    document = replace(review.document, content=content, **changes)
    window.session.open_review(replace(review, intake=replace(review.intake, document=document)))
    window.settle()


@pytest.fixture
def scan(window, tmp_path, review):
    """A white photo, with each paragraph said to fill one stripe of it."""
    picture = QImage(600, 800, QImage.Format_RGB32)
    picture.fill(QColor("white"))
    picture.save(str(tmp_path / "page.png"))
    blocks = tuple(
        replace(b, ocr=True, page=1, boxes=(Box(0, len(b.text), 1, 0.1, n / 20, 0.9, (n + 0.8) / 20),))
        for n, b in enumerate(review.document.blocks)
    )
    content = replace(review.document.content, blocks=blocks, pages=1)
    open_with(window, review, content, format="image", original=(tmp_path / "page.png").read_bytes())
    return window


def test_words_read_by_ocr_come_with_their_crop(scan):
    detail = scan.screen.findings.detail
    assert "Read by OCR" in detail.toPlainText() and "data:image/png" in detail.toHtml()


def test_the_original_page_shows_the_evidence(scan):
    block = scan.session.finding.evidence[0].block
    scan.click("Original")
    page = scan.dialog.picture.pixmap().toImage()

    def tinted(stripe):
        y = round((stripe + 0.4) / 20 * page.height())
        return any(page.pixelColor(x, y) != QColor("white") for x in range(page.width()))

    assert tinted(block) and not tinted(0)


def test_earlier_changes_comments_and_hidden_text_are_shown_but_never_selected(window, review):
    first, *rest = review.document.blocks
    content = replace(
        review.document.content,
        blocks=(
            replace(first, label="一、", revisions=(Revision("delete", 2, 2, "赊销", "对方律师"),)),
            *rest,
        ),
        comments=(Comment(0, "对方律师", "不接受赊销"),),
        hidden=("内部折扣八折",),
    )
    open_with(window, review, content)
    view = window.screen.contract.view
    view.select((0, 0), (0, len(first.text)))
    view.scroll_to((0, 0))
    shown = next(view.in_sight())[0].paragraphs[0].layout.text()
    assert shown.startswith("一、") and "饲料赊销买卖" in shown and "不接受赊销" in shown
    assert window.session.selection[0].quote == first.text
    window.shell.show_tab("file")
    assert all(words in window.words() for words in ("对方律师", "不接受赊销", "内部折扣八折"))
