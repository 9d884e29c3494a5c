"""Titles and their standing on a date, from the library and the register together."""

from datetime import date
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from clausegate.law import titles
from clausegate.law.register import Register
from clausegate.law.shelf import Shelf, added_path, shelves
from clausegate.law.statute import Article, Number, Repeal, Statute


class Version(Struct, frozen=True):
    statute: Statute
    source: Shelf | Register

    def articles(self, number: Number | None = None) -> list[Article]:
        """Empty when only the register knows this version."""
        if isinstance(self.source, Register):
            return []
        return self.source.articles(titles.key(self.statute.title), self.statute.published, number)

    @property
    def source_date(self) -> date:
        return self.statute.published if self.statute.origin == "added" else self.source.current_to


class Standing(Struct, frozen=True):
    state: Literal["in-force", "repealed", "superseded", "not-in-force", "unknown"]
    since: date | None = None  # when it ended, or when it will begin
    successor: str = ""


class Catalog:
    """Remembers what it has looked up: make a new one after an import."""

    def __init__(self, as_of: date | None = None) -> None:
        self.as_of = as_of or date.today()
        self.register = Register()
        self._versions: dict[str, list[Version]] = {}
        self._repeals: dict[str, list[Repeal]] = {}

    @cached_property
    def shelves(self) -> list[Shelf]:
        return shelves()

    @property
    def current_to(self) -> date:
        """The last day of publication that the archive covered. Added texts do not move it."""
        archives = (shelf.current_to for shelf in self.shelves if shelf.path != added_path())
        return max((self.register.current_to, *archives))

    def resolve(self, written: str) -> str | None:
        """The key of the text that a title names."""
        key = titles.key(titles.aliased(written) or written)
        sources: list[Shelf | Register] = [self.register, *self.shelves]
        if any(source.versions(key) for source in sources):
            return key
        if "关于" not in key and (short := titles.short_key(key)).rstrip("一二三四五").endswith("解释"):
            keys = sorted({found for source in sources for found in source.shortened(short)})
            live = [k for k in keys if self.standing(self.current(k)).state == "in-force"]
            if len(live or keys) == 1:
                return (live or keys)[0]
        return key if any(source.repeals(key) for source in sources) else None

    def versions(self, key: str) -> list[Version]:
        """Oldest first. The library's copy of a version is taken, with the later word on its status."""
        if key not in self._versions:
            held: dict[date, Version] = {}
            sources: list[Shelf | Register] = [*self.shelves, self.register]
            for source in sources:
                for statute in source.versions(key):
                    same = (v for v in held.values() if _same_version(v.statute, statute))
                    first = next(same, None) or held.setdefault(statute.published, Version(statute, source))
                    if first.statute.status == "valid" and statute.status in ("amended", "repealed"):
                        held[first.statute.published] = Version(
                            replace(first.statute, status=statute.status), first.source
                        )
            self._versions[key] = sorted(
                held.values(), key=lambda v: (v.statute.effective, v.statute.published)
            )
        return self._versions[key]

    def current(self, key: str) -> Version:
        """The version that had last come into force, or else the first that will. There must be one."""
        versions = self.versions(key)
        return next((v for v in reversed(versions) if v.statute.effective <= self.as_of), versions[0])

    def repeals(self, key: str) -> list[Repeal]:
        if key not in self._repeals:
            sources: list[Shelf | Register] = [*self.shelves, self.register]
            found = {repeal for source in sources for repeal in source.repeals(key)}
            self._repeals[key] = sorted(found, key=lambda r: (r.effective, not r.replaces, r.by))
        return self._repeals[key]

    def standing(self, version: Version) -> Standing:
        statute = version.statute
        key = titles.key(statute.title)
        if statute.effective > self.as_of:
            return Standing("not-in-force", statute.effective)
        versions = self.versions(key)
        later = [v.statute for v in versions[versions.index(version) + 1 :]]
        if (current := self.current(key)) != version:
            if (standing := self.standing(current)).state == "repealed":
                return standing
            return Standing("superseded", later[0].effective, current.statute.title)
        for repeal in self.repeals(key):
            # A list of repeals may mean an older text of the same title, so it only dates a known repeal.
            applies = repeal.published > statute.published and (
                repeal.replaces or statute.status == "repealed"
            )
            if applies and not repeal.article:
                return self.ended(repeal) if repeal.effective <= self.as_of else Standing("in-force")
        if statute.status == "repealed":
            return Standing("repealed", None, self._successor(statute.title, ""))
        if statute.status == "amended" and not later:
            return Standing("superseded")
        return Standing("unknown" if statute.status == "unknown" else "in-force")

    def ended(self, repeal: Repeal) -> Standing:
        return Standing(
            "repealed", repeal.effective, self._successor(repeal.title, repeal.by * repeal.replaces)
        )

    def _successor(self, title: str, by: str) -> str:
        """Followed to the text now in force: 经济合同法 leads through 合同法 to 民法典."""
        listed = {titles.key(old): new for old, new in titles.names().successors.items()}
        by = listed.get(titles.key(title), by)
        if by and titles.key(by) != titles.key(title) and self.versions(titles.key(by)):
            standing = self.standing(self.current(titles.key(by)))
            return standing.successor if standing.state == "repealed" and standing.successor else by
        return by


def _same_version(one: Statute, other: Statute) -> bool:
    """An added copy may be dated by its adoption where the archive gives its publication."""
    return one.published == other.published or (
        one.origin != other.origin and one.effective == other.effective
    )
