"""Whole reviews of English contracts, from each side."""

from decimal import Decimal

import pytest

from clausegate.dates.counting import count
from clausegate.dates.find import deadlines_of
from clausegate.domain.profile import Position
from reviews import finding_of, outcome_of, review_of

HEAD = """\
Cloud Service Agreement
This Agreement is between Larkspur Cloud, Inc. ("Provider") and Oakhaven Tools LLC ("Customer").
"""
HARSH = f"""{HEAD}\
1. Provider may use Customer Data to train its machine learning models.
2. Provider may amend this Agreement at any time.
3. Provider's total liability shall not exceed the fees paid in the three months before the claim.
4. Provider may terminate this Agreement for any reason on ten days' notice.
5. Customer shall indemnify Provider against all losses arising from any breach of this Agreement.
6. No action may be brought more than one year after it arose.
7. This Agreement is governed by the laws of LAW.
"""
FAIR = f"""{HEAD}\
1. Service. The Service will be available at least 99.9% of each month. All implied warranties are disclaimed.
2. Fees. Customer will pay each invoice within 30 days. Provider may increase the fees at renewal by up to 3%.
3. Data. Customer owns Customer Data. Provider will not use Customer Data to train any model.
4. Security. Provider will maintain appropriate safeguards and notify Customer of any security incident.
5. Exit. Either party may terminate for a material breach. Customer may then export Customer Data for 60 days.
6. Claims. Provider will defend Customer against any claim that the Service infringes a patent.
7. Liability. Neither party is liable for indirect loss. Except for fraud, each party's total liability \
shall not exceed twice the fees paid in the preceding twelve months.
8. Secrets. Each party will protect the other's Confidential Information.
9. Law. This Agreement is governed by the laws of Singapore, whose courts have exclusive jurisdiction.
"""
NEW_YORK = HARSH.replace("LAW", "the State of New York")


def raised(review):
    return {finding.check for finding in review.findings}


def statutes(review):
    return [basis for finding in review.findings for basis in finding.basis if basis.kind == "statute"]


def test_harsh_terms_are_risks_only_for_the_side_that_bears_them():
    harsh = {
        "en-model-training",
        "en-unilateral-change",
        "en-cap-too-low",
        "en-one-way-exit",
        "en-broad-indemnity",
    }
    assert harsh <= raised(review_of(NEW_YORK, "Customer"))
    assert not harsh & raised(review_of(NEW_YORK, "Provider"))


@pytest.mark.parametrize("client", ["Provider", "Customer"])
def test_a_balanced_contract_raises_nothing(client):
    assert raised(review_of(FAIR, client)) == set()


def test_prc_statutes_are_cited_only_under_prc_law():
    assert statutes(review_of(NEW_YORK, "Customer")) == []
    review = review_of(HARSH.replace("LAW", "the People's Republic of China"), "Customer")
    assert finding_of(review, "en-prc-limitation").basis[0].citation.article == 197


def test_the_lawyers_position_sets_the_severity_or_accepts_the_term():
    def training(answer):
        review = review_of(NEW_YORK, "Customer", **{"en-model-training": answer})
        return [finding.severity for finding in review.findings if finding.check == "en-model-training"]

    assert [training(answer) for answer in ("insist", "negotiate", "accept")] == [["high"], ["medium"], []]


def test_the_cap_is_judged_against_the_lawyers_own_figures():
    lenient = Position(Decimal(6), Decimal(3), Decimal(1))
    assert outcome_of(review_of(NEW_YORK, "Customer", **{"en-cap-buying": lenient}), "en-cap-too-low") == (
        "satisfied"
    )


@pytest.mark.parametrize(
    ("multiple", "outcome"), [("0.25x", "risk"), ("2x", "satisfied"), ("[__]x", "needs_lawyer")]
)
def test_a_cap_is_read_from_the_cover_page(multiple, outcome):
    text = f"""{HEAD}\
| General Cap Amount | {multiple} the fees paid in the 12 months before the claim |
1. Each party's total liability will not be more than the General Cap Amount.
"""
    assert outcome_of(review_of(text, "Customer"), "en-cap-too-low") == outcome


