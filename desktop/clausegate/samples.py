"""The bundled samples, and whom each is meant to be reviewed for."""

from pathlib import Path

from clausegate import bundle
from clausegate.domain.phrase import Language

CLIENTS: dict[Language, str] = {"zh": "甲方", "en": "Customer"}


def sample(language: Language) -> Path:
    return bundle.RESOURCES / "samples" / f"sample-{language}.docx"
