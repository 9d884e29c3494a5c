"""The bundled register: facts about every text, with none of their words.

Each table is a TSV file keyed by its first column; only the rows asked for are decoded.
"""

from collections.abc import Iterator
from datetime import date
from functools import cache
from typing import TypeVar

import msgspec

from clausegate import bundle
from clausegate.law.statute import Repeal, Statute

T = TypeVar("T")

FOLDER = bundle.DATA / "law"


class Register:
    name = "register"

    @property
    def current_to(self) -> date:
        """The last day of publication that the archive covered."""
        return date.fromisoformat(next(_rows("register.tsv", "#current-to"))[0])

    def versions(self, key: str) -> list[Statute]:
        return [from_row(row, Statute) for row in _rows("register.tsv", key)]

    def repeals(self, key: str) -> list[Repeal]:
        return [from_row(row, Repeal) for row in _rows("repeals.tsv", key)]

    def shortened(self, short_key: str) -> list[str]:
        return [row[0] for row in _rows("short-titles.tsv", short_key)]


def from_row(row: list[str] | tuple[object, ...], kind: type[T]) -> T:
    """A value from its fields in order, as a TSV line or a database row holds them."""
    fields = dict(zip(kind.__struct_fields__, row, strict=True))  # type: ignore[attr-defined]
    return msgspec.convert(fields, kind, strict=False)


def _rows(table: str, key: str) -> Iterator[list[str]]:
    for row in _table(table).get(key.encode(errors="replace"), ()):
        yield row.decode().split("\t")


@cache
def _table(name: str) -> dict[bytes, list[bytes]]:
    table: dict[bytes, list[bytes]] = {}
    for line in (FOLDER / name).read_bytes().splitlines():
        key, _, row = line.partition(b"\t")
        table.setdefault(key, []).append(row)
    return table
