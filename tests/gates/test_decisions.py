import pytest
from msgspec.structs import replace

from clausegate import decisions, pipeline
from clausegate.domain.law import Basis, Citation
from clausegate.gates.run import run_gates
from clausegate.law.checker import Checker
from clausegate.library import editing
from clausegate.library.catalog import Library
from clausegate.library.overlay import save_overlay
from clausegate.library.schema import Check
from reviews import finding_of, review_of


def triage(review):
    return pipeline.review(review.intake, review.stance, Library(), review.profile, workflow="core:triage")


def passes(review, gate):
    return next(result.passed for result in run_gates(review) if result.id == gate)


@pytest.mark.parametrize(
    "detour", [triage, lambda _: review_of(client="乙方"), lambda _: review_of(chosen="nda")]
)
def test_decisions_return_after_another_workflow_side_or_type(detour):
    first = review_of()
    worked = decisions.decide(first, [finding.id for finding in first.findings], "dismissed")
    worked = decisions.put(worked, replace(finding_of(first, "deposit-cap"), advice="改为两成。"), Checker())
    asked = next(check.id for check in first.checks if check.outcome in ("needs_lawyer", "missing"))
    worked = decisions.settle(worked, asked, "satisfied")

    away = decisions.carry_over(worked, detour(first))
    back = decisions.carry_over(decisions.carry_over(away, detour(first)), review_of())
    assert (back.findings, back.checks) == (worked.findings, worked.checks)
    assert not back.aside


def test_advice_for_one_side_is_not_shown_to_the_other():
    first = review_of()
    worked = decisions.put(first, replace(finding_of(first, "deposit-cap"), advice="只告诉买方。"), Checker())
    other = decisions.carry_over(worked, review_of(client="乙方"))
    assert all(f.advice != "只告诉买方。" and f.decision == "open" for f in other.findings)


def test_a_bad_citation_in_the_advice_cannot_be_cleared_by_deleting_its_basis():
    first = review_of()
    sound = finding_of(first, "deposit-cap")
    typed = replace(sound, advice="见《民法典》第9999条。")
    once = decisions.put(first, typed, Checker())
    assert not passes(once, "basis")
    assert not passes(decisions.put(once, typed, Checker()), "basis")
    assert passes(decisions.put(once, sound, Checker()), "basis")


def test_a_false_quotation_of_an_article_already_in_the_basis_fails_the_gate():
    first = review_of()
    sound = finding_of(first, "deposit-cap")
    advice = f"{sound.basis[0].citation.label}规定：“定金一律不得超过合同总价的百分之五十。”"
    assert not passes(decisions.put(first, replace(sound, advice=advice), Checker()), "basis")


def test_an_invented_citation_in_a_checks_own_advice_fails_the_gate():
    library = Library()
    check = Check("tree", "树由谁养护？", shape="forbidden", look=("桂花树",), match=("浇水",))
    for advice, sound in (("见《民法典》第509条。", True), ("见《民法典》第9999条。", False)):
        save_overlay(editing.with_checks(library, "zh", "general", [replace(check, advice=advice)]))
        review = review_of()
        assert finding_of(review, "tree")
        assert passes(review, "basis") == sound


def test_a_case_is_not_counted_as_an_article():
    first = review_of()
    number = "（2021）京01民终1号"
    case = Citation(0, len(number), number, "verified", number, text="摘要", source="法宝")
    finding = replace(first.findings[0], basis=(Basis("statute", citation=case),))
    gates = run_gates(replace(first, findings=(finding,), sources=("法宝",)))
    assert next(gate.result.zh for gate in gates if gate.id == "basis") == "1个案例由来源返回"


def test_a_source_on_which_nothing_rests_any_longer_is_not_named():
    first = review_of()
    again = decisions.carry_over(replace(first, sources=(*first.sources, "法宝")), review_of())
    assert again.sources == first.sources
