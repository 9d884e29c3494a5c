"""Labour and confidentiality checks on whole contracts: figures, borrowed checks, sides and lawful twins."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from clausegate.checks.examples import faults
from clausegate.library.catalog import Library
from clausegate.library.schema import Examples
from reviews import review_of

LIBRARY = Library()
CLIENTS = {"employment": "employee", "non-compete": "employee", "labor-dispatch": "host", "nda": "recipient"}
PARTIES = {
    "employment": ("劳动合同", "劳动者", "用人单位"),
    "labor-dispatch": ("劳务派遣协议", "用工单位", "派遣单位"),
    "nda": ("保密协议", "接收方", "披露方"),
}


def risks(kind, body, client="甲方"):
    title, first, second = PARTIES[kind]
    name = "林晓" if first == "劳动者" else "天津海川软件有限公司"
    text = f"{title}\n甲方（{first}）：{name}\n乙方（{second}）：杭州云杉科技有限公司\n{body}"
    return {f.check: f for f in review_of(text, client, kind).findings if f.outcome == "risk"}


def twins():
    """`@type opening` starts a section; each other line is `check wording`, with {faulty|lawful} parts."""
    for line in Path(__file__).with_name("labour_wordings.txt").read_text(encoding="utf-8").splitlines():
        head, rest = line.split(" ", 1)
        if head.startswith("@"):
            kind, opening = head[1:], rest
        else:
            yield f"{kind}-{head}", f"{opening}\n{rest}"


@pytest.mark.parametrize("kind", CLIENTS)
def test_a_fault_is_found_and_its_lawful_twin_is_not(kind):
    checklist = LIBRARY.checklist("zh", kind)
    problems = []
    for check in checklist.checks:
        wordings = [wording for name, wording in twins() if name == check.id]
        fire, quiet = ([re.sub(r"\{(.*?)\|(.*?)\}", part, w) for w in wordings] for part in (r"\1", r"\2"))
        if wordings:
            twinned = replace(check, examples=Examples(CLIENTS[kind], tuple(fire), tuple(quiet)))
            problems += faults(LIBRARY, "zh", kind, checklist, twinned)
    assert [problem for problem in problems if not problem.startswith("quiet gave needs_lawyer")] == []


@settings(max_examples=15)
@given(st.sampled_from([2, 3, 11, 12, 35, 36, 60]), st.integers(1, 7))
def test_probation_is_held_to_the_cap_for_the_term(term, probation):
    cap = {2: 0, 3: 1, 11: 1, 12: 2, 35: 2, 36: 6, 60: 6}[term]
    found = risks("employment", f"合同期限为{term}个月，试用期为{probation}个月。")
    assert ("employment-probation-length" in found) == (probation > cap)


def test_a_share_worked_out_from_two_clauses_quotes_both():
    finding = risks("employment", "第一条 月工资为9000元。\n第二条 试用期工资为6300元。")[
        "employment-probation-pay"
    ]
    assert "70%" in finding.advice
    assert len(finding.evidence) == 2


@pytest.mark.parametrize(("own", "over"), [(179, True), (180, False)])
def test_dispatched_workers_count_in_the_workforce(own, over):
    found = risks("labor-dispatch", f"乙方向甲方派遣员工20名。\n甲方现有正式员工{own}人。")
    assert ("labor-dispatch-ratio" in found) == over


def test_the_employer_is_warned_of_a_void_term_in_private():
    finding = risks("employment", "甲方自愿放弃社会保险。", client="乙方")["employment-social-waived"]
    assert (finding.severity, finding.shared) == ("medium", False)


def test_a_list_of_the_employers_breaches_agrees_to_none_of_them():
    body = "第一条 乙方有下列情形之一的，应当赔偿：\n（一）扣押甲方身份证的；\n（二）安排加班不支付加班费的。"
    assert risks("employment", body) == {}


def test_an_employment_contract_gets_the_non_compete_checks():
    assert {"non-compete-term", "non-compete-compensation"} <= set(
        risks("employment", "甲方离职后三年内不得到竞争单位任职。")
    )


def test_an_employees_nda_is_held_to_labour_law_from_the_employees_side():
    found = risks("nda", "1. 甲方入职时应交纳保证金5000元。\n2. 甲方离职后五年内不得到竞争单位任职。")
    assert found["employment-deposit"].severity == found["non-compete-term"].severity == "high"


def test_a_commercial_nda_is_not():
    found = risks("nda", "1. 甲方员工离职后仍应保密。\n2. 甲方五年内不得从事与乙方竞争的业务。")
    assert "nda-non-compete" in found
    assert "non-compete-term" not in found
