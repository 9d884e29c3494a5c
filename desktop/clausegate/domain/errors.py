"""Foreseeable failures, and the way slow work reports progress and is stopped."""

from collections.abc import Callable

from clausegate.domain.phrase import Phrase


class Refusal(Exception):
    """Work that cannot be done. `cause` is a stable id; `message` says why and what to do next."""

    def __init__(self, cause: str, message: Phrase) -> None:
        super().__init__(cause, message)
        self.cause = cause
        self.message = message


class Cancelled(Exception):
    """Raised by a progress callback to stop the work that called it."""


Progress = Callable[[int, int], None]
"""Called with (done, total); total is 0 while unknown. May raise `Cancelled`."""


def no_progress(done: int, total: int) -> None:
    """For callers with nobody watching."""