def test_a_mutual_nda_is_read_as_discloser_and_as_recipient():
    text = """\
Mutual Non-Disclosure Agreement
This Agreement is between Fernhill Labs Ltd ("Fernhill") and Castor Foods Ltd ("Castor").
1. Each party may disclose Confidential Information to the other, and shall keep the other's confidential.
2. This Agreement is governed by English law.
"""
    found = raised(review_of(text, "Castor"))
    assert {"en-nda-purpose", "en-nda-exceptions"} <= found
    assert "en-liability-cap" not in found


def amended(review, *checks):
    edits = [edit for check in checks for edit in finding_of(review, check).edits]
    text = review.document.blocks[edits[0].block].text
    for edit in sorted(edits, key=lambda edit: -edit.start):
        text = text[: edit.start] + edit.text + text[edit.end :]
    return text


def test_both_periods_of_a_renewal_are_raised_and_only_their_figures_change():
    clause = "This Agreement renews for further terms of {} unless notice is given {} before expiry."
    review = review_of(f"{HEAD}1. {clause.format('three (3) years', '180 days')}", "Customer")
    assert amended(review, "en-renewal-length", "en-renewal-notice").endswith(
        clause.format("12 months", "30 days")
    )


def test_training_is_made_subject_to_consent_in_the_contracts_own_words():
    assert amended(review_of(NEW_YORK, "Customer"), "en-model-training").endswith(
        "Customer Data to train its machine learning models, "
        "but only with Customer's prior written consent in each case."
    )


def test_a_cap_added_beside_the_other_sides_does_not_restate_theirs():
    assert finding_of(review_of(NEW_YORK, "Customer"), "en-liability-cap").wording.startswith("Customer's")


def test_a_governing_law_left_blank_on_the_cover_page_is_not_passed():
    text = f"""{HEAD}\
| Governing Law | The laws of ________ |
1. Governing Law. The Governing Law will govern all disputes about this Agreement.
"""
    assert outcome_of(review_of(text, "Customer"), "en-governing-law") == "needs_lawyer"


@pytest.mark.parametrize(
    ("opening", "labels"),
    [
        (
            'Under the Privacy Act ("PA"), Provider shall help Customer. Provider and Customer so agree. '
            "Customer shall pay Provider.",
            {"Provider", "Customer"},
        ),
        (
            'You have asked about our client (the "Company"). The Company is advised by Moss Partners LLC '
            '("Moss"). You will keep its information secret, and you will return it.',
            {"Company", "You"},
        ),
        (
            "The receiving party keeps secret what the disclosing party tells it.",
            {"Disclosing Party", "Receiving Party"},
        ),
    ],
)
def test_a_statute_or_an_adviser_is_no_party_and_an_unnamed_form_has_two(opening, labels):
    review = review_of(f"Confidentiality Agreement\n{opening}", None)
    assert {party.label for party in review.intake.parties} == labels


@pytest.mark.parametrize(
    ("term", "day"),
    [
        ("2.1 This Agreement continues until the third anniversary of the Effective Date.", "2029-03-02"),
        ("TERM This Agreement shall end two (2) years after the Effective Date.", "2028-03-02"),
        ("The initial term of this Agreement is 24 months from its date.", "2028-03-02"),
        ("Term: twelve months from the Effective Date.", "2027-03-02"),
        ("This Agreement shall last for five Contract Years from the Effective Date.", "None"),
        (
            "This Agreement runs for the longer of the first anniversary of the Effective Date or Launch.",
            "None",
        ),
        ("This Agreement shall end one year after the Effective Date, but in no event after Launch.", "None"),
        ("The term of this Agreement is five years.", "None"),
    ],
)
def test_a_term_is_dated_only_where_the_contract_leaves_one_end(term, day):
    text = f'Services Agreement\nThis Agreement is dated 2 March 2026 (the "Effective Date").\n{term}'
    assert [str(count(deadline).day) for deadline in deadlines_of(review_of(text, None))] == [day]
