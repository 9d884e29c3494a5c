import io

import pytest
from PIL import Image

from clausegate.documents.pages import boxes_of, crop_of, render_page
from clausegate.domain.errors import Cancelled
from documents.pdfs import grid, lines, pdf, rule, text

FULL = "乙方应当在收到甲方书面通知之后的十五个工作日之内将全部货物运送到甲方指定的"


def texts(document, kind=None):
    return [block.text for block in document.blocks if kind in (None, block.kind)]


def test_lines_are_rejoined_across_pages_and_margins_set_aside(read):
    head = text("青禾公司采购合同", 72, 40, 9)
    first = head + lines(["第一条 交货", FULL, FULL[::-1]], y=700) + text("- 1 -", 280, 810)
    second = head + lines(["仓库。", "第二条 付款", "货到付款。"]) + text("- 2 -", 280, 810)
    document = read(pdf(first, second))
    assert texts(document, "paragraph") == [
        "第一条 交货",
        FULL + FULL[::-1] + "仓库。",
        "第二条 付款",
        "货到付款。",
    ]
    assert texts(document, "header") == ["青禾公司采购合同"]
    assert {box.page for box in document.blocks[1].boxes} == {1, 2}
    assert document.content.pages == 2 and not document.content.unread and document.editable is None


def test_a_figure_at_the_foot_of_a_page_is_not_taken_for_its_number(read):
    document = read(pdf(lines(["数量如下："]) + text("350", 72, 790), lines(["完。"])))
    assert "350" in texts(document)


def test_english_lines_are_joined_with_spaces_and_a_wrapped_reference_is_no_clause(read):
    rows = [
        "1. Fees. The Customer shall pay every invoice by the date worked out in Section",
        "4.2 (Due Dates).",
        "2. Term. One year.",
    ]
    assert texts(read(pdf(lines(rows)))) == [f"{rows[0]} {rows[1]}", rows[2]]


def test_text_is_read_in_the_order_it_stands_not_as_drawn(read):
    page = text("第二条 乙。", 72, 130) + text("伍仟元。", 144, 100) + text("第一条　定金", 72, 100)
    assert texts(read(pdf(page))) == ["第一条 定金伍仟元。", "第二条 乙。"]


def test_two_columns_come_one_after_the_other(read):
    left = [f"{n}. The left column has clause {n} here." for n in range(1, 8)]
    right = [f"{n}. The right column has clause {n} too." for n in range(8, 15)]
    assert texts(read(pdf(lines(left, x=50) + lines(right, x=315)))) == left + right


def test_overprinted_bold_is_read_once(read):
    assert texts(read(pdf(text("违约责任", 72, 100) + text("违约责任", 72.3, 100)))) == ["违约责任"]


def test_different_words_printed_over_each_other_are_kept_apart_and_reported(read):
    document = read(pdf(text("第五条合同期限", 72, 100) + text("甲方应当按时付款", 80, 100)))
    assert sorted(texts(document)) == ["甲方应当按时付款", "第五条合同期限"]
    assert [unread.place.en for unread in document.content.unread] == ["Page 1"]


def test_radicals_become_characters_and_nothing_else_changes(read):
    assert texts(read(pdf(text("⼈⺠币，⻓期，①30㎡", 72, 100)))) == ["人民币，长期，①30㎡"]


@pytest.mark.parametrize("mark", [{"matrix": ".7 .7 -.7 .7"}, {"state": "0.85 g"}])
def test_a_watermark_is_left_out_and_named(read, mark):
    document = read(pdf(lines(["租金按月支付。", "押金期满退还。"]) + text("内部资料", 80, 120, 48, **mark)))
    assert texts(document) == ["租金按月支付。", "押金期满退还。"]
    assert "内部资料" in document.content.notices[0].zh


def test_invisible_text_is_reported_and_not_reviewed(read):
    document = read(pdf(lines(["价款十万元。"]) + text("底价八万元", 72, 200, state="3 Tr")))
    assert texts(document) == ["价款十万元。"] and document.content.hidden == ("底价八万元",)


