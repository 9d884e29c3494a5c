"""Keyword search of the library, widened step by step while it finds too little."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from clausegate.documents.fold import fold
from clausegate.domain.errors import Refusal
from clausegate.domain.law import Citation
from clausegate.domain.phrase import SILENT, Phrase
from clausegate.law import messages, titles
from clausegate.law.checker import Checker
from clausegate.law.numbers import place
from clausegate.law.ranking import Candidate, Ranked, Terms, ranked
from clausegate.law.shelf import CIRCLES, Shelf, stamp
from clausegate.law.statute import Tier
from clausegate.law.terms import jargon, letters, pairs, spelled_out, split_jargon

MAX_HITS, MAX_QUERY, _SHOWN, _CANDIDATES, _ENOUGH = 15, 200, 200, 20, 5
_ASKING = re.compile(
    r"怎么办|怎么样?|怎样|如何|是否|是不是|能否|可否|能不能|可不可以|可以|要不要|有没有|多少|什么|哪些|哪里|请问"
    r"|(?:相关|有关|法律)(?:规定|依据)|法条|[吗呢了]|(?<![标目])的|[^\w%]|_"
)
_TITLED = re.compile("法|条例|解释|规定|纪要")


class Hit(Struct, frozen=True):
    """`text` is cut short: `article_of` gives the whole."""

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


def search(
    query: str,
    *,
    law: str = "",
    tier: Tier | None = None,
    exclude: Sequence[str] = (),
    as_of: date | None = None,
) -> Results:
    """At most 15 hits, best first. A title among the terms acts as `law`, and `-word` as `exclude`."""
    checker = _checker(as_of or date.today(), stamp())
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
    without = [*filter(None, map(letters, (*exclude, *(word for word in typed if word.startswith("-")))))]
    words = [word for word in typed if not word.startswith("-")]
    for word in filter(_TITLED.search, words[:] if len(words) > 1 else ()):
        if not key and (key := catalog.resolve(word)):
            words.remove(word)
    terms = dict(_terms(words))
    limits = (key, tier, json.dumps(without))
    rows = [row for shelf in catalog.shelves if terms for row in _candidates(shelf, terms, limits)]
    hits = tuple(map(_hit, ranked(rows, terms, catalog)[:MAX_HITS]))
    note = SILENT if all(hit.complete for hit in hits) else messages.WIDENED
    mapped = {term: jargon()[term] for term in terms if jargon().get(term, (term,)) != (term,)}
    return Results(hits, note if hits else messages.NOTHING, mapped)


def article_of(hit: Hit, checker: Checker) -> Citation | None:
    """The hit as a judged citation with its whole text. None if its title names another edition today."""
    for citation in checker.check(hit.label)[:1]:
        if hit.article is None and (key := checker.catalog.resolve(hit.law)):
            whole = checker.catalog.current(key).articles((0, 0))
            citation = replace(citation, text="".join(article.text for article in whole))
        if citation.text.startswith(hit.text.removesuffix("…")):
            return citation
    return None


@lru_cache(maxsize=1)
def _checker(as_of: date, _stamp: object) -> Checker:
    """Kept while the library is unchanged, since it remembers the standing of each text."""
    return Checker(as_of)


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


def _any(spellings: Iterable[str]) -> str:
    """Pairs hold letters only, so nothing that the lawyer types is read as FTS syntax."""
    return '("' + '" OR "'.join(" ".join(pairs(words)) for words in spellings) + '")'


def _candidates(shelf: Shelf, terms: Terms, limits: tuple[object, ...]) -> list[Candidate]:
    """Articles with every term; then with a part of every term; then with some terms."""
    parts = [dict.fromkeys((*said, *pairs(said[0]))) for said in terms.values()]
    every, loosely = " AND ".join(map(_any, terms.values())), " AND ".join(map(_any, parts))
    some = " OR ".join(map(_any, parts))
    rows: dict[int, Candidate] = {}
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
            rows.update((row[0], Candidate(circle, *row[1:])) for row in found)
            return len(found)

        complete = gather("leading", every) + gather("everyday", every)
        if complete < _ENOUGH:
            complete += gather("rare", every)
        gather("leading", some)
        for circle in CIRCLES[1:] if complete < _ENOUGH else ():
            if gather(circle, loosely) < _ENOUGH and len(rows) < MAX_HITS:
                gather(circle, some)
    return list(rows.values())


def _hit(entry: Ranked) -> Hit:
    article, title = entry.article, entry.statute.title
    label = (
        f"《{titles.printed(title)}》{place((article.number, article.insertion) if article.number else None)}"
    )
    number, text = article.number or None, _short(article.text)
    return Hit(title, number, label, text, entry.state, article.subject, entry.complete)


def _short(text: str) -> str:
    return text[:_SHOWN] + "…" * (len(text) > _SHOWN)
