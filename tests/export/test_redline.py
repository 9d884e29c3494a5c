from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clausegate.documents.docx.reader import read_docx
from clausegate.domain.review import Edit, Finding
from clausegate.export import wording
from clausegate.export.diff import applied, hunks
from clausegate.export.redline import marked_up
from clausegate.export.verify import reverses
from wordfiles import (
    THEIRS,
    cell,
    control,
    deleted,
    document_of,
    docx_of,
    field,
    inserted,
    levels,
    listed,
    p,
    parts_of,
    r,
    select,
    strict,
    table,
    text_box,
    texts,
    zipped,
)

OURS = "[@w:author='林律师']"
SEEDED = settings(max_examples=150)
LINK = f'<w:hyperlink w:anchor="a">{r("技术规范")}</w:hyperlink>'
BOOKMARKED = '<w:bookmarkStart w:id="7" w:name="x"/>' + r("十") + '<w:bookmarkEnd w:id="7"/>'
TABBED = "<w:r><w:t>期限</w:t><w:tab/><w:t>十日</w:t></w:r>"
BLANK = r("    ", '<w:u w:val="single"/>')


def finding(*edits, **fields):
    return Finding("f", "check", "risk", "high", "标题", "建议", edits=edits, **fields)


def edit_of(data, old, new):
    block, text = next((i, text) for i, text in enumerate(texts(data)) if old in text)
    return Edit(block, text.rindex(old), text.rindex(old) + len(old), new)


def marked(data, *findings):
    document = document_of(data)
    return marked_up(
        document, findings, "林律师", partial(wording.for_counterparty, document), internal=False
    )


def changed(data, old, new, **fields):
    return marked(data, finding(edit_of(data, old, new), **fields))


def added(data, after, *new):
    block = edit_of(data, after, "").block
    return marked(data, *(finding(Edit(block, 0, 0, text, new_paragraph=True)) for text in new))


def revised(data, part="document"):
    paths = (f"//w:del{OURS}//w:delText/text()", f"//w:ins{OURS}//w:t/text()")
    return tuple("".join(select(data, path, part)) for path in paths)


def shown(data):
    return [f"{block.label} {block.text}".strip() for block in read_docx(data).blocks]


def comments(data):
    return [comment.text for comment in read_docx(data).comments]


HARD_CASES = {
    "split runs": (p("违约金为3", r("0", "<w:b/>"), "%。"), "违约金为30%", "违约金为10%", "30", "10"),
    "cell": (table([cell("账期"), cell("九十日")]), "九十日", "三十日", "九十", "三十"),
    "repeated phrase": (p("甲方十日内答复，乙方十日内整改"), "十日内", "五日内", "十", "五"),
    "beside theirs": (p("应", deleted("五"), inserted("十"), "日内付款"), "日内", "个工作日内", "", "个工作"),
    "inside theirs": (p(inserted("乙方放弃留置权利")), "放弃", "保留", "放弃", "保留"),
    "across theirs": (
        p("由买", deleted("受"), inserted("方独"), "自负担"),
        "买方独自",
        "卖家",
        "买方独自",
        "卖家",
    ),
    "hyperlink": (p("见", LINK, "。"), "技术规范", "技术标准", "规范", "标准"),
    "field": (p("按", field("REF a", "第3.1条"), "办理"), "3.1", "4.2", "第3.1条", "第4.2条"),
    "bookmark": (p("二", BOOKMARKED, "日"), "二十日", "五日", "二十", "五"),
    "content control": (p("由", control(r("乙方")), "承担"), "乙方", "甲方", "乙", "甲"),
    "tab in a run": (p(TABBED), "期限\t十日", "期限\t五日", "十", "五"),
    "blank": (p("于", BLANK, "日内"), "____", "30", "    ", "30"),
    "english words": (p("within thirty days"), "thirty days", "thirteen days", "thirty", "thirteen"),
    "long sentence": (
        p("乙方逾期交付的，每日按合同总价的千分之五支付违约金，甲方有权随时解除合同且不承担任何责任。"),
        "每日按合同总价的千分之五支付违约金，甲方有权随时解除合同且",
        "每日按合同总价的万分之五支付违约金，甲方有权催告后解除合同且",
        "千随时",
        "万催告后",
    ),
}


@pytest.mark.parametrize("case", HARD_CASES)
def test_an_edit_is_a_minimal_revision(case):
    body, old, new, gone, come = HARD_CASES[case]
    data = docx_of(body)
    copy = changed(data, old, new, note="请确认")
    assert revised(copy) == (gone, come)
    assert "".join(texts(copy)) == new.join("".join(texts(data)).rsplit(old, 1))
    assert not select(copy, "//w:ins//w:ins | //w:ins//w:commentReference | //w:del//w:commentReference")
    ids = select(copy, "//w:ins/@w:id | //w:del/@w:id | //w:bookmarkStart/@w:id")
    assert len(ids) == len(set(ids))
    assert comments(copy) == ["请确认"]


