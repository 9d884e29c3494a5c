"""The lawyer's answers, in the config folder. The packs' templates are never written."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal

from msgspec import Struct

from clausegate.domain.profile import Answer, Profile, Question
from clausegate.store.folders import config_dir, read_json, write_json


class _Stored(Struct, frozen=True):
    format: Literal[1]
    answers: dict[str, Answer]


def load_profile() -> Profile:
    stored = read_json(_path(), _Stored)
    return Profile(stored.answers if stored else {})


def save_answers(answers: Mapping[str, Answer]) -> Profile:
    """Adds these to the answers already given."""
    profile = Profile({**load_profile().answers, **answers})
    write_json(_path(), _Stored(1, profile.answers))
    return profile


def standard_answers(questions: Iterable[Question], profile: Profile) -> dict[str, Answer]:
    """What "use the standard positions" adds: it never replaces an answer."""
    return {q.id: q.standard for q in questions if q.standard is not None and profile.lacks(q)}


def _path() -> Path:
    return config_dir() / "profile.json"
