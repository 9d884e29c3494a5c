"""Citations of law, and what a conclusion rests on."""

from collections.abc import Container
from datetime import date
from typing import Literal

from msgspec import Struct

from clausegate.domain.phrase import SILENT, Phrase

CitationStatus = Literal[
    "verified",
    "no-such-article",
    "no-such-paragraph",
    "no-such-item",
    "unknown-law",  # not in the library, which is not to say that it does not exist
    "repealed",
    "superseded",
    "not-in-force",
    "misquoted",
    "moved",  # an old article number whose subject now stands elsewhere
    "unchecked",  # a case number, or a claim that needs a text which is not at hand
]


class Citation(Struct, frozen=True, omit_defaults=True):
    """Characters `start:end` of some text, read as a citation and judged as of a date."""

    start: int
    end: int
    law: str  # the full title if it is known, else as written
    status: CitationStatus
    label: str  # for print: 《民法典》第五百八十六条第二款
    message: Phrase = SILENT  # what is wrong, with the successor where there is one
    article: int | None = None
    insertion: int = 0  # 1 for 之一
    paragraph: int | None = None
    item: int | None = None
    successor: str = ""  # the title of the law that replaced this one
    text: str = ""  # the article, copied from the source; "" while only the register is at hand
    source: str = ""  # who answered: "register", "library" or a connector's name
    source_date: date | None = None  # how current that source is

    @property
    def is_case(self) -> bool:
        return not self.label.startswith("《")

    @property
    def verdict(self) -> tuple[str, CitationStatus]:
        """What tells citations apart: an article can be sound as a basis, and misquoted in the advice."""
        return self.label, self.status


class Basis(Struct, frozen=True, omit_defaults=True):
    """A statute, the lawyer's own position, or the contract's own text."""

    kind: Literal["statute", "position", "text"]
    gist: str = ""  # in our own words
    citation: Citation | None = None

    def is_sound(self, sources: Container[str]) -> bool:
        """A statute must have been verified by one of the sources that answered in this review."""
        if self.citation is None:
            return self.kind != "statute"
        return self.citation.status == "verified" and self.citation.source in sources
