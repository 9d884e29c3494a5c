import struct
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont

from clausegate.documents.docx import package
from clausegate.documents.docx.numbering import spell
from clausegate.documents.docx.reader import picture_of, read_docx
from clausegate.domain.document import Cell, Revision
from clausegate.domain.errors import Refusal
from clausegate.facts.blanks import blanks
from refusals import cause_of
from wordfiles import (
    THEIRS,
    cell,
    control,
    deleted,
    docx_of,
    field,
    inserted,
    levels,
    listed,
    p,
    parts_of,
    picture,
    r,
    strict,
    table,
    text_box,
    texts,
    zipped,
)

SEEDED = settings(max_examples=200)
GONE = f'<w:rPr><w:del w:id="1" {THEIRS}/></w:rPr>'
ARTICLES = (("chineseCountingThousand", "第%1条"), ("decimal", "%1.%2", "<w:isLgl/>"), ("lowerRoman", "(%3)"))


def labels(*body, **parts):
    return [block.label for block in read_docx(docx_of(*body, **parts)).blocks]


def ruled(text):
    return r(text, '<w:u w:val="single"/>')


def lettering(text, size=(1100, 110)):
    image = Image.new("L", size, 255)
    ImageDraw.Draw(image).text((20, 20), text, font=ImageFont.load_default(56))
    image.save(out := BytesIO(), "PNG")
    return out.getvalue()


def test_levels_count_and_restart():
    body = [listed("文", level) for level in (0, 1, 2, 2, 1, 2, 0, 1)]
    assert labels(*body, numbering=levels(*ARTICLES)) == [
        "第一条",
        "1.1",
        "(i)",
        "(ii)",
        "1.2",
        "(i)",
        "第二条",
        "2.1",
    ]


def test_lists_of_one_definition_run_on_unless_restarted():
    more = (
        '<w:num w:numId="2"><w:abstractNumId w:val="0"/></w:num>'
        '<w:num w:numId="3"><w:abstractNumId w:val="0"/>'
        '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>'
    )
    body = [listed("文", 0, list_id) for list_id in (1, 2, 3, 3, 0, 9)]
    assert labels(*body, numbering=levels(("decimal", "%1."), more=more)) == ["1.", "2.", "1.", "2.", "", ""]


def test_numbers_come_through_inherited_styles():
    styles = (
        '<w:style w:styleId="a"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
        '<w:style w:styleId="b"><w:basedOn w:val="a"/></w:style>'
    )
    numbering = levels(("upperLetter", "%1."), ("decimal", "%1-%2", '<w:pStyle w:val="b"/>'))
    body = [p("文", layout=f'<w:pStyle w:val="{name}"/>') for name in "abba"]
    assert labels(*body, styles=styles, numbering=numbering) == ["A.", "A-1", "A-2", "B."]


def test_a_bare_section_break_takes_no_number():
    body = listed(r(""), more="<w:sectPr/>"), listed("文")
    assert labels(*body, numbering=levels(*ARTICLES)) == ["第一条"]


def test_a_deleted_clause_takes_no_number_and_is_shown_with_the_next():
    body = listed("甲"), listed(deleted("独家"), more=GONE), listed("乙")
    blocks = read_docx(docx_of(*body, numbering=levels(*ARTICLES))).blocks
    assert [block.label for block in blocks] == ["第一条", "第二条"]
    assert blocks[1].revisions == (Revision("delete", 0, 0, "独家\n", "对方"),)


@pytest.mark.parametrize(
    ("number", "style", "spelled"),
    [
        (21, "chineseCounting", "二十一"),
        (101, "chineseCountingThousand", "一百零一"),
        (12, "chineseLegalSimplified", "壹拾贰"),
        (28, "lowerLetter", "bb"),
        (49, "upperRoman", "XLIX"),
        (3, "decimalEnclosedCircle", "③"),
        (22, "ordinal", "22nd"),
        (7, "001, 002, 003, ...", "007"),
    ],
)
def test_number_formats(number, style, spelled):
    assert spell(number, style) == spelled


def test_the_final_view_is_read_and_revisions_are_placed_in_it():
    body = p("应于", deleted("五"), inserted("十"), layout=GONE), p("日内付款")
    (block,) = read_docx(docx_of(*body)).blocks
    assert block.text == "应于十日内付款"
    assert block.revisions == (
        Revision("delete", 2, 2, "五", "对方"),
        Revision("insert", 2, 3, "十", "对方"),
        Revision("delete", 3, 3, "\n", "对方"),
    )


def test_comments_know_their_block():
    notes = f'<w:comment w:id="3" {THEIRS}>{p("不同意")}</w:comment>'
    body = p("甲"), p("乙", '<w:r><w:commentReference w:id="3"/></w:r>')
    (comment,) = read_docx(docx_of(*body, comments=notes)).comments
    assert (comment.block, comment.author, comment.text, comment.internal) == (1, "对方", "不同意", False)


