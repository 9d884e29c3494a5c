import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clausegate.documents.headings import heading_of
from clausegate.documents.markers import marker_of
from clausegate.documents.outline import outline_of
from clausegate.documents.reader import read_text
from clausegate.domain.document import Block

PARTIES = "甲方：青禾公司/乙方：远帆公司"
TERMS = "第一条 标的/乙方供应钢材。/第二条 价款/总价十万元。"
SIGNED = f"{PARTIES}/{TERMS}/甲方（盖章）：/乙方（盖章）："


def read(lines):
    return read_text(lines.replace("/", "\n"))


def tree(lines):
    document = read(lines)
    return " ".join(
        ">" * (len(document.clauses_at(c.first)) - 1) + (c.number or c.heading)
        for c in document.outline.clauses
    )


def front(lines):
    document = read(lines)
    return [document.blocks[index].text for index in sorted(document.outline.front)]


def parts(lines):
    return [(part.kind, part.title) for part in read(lines).outline.parts[1:]]


@pytest.mark.parametrize(
    ("opening", "title"),
    [
        ("青禾建材有限公司/QH-2026-01 合同编号：/钢 材 采 购 合 同", "钢材采购合同"),
        ("临江市中小学校/校服采购合同/（示范文本）", "临江市中小学校校服采购合同"),
        ("劳/动/合/同", "劳动合同"),
        ("採購合約書", "採購合約書"),
        ("仓储合同    合同编号：12", "仓储合同"),
        ("Storage Contract/仓储合同", "仓储合同"),
    ],
)
def test_chinese_titles(opening, title):
    assert read(f"{opening}/{SIGNED}").outline.title == title


@pytest.mark.parametrize(
    ("opening", "title"),
    [
        ("Exhibit 10.4/Execution Copy/Larch Ltd/SUPPLY AGREEMENT", "SUPPLY AGREEMENT"),
        ("SOFTWARE DEVELOPMENT AND/HOSTING AGREEMENT", "SOFTWARE DEVELOPMENT AND HOSTING AGREEMENT"),
        ("L E A S E", "LEASE"),
        (
            "This Mutual Referral Agreement is made between Larch Ltd and Ana Reyes.",
            "Mutual Referral Agreement",
        ),
    ],
)
def test_english_titles(opening, title):
    assert read(f"{opening}/1. Term. It lasts a year.").outline.title == title


def test_language_goes_by_share_of_the_text():
    english = "The Supplier shall deliver the goods within thirty days."
    outlines = [
        read(text).outline
        for text in (f"青禾公司/{english}/{english}", f"{english}/供方应在三十日内交付货物。", TERMS)
    ]
    assert [(o.language, o.bilingual) for o in outlines] == [("en", False), ("zh", True), ("zh", False)]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (
            "第一章 总则/第一条 甲/（一）乙/1.丙/①丁/（二）戊/第二章 价款/第二条 己",
            "第一章 >第一条 >>（一） >>>1. >>>>① >>（二） 第二章 >第二条",
        ),
        ("一、总则/第一条 甲。/二、价款/第二条 乙。", "一、 >第一条 二、 >第二条"),
        ("第一條 甲/１．１ 乙/第二條 丙/一、丁/二、戊/第三條 己", "第一條 >１．１ 第二條 >一、 >二、 第三條"),
        ("鉴于：/1.甲方有房。/2.乙方要租。/一、租期/二、租金", "1. 2. 一、 二、"),
        ("第五条 付款/4.1 甲。/4.2 乙。/第六条 其他", "第五条 >4.1 >4.2 第六条"),
        ("1 标的/1.1 甲。/2 价款/2.1 乙。/2.1.1 丙。/2.2 丁。", "1 >1.1 2 >2.1 >>2.1.1 >2.2"),
        (
            "ARTICLE I/TERM/Section 1.01 Start./ARTICLE II/Section 2.01 Fees.",
            "ARTICLE I >Section 1.01 ARTICLE II >Section 2.01",
        ),
        ("1. Fees/(g) a/(h) b/(i) c/(j) d/(i) e/(ii) f/2. Law", "1. >(g) >(h) >(i) >(j) >>(i) >>(ii) 2."),
        ("1. Fees/(h) a:/(i) b/(ii) c", "1. >(h) >>(i) >>(ii)"),
        ("1、标的/2、价格/1、单价10元。/2、总价90元。/3、交货", "1、 2、 >1、 >2、 3、"),
        ("(1) LARCH LTD/(2) OAK PLC/1. Goods/2. Price", "(1) (2) 1. 2."),
        ("1.1 One./1.2 Two./2. FEES/2.1 Three.", "1.1 1.2 2. >2.1"),
        (
            "Terms/Payment/Fees are due monthly in advance./Liability/Neither party is liable for delay.",
            "Payment Liability",
        ),
    ],
)
def test_clause_trees(lines, expected):
    assert tree(lines) == expected


def test_paths_are_the_same_however_numbers_are_spelled():
    assert [c.path for c in read("第二章 甲/第十二条 乙/（三）丙/12.4 丁").outline.clauses] == [
        (2,),
        (12,),
        (12, 3),
        (12, 4),
    ]
    blocks = [Block("付款", "第三条"), Block("2026年付清。", "3.1")]
    assert [(c.number, c.path) for c in outline_of(blocks).clauses] == [("第三条", (3,)), ("3.1", (3, 1))]


