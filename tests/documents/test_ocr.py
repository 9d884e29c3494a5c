"""The real engine, on small pictures."""

import io
import multiprocessing

import pytest
from PIL import Image, ImageDraw, ImageFont

from clausegate.documents.ocr.reader import scan_pictures
from clausegate.documents.pages import crop_of
from clausegate.domain.errors import Cancelled
from documents.pdfs import lines, pdf, picture, text

ROWS = ["1. The deposit is USD 4,750.", "2. Rent is due every month."]


def scan():
    image = Image.new("RGB", (640, 160), "white")
    for at, row in enumerate(ROWS):
        ImageDraw.Draw(image).text((30, 30 + 55 * at), row, "black", ImageFont.load_default(28))
    return image


def saved(image, format="PNG"):
    image.save(file := io.BytesIO(), format)
    return file.getvalue()


def test_only_the_pages_that_need_it_are_recognised(read):
    scanned = picture(0, 60, 595, 150) + text("Archive copy", 72, 800, 8)
    document = read(pdf(lines(["Typed page."]), scanned, image=scan()))
    assert [(b.text, b.ocr) for b in document.blocks[:3]] == [
        ("Typed page.", False),
        *((r, True) for r in ROWS),
    ]
    assert "OCR" in document.content.notices[0].en and not multiprocessing.active_children()


def test_a_garbled_text_layer_is_replaced_by_what_the_page_shows(read):
    document = read(
        pdf(picture(0, 60, 595, 150) + text("乱码" * 12, 72, 400, state="3 Tr"), image=scan(), garbled=True)
    )
    assert [block.text for block in document.blocks] == ROWS


def test_a_photo_on_its_side_is_read_and_a_figure_can_be_shown(read):
    document = read(saved(scan().rotate(90, expand=True), "JPEG"))
    assert document.format == "image" and [block.text for block in document.blocks] == ROWS
    crop = Image.open(io.BytesIO(crop_of(document, document.evidence(0, 22, 27))))
    assert crop.convert("L").getextrema()[0] < 100 and crop.width < crop.height


def test_pictures_that_yield_nothing_are_unread():
    shape = Image.new("RGB", (200, 200), "white")
    ImageDraw.Draw(shape).rectangle((0, 0, 200, 90), "grey")
    assert all(content.unread for content in scan_pictures([saved(shape), b"not a picture"]))


def test_cancelling_ends_the_worker(read):
    def progress(done, total):
        if multiprocessing.active_children():
            raise Cancelled

    with pytest.raises(Cancelled):
        read(saved(scan()), progress=progress)
    assert not multiprocessing.active_children()


def test_a_worker_that_dies_leaves_the_page_unread(read):
    def progress(done, total):
        for worker in multiprocessing.active_children():
            worker.kill()

    assert "did not finish" in read(saved(scan()), progress=progress).content.unread[0].reason.en


def test_a_truncated_photo_is_refused(cause):
    assert cause(saved(scan())[:900]) == "corrupt"
