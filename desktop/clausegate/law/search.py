"""Keyword search of the library, widened step by step while it finds too little."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import date
from math import log

from msgspec import Struct

from clausegate.documents.fold import fold
from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import SILENT, Phrase
from clausegate.law import messages, titles
from clausegate.law.catalog import Catalog
from clausegate.law.checker import Checker
from clausegate.law.numbers import place
from clausegate.law.shelf import CIRCLES, Shelf
from clausegate.law.statute import Tier
from clausegate.law.terms import jargon, letters, pairs, spelled_out, split_jargon

MAX_HITS, MAX_QUERY, _SHOWN, _CANDIDATES = 15, 200, 200, 20
_TIER = {"law": 1.0, "interpretation": 0.92, "regulation": 0.94, "other": 0.8}
_CIRCLE = {"leading": 1.0, "everyday": 0.85, "rare": 0.62}
_STATE = {"in-force": 1.0, "unknown": 0.85, "not-in-force": 0.8}
_ASKING = re.compile(
    r"怎么办|怎么样?|怎样|如何|是否|是不是|能否|可否|能不能|可不可以|可以|要不要|有没有|多少|什么|哪些|哪里|请问"
    r"|(?:相关|有关|法律)(?:规定|依据)|法条|[吗呢了]|(?<![标目])的|[^\w%]|_"
)
_TITLED = re.compile("法|条例|解释|规定|纪要")

Terms = dict[str, tuple[str, ...]]
"""Each term of a query with its spellings, any one of which will do."""


class Hit(Struct, frozen=True):
    """`label` is a citation: give it to `Checker.check` for the whole text, or to attach it as a basis."""

    law: str
    article: int | None
    label: str
    text: str
    status: str  # as `Standing.state`
    subject: str = ""
    complete: bool = True  # holds every term


class Results(Struct, frozen=True):
    hits: tuple[Hit, ...]
    note: Phrase = SILENT  # says so if the search was widened or found nothing
    mapped: Terms = {}  # jargon in the query, and the words searched for it


class _Row(Struct, frozen=True):
    circle: str
    key: str
    published: str
    number: int
    insertion: int
    heading: str
    subject: str
    text: str


def search(
    query: str,
    *,
    law: str = "",
    tier: Tier | None = None,
    exclude: Sequence[str] = (),
    as_of: date | None = None,
    checker: Checker | None = None,
) -> Results:
    """At most 15 hits, best first. A title among the terms acts as `law`, and `-word` as `exclude`.

    A caller with many searches passes one `checker`, which remembers the standing of each text.
    """
    checker = checker or Checker(as_of)
    catalog = checker.catalog
    if not catalog.shelves:
        raise Refusal("no-library", messages.NO_LIBRARY)
    if len(query) > MAX_QUERY:
        raise Refusal("too-long", messages.LONG_QUERY)
    key = catalog.resolve(law) if law else None
    if law and not key:
        raise Refusal("unknown-law", messages.unknown_law(catalog.current_to))
    if looked_up := _looked_up(query, checker):
        return looked_up
    typed = fold(query).lower().split()
    without = [*filter(None, (*exclude, *(word[1:] for word in typed if word.startswith("-"))))]
    words = [word for word in typed if not word.startswith("-")]
    for word in filter(_TITLED.search, words[:] if len(words) > 1 else ()):
        if not key and (key := catalog.resolve(word)):
            words.remove(word)
    terms = dict(_terms(words))
    limits = (key, tier, json.dumps(without))
    rows = [row for shelf in catalog.shelves if terms for row in _candidates(shelf, terms, limits)]
    scored = sorted(_scored(rows, terms, catalog), key=lambda pair: -pair[0])
    hits = tuple({hit.label: hit for _, hit in reversed(scored[:MAX_HITS])}.values())[::-1]
    note = SILENT if all(hit.complete for hit in hits) else messages.WIDENED
    mapped = {term: jargon()[term] for term in terms if jargon().get(term, (term,)) != (term,)}
    return Results(hits, note if hits else messages.NOTHING, mapped)


def _looked_up(query: str, checker: Checker) -> Results | None:
    """A query that is just a citation gets that article, or the reason why not."""
    cited = checker.statutes_named(query)
    if not cited or cited[0].article is None or cited[-1].end - cited[0].start < len(query.strip()) - 2:
        return None
    hits = (
        Hit(c.law, c.article, c.label, _short(c.text), "in-force" if c.status == "verified" else c.status)
        for c in cited[:MAX_HITS]
        if c.text
    )
    notes = (c.message if c.text or c.status != "verified" else messages.NO_TEXT for c in cited)
    return Results(tuple(hits), next((note for note in notes if note != SILENT), SILENT))


def _terms(words: list[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
    for piece in (piece for word in words for piece in split_jargon(word)):
        for term in [piece] if piece in jargon() else _ASKING.split(piece):
            spellings = map(letters, (term, spelled_out(term), *jargon().get(term, ())))
            if said := tuple(dict.fromkeys(words for words in spellings if len(words) > 1)):
                yield term, said


def _phrase(words: str) -> str:
    """Pairs hold letters only, so nothing that the lawyer types is read as FTS syntax."""
    return '"' + " ".join(pairs(words)) + '"'


def _candidates(shelf: Shelf, terms: Terms, limits: tuple[object, ...]) -> list[_Row]:
    """Articles with every term; then, from the leading articles outwards, those with part of them."""
    every = " AND ".join(f"({' OR '.join(map(_phrase, said))})" for said in terms.values())
    parts = {part for said in terms.values() for part in (*said, *pairs(said[0]))}
    some = " OR ".join(map(_phrase, sorted(parts)))
    rows: dict[int, _Row] = {}
    with shelf.open() as db:

        def gather(circle: str, match: str) -> int:
            limited = (
                "CROSS JOIN articles a ON a.id = f.rowid CROSS JOIN statutes s ON s.id = a.statute "
                "AND key = coalesce(?2, key) AND tier = coalesce(?3, tier) "
                "AND NOT EXISTS (SELECT 1 FROM json_each(?4) WHERE instr(a.text, value))"
            ) * (limits != (None, None, "[]"))
            found = db.execute(
                "SELECT a.id, key, published, number, insertion, heading, subject, text FROM "
                f"(SELECT f.rowid FROM {circle}(?1) f {limited} ORDER BY bm25({circle}, 1, 1, 3) LIMIT ?5) f "
                "CROSS JOIN articles a ON a.id = f.rowid CROSS JOIN statutes s ON s.id = a.statute",
                (match, *limits, _CANDIDATES),
            ).fetchall()
            rows.update((row[0], _Row(circle, *row[1:])) for row in found)
            return len(found)

        complete = 0
        for circle in CIRCLES:
            if complete < MAX_HITS or circle != "rare":
                complete += gather(circle, every)
        for circle in CIRCLES:
            if circle == "leading" or len(rows) < MAX_HITS or (circle == "everyday" and complete < 3):
                gather(circle, some)
    return list(rows.values())


def _scored(rows: list[_Row], terms: Terms, catalog: Catalog) -> Iterator[tuple[float, Hit]]:
    """By how much of the query an article holds, rare terms counting most; then by tier and standing."""
    spellings = [[(words, pairs(words)) for words in said] for said in terms.values()]
    shares = [[max(_share(row, *words) for words in said) for said in spellings] for row in rows]
    weights = [
        len(term) ** 0.4 * log(2 + len(rows) / (1 + sum(held[i] >= 1 for held in shares)))
        for i, term in enumerate(terms)
    ]
    asked = {pair for said in spellings for _, own in said for pair in own}
    for row, held in zip(rows, shares, strict=True):
        version = next(
            (v for v in catalog.versions(row.key) if str(v.statute.published) == row.published), None
        )
        if version is None:
            continue
        statute, state = version.statute, catalog.standing(version).state
        score = (sum(w * share for w, share in zip(weights, held, strict=True)) / sum(weights)) ** 2
        score *= (1 + 0.3 * _focus(row.subject, asked)) / log(len(row.text) + 40) ** 0.3
        score *= _TIER[statute.tier] * _CIRCLE[row.circle] * _STATE.get(state, 0.5)
        score *= 1.06 if row.key == "民法典" else 1
        label = (
            f"《{titles.printed(statute.title)}》{place((row.number, row.insertion) if row.number else None)}"
        )
        yield (
            score,
            Hit(
                statute.title,
                row.number or None,
                label,
                _short(row.text),
                state,
                row.subject,
                min(held) >= 0.9,
            ),
        )


def _share(row: _Row, words: str, own: list[str]) -> float:
    """1 if the article holds the words, more if they are its subject, less for a part or for its chapter."""
    if words in row.subject:
        return 1.2
    if words in row.text or (len(words) > 5 and words in letters(row.text)):
        return 1.0
    if words in row.key or words in row.heading:
        return 0.9
    held = [0.0] * len(words)
    for i, pair in enumerate(own):
        worth = (
            1.05
            if pair in row.subject
            else 0.85 * (pair in row.text or pair in row.key or pair in row.heading)
        )
        held[i], held[i + 1] = max(held[i], worth), worth
    return sum(held) / len(words)


def _focus(subject: str, asked: set[str]) -> float:
    """How much of an article's subject the query asks for, its first word counting as much as the rest."""
    words = [
        sum(pair in asked for pair in own) / len(own) for word in subject.split() if (own := pairs(word))
    ]
    return (words[0] + sum(words) / len(words)) / 2 if words else 0


def _short(text: str) -> str:
    return text[:_SHOWN] + "…" * (len(text) > _SHOWN)
