"""Printing, and the exit statuses."""

import json
import locale
import sys
from pathlib import Path

import msgspec

from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase

DONE, REFUSED, BLOCKED = 0, 2, 3


def say(phrase: Phrase) -> str:
    """In the system's language."""
    return phrase.say("zh" if (locale.getlocale()[0] or "").lower().startswith(("zh", "chinese")) else "en")


def print_json(value: object) -> None:
    """Not by msgspec's encoder, which refuses a path that is not Unicode."""
    print(json.dumps(msgspec.to_builtins(value), ensure_ascii=False, separators=(",", ":")), flush=True)


def error_json(refusal: Refusal) -> dict[str, str]:
    return {"cause": refusal.cause, "message": say(refusal.message)}


def refuse(refusal: Refusal, *, as_json: bool, file: Path | None = None) -> int:
    if as_json:
        print_json({"file": file and str(file), "error": error_json(refusal)})
    else:
        print(f"{file or 'clausegate'}: {say(refusal.message)}", file=sys.stderr)
    return REFUSED