def test_boxes_are_read_once_and_margins_follow_the_body():
    notes = "".join(f'<w:endnote w:id="{n}">{p(text)}</w:endnote>' for n, text in ((1, "注"), (2, "废")))
    body = p("正文", text_box(p("框")), '<w:r><w:endnoteReference w:id="1"/></w:r>'), p("后文")
    blocks = read_docx(docx_of(*body, header=p("眉"), footer=p("脚"), endnotes=notes)).blocks
    assert [block.text for block in blocks] == ["正文", "框", "后文", "注", "眉", "脚"]
    assert [block.kind for block in blocks] == [
        "paragraph",
        "textbox",
        "paragraph",
        "note",
        "header",
        "footer",
    ]


def test_merged_and_nested_cells_keep_their_places():
    grid = table(
        [cell("总表", '<w:gridSpan w:val="2"/>')],
        [cell("价款", '<w:vMerge w:val="restart"/>'), cell(table([cell("内")]) + p())],
        [cell(p(), "<w:vMerge/>"), control(cell(p()))],
    )
    assert [(block.text, block.cell) for block in read_docx(docx_of(grid)).blocks] == [
        ("总表", Cell(0, 0, 0, 1, 2)),
        ("价款", Cell(0, 1, 0, 2, 1)),
        ("内", Cell(1, 0, 0)),
        ("", Cell(0, 2, 1)),
    ]


def test_wrappers_and_fields_give_what_they_show():
    choices = '<w:ddList><w:result w:val="1"/><w:listEntry w:val="甲"/><w:listEntry w:val="乙"/></w:ddList>'
    line = p(
        f"<w:smartTag>{r('见')}</w:smartTag>",
        field("REF a", "第3条"),
        field("FORMDROPDOWN", data=f"<w:ffData>{choices}</w:ffData>"),
        control(r("方"), '<w:alias w:val="别名"/>'),
    )
    assert texts(docx_of(control(line))) == ["见第3条乙方"]


@pytest.mark.parametrize(
    ("box", "mark"),
    [
        ('<w:r><w:sym w:font="Wingdings" w:char="F0FE"/></w:r>', "☑"),
        ('<w:r><w:sym w:font="Wingdings 2" w:char="00A3"/></w:r>', "☐"),
        (r("R", '<w:rFonts w:ascii="Wingdings 2"/>'), "☑"),
        (control(r("☒"), "<w14:checkbox/>"), "☑"),
        (field("FORMCHECKBOX", data="<w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData>"), "☑"),
        (
            field(
                "FORMCHECKBOX", data='<w:ffData><w:checkBox><w:default w:val="0"/></w:checkBox></w:ffData>'
            ),
            "☐",
        ),
        (field(r"EQ \o\ac(□,√)"), "☑"),
    ],
)
def test_tick_boxes(box, mark):
    assert texts(docx_of(p(box, "仲裁"))) == [mark + "仲裁"]


@pytest.mark.parametrize(
    ("content", "text", "count"),
    [
        (("于", ruled("  "), ruled("  "), "日内"), "于____日内", 1),
        (("于", ruled("  30  "), "日内"), "于  30  日内", 0),
        (("乙方", ruled("    （盖章）")), "乙方____（盖章）", 1),
        (("保证金", ruled("  /  "), "。"), "保证金  /  。", 0),
        ((ruled("Governing Law"),), "Governing Law", 0),
        (("自", ruled("2026年   月   日")), "自2026年___月___日", 1),
        (("Name:", '<w:r><w:rPr><w:u w:val="single"/></w:rPr><w:tab/></w:r>'), "Name:____", 1),
        (("价", field("FORMTEXT", "\u2002" * 5)), "价_____", 1),
    ],
)
def test_a_ruled_space_is_a_blank_unless_it_is_filled_in(content, text, count):
    assert texts(docx_of(p(*content))) == [text]
    assert len(blanks(text.lower())) == count


def test_hidden_text_is_left_out_and_reported():
    styles = '<w:style w:styleId="h"><w:rPr><w:vanish/></w:rPr></w:style>'
    body = p("租金", r("底价", '<w:rStyle w:val="h"/>'), "八千"), p("备忘", layout='<w:pStyle w:val="h"/>')
    content = read_docx(docx_of(*body, styles=styles))
    assert ([block.text for block in content.blocks], content.hidden) == (["租金八千"], ("底价", "备忘"))


def test_an_xml_comment_does_not_cut_the_text_short():
    assert texts(docx_of(p("不得<!-- x -->转包"))) == ["不得转包"]


def test_struck_text_is_read_with_a_notice():
    content = read_docx(docx_of(p(r("免责", "<w:strike/>"))))
    assert content.blocks[0].text == "免责" and "删除线" in content.notices[0].zh


