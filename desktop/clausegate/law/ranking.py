"""The order of search hits: by how much of the query an article holds, then by tier and standing."""

from functools import cache, lru_cache
from math import log
from operator import mul
from typing import NamedTuple

from clausegate.law.catalog import Catalog
from clausegate.law.statute import Statute
from clausegate.law.terms import letters, pairs

_TIER = {"law": 1.0, "interpretation": 0.92, "regulation": 0.94, "other": 0.8}
_CIRCLE = {"leading": 1.0, "everyday": 0.85, "rare": 0.62}
_STATE = {"in-force": 1.0, "unknown": 0.85, "not-in-force": 0.8}
_CIVIL_CODE = 1.06  # the general rule goes before a special law's echo of it
_SUBJECT, _TEXT, _CHAPTER = 1.2, 1.0, 0.9  # a term's worth, by where it stands

Terms = dict[str, tuple[str, ...]]
"""Each term of a query with its spellings, any one of which will do."""


class Candidate(NamedTuple):
    circle: str
    key: str
    published: str
    number: int
    insertion: int
    heading: str
    subject: str
    text: str


class Ranked(NamedTuple):
    score: float
    article: Candidate
    statute: Statute
    state: str
    complete: bool


def ranked(articles: list[Candidate], terms: Terms, catalog: Catalog) -> list[Ranked]:
    """Best first. A term counts for more the longer it is, and the fewer candidates hold it."""
    spellings = [[(words, pairs(words)) for words in said] for said in terms.values()]
    shares = [[_share(article, said) for said in spellings] for article in articles]
    weights = [
        len(term) ** 0.4 * log(2 + len(articles) / (1 + sum(held[i] >= _TEXT for held in shares)))
        for i, term in enumerate(terms)
    ]
    asked = {pair for said in spellings for _, own in said for pair in own}
    found: dict[object, Ranked] = {}
    for article, held in zip(articles, shares, strict=True):
        if not (edition := _edition(catalog, article.key, article.published)):
            continue
        statute, state = edition
        score = sum(map(mul, weights, held)) ** 2
        score *= (1 + 0.3 * _focus(article.subject, asked)) / log(len(article.text) + 40) ** 0.3
        score *= _TIER[statute.tier] * _CIRCLE[article.circle] * _STATE.get(state, 0.5)
        score *= _CIVIL_CODE if article.key == "民法典" else 1
        place = (statute.title, statute.published, article.number, article.insertion)
        found.setdefault(place, Ranked(score, article, statute, state, min(held) >= _CHAPTER))
    return sorted(found.values(), key=lambda entry: -entry.score)


@lru_cache(maxsize=1024)
def _edition(catalog: Catalog, key: str, published: str) -> tuple[Statute, str] | None:
    """None for an added copy of a text that the archive has under another date."""
    held = (version for version in catalog.versions(key) if str(version.statute.published) == published)
    return next(((version.statute, catalog.standing(version).state) for version in held), None)


def _share(article: Candidate, spellings: list[tuple[str, list[str]]]) -> float:
    """A term's worth in this article. Part of a term earns part of it."""
    best, context = 0.0, article.key + article.heading
    for words, own in spellings:
        if words in article.subject:
            return _SUBJECT
        if words in article.text:
            best = max(best, _TEXT)
        elif words in context:
            best = max(best, _CHAPTER)
        elif len(own) > 1:
            total = last = 0.0
            for pair in own:
                worth = 1.05 if pair in article.subject else 0.85 * (pair in article.text or pair in context)
                total, last = total + max(last, worth), worth
            part = (total + last) / len(words)
            best = max(best, _TEXT if 0.8 < part < _TEXT and words in letters(article.text) else part)
    return best


def _focus(subject: str, asked: set[str]) -> float:
    """How much of an article's subject the query asks for, its first word counting as much as all."""
    words = [len(own & asked) / len(own) for own in _keywords(subject)]
    return (words[0] + sum(words) / len(words)) / 2 if words else 0


@cache
def _keywords(subject: str) -> list[set[str]]:
    return [set(own) for word in subject.split() if (own := pairs(word))]
