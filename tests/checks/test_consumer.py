"""Consumer law is applied by who the parties are, not by the words that a contract happens to use."""

import pytest

from reviews import review_of


@pytest.mark.parametrize(
    ("buyer", "seller", "void"),
    [
        ("林小雨", "青禾体育有限公司", True),
        ("远帆贸易有限公司", "青禾体育有限公司", False),
        ("远帆贸易有限公司", "林小雨", False),
        ("林小雨", "赵一川", False),
    ],
)
def test_a_no_refund_term_is_void_only_against_a_consumer(buyer, seller, void):
    text = f"健身服务合同\n委托方：{buyer}\n服务方：{seller}\n第一条 费用\n委托方预付会费，一经支付概不退还。"
    assert any(f.check == "consumer-no-refund" for f in review_of(text, "委托方").findings) == void