def test_strict_files_and_dangling_links_are_read():
    files = parts_of(docx_of(p("正文"), styles="", header=p("眉")))
    del files["word/styles.xml"], files["word/header.xml"]
    assert texts(zipped(files)) == texts(strict(docx_of(p("正文")))) == ["正文"]
    assert [unread.place.en for unread in read_docx(zipped(files)).unread] == ["A header, footer or note"]


@pytest.mark.parametrize(
    "foreign",
    [
        '<w:altChunk r:id="x"/>',
        p("<w:r><w:object><o:OLEObject/></w:object></w:r>"),
        p("<w:r><w:drawing><a:chart/></w:drawing></w:r>"),
        p(picture("absent", 150, 100)),
        p(picture("vector", 150, 100)),
    ],
)
def test_what_cannot_be_read_is_reported_with_its_place(foreign):
    (unread,) = read_docx(docx_of(p("报价如下"), foreign, media={"vector": b"\1" * 900})).unread
    assert "报价如下" in unread.place.zh


def test_logos_and_diagrams_are_not_recognised_but_are_mentioned():
    body = p("条款" * 200, picture("art", 30, 30)), p("附图：验收流程图"), p(picture("art", 150, 100))
    content = read_docx(docx_of(*body, media={"art": lettering("ACME")}))
    assert (len(content.blocks), len(content.unread), len(content.notices)) == (2, 1, 1)


def test_the_text_of_a_picture_stands_where_the_picture_does():
    image = lettering("The deposit is not refundable")
    data = docx_of(p("Before"), p(picture("term", 150, 15)), p("After"), media={"term": image})
    _, middle, last = read_docx(data).blocks
    assert "refundable" in middle.text and (middle.ocr, middle.page, last.text) == (True, 1, "After")
    assert picture_of(data, 1) == image


def test_strips_of_lettering_are_joined_into_one_picture():
    media = {f"s{n}": lettering(f"Line {n}", (300, 100)) for n in range(8)}
    data = docx_of(*(p(picture(name, 15, 5)) for name in media), media=media)
    sheet = Image.open(BytesIO(picture_of(data, 1)))
    assert sheet.height > 8 * 40 and sheet.getextrema()[0] < 64


def test_damage_is_named():
    data = docx_of(p("正文"))
    files = parts_of(data)
    main = files["word/document.xml"]
    assert cause_of(read_docx, data[: len(data) // 2]) == "corrupt"
    assert cause_of(read_docx, zipped({**files, "word/document.xml": main[:-20]})) == "corrupt"
    assert (
        cause_of(read_docx, zipped({**files, "word/document.xml": b'<!DOCTYPE a [<!ENTITY x "y">]>' + main}))
        == "corrupt"
    )
    assert cause_of(read_docx, zipped({"xl/workbook.xml": "<a/>"})) == "unsupported"


def test_files_past_the_limits_are_refused():
    data = docx_of(p("正文"))
    size = data.rindex(b"PK\x01\x02") + 24
    assert (
        cause_of(read_docx, data[:size] + struct.pack("<I", package.MAX_UNPACKED) + data[size + 4 :])
        == "too-large"
    )
    assert cause_of(read_docx, docx_of("<w:sdt>" * 300, "</w:sdt>" * 300)) == "too-large"
    assert cause_of(read_docx, docx_of("<w:p/>" * package.MAX_TAGS)) == "too-large"
    assert cause_of(read_docx, zipped({str(n): "" for n in range(package.MAX_ENTRIES + 1)})) == "too-large"


def test_nesting_just_within_the_limit_is_read():
    nested = p("深")
    for _ in range(80):
        nested = table([cell(nested)])
    assert texts(docx_of(nested)) == ["深"]


VALUES = st.sampled_from(["", "0", "1", "2", "-1", "9", "99999999999", "x", "1.5"])


@SEEDED
@given(st.lists(st.tuples(VALUES, VALUES), max_size=6), VALUES, st.text("%0129第", max_size=8))
def test_odd_numbering_never_loses_text(places, start, pattern):
    numbering = levels(*((name, pattern) for name in ("upperRoman", "chineseCounting", "lowerLetter")))
    numbering = numbering.replace('<w:start w:val="1"/>', f'<w:start w:val="{start}"/>')
    body = (listed("文", level, list_id) for level, list_id in places)
    assert texts(docx_of(*body, numbering=numbering)) == ["文"] * len(places)


@SEEDED
@given(st.data())
def test_a_damaged_byte_never_loses_text_silently(draw):
    data = bytearray(docx_of(p("正文"), header=p("页眉")))
    data[draw.draw(st.integers(0, len(data) - 1))] ^= draw.draw(st.integers(1, 255))
    try:
        assert texts(bytes(data)) == ["正文", "页眉"] or read_docx(bytes(data)).unread
    except Refusal as refusal:
        assert refusal.cause in ("corrupt", "unsupported", "too-large")
