"""Fetching the statute archive, which happens only when the lawyer asks."""

import tempfile
from http.client import HTTPException
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit
from urllib.request import urlopen

from msgspec import Struct

from clausegate.domain.errors import Progress, Refusal, no_progress
from clausegate.domain.phrase import Phrase
from clausegate.law.importer import import_path
from clausegate.law.shelf import Shelf
from clausegate.store.folders import config_dir, read_json, write_json

DEFAULT_ADDRESS = "https://github.com/lawtext/laws/archive/refs/heads/main.zip"
MAX_BYTES = 500 * 2**20


class _Source(Struct, frozen=True):
    address: str = DEFAULT_ADDRESS
    format: Literal[1] = 1


def saved_address() -> str:
    """The address of the last update that worked."""
    return (read_json(config_dir() / "statutes.json", _Source) or _Source()).address


def update(address: str = "", progress: Progress = no_progress) -> Shelf:
    """Download and install the archive. `progress` counts bytes, then starts again and counts texts."""
    address = address.strip() or saved_address()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "laws.zip"
        try:
            _fetch(address, path, progress)
        except (OSError, ValueError, HTTPException) as error:
            raise Refusal(
                "download-failed",
                Phrase(
                    f"未能下载法规包（{error}）。现有法规库未改动。请检查网络和地址，或另行下载后导入。",
                    f"Could not download the archive ({error}). The library is unchanged. Check the network "
                    "and the address, or download it yourself and import it.",
                ),
            ) from error
        shelf = import_path(path, progress)
    write_json(config_dir() / "statutes.json", _Source(address))
    return shelf


def _secure(address: str) -> str:
    parts = urlsplit(address)
    if parts.scheme != "https" and (parts.scheme, parts.hostname) != ("http", "127.0.0.1"):
        raise ValueError("the address must begin with https://")
    return address


def _fetch(address: str, path: Path, progress: Progress) -> None:
    with urlopen(_secure(address), timeout=30) as reply, path.open("wb") as file:
        _secure(reply.url)  # after any redirect
        total = int(reply.headers.get("Content-Length") or 0)
        while chunk := reply.read(2**16):
            file.write(chunk)
            if max(total, file.tell()) > MAX_BYTES:
                raise ValueError("over 500 MB")
            progress(file.tell(), total)
