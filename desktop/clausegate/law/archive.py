"""The lawtext/laws archive, as a ZIP file or unpacked."""

import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from clausegate.domain.errors import Progress, Refusal, no_progress
from clausegate.domain.phrase import Phrase
from clausegate.law.parse import Parsed, parse_archived

T = TypeVar("T")

MAX_PAGE = 10 * 2**20
MAX_TOTAL = 2**30


def read_archive(path: Path, progress: Progress = no_progress) -> Iterator[Parsed]:
    """Each legal text in turn. A damaged page refuses the whole archive, so none is silently lost."""
    try:
        if path.is_dir():
            files = sorted(file for file in path.rglob("*.md") if not file.name.startswith("."))
            _limit(path, [file.stat().st_size for file in files])
            yield from _pages(files, Path.read_bytes, progress)
            return
        with zipfile.ZipFile(path) as archive:
            pages = [p for p in archive.infolist() if p.filename.endswith(".md") and "/._" not in p.filename]
            _limit(path, [page.file_size for page in pages])
            yield from _pages(pages, archive.read, progress)
    except (
        OSError,
        EOFError,
        ValueError,
        RuntimeError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise Refusal(
            "bad-archive",
            Phrase(
                f"无法读取法规包 {path.name}（{error}）。现有法规库未改动，请重新下载后再试。",
                f"Could not read the statute archive {path.name} ({error}). The library is unchanged: "
                "download the archive again.",
            ),
        ) from error


def _pages(pages: Sequence[T], read: Callable[[T], bytes], progress: Progress) -> Iterator[Parsed]:
    for done, page in enumerate(pages):
        progress(done, len(pages))
        if parsed := parse_archived(read(page).decode("utf-8-sig")):
            yield parsed


def _limit(path: Path, sizes: list[int]) -> None:
    if sum(sizes) > MAX_TOTAL or max(sizes, default=0) > MAX_PAGE:
        raise Refusal(
            "too-large",
            Phrase(
                f"{path.name} 超出法规包的上限（单篇 10 MB，合计 1 GB）。请选择 lawtext/laws 法规包。",
                f"{path.name} is past the limit of 10 MB a text and 1 GB in all. "
                "Choose the lawtext/laws archive.",
            ),
        )
