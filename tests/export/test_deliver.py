import shutil
import subprocess
from pathlib import Path

import pytest
from msgspec.structs import replace

from clausegate import pipeline
from clausegate.documents.docx.reader import read_docx
from clausegate.domain.document import Evidence, Unread
from clausegate.domain.errors import Refusal
from clausegate.domain.law import Basis, Citation
from clausegate.domain.phrase import Phrase
from clausegate.domain.review import Edit, Finding
from clausegate.export.deliver import export, file_names
from clausegate.facts.parties import match_client
from clausegate.gates.run import run_gates
from clausegate.library.catalog import Library
from refusals import cause_of
from reviews import SALE, profile_for, review_of
from wordfiles import THEIRS, document_of, docx_of, p, parts_of, r, texts

ADVICE = "单方调价会使采购成本完全失控，应坚持删除"
FALLBACK = "如对方坚持，每年涨幅不超过百分之三亦可"
STATUTE = Citation(
    0, 0, "中华人民共和国民法典", "verified", "《民法典》第五百四十三条", article=543, source="register"
)


def reviewed(data, name="合同.docx"):
    library = Library()
    intake = pipeline.take_in(document_of(data, name), library)
    stance = pipeline.stance_for(intake, match_client(intake.parties, intake.type, "甲方"))
    return pipeline.review(intake, stance, library, profile_for(library))


def with_price_finding(review, **changes):
    block = next(i for i, block in enumerate(review.document.blocks) if "单方" in block.text)
    place = review.document.evidence(block, 4, 14)
    wording = "乙方不得单方调整价格"
    finding = Finding(
        *("f", "price", "risk", "high", "卖方可单方调价", ADVICE, (place,)),
        basis=(Basis("statute", "变更合同须协商一致", STATUTE),),
        wording=wording,
        fallback=FALLBACK,
        note="价格宜由双方商定。",
        edits=(Edit(block, place.start, place.end, wording),),
    )
    return replace(review, findings=(replace(finding, **changes),), sources=("register",))


@pytest.fixture(scope="module")
def sale():
    return with_price_finding(reviewed(docx_of(*map(p, SALE.splitlines()), p(r("内定报价", "<w:vanish/>")))))


def exported(review, folder, **options):
    return export(review, run_gates(review), "warning", folder, **options)


def words(path):
    content = read_docx(path.read_bytes())
    return "\n".join(item.text for item in (*content.blocks, *content.comments))


def test_each_file_holds_what_its_reader_may_see(sale, tmp_path):
    files = exported(sale, tmp_path)
    assert list(files) == ["opinion", "client", "counterparty"]
    sent = b"".join(parts_of(files["counterparty"].read_bytes()).values()).decode()
    for secret in (ADVICE, FALLBACK, "卖方可单方调价", "高风险", "第五百四十三条"):
        assert secret in words(files["opinion"]) and secret in words(files["client"]) and secret not in sent
    assert "乙方不得单方调整价格" in words(files["counterparty"]) and "价格宜由双方商定" in sent
    assert not any(trace in sent for trace in ("ClauseGate", "CG-", sale.trace.id))


def test_the_opinion_leads_with_its_conclusion_and_states_its_limits(sale, tmp_path):
    text = words(exported(with_price_finding(sale, origin="model"), tmp_path)["opinion"])
    expected = (
        "不建议按现有文本签署",
        "合同要点",
        "由模型提出",
        "检查清单",
        "要旨（未检索法条原文）",
        "内定报价",
        sale.trace.id,
    )
    places = [text.index(words) for words in expected]
    assert places == sorted(places)


def test_an_opinion_with_no_findings_gives_no_assurance(sale, tmp_path):
    text = words(exported(replace(sale, findings=()), tmp_path)["opinion"])
    assert "不构成对合同整体的保证" in text and "无风险" not in text


@pytest.mark.parametrize("change", [{"shared": False}, {"decision": "dismissed"}])
def test_a_private_or_dismissed_finding_leaves_no_mark_for_the_other_side(sale, tmp_path, change):
    copy = exported(with_price_finding(sale, **change), tmp_path)["counterparty"].read_bytes()
    assert texts(copy) == texts(sale.document.original) and not read_docx(copy).comments


def test_a_private_edit_is_only_a_comment_in_the_clients_copy(sale, tmp_path):
    client = exported(with_price_finding(sale, shared=False), tmp_path)["client"]
    assert texts(client.read_bytes()) == texts(sale.document.original)
    assert "建议修改：乙方不得单方调整价格" in words(client)


