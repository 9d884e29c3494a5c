import csv
import io
import re
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from clausegate import pipeline
from clausegate.checks.conditions import parse
from clausegate.domain.errors import Refusal
from clausegate.domain.gates import release
from clausegate.domain.profile import Position
from clausegate.gates.run import run_gates
from clausegate.library import editing, plain, sheets
from clausegate.library.catalog import Library
from clausegate.library.overlay import Overlay, OwnType, load_overlay, save_overlay, save_skill
from clausegate.library.workflows import new_workflow
from clausegate.store.profile import load_profile, save_answers, save_client
from library.helpers import STORAGE, TREES, check_of, save_check
from reviews import SALE, finding_of, outcome_of, profile_for, review_of


def notices(review):
    return " ".join(notice.en for notice in review.notices)


def again(review, profile=None, **options):
    return pipeline.review(review.intake, review.stance, Library(), profile or review.profile, **options)


@settings(max_examples=150)
@given(st.text("ab 转包&:(){}[]\\.*?^$-no", min_size=1, max_size=12), st.sampled_from(["", "other"]))
def test_whatever_is_typed_is_matched_as_words(typed, who):
    if groups := plain.groups_in(typed):
        written = plain.condition(groups, who)
        (term,) = parse(written)
        assert re.search(term.pattern, groups[0][0]) and not term.absent
        assert plain.read_condition(written) == (groups, who)


def test_a_latin_word_is_not_found_inside_another():
    pattern = plain.any_word(["lien"])
    assert re.search(pattern, "no liens arise") and not re.search(pattern, "the client")


def test_an_added_check_runs_and_reopens_as_typed():
    check = save_check(TREES)
    review = review_of()
    assert finding_of(review, check.id).advice == "甲方须另行安排养护。"
    assert review.trace.edited == (check.id,)
    values = editing.form_for(Library(), "zh", "general", check_of(check.id)).values
    assert {key: values[key] for key in TREES} == TREES


@pytest.mark.parametrize(
    ("typed", "outcome"),
    [
        ({"says": "調整價格"}, "risk"),
        ({"says": "涨价 调整价格/加价"}, "risk"),
        ({"says": "调整价格", "who": "other"}, "risk"),
        ({"says": "调整价格", "who": "client"}, "satisfied"),
        ({"says": "提出异议"}, "satisfied"),
        ({"says": "提出异议", "who": "any"}, "risk"),
        ({"says": "异议\n不得"}, "risk"),
        ({"says": "调整价格", "unless": "单方"}, "satisfied"),
        ({"says": "调整价格", "side": "selling"}, "not_applicable"),
        ({"shape": "required", "look": "保险"}, "missing"),
        ({"shape": "limit", "look": "余款", "min": "３０"}, "risk"),
        ({"shape": "limit", "look": "定金", "max": "30,000", "measure": "money"}, "satisfied"),
        ({"shape": "question", "advice": ""}, "needs_lawyer"),
    ],
)
def test_plain_fields_decide_the_outcome(typed, outcome):
    check = save_check({"question": "是否妥当？", "shape": "forbidden", "advice": "请留意。", **typed})
    assert outcome_of(review_of(), check.id) == outcome


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ({"question": " "}, "Question"),
        ({"says": ""}, "must not appear"),
        ({"advice": "见{附件}"}, "braces"),
        ({"shape": "limit", "max": "三十天"}, "not a number"),
        ({"shape": "limit", "min": "9", "max": "3"}, "above the upper"),
        ({"fire": "门卫负责开门。"}, "came out as"),
        ({"basis": "《民法典》第9999条"}, "not verified"),
    ],
)
def test_an_unsound_check_is_refused_in_plain_words(typed, words):
    with pytest.raises(Refusal) as refusal:
        save_check(TREES | typed)
    assert words in refusal.value.message.en and load_overlay() == Overlay()


def test_an_edit_touches_only_its_field_and_can_be_restored():
    default = next(c for c in Library().checklist("zh", "employment").checks if isinstance(c.advice, dict))
    shown = editing.form_for(Library(), "zh", "employment", default).values["advice"]
    save_check({"advice": shown + "切记。"}, default.id, "employment")
    edited = check_of(default.id, "employment")
    assert replace(edited, advice=default.advice) == default
    assert list(edited.advice) == list(default.advice) and list(edited.advice.values())[-1].endswith("切记。")
    save_overlay(load_overlay().without_change(f"zh/{default.id}"))
    assert check_of(default.id, "employment") == default


def test_every_bundled_checklist_comes_back_from_csv_unchanged():
    library = Library()
    for language in ("zh", "en"):
        for name in library.checklist_names(language):
            assert (
                sheets.from_csv(library, language, name, sheets.to_csv(library, language, name, language))
                == []
            )


