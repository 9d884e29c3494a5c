from pathlib import Path

import pytest

from clausegate import bundle, pipeline
from clausegate.documents.reader import read_text
from clausegate.domain.errors import Refusal
from clausegate.library.catalog import Library

TITLES = bundle.parse_yaml(Path(__file__).with_name("titles.yaml").read_bytes())
SECRETS = "接收方应对披露方的保密信息承担保密义务，不得泄露商业秘密。\n" * 6


@pytest.fixture(scope="module")
def route_of():
    library = Library()
    return lambda written, chosen=None: pipeline.take_in(read_text(written), library, chosen).route


@pytest.mark.parametrize("kind", TITLES)
def test_titles_select_their_type(route_of, kind):
    def routed(title):
        body = "The parties agree as follows." if title.isascii() else "双方经协商一致，达成如下内容。"
        return route_of(f"{title}\n{body}").type or "ask"

    assert {title: routed(title) for title in TITLES[kind]} == dict.fromkeys(TITLES[kind], kind)


def test_a_clear_body_decides_only_when_the_title_does_not(route_of):
    untitled, titled = route_of(f"协议书\n{SECRETS}"), route_of(f"设备买卖合同\n{SECRETS}")
    assert (untitled.type, untitled.by) == ("nda", "body")
    assert (titled.type, titled.by) == ("sale", "title")
    assert "买卖" in titled.reason.zh


def test_the_lawyer_overrides_the_title(route_of):
    assert route_of(f"设备买卖合同\n{SECRETS}", "lease").type == "lease"
    with pytest.raises(Refusal):
        route_of(f"设备买卖合同\n{SECRETS}", "leese")


def test_an_annex_adds_its_type_but_a_disclaimer_adds_none(route_of):
    sale = "设备买卖合同\n第一条 乙方向甲方交付设备。\n甲方（盖章）：\n乙方（盖章）：\n"
    assert [kind for _, kind in route_of(f"{sale}附件一 保密协议\n{SECRETS}").annexes] == ["nda"]
    nda = "NON-DISCLOSURE AGREEMENT\n1. The Recipient shall keep the papers secret.\nSigned by the parties.\n"
    disclaimer = "The papers are given as they are, and nobody vouches for them.\n" * 4
    assert not route_of(f"{nda}Appendix A\nTERMS OF USE AND DISCLAIMER\n{disclaimer}").annexes
