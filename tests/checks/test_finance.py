"""Loans as whole contracts: the signing date, the kind of lender, tables and borrowed security checks."""

from datetime import date
from decimal import Decimal

import pytest

from clausegate.law.lpr import save_added_rates
from reviews import finding_of, outcome_of, review_of


def loan(terms, signed="2026年3月2日", lender="林知秋", client="借款人"):
    dated = f"签订日期：{signed}" if signed else ""
    head = f"借款合同\n出借人：{lender}\n借款人：周启航\n第一条 借款本金为10万元，借款期限一年。"
    return review_of(f"{head}\n第二条 {terms}\n{dated}", client)


@pytest.mark.parametrize(("signed", "outcome"), [("2021年3月1日", "satisfied"), ("2026年3月2日", "risk")])
def test_the_cap_is_that_of_the_signing_date(signed, outcome):
    assert outcome_of(loan("年利率15%。", signed), "loan-interest-cap") == outcome


def test_the_finding_shows_its_arithmetic():
    advice = finding_of(loan("每月支付利息1500元。"), "loan-interest-cap").advice
    assert "年利率18%" in advice
    assert "四倍为12%" in advice


def test_an_unknown_date_is_said():
    assert "签约日期不明" in finding_of(loan("月息2分。", signed=""), "loan-interest-cap").advice


def test_a_rate_near_the_cap_is_left_open_past_the_table_until_the_lawyer_adds_the_lpr():
    assert "未覆盖签约日" in finding_of(loan("年利率12%。", "2040年3月2日"), "loan-interest-cap").advice
    save_added_rates({date(2040, 2, 20): Decimal("2.5")})
    assert outcome_of(loan("年利率12%。", "2040年3月2日"), "loan-interest-cap") == "risk"


def test_a_rate_tied_to_the_lpr_needs_no_table():
    assert outcome_of(loan("利率为一年期LPR的四倍。", "2040年3月2日"), "loan-interest-cap") == "satisfied"


def test_a_licensed_lender_is_outside_the_cap_unless_it_lends_on_commission():
    bank = "青禾农村商业银行股份有限公司"
    assert outcome_of(loan("年利率18%。", lender=bank), "loan-interest-cap") == "not_applicable"
    assert outcome_of(loan("本笔委托贷款的年利率为18%。", lender=bank), "loan-interest-cap") == "risk"


def test_a_forfeiture_clause_in_a_loan_is_put_to_each_side_in_its_own_terms():
    terms = "借款人以房屋抵押并办理登记，到期不还的，该房屋归出借人所有。"
    borrower = finding_of(loan(terms), "guarantee-mortgage-forfeit")
    lender = finding_of(loan(terms, client="出借人"), "guarantee-mortgage-forfeit")
    assert (borrower.severity, borrower.shared) == ("high", True)
    assert (lender.severity, lender.shared) == ("medium", False)
    assert "拿不到所有权" in lender.advice


def test_every_late_charge_over_the_cap_is_quoted_and_not_only_the_dearest():
    terms = "逾期付息的，按月息三分计息。\n第三条 逾期还本的，按年利率9%计息，另按每月1%支付违约金。"
    quotes = "".join(evidence.quote for evidence in finding_of(loan(terms), "loan-overdue-cap").evidence)
    assert "月息三分" in quotes
    assert "每月1%" in quotes


@pytest.mark.parametrize(("ceiling", "outcome"), [("24%", "risk"), ("12%", "satisfied")])
def test_the_contracts_own_ceiling_is_held_to_the_legal_one(ceiling, outcome):
    review = loan(f"逾期利息和违约金合计以年化{ceiling}为限。")
    assert outcome_of(review, "loan-overdue-cap") == outcome


def test_a_quarterly_rate_is_made_yearly():
    assert "年利率16%" in finding_of(loan("季利率4%。"), "loan-interest-cap").advice
