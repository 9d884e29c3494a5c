"""Chinese has no spaces, so text is indexed and compared as overlapping pairs of characters."""

import re
from collections.abc import Iterator
from functools import cache
from operator import add

from clausegate import bundle
from clausegate.domain.numerals import chinese
from clausegate.law.register import FOLDER
from clausegate.law.statute import Statute

_NOT_WORD = re.compile(r"[\W_]+")
_LONGEST_TERM = 10


def letters(text: str) -> str:
    """Without punctuation and spaces, in lower case."""
    return _NOT_WORD.sub("", text).lower()


def pairs(text: str) -> list[str]:
    bare = letters(text)
    return list(map(add, bare, bare[1:]))


@cache
def jargon() -> dict[str, tuple[str, ...]]:
    """What lawyers say, and the statutes' own words for it, any one of which will do."""
    lines = (FOLDER / "jargon.tsv").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines[1:])
    return {term: tuple(words.split()) for said, words in rows for term in said.split()}


def split_jargon(phrase: str) -> Iterator[str]:
    """The phrase in pieces, with each term of jargon, the longest first, as a piece of its own."""
    start = at = 0
    while at < len(phrase):
        pieces = (phrase[at : at + size] for size in range(_LONGEST_TERM, 1, -1))
        if term := next((piece for piece in pieces if piece in jargon()), ""):
            yield from (phrase[start:at], term)
            start = at + len(term)
        at += len(term) or 1
    yield phrase[start:]


def spelled_out(term: str) -> str:
    """30% as 百分之三十 and 两年 as 二年, as most statutes write them."""
    term = re.sub(r"(\d+)%", r"百分之\1", term)
    return re.sub(r"\d{1,6}", lambda digits: chinese(int(digits[0])), term).replace("两", "二")


@cache
def subject_index() -> dict[str, dict[int, str]]:
    """By title and year of edition, what each leading article is about."""
    return bundle.load(FOLDER / "subjects.yaml", dict[str, dict[int, str]])


def subjects(statute: Statute) -> dict[int, str]:
    return subject_index().get(f"{statute.title} {statute.published.year}", {})


@cache
def _everyday() -> re.Pattern[str]:
    return re.compile("|".join(bundle.load(FOLDER / "everyday.yaml", list[str])))


def is_everyday(statute: Statute) -> bool:
    """Whether contracts commonly meet this text, which search then ranks first."""
    named = _everyday().search(statute.title) and not re.search("刑|的决定$", statute.title)
    return statute.origin == "added" or (statute.status != "repealed" and bool(named))
