import textwrap

from hypothesis import given
from hypothesis import strategies as st

from clausegate.documents.fold import fold
from clausegate.documents.reader import read_text
from clausegate.documents.unwrap import paragraphs_of

CLAUSES = [
    "1. Supply. The Supplier shall deliver the goods to the warehouse named by the Buyer within thirty days"
    " after each order, and shall bear the cost of carriage, packing and insurance until they arrive there.",
    "2. Price. The Buyer shall pay each invoice within sixty days after it is received, unless the Buyer has"
    " given notice of a dispute about it, in which case the undisputed part alone is payable on that day.",
]


def test_rows_between_bars_are_a_table():
    blocks = read_text("清单：\n| 品名 | 数量 |\n|---|---|\n| 砖 |  |\n完。").blocks
    cells = [(b.text, b.cell.row, b.cell.column) for b in blocks if b.cell]
    assert cells == [("品名", 0, 0), ("数量", 0, 1), ("砖", 1, 0), ("", 1, 1)]


def test_hard_wrapped_text_gets_its_paragraphs_back():
    for width in (50, 64, 72):
        assert paragraphs_of("\n".join(textwrap.fill(clause, width) for clause in CLAUSES))[0] == CLAUSES


def test_wrapped_chinese_is_joined_without_spaces():
    clauses = [f"第{n}条 " + "乙方应当妥善保管租赁物并承担日常维修费用，" * 4 + "不得转租。" for n in "一二"]
    wrapped = "\n".join(clause[at : at + 28] for clause in clauses for at in range(0, len(clause), 28))
    assert paragraphs_of(wrapped)[0] == clauses


def test_short_lines_stay_apart():
    lines = ["Name: Ana Reyes", "Title: Director", "Address: 4 Mill Lane", "(a) goods; and", "(b) services"]
    assert paragraphs_of("\n".join(lines))[0] == lines


def test_clauses_run_together_are_parted():
    assert paragraphs_of("  ".join(CLAUSES).replace("shall pay", "shall   pay"))[0] == CLAUSES


def test_a_sentence_goes_on_over_a_page_break():
    before, after = CLAUSES[0].split(" within ")
    page = f"{before}\n\n-7-\n\nFiled copy of the Supply Terms\n\n\n\n\nwithin {after}\n"
    assert paragraphs_of(page * 3) == ([CLAUSES[0]] * 3, ["Filed copy of the Supply Terms"])


def test_folding():
    assert fold("違約金為３０％,定金參萬圓整，參照①30日") == "违约金为30%，定金叁万圆整，参照①30日"


@given(st.text())
def test_folding_keeps_offsets(text):
    assert len(fold(text)) == len(text)


@given(
    st.lists(st.sampled_from([*" ".join(CLAUSES).split(), "\n", "\n\n", "甲方", "。", "(a)"]), max_size=150)
)
def test_unwrapping_loses_no_word(words):
    text = " ".join(words)
    paragraphs, footers = paragraphs_of(text)
    assert footers or "".join("".join(paragraphs).split()) == "".join(text.split())
