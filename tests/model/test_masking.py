import random

import pytest

from clausegate.documents.reader import read_text
from clausegate.library.catalog import Library
from clausegate.model.masking import mask_for
from clausegate.model.replies import Quote
from clausegate.pipeline import take_in
from model.readings import read
from reviews import review_of

CHINESE = """\
房屋租赁合同
出租方（甲方）：苏州澄湖置业有限公司
统一社会信用代码：91320500MA1X7QK24B
住所：江苏省苏州市吴中区云栖路 886 号 3 幢
法定代表人：欧阳明远    联系电话：0512-66778899
承租方（乙方）：孟小舟
身份证号码：32050219900307123X
手机：１３９ １２３４ ５６７８，邮箱：xiaozhou.meng@example.com
第一条 房屋
1.1 房屋坐落于苏州市姑苏区梧桐巷12号501室，用于“青鸟计划”。
1.2 澄湖置业指定范大为负责交接，澄湖公司的物业由无锡安澜物业服务有限公司提供。
第二条 租金
2.1 每月租金6,500元，于2026年3月1日前付至账号6222 0212 3456 7890 123，户名：钱多多。
2.2 孟 小 舟逾期付款的，由担保人罗一鸣承担责任，通知寄至杭州市西湖区听涛路7号，或致电卢女士13700001111。
"""
CHINESE_SECRETS = (
    "澄湖 91320500MA1X7QK24B 云栖路 886 欧阳 明远 66778899 小舟 舟 32050219900307123X "
    "５６７８ xiaozhou 梧桐巷 青鸟 "
    "范大 安澜 3456 钱多多 罗一鸣 听涛路 卢女士 13700001111"
)
ENGLISH = """\
SERVICES AGREEMENT
This Agreement is made between Harrowgate Analytics Ltd (company number 09876543), of 14 Larch Street, \
Leeds LS1 4AB ("Supplier") and Quillon Foods, Inc. ("Quillon").
1. Fees
1.1 QUILLON shall pay $6,500 by 1 March 2026 to account number 31926819, IBAN GB29 NWBK 6016 1331 9268 19.
2. Notices
2.1 Notices go to Ms. Priya Raman at priya@example.org, +44 113 496 0000 or (212) 555-0142, about Bluebird.
Address: Unit 9, Old Mill Estate, Otley
Name: Tomas J. Okafor
"""
ENGLISH_SECRETS = "Harrowgate 09876543 Larch LS1 Quillon 31926819 NWBK Priya Raman "
"example.org 496 555-0142 Bluebird Otley Okafor"


@pytest.mark.parametrize(
    ("text", "client", "secrets", "kept"),
    [
        (CHINESE, "甲方", CHINESE_SECRETS, "每月租金6,500元，于2026年3月1日前"),
        (ENGLISH, "Supplier", ENGLISH_SECRETS, "shall pay $6,500 by 1 March 2026"),
    ],
    ids=["zh", "en"],
)
def test_no_private_value_is_in_any_request(server, short_passages, text, client, secrets, kept):
    review = review_of(text, client)
    read(review, server, ("青鸟计划", "bluebird"))
    sent = "\n".join(seen.text for seen in server.seen)
    assert [secret for secret in secrets.split() if secret.lower() in sent.lower()] == []
    assert kept in sent and len(server.seen) > 1


def test_an_empty_form_has_nothing_to_mask():
    form = "租赁合同\n法定代表人：承租人：\n联系人：    电话：\n__股份有限公司\n"
    form += "地址：____市____区\n负责人应当签字。\nName: By: Title:"
    assert mask_for(take_in(read_text(form), Library())).hide(form) == form


def test_only_the_lawyers_own_local_model_sees_names(review, server):
    read(review, server)
    read(review, server, own=True)
    assert ["青禾" in seen.text for seen in server.seen] == [False, True]


def test_masking_is_undone_exactly_whatever_the_terms():
    text, chance = CHINESE + ENGLISH + "原文就有[NAME_1]和【ID_1】。", random.Random(3)
    intake = take_in(read_text(text), Library())
    for _ in range(20):
        terms = [text[at : at + chance.randrange(6)] for at in chance.sample(range(len(text)), 8)]
        mask = mask_for(intake, terms)
        hidden = mask.hide(text)
        assert mask.restore(Quote(0, hidden)).text == text and mask.hide(text) == hidden
