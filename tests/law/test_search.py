import random

import pytest

from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import SILENT
from clausegate.law import messages, terms
from clausegate.law.checker import Checker
from clausegate.law.importer import import_path
from clausegate.law.search import article_of, search
from law.archives import DEPOSIT, KITES, PAGES, RULING, archive, page

pytestmark = pytest.mark.usefixtures("library")


def found(query, **limits):
    return [(hit.law, hit.article) for hit in search(query, **limits).hits]


@pytest.mark.parametrize(
    ("query", "article"),
    [("押金 退还", 2), ("下雨了押金能不能退还？", 2), ("押金 15%", 2), ("砍头息", 3), ("风筝法第4条", 4)],
)
def test_keywords_questions_figures_jargon_and_citations_find_the_article(query, article):
    assert found(query)[0] == (KITES, article)


def test_law_goes_before_interpretation_and_repealed_law_last():
    results = search("押金")
    assert [(hit.law, hit.status) for hit in results.hits] == [
        (KITES, "in-force"),
        (RULING, "in-force"),
        ("中华人民共和国纸鸢法", "repealed"),
    ]
    assert results.note == SILENT
    assert article_of(results.hits[0], Checker()).text == DEPOSIT


def test_layers_narrow_the_search():
    assert found("押金", tier="interpretation") == found("风筝法解释一 押金") == [(RULING, 1)]
    assert found("押金", law="风筝法") == found("押金 -线轴 -商定") == [(KITES, 2)]
    assert (KITES, 2) not in found("押金", exclude=["雨"])
    with pytest.raises(Refusal, match="unknown-law"):
        search("押金", law="风车法")


def test_widening_mapping_and_finding_nothing_are_said():
    widened = search("押金 火箭")
    assert widened.note == messages.WIDENED and not any(hit.complete for hit in widened.hits)
    assert search("砍头息").mapped == {"砍头息": ("预先在本金中扣除",)}
    assert search("火箭").note == messages.NOTHING
    assert "没有这一条" in search("风筝法第99条").note.zh


def test_an_article_is_found_by_its_subject(tmp_path, monkeypatch):
    monkeypatch.setattr(terms, "subject_index", lambda: {f"{KITES} 2020": {4: "优先受让"}})
    assert found("优先受让")[:1] != [(KITES, 4)]
    import_path(archive(tmp_path / "again.zip"))
    assert found("优先受让")[0] == (KITES, 4)


def test_hits_are_few_and_short(tmp_path):
    long = page("灯笼条例", "2024-01-01", ["灯笼应当防火。" * 80] * 40)
    import_path(archive(tmp_path / "long.zip", [*PAGES, long]))
    hits = search("灯笼 防火").hits
    assert len(hits) == 15 and all(len(hit.text) <= 201 for hit in hits)


def test_nothing_typed_is_read_as_syntax():
    pieces = [*"\"'*^:()-+%_\\;\0 ", "AND", "NEAR", "OR", "押金", "风筝法", "0", "²", "😀", "body:"]
    chance = random.Random(4)
    for _ in range(400):
        query = "".join(chance.choices(pieces, k=chance.randint(0, 8)))
        assert (KITES, 2) in found(f"下雨 退还 {query.replace('-', '')}", exclude=[query + "箭"]), query


def test_every_term_of_jargon_is_recognised_inside_a_phrase():
    assert [term for term in terms.jargon() if term not in terms.split_jargon(f"问{term}吗")] == []
