import json
import random
import subprocess
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from msgspec.structs import replace

from clausegate.cli.main import main
from clausegate.compare.drafts import compare, same_contract
from clausegate.documents.office import find_office
from clausegate.documents.reader import read_document, read_text
from clausegate.domain.document import Unread
from clausegate.domain.phrase import Phrase
from clausegate.samples import sample
from wordfiles import (
    THEIRS,
    cell,
    deleted,
    document_of,
    docx_of,
    inserted,
    levels,
    listed,
    p,
    r,
    table,
    texts,
)

CLAUSES = [
    "乙方应于合同签订后30日内将全部设备运抵甲方厂区。运输保险由乙方办理。",
    "甲方在验收合格后15日内支付余款。逾期的，按每日万分之三计付违约金。",
    "质量保证期为24个月，自安装调试完成之日起计算。期内维修可以收取材料费。",
    "任何一方可以转让本合同项下的权利。转让须提前7日书面通知。",
    "保密义务在合同终止后继续有效3年。法律要求披露的除外。",
    "因不可抗力停工超过60日的，双方可以协商解除。已完成部分据实结算。",
    "争议提交买方住所地人民法院解决。败诉方承担不超过5万元的律师费。",
]
ROWS = [["名称", "数量", "单价"], ["和面机", "4", "18,500"], ["旋转炉", "2", "60,000"]]
GONE = f'<w:rPr><w:del w:id="7" {THEIRS}/></w:rPr>'
NUMBERING = levels(("chineseCounting", "第%1条"))


def contract(paragraphs, rows=ROWS):
    grid = table(*([cell(words) for words in row] for row in rows))
    body = (text if text.startswith("<w:p>") else listed(text) for text in paragraphs)
    return docx_of(p("设备买卖合同"), *body, grid, p("（以下无正文）"), numbering=NUMBERING)


def clause(*runs, more=""):
    return listed("".join(run if run.startswith("<") else r(escape(run)) for run in runs), more=more)


def ours(xml):
    return xml.replace("对方", "林律师")


def compared(sent, returned):
    return compare(document_of(sent), document_of(returned), "林律师")


def rewording(text, chance):
    """What stands before a change, the old words, the new, and what follows."""
    digit = next(at for at, sign in enumerate(text) if sign.isdigit())
    stop = text.index("。") + 1
    return chance.choice(
        [
            (text[:digit], text[digit], str((int(text[digit]) + 1) % 10), text[digit + 1 :]),
            (text[:4], "", "不", text[4:]),
            (text[:stop], text[stop:], "", ""),
        ]
    )


@pytest.mark.parametrize("seed", range(150))
def test_every_untracked_edit_is_reported_and_no_tracked_one_is_called_untracked(seed):
    chance = random.Random(seed)
    paragraphs, rows, hidden, shown = list(CLAUSES), [list(row) for row in ROWS], set(), set()
    *edited, dropped = chance.sample(range(1, len(CLAUSES)), 4)
    for index in edited:
        head, old, new, tail = rewording(CLAUSES[index], chance)
        tracked = chance.random() < 0.5
        marks = deleted(old) * bool(old) + inserted(new) * bool(new)
        paragraphs[index] = clause(head, marks, tail) if tracked else head + new + tail
        (shown if tracked else hidden).add((CLAUSES[index], head + new + tail))
    if chance.random() < 0.5:
        paragraphs[dropped] = clause(deleted(CLAUSES[dropped]), more=GONE)
        shown.add((CLAUSES[dropped], ""))
    else:
        del paragraphs[dropped]
        hidden.add((CLAUSES[dropped], ""))
    if chance.random() < 0.5:
        paragraphs.insert(-1, paragraphs.pop(0))
        hidden.add((CLAUSES[0], CLAUSES[0]))
    if chance.random() < 0.5:
        rows[2][1] = "3"
        hidden.add(("旋转炉 | 2 | 60,000", "旋转炉 | 3 | 60,000"))
    changes = compared(contract(CLAUSES), contract(paragraphs, rows)).changes
    assert {(c.before, c.after) for c in changes if c.tracked} == shown
    assert {(c.before, c.after) for c in changes if not c.tracked} == hidden


def test_an_untracked_edit_under_a_tracked_one_is_found():
    concession = clause("质量保证期为", deleted("6"), inserted("12"), CLAUSES[2][8:])
    quiet, shown = compared(contract(CLAUSES), contract([*CLAUSES[:2], concession, *CLAUSES[3:]])).changes
    assert not quiet.tracked and "24个月" in quiet.before and "为6个月" in quiet.after
    assert shown.tracked and "12个月" in shown.after and shown.authors == ("对方",)


def test_typed_numbers_that_follow_a_new_clause_are_not_changes():
    def numbered(texts):
        return read_text("\n".join(f"第{n}条 {text}" for n, text in enumerate(texts, 1)))

    result = compare(numbered(CLAUSES), numbered(["乙方有权随时涨价。", *CLAUSES]))
    assert [(c.kind, c.after, c.place) for c in result.changes] == [("added", "乙方有权随时涨价。", "第1条")]
    assert len(result.renumbered) == len(CLAUSES)