def test_new_words_take_the_look_of_those_they_replace():
    copy = changed(docx_of(p("共", r("三十", "<w:b/>"), "日")), "三十", "六十")
    assert select(copy, "//w:ins/w:r/w:rPr/w:b")


def test_a_deleted_field_cannot_bring_its_result_back():
    copy = changed(docx_of(p("按", field("REF a", "第3条"), "办理")), "第3条", "约定")
    assert len(select(copy, "//w:del//w:fldChar")) == 3
    assert select(copy, "//w:del//w:delInstrText")


def test_words_added_after_a_link_or_field_stand_outside_it():
    for ending in (LINK, field("REF a", "技术规范")):
        copy = changed(docx_of(p("见", ending)), "规范", "规范及图纸")
        assert select(copy, "/w:document/w:body/w:p/*[last()]/w:r/w:t/text()") == ["及图纸"]


def test_untouched_parts_keep_their_bytes():
    data = docx_of(p("十日"), styles="  <!-- kept -->", header=p("页眉"), media={"logo": b"\x89PNG"})
    before, after = parts_of(data), parts_of(changed(data, "十", "五"))
    assert [name for name in after if after[name] != before.get(name)] == ["word/document.xml"]


def test_a_strict_file_stays_strict():
    copy = changed(strict(docx_of(p("十日"))), "十", "五", note="请确认")
    assert (texts(copy), comments(copy)) == (["五日"], ["请确认"])
    assert not any(b"wordprocessingml/2006" in part for part in parts_of(copy).values())


def test_both_stored_copies_of_a_text_box_change_and_the_comment_stays_outside():
    copy = changed(docx_of(p("见框", text_box(p("押金不退")))), "不退", "可退", note="请确认")
    assert revised(copy) == ("不不", "可可")
    assert not select(copy, "//w:txbxContent//w:commentReference")
    assert comments(copy) == ["请确认\n“不退”"]


def test_headers_and_notes_are_revised_in_their_own_parts():
    reference = '<w:r><w:footnoteReference w:id="2"/></w:r>'
    notes = f'<w:footnote w:id="2">{p("不含税")}</w:footnote>'
    data = docx_of(p("正文", reference), header=p("甲公司"), footnotes=notes)
    copy = marked(data, finding(edit_of(data, "甲", "乙")), finding(edit_of(data, "不含", "含")))
    assert (revised(copy, "header"), revised(copy, "footnotes")) == (("甲", "乙"), ("不", ""))


@pytest.mark.parametrize("setting", ['<w:lock w:val="sdtContentLocked"/>', '<w:dataBinding w:xpath="/a"/>'])
def test_an_edit_that_word_would_not_keep_becomes_a_comment(setting):
    copy = changed(docx_of(p("由", control(r("乙方"), setting), "承担")), "乙方", "甲方")
    assert (revised(copy), comments(copy)) == (("", ""), ["建议修改：“乙方”改为“甲方”"])


def test_the_second_of_two_overlapping_edits_becomes_a_comment():
    data = docx_of(p("乙方应于十日内付款"))
    copy = marked(
        data, finding(edit_of(data, "十日内", "五日内")), finding(edit_of(data, "日内付款", "日内结清"))
    )
    assert (texts(copy), comments(copy)) == (["乙方应于五日内付款"], ["建议修改：“日内付款”改为“日内结清”"])


def test_control_characters_and_markup_in_wording_stay_text():
    assert texts(changed(docx_of(p("甲")), "甲", "<w:p/>&\x00乙")) == ["<w:p/>&乙"]


@pytest.mark.parametrize(
    ("first", "last", "following"),
    [
        ("2.1 ", "2.2 ", "2.3 "),
        ("（一）", "（二）", "（三）"),
        ("　　1、", "　　2、", "　　3、"),
        ("(a) ", "(b) ", "(c) "),
    ],
)
def test_a_new_paragraph_continues_typed_numbers(first, last, following):
    lines = (
        "第一条 标的",
        "钢材。",
        "第二条 违约",
        first + "迟延的赔偿。",
        last + "拒收的赔偿。",
        "第三条 其他",
        "无。",
    )
    assert texts(added(docx_of(*map(p, lines)), "拒收", "新增。"))[5] == following + "新增。"