def test_an_empty_underline_is_a_blank_and_a_filled_one_is_not(read):
    page = text("租金", 72, 100) + rule(96, 102, 144, 102) + text("元。", 144, 100)
    page += text("押金伍佰元。", 72, 130) + rule(96, 132, 120, 132)
    assert texts(read(pdf(page))) == ["租金______元。", "押金伍佰元。"]


def test_a_ruled_table_keeps_its_cells_across_a_page_break(read):
    xs = [72, 150, 300]
    first = lines(["清单如下："]) + grid(xs, [700, 730, 780]) + text("品名", 78, 720) + text("金额", 156, 720)
    first += text("不锈钢法兰", 78, 748) + text("及配件", 78, 766) + text("1,200.00", 156, 757)
    second = grid(xs, [72, 100]) + text("合计", 78, 90) + text("以上含税。", 72, 130)
    document = read(pdf(first, second))
    cells = {(b.cell.table, b.cell.row, b.cell.column): b.text for b in document.blocks if b.cell}
    assert list(cells.values()) == ["品名", "金额", "不锈钢法兰及配件", "1,200.00", "合计", ""]
    assert list(cells)[-1] == (0, 2, 1) and texts(document, "paragraph") == ["清单如下：", "以上含税。"]


def test_a_page_set_on_its_side_is_read(read):
    page = "BT /H 12 Tf 0 1 -1 0 100 142 Tm (1. Wide page.) Tj 0 -30 Td (2. Other.) Tj ET"
    document = read(pdf(page, extra="/Rotate 90"))
    assert texts(document) == ["1. Wide page.", "2. Other."]
    box = document.blocks[0].boxes[0]
    assert (box.left, box.bottom) == pytest.approx((142 / 842, 102 / 595), abs=0.01)


def test_filled_fields_are_text_and_notes_are_comments(read):
    field = "<</Type/Annot/Subtype/FreeText/F 4/Rect[140 735 240 755]/AP<</N 10 0 R>>>>"
    note = "<</Type/Annot/Subtype/Text/Rect[9 9 20 20]/T(Ana)/Contents(Too high)>>"
    data = pdf(text("Monthly fee", 72, 100), text("USD 900", 4, 836), extra=f"/Annots[{field}{note}]")
    entries = b"/Subtype/Form/BBox[0 0 100 20]/Resources<</Font<</F 3 0 R>>>>"
    head, _, tail = data.rpartition(b"/Filter")
    document = read(head + entries + b"/Filter" + tail)
    assert "USD 900" in document.blocks[0].text
    assert (document.content.comments[0].author, document.content.comments[0].text) == ("Ana", "Too high")


def test_a_strike_out_fails_its_page(read):
    mark = "/Annots[<</Type/Annot/Subtype/StrikeOut/Rect[72 740 140 750]>>]"
    assert "strike-outs" in read(pdf(lines(["不得转租。"]), extra=mark)).content.unread[0].reason.en


def test_evidence_is_found_on_the_rendered_page(read):
    document = read(pdf(lines(["定金为叁万元整。"])))
    evidence = document.evidence(0, 3, 6)
    (box,) = boxes_of(document, evidence)
    assert (box.left * 595, box.right * 595) == pytest.approx((108, 144), abs=1)
    assert box.top * 842 < 95 < box.bottom * 842
    assert Image.open(io.BytesIO(render_page(document, 1, 2))).size == (1190, 1684)
    assert Image.open(io.BytesIO(crop_of(document, evidence))).height < 60


def test_reading_reports_progress_and_can_be_cancelled(read):
    def progress(done, total):
        if (done, total) == (1, 3):
            raise Cancelled

    with pytest.raises(Cancelled):
        read(pdf(*[lines(["正文。"])] * 3), progress=progress)


def test_bad_files_name_their_cause(cause):
    assert cause(pdf(lines(["正文。"]))[:300]) == "corrupt"
    assert cause(pdf(*[""] * 2001)) == "too-large"


def test_a_page_with_nothing_on_it_is_not_taken_as_read(read):
    assert [unread.place.zh for unread in read(pdf(lines(["正文。"]), "")).content.unread] == ["第2页"]
