import re
from datetime import date
from pathlib import Path

import pytest
from msgspec.structs import replace

from clausegate import pipeline
from clausegate.checks.context import Case
from clausegate.checks.engine import verdicts_of
from clausegate.checks.selection import context_for
from clausegate.documents.reader import read_text
from clausegate.domain.facts import Party
from clausegate.domain.profile import Profile
from clausegate.domain.review import Stance
from clausegate.facts.text import ContractText
from clausegate.law.checker import Checker
from clausegate.library.catalog import Library

LIBRARY = Library()
LAW = Checker()
MARK = re.compile(r"\{\{(.*?)@@(.*?)\}\}")


def risks(check_id, document):
    if isinstance(document, str):
        document = read_text(document.replace("⏎", "\n"))
    intake = pipeline.take_in(document, LIBRARY)
    client, *others = intake.parties or [Party("甲方")]
    stance = Stance(client, tuple(others))
    case = Case(intake, ContractText.of(document), intake.type, stance, Profile(), LAW, date(2026, 6, 1))
    checklist = LIBRARY.checklist(document.language, "mechanical")
    check = next(check for check in checklist.checks if check.id == check_id)
    verdicts = verdicts_of(context_for(case, LIBRARY, "mechanical", checklist), check)
    return [verdict for verdict in verdicts if verdict.outcome == "risk"]


def wordings():
    for line in Path(__file__).with_name("wordings.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            check_id = line.strip("[]")
        elif line and not line.startswith("#"):
            yield check_id, line


@pytest.mark.parametrize(("check_id", "wording"), list(wordings()))
def test_a_fault_is_reported_once_and_its_correction_is_not(check_id, wording):
    assert [verdict.detail for verdict in risks(check_id, MARK.sub(r"\2", wording))] == []
    if MARK.search(wording):
        assert len(risks(check_id, MARK.sub(r"\1", wording))) == 1


@pytest.mark.parametrize(
    ("written", "corrected"),
    [
        ("根据《中华人民共和国合同法》订立。", "根据《中华人民共和国民法典》订立。"),
        ("根据《合同法》、《担保法》和《物权法》订立。", "根据《民法典》订立。"),
        ("根据《民法典》《担保法》及有关规定订立。", "根据《民法典》及有关规定订立。"),
        ("根据《担保法》、《民法典》订立。", "根据《民法典》订立。"),
        ("根据《合同法》《建筑法》《民法通则》订立。", "根据《民法典》《建筑法》订立。"),
        ("根据《技术合同法》订立。", "根据《民法典》订立。"),
        ("依照《合同法》第五十二条处理。", "依照《合同法》第五十二条处理。"),
    ],
)
def test_a_repealed_title_gives_way_to_its_successor_once(written, corrected):
    (verdict,) = risks("repealed-law", written)
    for edit in reversed(verdict.edits):
        written = written[: edit.start] + edit.text + written[edit.end :]
    assert written == corrected


def test_a_conflict_quotes_both_places_and_proposes_no_edit():
    (verdict,) = risks("term-conflict", "第一条 押金为6,000元。⏎第二条 期满后退还押金5,000元。")
    assert {(place.block, place.quote) for place in verdict.evidence} == {(0, "6,000元"), (1, "5,000元")}
    assert "6,000元" in verdict.values["quoted"]
    assert not verdict.edits


def test_a_mismatch_in_recognised_text_is_left_to_the_lawyer():
    document = read_text("总价为人民币叁万元整（¥35,000.00）。")
    blocks = tuple(replace(block, ocr=True) for block in document.blocks)
    assert risks("amount-words", document)
    assert not risks("amount-words", replace(document, content=replace(document.content, blocks=blocks)))


def test_all_blanks_are_one_item_without_the_signature_lines():
    (verdict,) = risks("blanks", "第一条 价款____元。⏎第二条 于【】日内交货。⏎甲方（盖章）：______")
    assert [place.block for place in verdict.evidence] == [0, 1]