def test_a_number_that_changed_for_no_reason_is_a_change():
    (change,) = compare(read_text("1.5 甲方付款。"), read_text("2.5 甲方付款。")).changes
    assert (change.before, change.after) == ("1.5 甲方付款。", "2.5 甲方付款。")


def test_paragraphs_that_were_only_split_or_joined_are_the_same():
    reflowed = "".join(CLAUSES[:3]) + "\n" + "\n".join(CLAUSES[3:]).replace("。", "。\n")
    assert not compare(read_text("\n".join(CLAUSES)), read_text(reflowed)).changes
    (change,) = compare(read_text("\n".join(CLAUSES)), read_text(reflowed.replace("24", "12"))).changes
    assert "24个月" in change.before and "12个月" in change.after


def test_a_figure_that_slid_into_the_next_cell_is_a_change():
    rows = [ROWS[0], ["和面机", "41", "8,500"], ROWS[2]]
    assert len(compared(contract(CLAUSES), contract(CLAUSES, rows)).untracked) == 1


def test_a_row_deleted_with_tracking_is_tracked():
    cells = "".join(cell(p(deleted(words))) for words in ROWS[1])
    row = f'<w:tr><w:trPr><w:del w:id="5" {THEIRS}/></w:trPr>{cells}</w:tr>'
    kept = ["<w:tr>" + "".join(map(cell, cells)) + "</w:tr>" for cells in ROWS]
    sent, returned = (docx_of(f"<w:tbl>{kept[0]}{middle}{kept[2]}</w:tbl>") for middle in (kept[1], row))
    assert [(c.kind, c.tracked) for c in compared(sent, returned).changes] == [("removed", True)]


def test_each_of_our_changes_has_a_fate():
    def proposal(index, old, new):
        head, tail = CLAUSES[index].split(old)
        return clause(head, ours(deleted(old) + inserted(new)), tail)

    added = "乙方应免费培训甲方的操作人员。"
    sent = [proposal(0, "30", "20"), proposal(1, "15", "45"), proposal(2, "24", "36"), proposal(3, "7", "30")]
    returned = [
        CLAUSES[0].replace("30", "20"),
        CLAUSES[1],
        clause("质量保证期为", deleted("36"), inserted("30"), CLAUSES[2][8:]),
        sent[3],
    ]
    result = compared(
        contract([*sent, *CLAUSES[4:], clause(ours(inserted(added)))]), contract(returned + CLAUSES[4:])
    )
    assert [p.fate for p in result.proposals] == ["accepted", "rejected", "altered", "pending", "rejected"]
    assert [(c.tracked, c.reverts_ours) for c in result.changes] == [
        (False, True),
        (False, True),
        (True, False),
    ]


def test_what_was_not_read_or_is_newly_hidden_is_said():
    sent = document_of(contract(CLAUSES))
    returned = document_of(contract([*CLAUSES, p(r("乙方不负责任", "<w:vanish/>"))]))
    unread = (Unread(Phrase("第2页", "page 2"), Phrase("空白", "blank")),)
    result = compare(sent, replace(returned, content=replace(returned.content, unread=unread)))
    assert "page 2" in result.limits[0].en and "乙方不负责任" in result.limits[1].en
    assert result.verdict.en.startswith("Of what could be compared")


def test_another_contract_is_not_taken_for_a_draft():
    draft = read_text("\n".join(CLAUSES))
    assert same_contract(draft, read_text("\n".join(CLAUSES[1:])))
    assert not same_contract(draft, read_document(sample("zh")))


@pytest.mark.skipif(not find_office(), reason="needs LibreOffice")
@pytest.mark.parametrize("kind", ["docx", "pdf"])
def test_a_file_saved_again_by_libreoffice_has_no_changes(kind, tmp_path):
    command = [
        find_office(),
        f"-env:UserInstallation={tmp_path.as_uri()}",
        "--headless",
        "--convert-to",
        kind,
    ]
    subprocess.run(
        [*command, "--outdir", tmp_path, sample("zh"), sample("en")], check=True, capture_output=True
    )
    for original in (sample("zh"), sample("en")):
        saved = tmp_path / original.with_suffix(f".{kind}").name
        assert not compare(read_document(original), read_document(saved)).changes


def test_the_command_prints_changes_and_writes_a_report(tmp_path, capsys):
    (sent := tmp_path / "a.docx").write_bytes(contract(CLAUSES))
    (returned := tmp_path / "b.docx").write_bytes(contract([text.replace("15日", "5日") for text in CLAUSES]))
    assert main(["compare", str(sent), str(returned), "--json", "--out", str(tmp_path)]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert [(c["tracked"], c["place"]) for c in answer["changes"]] == [(False, "第二条")]
    assert "未以修订标记的改动" in texts(Path(answer["outputs"]["comparison"]).read_bytes())
    assert main(["compare", str(sent), str(tmp_path / "none.docx")]) == 2