def test_new_paragraphs_continue_automatic_numbers_in_order():
    body = listed("违约"), listed("迟延的赔偿。", 1), listed("其他"), listed("一式两份。", 1)
    data = docx_of(*body, numbering=levels(("decimal", "%1."), ("decimal", "%1.%2")))
    assert shown(added(data, "迟延", "甲。", "乙。"))[2:] == [
        "1.2 甲。",
        "1.3 乙。",
        "2. 其他",
        "2.1 一式两份。",
    ]


def test_a_new_paragraph_never_moves_later_numbers():
    body = listed("迟延的，应当赔偿。"), listed("争议按第1条办理。")
    copy = added(docx_of(*body, numbering=levels(("decimal", "第%1条"))), "迟延", "新增。")
    assert shown(copy) == ["第1条 迟延的，应当赔偿。", "新增。", "第2条 争议按第1条办理。"]
    assert select(copy, "//w:p[w:ins]/w:pPr/w:ind/@w:left") == ["720"]


def test_a_new_paragraph_does_not_join_a_list_of_cases():
    lines = (
        "第一条 解除",
        "乙方有下列情形之一的，甲方可以解除本合同：",
        "（一）迟延；",
        "（二）转包。",
        "第二条 其他",
    )
    assert texts(added(docx_of(*map(p, lines)), "转包", "新增。"))[4] == "新增。"


def test_a_number_typed_after_a_line_break_is_not_given_again():
    broken = p("1. 迟延的赔偿。", "<w:r><w:br/></w:r>", "2. 拒收的赔偿。")
    assert texts(added(docx_of(p("第一条 违约"), broken, p("第二条 其他")), "拒收", "新增。"))[2] == "新增。"


def test_the_mark_that_ends_a_cell_or_section_stays_last():
    copy = added(docx_of(table([cell("约定")]), p("后文")), "约定", "新增")
    assert [len(line.findall("{*}pPr/{*}rPr/{*}ins")) for line in select(copy, "//w:tc/w:p")] == [1, 0]
    copy = added(docx_of(p("约定", layout="<w:sectPr/>"), p("后文")), "约定", "新增")
    assert select(copy, "//w:p[w:pPr/w:sectPr]//w:t/text()") == ["新增"]


def test_a_copy_that_does_not_reverse_is_noticed():
    data = docx_of(p(r("十日", "<w:b/>"), inserted("内")))
    files = parts_of(data)
    for old, new in (("十", "五"), ("<w:b/>", ""), ("对方", "别人")):
        spoilt = {**files, "word/document.xml": files["word/document.xml"].decode().replace(old, new)}
        assert not reverses(data, zipped(spoilt), ["word/document.xml"], set(), set())


@SEEDED
@given(st.text("甲乙十三0. ab，"), st.text("甲乙十三0. ab，"))
def test_hunks_turn_the_old_text_into_the_new(old, new):
    assert applied(old, hunks(old, new)) == new


def test_a_rewritten_sentence_is_one_change():
    old, new = (
        "合同履行期间，乙方可以随时上调设备价格。",
        "变更本合同须经双方书面确认，且不溯及已经履行的部分。",
    )
    assert [hunk.text for hunk in hunks(old, new)] == [new[:-1]]


PIECES = [
    *(
        r("甲方"),
        r("30", "<w:b/>"),
        r("密", "<w:vanish/>"),
        inserted("乙丙"),
        deleted("丁"),
        LINK,
        TABBED,
        BOOKMARKED,
    ),
    *(control(r("戊己")), field("REF a", "第3条"), field("HYPERLINK x", "网址")),
    f'<w:moveTo w:id="5" {THEIRS}>{r("移来")}{deleted("去")}{r("的")}</w:moveTo>',
]


@SEEDED
@given(st.lists(st.sampled_from(PIECES), max_size=6), st.data())
def test_any_edits_give_the_intended_text(pieces, draw):
    data = docx_of(p("首", *pieces))
    text = texts(data)[0]
    a, b, c, d = sorted(draw.draw(st.lists(st.integers(0, len(text)), min_size=4, max_size=4)))
    first, second = draw.draw(st.sampled_from(["", "新"])), draw.draw(st.sampled_from(["增", "a b"]))
    copy = marked(data, finding(Edit(0, a, b, first), note="一"), finding(Edit(0, c, d, second), note="二"))
    if "建议修改" in comments(copy)[1]:
        assert "".join(texts(copy)) == text[:a] + first + text[b:]
    else:
        assert texts(copy) == [text[:a] + first + text[b:c] + second + text[d:]]
    assert not select(copy, "//w:ins//w:ins | //w:moveTo//w:ins | //w:del//w:ins | //w:del//w:del")
