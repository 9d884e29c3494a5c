"""Many contracts, one at a time. Between reading and review each waits on disk, so memory stays flat."""

import os
import tempfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from threading import Lock

from msgspec import Struct, msgpack
from msgspec.structs import replace

from clausegate import pipeline
from clausegate.documents.fold import fold
from clausegate.domain.errors import Progress, Refusal
from clausegate.domain.facts import NOT_A_CONTRACT, ContractType, Party
from clausegate.domain.phrase import Phrase
from clausegate.domain.profile import Profile, Question
from clausegate.domain.review import Intake
from clausegate.library.catalog import Library
from clausegate.matters.keeping import keep
from clausegate.store.matters import Summary

MOST = 2000
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")


class Item(Struct, frozen=True):
    """What the queue remembers of a file."""

    path: Path
    at: int | None = None  # where its intake stands in the spool, once it is read
    type: ContractType | None = None  # None while the lawyer must be asked
    parties: tuple[Party, ...] = ()
    client: Party | None = None  # confirmed by the lawyer
    unanswered: tuple[Question, ...] = ()
    summary: Summary | None = None
    problem: Phrase | None = None

    @property
    def choices(self) -> tuple[Party, ...]:
        """Those that one click can confirm. An unknown type or role needs the full question."""
        if self.type is None or self.client or self.summary:
            return ()
        return tuple(party for party in self.parties if party.role or not self.type.roles)

    def party_called(self, name: str) -> Party | None:
        called = [party for party in self.parties if _plain(party.name) == _plain(name)]
        return called[0] if len(called) == 1 and called[0] in self.choices else None


class Spool:
    """A temporary file that the system removes, even after a crash."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._lock = Lock()

    def put(self, intake: Intake) -> int:
        with self._lock:
            at, data = self._file.seek(0, os.SEEK_END), msgpack.encode(intake)
            try:
                self._file.writelines((len(data).to_bytes(8), data))
                self._file.flush()
            except OSError as error:
                zh, en = "磁盘已满。请腾出空间后重试。", "The disk is full. Free some space, then retry."
                raise Refusal("cannot-write", Phrase(zh, en)) from error
            return at

    def get(self, at: int) -> Intake:
        with self._lock:
            self._file.seek(at)
            return msgpack.decode(self._file.read(int.from_bytes(self._file.read(8))), type=Intake)

    def close(self) -> None:
        self._file.close()


def files_in(paths: Iterable[Path]) -> list[Path]:
    """A folder gives every file below it but hidden and lock files: what is no contract is listed as such."""
    found: dict[Path, None] = {}
    for path in paths:
        if not path.is_dir():
            found[path] = None
        for folder, folders, names in os.walk(path, onerror=lambda error: _unlisted(error, found)):
            folders[:] = sorted(filter(_visible, folders))
            found.update((Path(folder, name), None) for name in sorted(filter(_visible, names)))
            if len(found) > MOST:
                zh = f"文件超过{MOST}个。请选择只存放合同的文件夹，或分批添加。"
                en = f"That is more than {MOST} files. Choose a smaller folder, or add them in parts."
                raise Refusal("too-many-files", Phrase(zh, en))
    return list(found)


def read(item: Item, library: Library, spool: Spool, progress: Progress) -> Item:
    intake = pipeline.open_file(item.path, library, progress=progress)
    known = intake.route.type not in (None, NOT_A_CONTRACT)
    return replace(item, at=spool.put(intake), type=intake.type if known else None, parties=intake.parties)


def review(item: Item, library: Library, profile: Profile, spool: Spool) -> Item:
    """Reviews it for the confirmed client, and saves it."""
    assert item.at is not None and item.client is not None
    intake = spool.get(item.at)
    done = pipeline.review(intake, pipeline.stance_for(intake, item.client), library, profile)
    if done.unanswered:
        return replace(item, unanswered=done.unanswered)
    return replace(item, summary=keep(done, library))


def recurring_names(items: Iterable[Item]) -> list[tuple[str, int]]:
    """Named parties of the unconfirmed contracts, commonest first. A label such as 甲方 is nobody's name."""
    names = [p.name for item in items for p in item.choices if _plain(p.name) and item.party_called(p.name)]
    spelling = {_plain(name): name for name in names}
    return [(spelling[key], count) for key, count in Counter(map(_plain, names)).most_common() if count > 1]


def _unlisted(error: OSError, found: dict[Path, None]) -> None:
    """A folder that cannot be listed gets a line of its own, rather than passing for empty."""
    found[Path(error.filename)] = None


def _visible(name: str) -> bool:
    return not name.startswith((".", "~$")) and name.lower() not in _LITTER


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name).lower()))
