"""What is known of a statute without its text, and how an article's text divides."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Literal

from msgspec import Struct

Status = Literal["valid", "amended", "repealed", "unknown"]
Tier = Literal["law", "regulation", "interpretation", "other"]
Number = tuple[int, int]
"""An article's number and its insertion: (17, 1) is 第十七条之一."""

_ITEM = re.compile(r"[（(][一二三四五六七八九十]+[）)]")
_SUB_ITEM = re.compile(r"\d+[.．、]|[（(]\d+[）)]|\|")


class Statute(Struct, frozen=True):
    """One version of one text. `status` is what its source said; `Catalog.standing` judges a date."""

    title: str
    published: date
    effective: date
    status: Status
    tier: Tier
    origin: Literal["archive", "added"]
    shape: str  # see `shape_of`

    def items(self) -> dict[Number, list[int]]:
        """For each article, the count of items in each of its paragraphs."""
        found, article = {}, 0
        for token in self.shape.split():
            stated, _, counts = token.rpartition("=")
            main, _, insertion = stated.partition("-")
            article = int(main) if stated else article + 1
            found[article, int(insertion or 0)] = [int(count) for count in counts.split(".")]
        return found


class Repeal(Struct, frozen=True):
    """A text, or one article or paragraph of it, that another text says it repeals."""

    title: str
    by: str
    published: date  # of the repealing text; later texts of the same title are untouched
    effective: date
    replaces: bool  # false for a list of repeals, which succeeds nothing
    article: int = 0
    paragraph: int = 0


class Article(Struct, frozen=True):
    """A paragraph or item a line. Number 0 is the whole of a text that has no articles."""

    number: Number
    heading: str
    text: str
    subject: str = ""  # keywords, for the leading articles in the library


def paragraphs(text: str) -> list[list[str]]:
    """Each paragraph (款) as its opening words followed by its items (项)."""
    found: list[list[str]] = []
    for line in text.split("\n"):
        if found and _ITEM.match(line):
            found[-1].append(line)
        elif found and _SUB_ITEM.match(line):
            found[-1][-1] += "\n" + line
        else:
            found.append([line])
    return found


def shape_of(articles: Iterable[Article]) -> str:
    """`0 5.0 2-1=0`: article 1; article 2, with five items and a second paragraph; then 第二条之一."""
    tokens, last = [], 0
    for article in articles:
        main, insertion = article.number
        if main:
            stated = "" if article.number == (last + 1, 0) else f"{main}-{insertion}="
            tokens.append(stated + ".".join(str(len(p) - 1) for p in paragraphs(article.text)))
            last = main
    return " ".join(tokens)
