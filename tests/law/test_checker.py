import random
from datetime import date

import pytest
from msgspec.structs import replace

from clausegate.law import terms
from clausegate.law.checker import Checker
from clausegate.law.importer import import_path
from law.archives import DEPOSIT, KITES, RULING, archive


def statuses(text, as_of=None):
    return " ".join(citation.status for citation in Checker(as_of).check(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("依据《中华人民共和国风筝法》第二条", "verified"),
        ("风筝法第２条第２款第（二）项", "verified"),
        ("风筝法2条", "verified"),
        ("《风筝法》第十一条之一、第十一条之二", "verified no-such-article"),
        ("《风筝法》第2、3、99条", "verified verified no-such-article"),
        ("可依《风筝法》第2条解除合同并依第3条", "verified verified"),
        ("《风筝法》第2条，以及本合同第99条", "verified"),
        ("《风筝法》第2条第3款", "no-such-paragraph"),
        ("《风筝法》第2条第2款第3项", "no-such-item"),
        (f"《{RULING}》第2条", "verified"),
        ("《风筝法司法解释一》第2条", "verified"),
        ("《风筝法司法解释二》第2条", "unknown-law"),
        ("《风筝法实施条例》第2条", "unknown-law"),
        ("《德国风筝法》第2条", "unknown-law"),
        ("《纸鸢法》第2条", "repealed"),
        ("《风筝法（2010修正）》第2条", "superseded"),
        ("《风筝法》第2条规定：“押金不得超过风筝价款的百分之十五”", "verified"),
        ("《风筝法》第2条规定：“押金不得超过风筝价款的百分之五十”", "misquoted"),
        ("《风筝法》第3条规定：“得预先在本金中扣除”", "misquoted"),
        ("《风筝法》第2条第2款规定：“押金不得超过风筝价款的百分之十五”", "misquoted"),
        ("《风筝法》第2条规定，押金不得超过风筝价款的15%", "verified"),
        ("《风筝法》第2条规定，押金不得超过风筝价款的50%", "misquoted"),
        ("依《风筝法》第2条，本合同押金为风筝价款的50%，已超限", "verified"),
        ("本合同约定“押金为一半”，违反《风筝法》第2条", "verified"),
        ("转让线轴时其他放飞人可以抢先购买，见《风筝法》第2条", "moved"),
        ("转让线轴时其他放飞人可以抢先购买，见《风筝法》第4条", "verified"),
        ("《风筝法》第2条规定押金以50%为限", "misquoted"),
        ("依《风筝法》第2条规定，押金收取10%", "verified"),
        ("《风筝法》第3条规定：酬金可以预先在本金中扣除", "misquoted"),
        ("《风筝法》第3条规定：‘酬金随意’", "misquoted"),
        ("《风筝法》第2.9条", "no-such-article"),
        ("《风筝法（草案）》第2条，《风筝法》（征求意见稿）第2条", "unknown-law unknown-law"),
        ("参见（2021）京01民终123号", "unchecked"),
    ],
)
def test_citations_are_told_apart(library, text, expected):
    assert statuses(text) == expected


def test_force_is_judged_as_of_a_date(library):
    assert statuses("《气球条例》第1条", date(2022, 6, 1)) == "not-in-force"
    assert statuses("《气球条例》第1条", date(2023, 1, 1)) == "verified"
    assert statuses("《纸鸢法》第2条", date(2005, 1, 1)) == "verified"
    assert "线轴" in Checker(date(2015, 1, 1)).check("《风筝法》第2条")[0].text


def test_a_citation_carries_its_text_source_and_successor(library):
    checker = Checker()
    sound, gone = checker.check("《风筝法》第2条和《纸鸢法》第2条")
    assert (sound.text, sound.source, sound.source_date) == (DEPOSIT, "library", date(2022, 1, 1))
    assert gone.successor == KITES
    assert checker.sources == ("library",)


def test_an_article_on_another_subject_is_not_verified(tmp_path, monkeypatch):
    monkeypatch.setattr(terms, "subject_index", lambda: {f"{KITES} 2020": {4: "优先受让"}})
    import_path(archive(tmp_path / "laws.zip"))
    assert statuses("优先受让见《风筝法》第4条") == "verified"
    [citation] = Checker().check("优先受让见《风筝法》第5条")
    assert citation.status == "unchecked" and "第四条" in citation.message.zh


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("《民法典》第585条第2款、第1261条", "verified no-such-article"),
        ("《合同法》第52条", "repealed"),
        ("民法典第585条和合同法第114条，另见劳动合同法第98条", "verified repealed verified"),
        ("公司法解释三第24条，《公司法司法解释（三）》第24条", "verified verified"),
        ("《劳动争议解释（一）》第32条第1款、第2款", "repealed verified"),
        ("《民法典》第586条规定：“随便写的一句话”", "unchecked"),
        ("Articles 585(2) and 9999 of the PRC Civil Code", "verified no-such-article"),
        ("Article 52 of the Contract Law of the People's Republic of China", "repealed"),
        ("Article 1195 of the Civil Code", ""),
        ("《民法典》§585，民法典 §9999", "verified no-such-article"),
        ("《民法典》Art. 9999", "no-such-article"),
        ("《民法典》第99999999999999999999条", "no-such-article"),
    ],
)
def test_the_register_answers_without_a_library(text, expected):
    assert statuses(text, date(2027, 1, 1)) == expected


def test_another_source_is_consulted_only_on_what_is_unsettled():
    asked = []

    def consult(citation):
        asked.append(citation.label)
        return replace(citation, status="verified", source="remote") if citation.article else citation

    checker = Checker(consult=consult)
    found = checker.check("《民法典》第585条、《某市风筝条例》第3条，（2021）京01民终123号")
    assert [citation.status for citation in found] == ["verified", "verified", "unchecked"]
    assert sorted(asked) == ["《某市风筝条例》第三条", "（2021）京01民终123号"]
    assert set(checker.sources) == {"register", "remote"}


def test_any_jumble_gives_spans_inside_the_text_and_verifies_only_what_exists(library):
    pieces = [
        *"《》〈〉第条款项之一二十零2９（）、，。“”%年\n ",
        "风筝法",
        "《风筝法》",
        "第2条",
        "规定",
        "解释",
        "原",
    ]
    chance, checker = random.Random(4), Checker()
    for _ in range(1500):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 16)))
        for citation in checker.check(text):
            assert 0 <= citation.start < citation.end <= len(text), text
            assert citation.status != "verified" or citation.article is None or citation.text, text