@pytest.mark.parametrize(
    "line",
    [
        "2026.3.15 签订",
        "2026年3月",
        "3.5万元",
        "12.5%",
        "1,200.00",
        "30 天内付款",
        "第三方检测",
        "第五条规定的期限",
        "Section 4 of the Act",
        "U.S. law",
        "e.g. goods",
        "一次性付清",
    ],
)
def test_what_is_no_number(line):
    assert marker_of(line) is None


@pytest.mark.parametrize(
    ("words", "heading"),
    [
        ("违 约 责 任", "违约责任"),
        ("付款方式：验收后付清。", "付款方式"),
        ("【保密】双方应保密。", "保密"),
        ("乙方应于十日内交货。", ""),
        ("有下列情形之一的，合同解除：", ""),
        ("Governing Law. English law applies.", "Governing Law"),
        ("Force Majeure Neither party is liable for a flood.", "Force Majeure"),
        ("The Buyer shall pay.", ""),
    ],
)
def test_headings(words, heading):
    assert heading_of(words) == heading


@pytest.mark.parametrize(
    "signing", ["（以下无正文）/甲方：", "甲方：青禾公司/代表（签字）：", "IN WITNESS WHEREOF/By:"]
)
def test_the_signature_block_belongs_to_no_clause(signing):
    assert read(f"{TERMS}/{signing}").outline.clauses[-1].last == 3


def test_a_clause_about_signing_is_not_the_signature_block():
    assert read(f"{TERMS}/本合同经双方签字（盖章）后生效。").outline.clauses[-1].last == 4


def test_cover_instructions_and_contents_are_front_matter():
    before = "采购合同/甲方：/临江市商务局制定/使用说明/一、本合同为示范文本。/二、空格处应当填写。"
    before += "/目录/第一条 标的/第二条 价款"
    assert front(f"{before}/采购合同/{SIGNED}") == before.split("/")


@pytest.mark.parametrize(
    "opening",
    [
        "目录/第一条 标的 1/第二条 价款 3/采购合同/本合同由以下双方签署：",
        "CONTENTS/1. Goods/2. Price/THIS AGREEMENT is dated 1 May 2026/(1) Larch Limited",
    ],
)
def test_contents_end_before_the_preamble(opening):
    assert front(f"{opening}/{SIGNED}") == opening.split("/")[:3]


def test_a_notice_that_issues_the_form_is_front_matter():
    notice = "关于印发《采购合同》示范文本的通知/各区商务局：/现予印发，请推广使用。/2026年1月5日"
    assert front(f"{notice}/采购合同/{SIGNED}") == notice.split("/")


def test_the_only_party_block_and_entries_on_the_cover_stay():
    lines = f"采购合同/签订地点：临江/{PARTIES}/使用说明/1.本合同为示范文本。/依据民法典，协商如下：/{TERMS}"
    assert front(lines) == ["采购合同", "使用说明", "1.本合同为示范文本。"]


def test_a_warning_that_binds_the_user_is_operative():
    assert front(f"用户协议/特别提示/您填写资料即视为同意自动续费。/{TERMS}") == []


def test_annexes_are_split_off_but_a_list_of_them_is_not():
    listed = f"采购合同/{PARTIES}/{TERMS}/附件一：清单/附件二：保密协议/甲方（盖章）："
    assert parts(listed) == []
    annexed = f"{listed}/附件一：清单/钢材十吨。/附件二/保密协议/{SIGNED}"
    assert parts(annexed) == [("annex", "附件一：清单"), ("annex", "附件二 保密协议")]
    assert parts(f"{TERMS}/附件一：清单/第三条 其他/附件一与正文同等有效。") == []


def test_a_filing_mark_is_no_annex():
    lines = "Exhibit 10.2/LEASE/1.1 Rent is as in Schedule 1./By:/Schedule 1/Rent/USD 900 a month."
    assert parts(lines) == [("annex", "Schedule 1 Rent")]


def test_two_contracts_in_one_file():
    assert parts(f"采购合同/{SIGNED}/维保协议/{SIGNED}") == [("contract", "维保协议")]


def test_a_further_contract_has_front_matter_of_its_own():
    lines = f"采购合同/{SIGNED}/维保协议/说明/1.本合同为示范文本。/维保协议/{SIGNED}"
    assert front(lines) == ["说明", "1.本合同为示范文本。"] and parts(lines) == [("contract", "维保协议")]


LINES = f"{SIGNED}/目录/使用说明/示范文本/采购合同/附件一/附件二：表/附件/一、".split("/")
LINES += ["1.", "1.1 a", "(i) b", "(a)", "Schedule 1", "Term", "| 1. a | b |"]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(LINES) | st.text(max_size=12), min_size=1, max_size=40))
def test_parts_cover_every_block_and_clauses_nest(lines):
    document = read_text("\n".join(lines))
    outline = document.outline
    assert [i for part in outline.parts for i in range(part.first, part.last + 1)] == list(
        range(len(document.blocks))
    )
    for at, clause in enumerate(outline.clauses):
        assert clause.first <= clause.last and document.part_at(clause.first) == document.part_at(clause.last)
        if clause.parent is not None:
            parent = outline.clauses[clause.parent]
            assert clause.parent < at and parent.first < clause.first and clause.last <= parent.last
