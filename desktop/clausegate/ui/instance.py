"""One window for each user. A later launch leaves its files in a private folder that the window watches."""

import json
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject

from clausegate.domain.errors import Refusal
from clausegate.store.folders import data_dir, write_atomically
from clausegate.ui.widgets import delayed


class Instance(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._inbox = data_dir() / "inbox"
        self._lock = QLockFile(str(data_dir() / "window.lock"))
        self._lock.setStaleLockTime(0)  # stale when its process has died, however old it is

    def hand_over(self, files: Sequence[Path], patience: float = 10) -> bool:
        """Whether a running window took the files. If not, this launch opens its own."""
        note = self._inbox / f"{time.time_ns()}-{secrets.token_hex(4)}.json"
        with suppress(OSError, Refusal):
            self._inbox.mkdir(mode=0o700, parents=True, exist_ok=True)
            if self._lock.tryLock(0):
                return False
            write_atomically(note, json.dumps([str(path.absolute()) for path in files]).encode())
            until = time.monotonic() + patience
            while note.exists():
                if time.monotonic() > until or self._lock.tryLock(50):
                    note.unlink()
                    return False
            return True
        return False

    def listen(self, receive: Callable[[list[Path]], object]) -> None:
        """Explorer starts one process for each selected file, so notes that come together are joined."""

        def collect() -> None:
            notes, files = sorted(self._inbox.glob("*.json")), []
            for note in notes:
                with suppress(OSError, ValueError):
                    content = note.read_bytes()
                    note.unlink()
                    files += [Path(name) for name in json.loads(content)]
            if notes:
                receive(files)

        if self._lock.isLocked():
            pause = delayed(self, 300, collect)
            QFileSystemWatcher([str(self._inbox)], self).directoryChanged.connect(lambda: pause.start())
            pause.start()
