from datetime import date

import pytest

from clausegate import pipeline
from clausegate.documents.reader import read_text
from clausegate.facts import card
from clausegate.facts.text import ContractText
from clausegate.library.catalog import Library

SERVICES = """\
保洁服务合同
甲方（委托方）：南京禾木食品有限公司
乙方（受托方）：南京净川保洁有限公司
第一条 服务内容
1.1 乙方为甲方提供厂区保洁。
1.2 服务期限自2026年3月1日起至2027年2月28日止。
第二条 费用
2.1 合同总价为96,000元。
2.2 甲方于每季度末支付当季费用。
第三条 违约责任
3.1 甲方逾期付款的，每日按欠款的万分之三支付违约金。
第四条 争议解决
4.1 协商不成的，提交南京仲裁委员会仲裁。
签订日期：2026年2月20日
"""
SUPPLY = """\
SUPPLY AGREEMENT
This Agreement is dated 3 May 2026 between Larkfield Ltd ("Supplier") and Orrin, Inc. ("Customer").
1. Supplier shall sell 400 hinges to Customer.
2. The total price is $8,000.
3. Customer shall pay within thirty days of delivery.
4. During the term of this Agreement and for two years, Supplier shall keep records.
5. The initial term is three years.
6. Supplier's liability shall not exceed the price.
7. The parties submit to the exclusive jurisdiction of the courts of Leeds.
"""


def card_of(written):
    return {fact.key: fact.value for fact in pipeline.take_in(read_text(written), Library()).facts}


def text_of(written):
    return ContractText(read_text(f"合同\n{written}"))


def test_the_card_quotes_a_chinese_contract_without_clause_numbers():
    assert card_of(SERVICES) == {
        "parties": "甲方：南京禾木食品有限公司；乙方：南京净川保洁有限公司",
        "subject": "乙方为甲方提供厂区保洁",
        "price": "合同总价为96,000元",
        "payments": "甲方于每季度末支付当季费用",
        "term": "服务期限自2026年3月1日起至2027年2月28日止",
        "liability": "甲方逾期付款的，每日按欠款的万分之三支付违约金",
        "forum": "协商不成的，提交南京仲裁委员会仲裁",
        "signed": "2026年2月20日",
    }


def test_the_card_quotes_an_english_contract():
    assert card_of(SUPPLY) == {
        "parties": "Supplier: Larkfield Ltd; Customer: Orrin, Inc.",
        "subject": "Supplier shall sell 400 hinges to Customer.",
        "price": "The total price is $8,000.",
        "payments": "Customer shall pay within thirty days of delivery.",
        "term": "The initial term is three years.",
        "liability": "Supplier's liability shall not exceed the price.",
        "forum": "The parties submit to the exclusive jurisdiction of the courts of Leeds.",
        "signed": "3 May 2026",
    }


def test_what_is_not_there_stays_empty():
    assert not any(card_of("协议书\n双方友好合作。").values())


@pytest.mark.parametrize(
    ("written", "price"),
    [
        ("定金2万元，合同总价10万元。", 100_000),
        ("服务费每场8万元，三场共计24万元。", 240_000),
        ("乙方向甲方借款50万元。", 500_000),
        ("违约金为合同总价的10%即5000元。", None),
        ("房租4500元加押金1500元，一共6000元。", None),
        ("服务费3000元/月。", None),
        ("| 合同金额 | 人民币 86,000 元 | 地点 | 上海 |", 86_000),
        ("| 总价 | 定金 |\n| 详见订单 | 500元 |", None),
    ],
)
def test_the_price_is_a_total(written, price):
    found = card.contract_price(text_of(written))
    assert (found and found[0]) == price


@pytest.mark.parametrize(
    ("written", "months"),
    [
        ("租期两年。", 24),
        ("试用期为三个月。合同期限三年。", 36),
        ("| 有效期 | 2026-06-01 至 2028-05-31 |", 24),
        ("保密期限为五年。", None),
        ("付款期限为三个月。", None),
    ],
)
def test_the_term_is_that_of_the_contract(written, months):
    found = card.contract_term(text_of(written))
    assert (found and found.months) == months


@pytest.mark.parametrize(
    ("written", "signed"),
    [
        ("交货日期：2026年8月1日\n甲方（盖章）：\n日期：2026年7月2日", date(2026, 7, 2)),
        ("本协议于2026年7月2日在杭州签署。", date(2026, 7, 2)),
        ("甲方（盖章）：\n2026年7月2日", date(2026, 7, 2)),
        ("双方于2025年1月5日签订的合同继续有效。\n开工日期：2026年8月1日", None),
    ],
)
def test_only_a_date_of_signing_is_taken_for_one(written, signed):
    found = card.signing_date(text_of(written))
    assert (found and found[0]) == signed
