"""Keyword search of the library, widened step by step while it finds too little."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from math import log
from typing import Literal

from msgspec import Struct

from clausegate.documents.fold import fold
from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import SILENT, Phrase
from clausegate.law import titles
from clausegate.law.catalog import Catalog
from clausegate.law.checker import Checker
from clausegate.law.numbers import place
from clausegate.law.shelf import RARE, Shelf
from clausegate.law.terms import jargon, letters, pairs

MAX_HITS, MAX_QUERY, _SHOWN, _CANDIDATES = 15, 200, 200, 60
_TIER = {"law": 1.0, "interpretation": 0.93, "regulation": 0.93, "other": 0.7}
_ASKING = re.compile(
    r"怎么办|怎么|如何|是否|能否|可否|能不能|可不可以|多少|多久|多长|什么|哪些|哪里|法律规定|法律依据|[吗呢的]|\W"
)
_NOTES = {
    "all": SILENT,
    "some": Phrase(
        "同时含全部关键词的条文不多，已放宽为含部分关键词。",
        "Few articles hold every term, so some hits hold only part of them.",
    ),
    "none": Phrase(
        "法规库中没有找到，这不等于没有相关规定。请换用条文中的说法。",
        "Nothing in the library, which is not to say that there is no such rule. Try the statute's own words.",
    ),
}


class Hit(Struct, frozen=True):
    """`label` is a citation: give it to `Checker.check` for the whole text, or to attach it as a basis."""

    law: str
    article: int | None
    label: str
    text: str
    status: str  # as `Standing.state`
    complete: bool  # holds every term


class Results(Struct, frozen=True):
    hits: tuple[Hit, ...]
    note: Phrase  # says so if the search was widened or found nothing
    mapped: dict[str, tuple[str, ...]]  # jargon in the query, and the words searched for it


def search(
    query: str,
    *,
    law: str = "",
    tier: Literal["law", "regulation", "interpretation"] | None = None,
    exclude: Sequence[str] = (),
    as_of: date | None = None,
) -> Results:
    """At most 15 hits, best first. A title among the terms acts as `law`, and `-word` as `exclude`."""
    checker = Checker(as_of)
    catalog = checker.catalog
    _admit(query, law, catalog)
    cited = [c for c in checker.statutes_named(query) if c.text and c.end - c.start >= len(query.strip()) - 2]
    if cited:
        states = ("in-force" if c.status == "verified" else c.status for c in cited)
        hits = (
            Hit(c.law, c.article, c.label, c.text[:_SHOWN], s, True)
            for c, s in zip(cited, states, strict=True)
        )
        return Results(tuple(hits), SILENT, {})
    key, words, without = catalog.resolve(law) if law else None, [], list(exclude)
    typed = fold(query).lower().split()
    for word in typed:
        if word.startswith("-"):
            without.append(word[1:])
        elif (
            len(typed) > 1
            and not key
            and re.search("法|条例|解释|规定|纪要", word)
            and (key := catalog.resolve(word))
        ):
            continue
        else:
            words.append(word)
    terms = dict(_terms(words))
    scored = (
        [row for shelf in catalog.shelves for row in _search(shelf, terms, key, tier, without, catalog)]
        if terms
        else []
    )
    best = tuple(dict.fromkeys(hit for _, hit in sorted(scored, key=lambda row: -row[0])))[:MAX_HITS]
    note = _NOTES["none" if not best else "all" if all(hit.complete for hit in best) else "some"]
    return Results(best, note, {term: said[1:] for term, said in terms.items() if len(said) > 1})


def _admit(query: str, law: str, catalog: Catalog) -> None:
    if not catalog.shelves:
        raise Refusal(
            "no-library",
            Phrase(
                "尚未安装法规库。请先更新法规或导入法规包。",
                "No statute library is installed. Update or import it first.",
            ),
        )
    if len(query) > MAX_QUERY:
        raise Refusal(
            "too-long",
            Phrase(
                "检索词超过 200 字。请只输入关键词。", "The query is over 200 characters. Type keywords only."
            ),
        )
    if law and not catalog.resolve(law):
        raise Refusal(
            "unknown-law",
            Phrase(f"法规库未收录“{law}”。请核对名称。", f"“{law}” is not in the library. Check the title."),
        )


def _terms(words: list[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each term with its spellings: itself, then the statutes' words if it is jargon."""
    for word in words:
        for term in sorted((term for term in jargon() if term in word), key=len, reverse=True):
            if term in word:
                word = word.replace(term, " ")
                yield term, (term, *jargon()[term])
        yield from ((term, (term,)) for term in map(letters, _ASKING.split(word)) if len(term) > 1)


