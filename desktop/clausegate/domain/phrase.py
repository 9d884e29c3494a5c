"""Words that exist in both languages."""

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
