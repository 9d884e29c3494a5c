"""The one citation checker: for our own checks, a model's output, the lawyer's words and the contract's."""

from collections.abc import Callable
from datetime import date
from typing import cast

from msgspec.structs import replace

from clausegate.domain.errors import Refusal
from clausegate.domain.law import Citation, CitationStatus
from clausegate.domain.phrase import SILENT, Phrase
from clausegate.law import claims, messages, titles
from clausegate.law.catalog import Catalog, Standing, Version
from clausegate.law.mentions import Mention, case_numbers, in_english, mentions
from clausegate.law.numbers import place
from clausegate.law.statute import paragraphs

_HABIT_YEARS = 5  # how long old article numbers stay in use after a law is renumbered


class Checker:
    """Judges citations as of a date (today by default). Make one for each review.

    The bundled register alone proves that a title, article, paragraph and item exist and are in force.
    The library, where installed, adds the article's text, and with it quotations and renumbering.
    `consult` gets each citation that neither can settle, never the words around it, and gives it back
    either unchanged or judged by another source, which it names in `source`. If it refuses, the local
    judgement stands and the reason joins `notices`.
    """

    def __init__(
        self, as_of: date | None = None, consult: Callable[[Citation], Citation] | None = None
    ) -> None:
        self.catalog = Catalog(as_of)
        self._consult = consult
        self._sources: dict[str, None] = {}
        self.notices: list[Phrase] = []

    @property
    def sources(self) -> tuple[str, ...]:
        """Who has really answered so far: "register", "library" or a connector's name."""
        return tuple(self._sources)

    def check(self, text: str) -> list[Citation]:
        """Every citation of a statute and every case number, in order of appearance."""
        cases = [
            Citation(start, end, text[start:end], "unchecked", text[start:end], messages.CASE)
            for start, end in case_numbers(text)
        ]
        english = map(self._settled, in_english(text, self.catalog.resolve))
        found = [*self.statutes_named(text), *english, *map(self._answered, cases)]
        return sorted(found, key=lambda citation: citation.start)

    def statutes_named(self, text: str) -> list[Citation]:
        """Titles, with or without an article. A repealed one carries its `successor`."""
        if not any(mark in text for mark in "条法《§"):
            return []
        chains = mentions(text, self.catalog.resolve)
        edges = [0, *(edge for chain in chains for edge in (chain[0].start, chain[-1].end)), len(text)]
        found: list[Citation] = []
        for index, chain in enumerate(chains):
            opening, start, end, close = edges[2 * index : 2 * index + 4]
            # Words between two citations belong to the second only from the last comma on.
            before = text[max(opening, start - 2000) : start]
            before = before.rpartition("，")[2] if index and "“" not in before else before
            after = text[end : min(close, end + 2000)]
            after = after.rpartition("，")[0] or after if close < len(text) and "“" not in after else after
            found += self._in_context(chain, before, after)
        return found

    def _settled(self, mention: Mention) -> Citation:
        """Another source gives today's text, so it is not asked about a particular edition."""
        withheld = mention.firm_year or mention.earlier or mention.guessed
        return self._answered(self._judge(mention), ask=not withheld)

    def _answered(self, citation: Citation, *, ask: bool = True) -> Citation:
        if ask and self._consult and citation.status in ("unknown-law", "unchecked"):
            try:
                citation = self._consult(citation)
            except Refusal as refusal:
                own, why = citation.message, refusal.message
                self.notices += [why] * (why not in self.notices)
                citation = replace(citation, message=Phrase(own.zh + why.zh, f"{own.en} {why.en}"))
        if citation.source:
            self._sources[citation.source] = None
        return citation

    def _in_context(self, chain: list[Mention], before: str, after: str) -> list[Citation]:
        """A chain's citations, held against what its sentence quotes and is about."""
        judged = [self._settled(mention) for mention in chain]
        if not (before or after) or chain[0].number is None:
            return judged
        provisions = [_provision(citation) for citation in judged]
        quoted = claims.quotations(before, after, "".join(provisions))
        false = any(not any(claims.stands_in(q, provision) for provision in provisions) for q in quoted)
        about = claims.subject(before, after)
        for index, citation in enumerate(judged):
            if citation.status != "verified":
                continue
            if false and not citation.text:
                judged[index] = replace(citation, status="unchecked", message=messages.NO_TEXT)
            elif about and (false or not quoted) and (fault := self._misplaced(chain[index], about)):
                judged[index] = replace(citation, status=fault[0], message=fault[1])
            elif false:
                judged[index] = replace(citation, status="misquoted", message=messages.MISQUOTED)
            elif len(chain) == 1 and claims.misstates(before, after, citation.text):
                judged[index] = replace(citation, status="misquoted", message=messages.MISSTATED)
        return judged

    def _misplaced(self, mention: Mention, about: set[str]) -> tuple[CitationStatus, Phrase] | None:
        """Whether the number is that of an earlier version, of a replaced law, or of another subject."""
        catalog, key = self.catalog, mention.key or ""
        if not catalog.versions(key):
            return None
        current = catalog.current(key)
        older = [v for v in catalog.versions(key) if v.statute.effective < current.statute.effective]
        if not (cited := current.articles(mention.number)):
            recent = catalog.as_of.year - current.statute.effective.year <= _HABIT_YEARS
            recast = older and abs(len(older[-1].statute.items()) - len(current.statute.items())) > 1
            doubtful = recent and recast and mention.number in older[-1].statute.items() and not mention.year
            return ("unchecked", messages.renumbered(current.statute)) if doubtful else None
        replaced = {k for shelf in catalog.shelves for k in shelf.replaced_by(current.statute.title)} - {key}
        for version in (*reversed(older), *(v for k in sorted(replaced) for v in catalog.versions(k))):
            for old in version.articles(mention.number):
                if number := claims.new_place(about, cited[0], old, current.articles):
                    return "moved", messages.moved(version.statute, number)
        if elsewhere := claims.other_subject(about, cited[0], current.articles):
            return "unchecked", messages.off_subject(*elsewhere)
        return None

    def _judge(self, mention: Mention) -> Citation:
        catalog, key = self.catalog, mention.key
        if key and (version := self._version(mention, key)):
            return self._in_version(mention, version)
        if key and catalog.versions(key):
            current = catalog.current(key).statute
            return _citation(mention, current.title, "unknown-law", messages.no_edition(current))
        repeal = next((r for r in catalog.repeals(key) if not r.article), None) if key else None
        if repeal is None or repeal.effective > catalog.as_of:
            return _citation(mention, mention.title, "unknown-law", messages.unknown_law(catalog.current_to))
        citation = replace(
            _citation(mention, repeal.title), source="register", source_date=catalog.register.current_to
        )
        return _out_of_force(citation, catalog.ended(repeal))

    def _version(self, mention: Mention, key: str) -> Version | None:
        if not (versions := self.catalog.versions(key)):
            return None
        current = self.catalog.current(key)
        if mention.year:
            dated = [v for v in versions if v.statute.published.year == mention.year]
            dated = dated or [v for v in versions if v.statute.effective.year == mention.year]
            if dated or mention.firm_year:
                return current if current in dated else next(reversed(dated), None)
        if mention.earlier and current != versions[0]:
            return versions[versions.index(current) - 1]
        return current

    def _in_version(self, mention: Mention, version: Version) -> Citation:
        statute, number = version.statute, mention.number
        held = version.articles(number) if number else []
        citation = replace(
            _citation(mention, statute.title),
            text=held[0].text if held else "",
            source=version.source.name,
            source_date=version.source_date,
        )
        standing = self.catalog.standing(version)
        if standing.state not in ("in-force", "unknown"):
            return _out_of_force(citation, standing)
        if number and (fault := _absence(mention, version)):
            return replace(citation, status=fault[0], message=fault[1])
        for repeal in self.catalog.repeals(titles.key(statute.title)):
            touched = (
                number == (repeal.article, 0) and repeal.article and repeal.published > statute.published
            )
            if touched and repeal.effective <= self.catalog.as_of:
                if not repeal.paragraph or mention.paragraph == repeal.paragraph:
                    return _out_of_force(citation, Standing("repealed", repeal.effective, repeal.by))
                if mention.paragraph is None:
                    return replace(
                        citation,
                        status="repealed",
                        successor=repeal.by,
                        message=messages.part_repealed(repeal),
                    )
        if standing.state == "unknown":
            return replace(citation, status="unchecked", message=messages.NO_STATUS)
        return replace(citation, message=messages.UNOFFICIAL) if statute.origin == "added" else citation


