"""Regular expressions that are compiled on first use, and matched just before or after a place."""

import re
from functools import cache

CACHED = 16384
"""How many strings a reader remembers its result for: many checks read the same sentence."""


@cache
def pattern(source: str) -> re.Pattern[str]:
    """Compiles on first use, so that importing costs nothing. `re` itself keeps too few."""
    return re.compile(source)


def before(expression: str, text: str, at: int, reach: int = 12) -> re.Match[str] | None:
    """A match that ends at `at` and starts at most `reach` characters earlier."""
    return pattern(f"(?:{expression})\\Z").search(text, max(0, at - reach), at)


def after(expression: str, text: str, at: int) -> re.Match[str] | None:
    """A match that starts at `at`."""
    return pattern(expression).match(text, at)
