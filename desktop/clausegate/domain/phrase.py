"""Words that exist in both languages."""

from collections.abc import Collection
from datetime import date
from typing import Literal

from msgspec import Struct

Language = Literal["zh", "en"]


class Phrase(Struct, frozen=True):
    """A message in Chinese and English; whoever shows it picks the language."""

    zh: str
    en: str

    def say(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en


SILENT = Phrase("", "")

_MONTHS = "January February March April May June July August September October November December"


def long_date(when: date) -> Phrase:
    month = _MONTHS.split()[when.month - 1]
    return Phrase(f"{when.year}年{when.month}月{when.day}日", f"{when.day} {month} {when.year}")


def listed(phrases: Collection[Phrase]) -> Phrase:
    return Phrase("、".join(phrase.zh for phrase in phrases), ", ".join(phrase.en for phrase in phrases))
