"""Files as people really send them: misnamed, locked, cut short, or no contract at all."""

import io
import json
import subprocess
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from msoffcrypto.format.ooxml import OOXMLFile

import docx
from clausegate.documents import office, refusals
from clausegate.documents.pages import render_page
from clausegate.documents.reader import read_document
from clausegate.domain.errors import Cancelled, Refusal

CHINESE = "设备租赁合同\n第一条 甲方将挖掘机一台出租给乙方使用。\n第二条 租金为每月人民币壹万元，按月支付。"
TRADITIONAL = (
    "設備租賃合約\n第一條 甲方將挖掘機一台出租給乙方使用。\n第二條 租金為每月新台幣壹萬元，按月支付。"
)
ENGLISH = (
    "Hire Agreement\n1. The Hirer’s fee is £900 a month (the “Fee”).\n2. The Owner shall insure the machine."
)
WORDS = ["仓储合同", "仓储费按月结算。", "单价", "35元", "完。"]
needs_office = pytest.mark.skipif(not office.find_office(), reason="LibreOffice is not installed")


def texts(document):
    return [block.text for block in document.blocks]


def word_file():
    document = docx.Document()
    document.add_paragraph("仓储合同")
    document.add_paragraph("仓储费按月结算。", style="List Number")
    for cell, words in zip(document.add_table(1, 2).rows[0].cells, ("单价", "35元"), strict=True):
        cell.text = words
    document.add_paragraph("完。")
    document.save(file := io.BytesIO())
    return file.getvalue()


def zipped(*names):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name in names:
            archive.writestr(name, "<x/>")
    return file.getvalue()


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("office")

    def export(target, data=None, suffix="docx"):
        (folder / f"a.{suffix}").write_bytes(data or word_file())
        result = folder / f"a.{target[:3]}"
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        command = [office.find_office(), profile, "--headless", "--convert-to", target, f"a.{suffix}"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return result.read_bytes()

    return export


@pytest.fixture(scope="module")
def legacy(exported):
    return exported("doc")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((CHINESE, encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "gbk")),
        *((ENGLISH, encoding) for encoding in ("utf-8", "utf-16", "cp1252")),
        ("Brand™ and Brand™ (CEE™) are marks.", "utf-8"),
        (TRADITIONAL, "cp950"),
        (TRADITIONAL, "gbk"),
    ],
)
def test_text_as_windows_saves_it(read, text, encoding):
    assert texts(read(text.replace("\n", "\r\n").encode(encoding))) == text.split("\n")


def test_the_format_is_chosen_by_content(read):
    document = read(word_file(), "contract.pdf")
    assert document.format == "docx" and document.editable == document.original


def test_a_web_page_named_doc(read):
    page = """<html><head><style>p{}</style></head><body><h1>保管合同</h1>
        <p>保管费<del>五</del><b>三</b>百元。</p><p style="display:none">备注</p>
        <table><tr><td>数量</td><td>2</td></tr></table><img src="a.png">"""
    document = read(page.encode(), "contract.doc")
    assert (
        texts(document) == ["保管合同", "保管费三百元。", "数量", "2"] and document.blocks[3].cell.column == 1
    )
    assert document.content.hidden == ("备注",) and document.content.unread


@needs_office
def test_a_legacy_file_is_converted_and_can_be_marked_up(read, legacy):
    document = read(legacy, "contract.wps")
    assert texts(document) == WORDS
    assert document.format == "doc" and document.blocks[1].label == "1." and document.editable[:2] == b"PK"


@needs_office
def test_without_an_office_suite_it_is_read_and_says_what_is_lacking(read, cause, legacy, monkeypatch):
    monkeypatch.setattr(office, "find_office", lambda: None)
    document = read(legacy)
    assert texts(document) == WORDS and document.blocks[3].cell.column == 1
    assert document.editable is None and "LibreOffice" in document.content.notices[0].en
    assert cause(rb"{\rtf1 Lease\par}") == "needs-office"


@needs_office
def test_rtf_named_doc(read, cause):
    assert texts(read(rb"{\rtf1\ansi Lease\par Rent is due.\par}", "a.doc")) == ["Lease", "Rent is due."]
    assert cause(rb"{\rtf1\ansi Lease\par Rent") == "corrupt"


@needs_office
def test_conversion_can_be_cancelled_and_a_cut_file_is_refused(read, cause, legacy):
    def cancel(done, total):
        raise Cancelled

    with pytest.raises(Cancelled):
        read(legacy, progress=cancel)
    assert cause(legacy[: len(legacy) // 2]) == "corrupt"


@needs_office
def test_conversion_fetches_no_linked_picture(read, exported):
    asked = []

    class Recorder(BaseHTTPRequestHandler):
        def handle(self):
            asked.append(self.rfile.readline())

    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = f'<html><p>Lease<img src="http://127.0.0.1:{server.server_port}/a.png" width=9 height=9>'
        linked = exported("doc:MS Word 97", page.encode(), "html")
        assert asked, "LibreOffice as installed does fetch it"
        asked.clear()
        document = read(linked)
        server.shutdown()
    assert texts(document)[0] == "Lease" and document.editable and not asked


def test_a_word_file_with_a_password(read, cause):
    OOXMLFile(io.BytesIO(word_file())).encrypt("口令", locked := io.BytesIO())
    assert cause(locked.getvalue()) == "password-protected"
    assert cause(locked.getvalue(), password="guess") == "wrong-password"
    document = read(locked.getvalue(), password="口令")
    assert texts(document)[0] == "仓储合同" and document.original[:2] == b"PK"


@needs_office
def test_a_pdf_with_a_password(read, cause, exported):
    options = {
        "EncryptFile": {"type": "boolean", "value": "true"},
        "DocumentOpenPassword": {"type": "string", "value": "k"},
    }
    locked = exported(f"pdf:writer_pdf_Export:{json.dumps(options)}")
    assert cause(locked) == "password-protected"
    assert cause(locked, password="guess") == "wrong-password"
    document = read(locked, password="k")
    assert texts(document)[0] == "仓储合同" and render_page(document, 1, 0.2).startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (b"", "empty"),
        (b" \r\n\r\n", "empty"),
        (word_file()[:4000], "corrupt"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "corrupt"),
        (zipped("[Content_Types].xml", "xl/workbook.xml"), "unsupported"),
        (zipped("[Content_Types].xml", "ppt/presentation.xml"), "unsupported"),
        (zipped("contract.docx"), "unsupported"),
        (bytes(range(256)) * 20, "unsupported"),
        (b"a\n" * (refusals.MAX_PARAGRAPHS + 1), "too-large"),
    ],
    ids=range(9),
)
def test_what_is_no_contract_is_refused(cause, data, expected):
    assert cause(data) == expected


def test_paths_that_cannot_be_read(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(refusals.MAX_BYTES + 1)
    for name, expected in {"huge": "too-large", "gone": "not-found", ".": "unsupported"}.items():
        with pytest.raises(Refusal) as refusal:
            read_document(tmp_path / name)
        assert refusal.value.cause == expected
