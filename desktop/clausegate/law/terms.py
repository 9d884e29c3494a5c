"""Chinese has no spaces, so text is indexed and compared as overlapping pairs of characters."""

import re
from functools import cache
from operator import add

from clausegate import bundle

_NOT_WORD = re.compile(r"[\W_]+")


def letters(text: str) -> str:
    """Without punctuation and spaces, in lower case."""
    return _NOT_WORD.sub("", text).lower()


def pairs(text: str) -> list[str]:
    bare = letters(text)
    return list(map(add, bare, bare[1:]))


@cache
def jargon() -> dict[str, tuple[str, ...]]:
    """What lawyers say, and the statutes' own words for it, any one of which will do."""
    lines = (bundle.DATA / "law" / "jargon.tsv").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines[1:])
    return {term: tuple(words.split()) for said, words in rows for term in said.split()}


@cache
def _everyday() -> re.Pattern[str]:
    return re.compile("|".join(bundle.load(bundle.DATA / "law" / "everyday.yaml", list[str])))


def is_everyday(title: str) -> bool:
    """Whether contracts commonly meet this text, which search then ranks first."""
    return "刑" not in title and bool(_everyday().search(title))
