import pytest
from msgspec.structs import replace

from clausegate import decisions, pipeline
from clausegate.checks import shapes
from clausegate.checks.grammar import Cast, denied
from clausegate.facts.text import ContractText
from clausegate.law.checker import Checker
from clausegate.library.catalog import Library
from reviews import SALE, finding_of, outcome_of, profile_for, review_of


def again(review, intake):
    library = Library()
    return pipeline.review(intake, review.stance, library, profile_for(library))


def test_every_active_checkpoint_has_exactly_one_outcome():
    review = review_of()
    ids = [check.id for check in review.checks]
    assert len(ids) == len(set(ids))
    assert set(review.active) <= set(ids)


def test_changing_the_side_changes_the_review():
    buyer, seller = review_of(client="甲方"), review_of(client="乙方")
    assert outcome_of(buyer, "unilateral-change") == "risk"
    assert outcome_of(seller, "unilateral-change") == "satisfied"
    assert finding_of(buyer, "deposit-cap").advice != finding_of(seller, "deposit-cap").advice


def test_a_void_term_that_favours_the_client_is_kept_from_the_other_side():
    text = SALE.replace("余款在验收合格后十日内付清", "余款在甲方收到下游客户的货款后支付")
    assert not finding_of(review_of(text, client="甲方"), "pay-when-paid").shared
    assert finding_of(review_of(text, client="乙方"), "pay-when-paid").shared


def test_a_clause_that_no_checkpoint_quoted_is_listed():
    review = review_of()
    assert "花木" in [review.document.outline.clauses[index].heading for index in review.unclaimed]


def test_a_check_that_breaks_is_not_run_and_the_others_go_on(monkeypatch, caplog):
    def broken(context, check):
        raise ValueError(context.text.joined)

    monkeypatch.setitem(shapes._SHAPES, "forbidden", broken)
    review = review_of()
    assert outcome_of(review, "unilateral-change") == "not_run"
    assert outcome_of(review, "deposit-cap") == "risk"
    assert "unilateral-change" in caplog.text
    assert "青禾" not in caplog.text


def test_firmness_sets_how_far_from_the_standard_is_reported():
    text = SALE.replace("，余款在验收合格后十日内付清", "。货款在验收合格后45日内付清")
    assert outcome_of(review_of(text, client="乙方"), "payment-days") == "satisfied"
    assert outcome_of(review_of(text, client="乙方", firmness="firm"), "payment-days") == "risk"


def test_no_prc_statute_is_cited_under_another_law():
    text = (
        SALE.replace("德州丰垣饲料有限公司", "Fengyuan Feed Pte. Ltd.（新加坡）")
        + "5.2 本合同适用新加坡法律。"
    )
    review = review_of(text)
    assert not review.intake.route.prc
    assert [basis for finding in review.findings for basis in finding.basis if basis.citation] == []
    assert any("未核查当地法律" in notice.zh for notice in review.notices)


def test_a_corrected_price_feeds_the_checks():
    review = review_of()
    assert (
        outcome_of(again(review, decisions.correct_fact(review.intake, "price", "20万元")), "deposit-cap")
        == "satisfied"
    )


def test_decisions_carry_over_for_the_same_client_only():
    review = review_of()
    review = decisions.decide(review, [finding_of(review, "deposit-cap").id], "dismissed")
    own = replace(decisions.new_finding((review.document.evidence(11),), "与交易无关"), advice="建议删除。")
    review = decisions.put(review, own, Checker())
    same = decisions.carry_over(review, again(review, review.intake))
    other = decisions.carry_over(review, review_of(client="乙方"))
    assert finding_of(same, "deposit-cap").decision == "dismissed"
    assert finding_of(other, "deposit-cap").decision == "open"
    assert finding_of(same, "lawyer").title == finding_of(other, "lawyer").title == "与交易无关"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("乙方不得以任何理由解除", True),
        ("乙方不解除", True),
        ("乙方不付款的，甲方可以解除", False),
        ("因不可抗力解除", False),
        ("不得转让，但可以解除", False),
        ("无须甲方同意直接解除", False),
        ("无须通知或者解除", True),
        ("不承担责任且有权解除", False),
        ("即使不能证明损失也可解除", False),
        ("不予配合的视为解除", False),
        ("不管是不是故意解除", False),
        ("neither party may 解除", True),
        ("on not less than 30 days' notice it may 解除", False),
    ],
)
def test_a_negative_governs_its_own_phrase(text, expected):
    assert denied(text, text.index("解除")) is expected


@pytest.mark.parametrize(
    ("sentence", "label"),
    [
        ("乙方可随时查看甲方仓库，并扣款。", "乙方"),
        ("乙方无须甲方同意即可扣款。", "乙方"),
        ("甲方造成的损失由乙方承担，并扣款。", "乙方"),
        ("甲方逾期的，扣款由乙方决定。", "乙方"),
        ("乙方逾期的，买方有权扣款。", "甲方"),
    ],
)
def test_who_acts(sentence, label):
    intake = review_of(SALE + sentence).intake
    text = ContractText.of(intake.document)
    last = text.sentences[-1]
    assert Cast(text, intake.type, intake.parties).actor(last, last.text.index("扣款")).label == label


def test_a_supplement_is_not_faulted_for_what_the_main_contract_may_hold():
    terms = SALE[SALE.index("\n") : SALE.index("第四条")]
    assert any(f.outcome == "missing" for f in review_of("买卖合同" + terms).findings)
    review = review_of("买卖合同补充协议" + terms)
    assert not any(f.outcome == "missing" for f in review.findings)
    assert finding_of(review, "deposit-cap") and "主合同未经审查" in review.notices[0].zh


def test_a_contract_bound_with_its_supplement_is_still_faulted_for_omissions():
    review = review_of("买卖合同及补充协议" + SALE[SALE.index("\n") : SALE.index("第四条")])
    assert any(f.outcome == "missing" for f in review.findings)
    assert not any("主合同未经审查" in notice.zh for notice in review.notices)
