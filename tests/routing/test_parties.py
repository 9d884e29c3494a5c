from pathlib import Path

import pytest

from clausegate import pipeline
from clausegate.documents.reader import read_text
from clausegate.domain.errors import Refusal
from clausegate.facts.parties import find_client
from clausegate.facts.text import ContractText
from clausegate.library.catalog import Library

OPENINGS = [
    pytest.param(*opening.split("\n", 1), id=f"{file.stem}-{number}")
    for file in sorted(Path(__file__).parent.glob("parties_*.txt"))
    for number, opening in enumerate(file.read_text(encoding="utf-8").split("\n\n= ")[1:], 1)
]
LEASE = """\
房屋租赁合同
甲方（房东）：杭州栖云置业有限公司
乙方：
第一条 乙方林岚茶业有限公司承租甲方的房屋。
第二条 物业公司应在交房当日抄表，租金另计。
"""


@pytest.fixture(scope="module")
def library():
    return Library()


def client_of(intake, wanted):
    return find_client(ContractText.of(intake.document), intake.type, intake.parties, wanted)


@pytest.mark.parametrize(("expected", "written"), OPENINGS)
def test_each_party_is_found_with_its_name_and_role(library, expected, written):
    intake = pipeline.take_in(read_text(written), library)
    parties = [party.split("|") for party in expected.split("; ")]
    found = [client_of(intake, wanted) for wanted, _, _ in parties]
    assert [[party.name, party.role or ""] for party in found] == [party[1:] for party in parties]
    assert set(found) == set(intake.parties)


@pytest.mark.parametrize(
    "wanted",
    ["甲方", "甲", "Party A", "房东", "出租人", "landlord", "栖云置业", "杭州栖云置业有限公司", "甲方(房东)"],
)
def test_the_client_is_named_by_label_name_alias_or_role(library, wanted):
    assert client_of(pipeline.take_in(read_text(LEASE), library), wanted).label == "甲方"


def test_a_party_that_the_block_missed_can_be_the_client(library):
    intake = pipeline.take_in(read_text(LEASE), library)
    assert client_of(intake, "林岚茶业有限公司").role == "tenant"
    manager = client_of(intake, "物业公司")
    assert (manager.label, manager.role) == ("物业公司", None)


@pytest.mark.parametrize("wanted", ["丙方", "租金", "合同", " ", "(.*"])
def test_any_other_word_is_refused_with_the_choices(library, wanted):
    with pytest.raises(Refusal, match="甲方"):
        client_of(pipeline.take_in(read_text(LEASE), library), wanted)
