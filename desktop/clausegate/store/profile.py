"""The lawyer's answers, in the config folder. The packs' templates are never written."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal

from msgspec import Struct

from clausegate.domain.profile import Answer, Profile, Question
from clausegate.store.folders import config_dir, read_json, write_json


class StoredProfile(Struct, frozen=True):
    format: Literal[1]
    answers: dict[str, Answer]
    clients: dict[str, dict[str, Answer]] = {}


def load_profile() -> Profile:
    stored = read_json(_path(), StoredProfile)
    return Profile(stored.answers, stored.clients) if stored else Profile()


def save_answers(answers: Mapping[str, Answer]) -> Profile:
    """Adds these to the answers already given."""
    before = load_profile()
    return _save(Profile({**before.answers, **answers}, before.clients))


def save_client(name: str, answers: Mapping[str, Answer] | None) -> Profile:
    """Replaces what holds for this client alone. None forgets the client."""
    before = load_profile()
    clients = {**before.clients, name: answers}
    return _save(Profile(before.answers, {key: dict(own) for key, own in clients.items() if own is not None}))


def standard_answers(questions: Iterable[Question], profile: Profile) -> dict[str, Answer]:
    """What "use the standard positions" adds: it never replaces an answer."""
    return {q.id: q.standard for q in questions if q.standard is not None and profile.lacks(q)}


def _save(profile: Profile) -> Profile:
    write_json(_path(), StoredProfile(1, profile.answers, profile.clients))
    return profile


def _path() -> Path:
    return config_dir() / "profile.json"
