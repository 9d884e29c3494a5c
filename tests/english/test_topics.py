"""Locating the standard clauses of English contracts."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clausegate.documents.reader import read_text
from clausegate.facts.text import ContractText
from clausegate.facts.topics import conditions_of, locate_topics, pattern_of, topic_cues

CLAUSES = {
    "governing-law": "The laws of Ontario govern this Agreement.",
    "anti-assignment": "Dealer may not assign this Agreement without Maker's consent.",
    "cap-on-liability": "Maker's total liability shall not exceed the price.",
    "uncapped-liability": "Nothing in this Agreement limits liability for fraud.",
    "license-grant": "Maker grants Dealer a non-exclusive licence to use the marks.",
    "audit-rights": "Maker may inspect Dealer's books during business hours.",
    "termination-for-convenience": "Either party may terminate this Agreement on ninety days' notice.",
    "renewal-term": "The term renews automatically for one year at a time.",
    "insurance": "Dealer shall carry product liability insurance.",
    "exclusivity": "Maker appoints Dealer as its exclusive distributor in Chile.",
    "minimum-commitment": "Dealer shall purchase at least 400 units each year.",
    "change-of-control": "Maker may terminate on a change of control of Dealer.",
    "non-compete": "Dealer shall not sell goods that compete with the Products.",
    "ip-ownership-assignment": "Dealer hereby assigns all right, title and interest in any inventions.",
    "liquidated-damages": "Dealer shall pay $900 a day as liquidated damages.",
    "no-solicit-of-employees": "Neither party shall solicit the other's employees.",
    "indemnity": "Dealer shall indemnify Maker against claims by its customers.",
    "payment": "Invoices are payable within 45 days.",
    "warranties": "Maker warrants that the Products conform to the specification.",
    "data-protection": "Dealer shall process personal data only on Maker's instructions.",
    "service-levels": "The ordering portal shall have an uptime of 99.5%.",
}
NDA = "Non-Disclosure Agreement\n"


def topics_of(text):
    return locate_topics(ContractText(read_text(text)))


def test_each_commercial_topic_quotes_its_own_clause_first():
    topics = topics_of("Distribution Agreement\n" + "\n".join(CLAUSES.values()))
    assert {name: topic.evidence[0].quote for name, topic in topics.items()} == CLAUSES
    assert set(CLAUSES) == set(topic_cues("commercial"))


@pytest.mark.parametrize(
    ("topic", "text"),
    [
        ("governing-law", "Maker is a company organised under the laws of Ohio."),
        ("exclusivity", "Maker appoints Dealer as its non-exclusive distributor."),
        ("license-grant", "Nothing in this Agreement grants Dealer a licence."),
        ("termination-for-convenience", "Maker may terminate this Agreement on 30 days' notice of a breach."),
        ("minimum-commitment", "Dealer is not subject to any minimum purchase and shall order as it needs."),
        ("non-compete", "Dealer shall not own shares unless a competent court allows it."),
    ],
)
def test_a_look_alike_is_not_the_clause(topic, text):
    assert topic not in topics_of(text)


@pytest.mark.parametrize(
    ("topic", "holds", "text"),
    [
        ("explicit-identification", True, "Confidential Information means material marked as confidential."),
        ("explicit-identification", False, "Information is confidential whether or not it is marked."),
        ("permissible-copy", True, "Recipient shall not copy it except as necessary for the Purpose."),
        ("permissible-copy", False, "Recipient shall not copy the Information."),
        ("sharing-with-third-parties", True, "Recipient may disclose the Information to its accountants."),
        ("sharing-with-third-parties", False, "Recipient shall limit access to employees who need to know."),
        (
            "limited-use",
            False,
            "Use the Information only for the Purpose. Recipient may use residuals freely.",
        ),
    ],
)
def test_an_nda_question_is_answered_either_way(topic, holds, text):
    assert topics_of(NDA + text)[topic].holds is holds


def test_an_item_of_a_list_is_read_with_its_lead_in():
    topics = topics_of(NDA + "Recipient shall not:\n(a) sell the samples; or\n(b) solicit any employee.")
    assert topics["no-solicitation"].evidence[0].quote == "(b) solicit any employee."


def test_an_undertaking_is_an_nda_by_its_body_and_a_services_contract_is_not():
    secrecy = "You will keep our information confidential and shall not reverse engineer it.\n"
    work = "".join(f"The team will paint wall {number}.\n" for number in range(20))
    assert "no-reverse-engineering" in topics_of("Dear Sirs\n" + secrecy)
    assert "no-reverse-engineering" not in topics_of("Services Agreement\n" + work + secrecy)


def test_a_chinese_contract_has_no_topics():
    assert topics_of("买卖合同\n本合同适用中华人民共和国法律，双方不得转让合同权利。") == {}


@pytest.mark.parametrize("group", ["commercial", "confidentiality"])
def test_no_condition_is_malformed_or_fits_everything(group):
    for name, cues in topic_cues(group).items():
        for _, cue in (*cues.says, *cues.denies, *cues.adjust):
            for condition, _ in conditions_of(cue):
                assert not pattern_of(condition).search(""), (name, condition)


@settings(max_examples=40)
@given(st.lists(st.sampled_from([*CLAUSES.values(), "\n", "\n(a) ", ":", "  ", "İ", "and\n"]), max_size=14))
def test_every_quotation_stands_at_its_place(pieces):
    document = read_text(NDA + " ".join(pieces))
    for topic in locate_topics(ContractText(document)).values():
        assert all(document.blocks[e.block].text[e.start : e.end] == e.quote != "" for e in topic.evidence)