def test_failed_gates_block_or_stand_at_the_head(sale, tmp_path):
    content = replace(
        sale.document.content, unread=(Unread(Phrase("附图", "Plan"), Phrase("未读", "Unread")),)
    )
    review = replace(sale, intake=replace(sale.intake, document=replace(sale.document, content=content)))
    with pytest.raises(Refusal, match="blocked"):
        export(review, run_gates(review), "strict", tmp_path)
    assert not list(tmp_path.iterdir())
    files = exported(review, tmp_path)
    assert "警示" in words(files["opinion"]).partition("审查结论")[0]
    assert "警示" in read_docx(files["client"].read_bytes()).comments[0].text
    assert "警示" not in words(files["counterparty"])


def test_a_quotation_with_no_place_is_a_warning_and_no_crash(sale, tmp_path):
    astray = with_price_finding(sale, evidence=(Evidence(999, 0, 2, "虚构"),), edits=())
    assert "警示" in words(exported(astray, tmp_path)["opinion"])


def test_a_copy_that_leaks_is_never_written_whatever_the_gates_said(sale, tmp_path):
    leaky = with_price_finding(sale, note=ADVICE)
    assert list(exported(leaky, tmp_path / "a")) == ["opinion", "client"]
    passed = [replace(gate, passed=True) for gate in run_gates(leaky)]
    assert "counterparty" not in export(leaky, passed, "warning", tmp_path / "b")
    with pytest.raises(Refusal, match="disclosure"):
        export(leaky, passed, "strict", tmp_path / "c")


def test_reviewing_the_clients_copy_again_keeps_its_advice_from_the_other_side(sale, tmp_path):
    client = exported(sale, tmp_path)["client"]
    again = reviewed(client.read_bytes(), client.name)
    assert [comment.internal for comment in again.document.content.comments] == [True, True]
    before = client.read_bytes()
    sent = exported(replace(again, findings=()), tmp_path, overwrite=True)["counterparty"]
    assert ADVICE not in words(sent) and "内部" not in words(sent) + sent.name
    assert client.read_bytes() == before


def test_a_reply_to_advice_is_as_private_as_the_advice(tmp_path):
    said = ("【内部意见】宜坚持", "实在不行就算了", "对方的话")
    comments = "".join(
        f'<w:comment w:id="{n}" {THEIRS}><w:p w14:paraId="A{n}">{r(text)}</w:p></w:comment>'
        for n, text in enumerate(said)
    )
    marks = p(*(f'<w:r><w:commentReference w:id="{n}"/></w:r>' for n in range(3)))
    thread = '<w15:commentEx w15:paraId="A0"/><w15:commentEx w15:paraId="A1" w15:paraIdParent="A0"/>'
    data = docx_of(*map(p, SALE.splitlines()), marks, comments=comments, commentsExtended=thread)
    sent = exported(replace(reviewed(data), findings=()), tmp_path)["counterparty"].read_bytes()
    assert [comment.text for comment in read_docx(sent).comments] == ["对方的话"]


def test_a_file_that_cannot_be_marked_up_gets_a_table_of_changes(tmp_path):
    files = exported(with_price_finding(review_of()), tmp_path)
    assert list(files) == ["opinion", "changes"]
    table = words(files["changes"])
    assert "可发送合同相对方" in table and "有权不得" in table and ADVICE not in table


def test_nothing_is_overwritten_unasked_or_while_word_has_it_open(sale, tmp_path):
    taken = tmp_path / file_names(sale.document)["counterparty"]
    taken.write_bytes(b"mine")
    assert cause_of(exported, sale, tmp_path) == "exists"
    (owner := tmp_path / f"~${taken.name[2:]}").touch()
    assert cause_of(exported, sale, tmp_path, overwrite=True) == "in-use"
    owner.unlink()
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]
    assert set(exported(sale, tmp_path, overwrite=True).values()) == set(tmp_path.iterdir())


def test_a_failure_halfway_leaves_the_folder_as_it_was(sale, tmp_path, monkeypatch):
    names = file_names(sale.document)
    (tmp_path / names["opinion"]).write_bytes(b"earlier")
    move = Path.replace

    def failing(source, target):
        if target.name == names["counterparty"]:
            raise OSError(28, "No space left on device")
        return move(source, target)

    monkeypatch.setattr(Path, "replace", failing)
    assert cause_of(exported, sale, tmp_path, overwrite=True) == "unwritable"
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {names["opinion"]: b"earlier"}


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_reads_the_revisions_and_comments(sale, tmp_path):
    files = exported(sale, tmp_path)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [
        "soffice",
        profile,
        "--headless",
        "--convert-to",
        "fodt",
        "--outdir",
        tmp_path,
        *files.values(),
    ]
    subprocess.run(command, check=True, capture_output=True, timeout=300)
    opened = {kind: path.with_suffix(".fodt").read_text(encoding="utf-8") for kind, path in files.items()}
    assert "审查结论" in opened["opinion"]
    for kind in ("client", "counterparty"):
        assert all(
            mark in opened[kind] for mark in ("<text:insertion", "<text:deletion", "<office:annotation")
        )