def _citation(
    mention: Mention, law: str, status: CitationStatus = "verified", message: Phrase = SILENT
) -> Citation:
    article, insertion = mention.number or (None, 0)
    label = f"《{titles.printed(law)}》{place(mention.number, mention.paragraph, mention.item)}"
    return Citation(
        mention.start,
        mention.end,
        law,
        status,
        label,
        message,
        article,
        insertion,
        mention.paragraph,
        mention.item,
    )


def _out_of_force(citation: Citation, standing: Standing) -> Citation:
    status = cast(CitationStatus, standing.state)
    return replace(
        citation, status=status, successor=standing.successor, message=messages.out_of_force(standing)
    )


def _absence(mention: Mention, version: Version) -> tuple[CitationStatus, Phrase] | None:
    items = version.statute.items()
    if mention.number not in items:
        return "no-such-article", messages.only(max(items, default=(0, 0))[0], "article")
    counts = items[mention.number]
    if mention.paragraph is not None:
        if not 1 <= mention.paragraph <= len(counts):
            return "no-such-paragraph", messages.only(len(counts), "paragraph")
        counts = [counts[mention.paragraph - 1]]
    if mention.item is not None and not 1 <= mention.item <= max(counts):
        return "no-such-item", messages.only(max(counts), "item")
    return None


def _provision(citation: Citation) -> str:
    """The words of the very paragraph or item that is cited."""
    if citation.status != "verified" or not citation.text:
        return citation.text
    held = paragraphs(citation.text)
    held = [held[citation.paragraph - 1]] if citation.paragraph else held
    if item := citation.item:
        held = [[lines[0], lines[item]] for lines in held if len(lines) > item]
    return "\n".join(line for lines in held for line in lines)