@pytest.mark.parametrize(("encoding", "separator"), [("utf-8-sig", ","), ("gb18030", ";"), ("utf-16", "\t")])
def test_a_sheet_is_read_as_people_save_it(encoding, separator):
    rows = [
        ["我的检查清单"],
        [],
        ["备注", " 检查问题 ", "句中须有", "给客户的意见", "等级"],
        ["", "", "", "", ""],
        ["旧", "花木是否交给门卫照管？", "桂花树，银杏\n浇水", "须另行安排养护。", "高"],
        ["", "是否已取得董事会同意？"],
    ]
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    content = out.getvalue().encode(encoding)
    trees, asked = checks = sheets.from_csv(Library(), "zh", "general", content)
    assert (trees.shape, trees.severity, trees.look, asked.shape) == (
        "forbidden",
        "high",
        ("桂花树", "银杏"),
        "question",
    )
    save_overlay(editing.with_checks(Library(), "zh", "general", checks))
    assert sheets.from_csv(Library(), "zh", "general", content) == []


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("Question,Severity\nOne?,High\nTwo?,Grave", "Row 3, Severity"),
        ("Question,At most,Words to look for,Advice\nOne?,30,pay,Late", "Row 2, Unit"),
        ("Question,Advice\nOne?,Yes,and more", "more cells"),
        ("Name,Age\nA,1", "No column"),
    ],
)
def test_a_bad_sheet_names_its_row(sheet, words):
    with pytest.raises(Refusal) as refusal:
        sheets.from_csv(Library(), "zh", "general", sheet.encode())
    assert words in refusal.value.message.en


def test_no_cell_is_a_formula():
    save_check({"question": "=1+1"})
    content = sheets.to_csv(Library(), "zh", "general", "en")
    assert b",'=1+1," in content and sheets.from_csv(Library(), "zh", "general", content) == []


def test_what_is_switched_off_is_said_and_the_profile_still_applies():
    text = SALE + "5.2 甲方违约的，应支付合同总价60%的违约金。\n"
    before = review_of(text)
    save_overlay(Overlay(types_off=frozenset({"sale"}), checks_off=frozenset({"zh/repealed-law"})))
    after = review_of(text)
    gone = set(before.active) - set(after.active)
    assert gone == {"repealed-law", *(c.id for c in Library().whole_checklist("zh", "sale").checks)}
    assert "switched off the checks for “Sale" in notices(after) and "were not made: 1" in notices(after)
    assert any(basis.kind == "position" and basis.gist for f in after.findings for basis in f.basis)


def test_a_type_is_inactive_until_approved_and_heeds_its_exclusions():
    own = OwnType(editing.described_type(Library(), "", "仓储合同", "", "粮食仓储", "存货人", "保管人"), "zh")
    save_overlay(Overlay().with_type(own))
    with pytest.raises(Refusal, match="no-checks"):
        editing.approved(load_overlay(), own)
    check = save_check({"question": "温度是否写明？"}, name=own.type.id)
    assert check.id not in review_of(STORAGE).active
    save_overlay(editing.approved(load_overlay(), own))
    assert check.id in review_of(STORAGE).active
    assert check.id not in review_of(STORAGE.replace("冷库仓储", "粮食仓储")).active
    with pytest.raises(Refusal, match="already means"):
        editing.described_type(Library(), "", "租赁合同", "", "", "甲", "乙")


def test_a_clients_own_position_applies_to_that_client_alone():
    review = review_of(SALE + "5.2 甲方违约的，应支付合同总价25%的违约金。\n")
    save_answers(profile_for(Library()).answers)
    save_client(" 临沂青禾牧业 有限公司", {"penalty-percent": Position(*map(Decimal, (5, 10, 20)))})
    save_client("别家公司", {"firmness": "gentle"})
    special = again(review, load_profile())
    assert len(special.findings) > len(review.findings) and "set for this client" in notices(special)
    assert special.profile.clients == {} and special.profile.firmness == "balanced"


def test_triage_runs_less_and_passes_nothing_that_it_left_out():
    full = review_of()
    triage = again(full, workflow="core:triage")
    left = {check.id for check in triage.checks if check.outcome == "not_run"}
    assert left and set(triage.active) == set(full.active)
    assert not left & {finding.check for finding in triage.findings}
    assert {f.id for f in full.findings if f.severity == "high"} <= {f.id for f in triage.findings}
    assert f"{len(left)} checks were not run" in notices(triage)
    assert release(run_gates(triage), "strict") == "blocked"


def test_a_workflow_sets_the_order_and_cannot_drop_the_stance():
    save_skill("mine:own", new_workflow(Library(), "own", "先看对等", ["core:balance", "core:proofread"]))
    save_overlay(Overlay(workflow="mine:own"))
    assert review_of().checks[0].group == Library().checklist("zh", "balance").group
    assert release(run_gates(review_of(client=None)), "warning") == "blocked"
    with pytest.raises(Refusal, match="unknown-workflow"):
        again(review_of(), workflow="mine:gone")
