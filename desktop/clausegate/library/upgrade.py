"""What happens when a pack's version changes: a backup, then only the questions that are new."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from clausegate.domain.profile import Profile, Question
from clausegate.library.catalog import Library
from clausegate.library.configuration import back_up
from clausegate.store.folders import config_dir, read_json, write_json


class _Seen(Struct, frozen=True):
    format: Literal[1]
    versions: dict[str, str]
    questions: frozenset[str]


class Upgrade(Struct, frozen=True):
    versions: dict[str, str]  # of the packs that changed or arrived
    questions: tuple[Question, ...]
    backup: Path


def upgrade(library: Library, profile: Profile) -> Upgrade | None:
    """None unless a version has changed since the last call.

    Answers and edits need no rewriting, since they lie over the packs. An answer that no longer fits
    its question is asked again; a question left open before is left to the review that needs it.
    """
    path = config_dir() / "versions.json"
    versions = {name: pack.manifest.version for name, pack in library.packs.items()}
    before, found = read_json(path, _Seen), None
    if before and before.versions == versions:
        return None
    if before and (changed := dict(sorted(versions.items() - before.versions.items()))):
        lacking = filter(profile.lacks, library.questions.values())
        asked = tuple(q for q in lacking if q.id not in before.questions or q.id in profile.answers)
        found = Upgrade(changed, asked, back_up())
    write_json(path, _Seen(1, versions, frozenset(library.questions)))
    return found
