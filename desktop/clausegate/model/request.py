"""A request exactly as it is previewed and sent, and what comes back."""

import re
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from clausegate.domain.errors import Refusal

T = TypeVar("T")


class Request(Struct, Generic[T], frozen=True):
    """All three texts are already masked. `brief` is the same for every passage, and so can be cached."""

    method: str
    brief: str
    text: str
    schema: type[T]
    lacks: Callable[[T], str] = lambda reply: ""  # what a well-formed reply still leaves out

    @property
    def system(self) -> str:
        schema = msgspec.json.encode(schema_of(self.schema)).decode()
        return f"{self.method}\n\nReply with one JSON object and nothing else. Its schema:\n{schema}"

    @property
    def whole(self) -> str:
        return "\n\n".join((self.system, self.brief, self.text))

    def parse(self, reply: str) -> T:
        """Takes the object out of a code fence or a model's thinking aloud. Raises `ValueError`."""
        reply = reply.rpartition("</think>")[2]
        return msgspec.json.decode(reply[reply.find("{") : reply.rfind("}") + 1], type=self.schema)


class Answer(Struct, Generic[T], frozen=True):
    """A reply that stayed incomplete has both a value and a fault. Failures use tokens too."""

    value: T | None
    fault: Refusal | None
    tokens: dict[str, int]

    def result(self) -> T:
        if self.fault:
            raise self.fault
        assert self.value is not None
        return self.value


def schema_of(kind: type) -> dict[str, Any]:
    """With the object itself at the top, where services expect it."""
    schema = msgspec.json.schema(kind)
    definitions = schema["$defs"]
    top: dict[str, Any] = definitions.pop(schema["$ref"].rpartition("/")[2])
    return {**top, "$defs": definitions} if definitions else top


def estimate(text: str) -> int:
    """Tokens, roughly: one for a Chinese character, or for four of ASCII."""
    plain = len(re.sub(r"[^\x00-\x7f]+", "", text))
    return len(text) - plain + plain // 4
