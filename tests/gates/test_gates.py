import re
from typing import get_args

import pytest
from msgspec.structs import replace

from clausegate import decisions
from clausegate.domain.document import Unread
from clausegate.domain.gates import GateId, release
from clausegate.domain.phrase import Phrase
from clausegate.domain.profile import PLACEHOLDER
from clausegate.domain.review import Edit
from clausegate.gates.rules import RULES
from clausegate.gates.run import GATES, run_gates
from clausegate.law.checker import Checker
from clausegate.library.catalog import Library
from reviews import SALE, finding_of, review_of, with_finding


def failed(review):
    return [gate.id for gate in run_gates(review) if not gate.passed]


def test_a_dreadful_contract_well_reviewed_passes_every_gate():
    review = review_of()
    assert sum(finding.severity == "high" for finding in review.findings) >= 2
    assert failed(review) == []
    assert release(run_gates(review), "strict") == "deliver"


def test_the_skill_and_the_code_name_the_same_gates():
    in_skill = re.findall(r"^\| `(\w+)` \|", Library().skill("core:review").body, re.MULTILINE)
    assert in_skill == list(GATES) == list(RULES) == list(get_args(GateId))


@pytest.mark.parametrize("answer", [PLACEHOLDER, "  "])
def test_profile_refuses_in_both_modes_and_nothing_is_checked(answer):
    review = review_of(firm=answer)
    gates = run_gates(review)
    assert gates[0].subjects == ("firm",)
    assert review.findings == ()
    assert {"profile", "coverage", "basis"} <= set(failed(review))
    assert release(gates, "warning") == "blocked"


def test_only_the_positions_of_the_clients_side_are_needed():
    unset = {"payment-days": PLACEHOLDER}
    assert review_of(client="甲方", **unset).unanswered == ()
    assert [question.id for question in review_of(client="乙方", **unset).unanswered] == ["payment-days"]


def test_stance_refuses_in_both_modes():
    review = review_of(client=None)
    assert failed(review)[0] == "stance"
    assert release(run_gates(review), "warning") == "blocked"


def test_reading_fails_until_the_unread_page_is_acknowledged():
    review = review_of(unread=(Unread(Phrase("第2页", "page 2"), Phrase("模糊", "blurred")),))
    assert "reading" in failed(review)
    assert release(run_gates(review), "strict") == "blocked"
    assert release(run_gates(review), "warning") == "warn"
    assert "missing" not in {check.outcome for check in review.checks}
    assert "reading" not in failed(decisions.acknowledge_unread(review))


def test_route_fails_until_the_lawyer_chooses():
    text = "协议书\n甲方：王一\n乙方：李二\n双方就有关事宜达成一致。"
    assert "route" in failed(review_of(text))
    assert "route" not in failed(review_of(text, chosen="other-contract"))


def test_coverage_fails_when_a_checkpoint_has_no_outcome():
    review = review_of()
    assert failed(replace(review, checks=review.checks[1:])) == ["coverage"]


def test_coverage_fails_until_a_serious_question_is_decided():
    review = review_of(SALE.replace("合同总价为人民币壹拾万元整（¥100,000.00）", "价款据实结算"))
    assert failed(review) == ["coverage"]
    assert failed(decisions.settle(review, "deposit-cap", "satisfied")) == []


def test_quote_fails_on_words_that_are_not_in_the_contract():
    review = review_of()
    finding = finding_of(review, "deposit-cap")
    false = replace(finding.evidence[0], quote=finding.evidence[0].quote.replace("30,000", "40,000"))
    review = with_finding(review, finding, evidence=(false,))
    assert failed(review) == ["quote"]
    assert failed(decisions.decide(review, [finding.id], "dismissed")) == []


@pytest.mark.parametrize("citation", ["《民法典》第9999条", "《合同法》第52条", "《饲料定金特别条例》第3条"])
def test_basis_fails_on_a_citation_that_the_lawyer_typed(citation):
    review = review_of()
    finding = replace(finding_of(review, "deposit-cap"), advice=f"另见{citation}。")
    assert failed(decisions.put(review, finding, Checker())) == ["basis"]


def test_basis_fails_when_the_named_source_never_answered():
    assert failed(replace(review_of(), sources=())) == ["basis"]


@pytest.mark.parametrize(
    ("block", "old", "new"),
    [(6, "30,000", "20,000"), (8, "送至", "运至"), (1, "青禾", "青河")],
    ids=["a sum", "another clause", "a party"],
)
def test_scope_fails_until_the_edit_is_rolled_back(block, old, new):
    review = review_of()
    finding = finding_of(review, "deposit-cap")
    start = review.document.blocks[block].text.index(old)
    edit = Edit(block, start, start + len(old), new)
    assert failed(with_finding(review, finding, edits=(replace(edit, by_lawyer=True),))) == []
    review = with_finding(review, finding, edits=(edit,))
    assert failed(review) == ["scope"]
    mended = decisions.roll_back(review)
    assert failed(mended) == []
    assert finding_of(mended, "deposit-cap").edits == ()


@pytest.mark.parametrize("secret", ["advice", "fallback"])
def test_disclosure_fails_when_internal_words_are_pasted_into_a_note(secret):
    review = review_of()
    finding = finding_of(review, "unilateral-change")
    assert failed(with_finding(review, finding, note=getattr(finding, secret))) == ["disclosure"]
    assert failed(with_finding(review, finding, note=getattr(finding, secret), shared=False)) == []


def test_disclosure_fails_on_a_bottom_line():
    review = review_of()
    assert failed(with_finding(review, finding_of(review, "deposit-cap"), note="底线是两成五")) == [
        "disclosure"
    ]