def _phrase(words: str) -> str:
    """Pairs hold letters only, so nothing that the lawyer types is read as FTS syntax."""
    return '"' + " ".join(pairs(words)) + '"'


def _search(
    shelf: Shelf,
    terms: dict[str, tuple[str, ...]],
    key: str | None,
    tier: str | None,
    without: list[str],
    catalog: Catalog,
) -> Iterator[tuple[float, Hit]]:
    every = " AND ".join(f"({' OR '.join(map(_phrase, said))})" for said in terms.values())
    parts = {pair for term in terms for pair in pairs(term)} | {w for said in terms.values() for w in said}
    some = " OR ".join(map(_phrase, sorted(parts)))
    rows: dict[int, tuple[float, str, str, int, int, str, str]] = {}
    with shelf.open() as db:
        everyday, rare = (0, 2 * RARE if key else RARE), (RARE, 2 * RARE)
        for step, (match, ids) in enumerate(
            ((every, everyday), (some, everyday), (every, rare), (some, rare))
        ):
            if step == 3 and len(rows) >= MAX_HITS:
                break
            found = db.execute(
                "SELECT a.id, -bm25(words), s.key, s.published, number, insertion, heading, a.text FROM words "
                "CROSS JOIN articles a ON a.id = words.rowid CROSS JOIN statutes s ON s.id = a.statute "
                "WHERE words MATCH ?1 AND words.rowid BETWEEN ?2 AND ?3 AND s.key = coalesce(?4, s.key) "
                "AND tier = coalesce(?5, tier) ORDER BY 2 DESC LIMIT ?6",
                (match, *ids, key, tier, _CANDIDATES),
            )
            rows |= {row[0]: row[1:] for row in found}
    for id_, (relevance, held, published, number, insertion, heading, text) in rows.items():
        version = next((v for v in catalog.versions(held) if str(v.statute.published) == published), None)
        if version is None or any(word and word in text for word in without):
            continue
        statute, state = version.statute, catalog.standing(version).state
        body, context = letters(text), letters(titles.short_key(held) + heading)
        shares = [max(_share(words, body, context) for words in said) for said in terms.values()]
        score = (sum(shares) / len(shares)) ** 2 * (1 + relevance) ** 0.2 / log(len(body) + 20) ** 0.4
        score *= _TIER[statute.tier] * (1.12 if held == "民法典" else 1) * (1 if id_ < RARE else 0.62)
        score *= {"in-force": 1, "unknown": 0.8, "not-in-force": 0.8}.get(state, 0.5)
        label = f"《{titles.printed(statute.title)}》{place((number, insertion) if number else None)}"
        complete = all(any(words in body or words in context for words in said) for said in terms.values())
        yield (
            score,
            Hit(
                statute.title,
                number or None,
                label,
                text[:_SHOWN] + "…" * (len(text) > _SHOWN),
                state,
                complete,
            ),
        )


def _share(words: str, body: str, context: str) -> float:
    """How much of a term an article holds, from 0 to 1; its title and chapter count for a little less."""
    if words in body:
        return 1.0
    held = {i + j for i, pair in enumerate(pairs(words)) if pair in body or pair in context for j in (0, 1)}
    return 0.88 * len(held) / len(words)
