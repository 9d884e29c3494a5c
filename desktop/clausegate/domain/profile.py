"""The lawyer's answers, and the questions that the packs ask."""

from decimal import Decimal
from typing import Literal

from msgspec import Struct

from clausegate.domain.facts import Side
from clausegate.domain.phrase import Phrase

PLACEHOLDER = "[PLACEHOLDER]"

Firmness = Literal["gentle", "balanced", "firm"]


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    """What the lawyer asks for, settles for, and never goes beyond. The order tells which way is worse."""

    standard: Decimal
    fallback: Decimal
    never: Decimal


Answer = str | Position


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    """A line of a profile template. Ids are unique across packs."""

    id: str
    ask: Phrase
    answer: str = PLACEHOLDER
    standard: Answer | None = None  # what "use the standard positions" answers
    choices: dict[str, Phrase] = {}
    unit: Phrase | None = None
    side: Side | None = None  # asked only for clients on this side
    first_run: bool = False


class Profile(Struct, frozen=True):
    """Answers by question id, as they stood when a review started."""

    answers: dict[str, Answer] = {}
    clients: dict[str, dict[str, Answer]] = {}  # by a client's name, the answers that differ for it

    def own_answers(self, client: str) -> dict[str, Answer]:
        """Names match whatever their spaces, brackets and letter case."""
        wanted = _bare(client)
        return next((own for name, own in self.clients.items() if wanted and _bare(name) == wanted), {})

    def for_client(self, client: str) -> "Profile":
        """It names no other client, so a review can keep it."""
        return Profile(self.answers | self.own_answers(client))

    def text(self, question: str) -> str:
        answer = self.answers.get(question, "")
        return answer if isinstance(answer, str) else ""

    def position(self, question: str) -> Position | None:
        answer = self.answers.get(question)
        return answer if isinstance(answer, Position) else None

    def lacks(self, question: Question) -> bool:
        answer = self.answers.get(question.id, question.answer)
        if isinstance(answer, Position):
            return question.unit is None
        if question.unit or (question.choices and answer not in question.choices):
            return True  # also where an upgrade changed the question under the answer
        return PLACEHOLDER in answer or (question.answer == PLACEHOLDER and not answer.strip())

    @property
    def name(self) -> str:
        return self.text("name")

    @property
    def firm(self) -> str:
        return self.text("firm")

    @property
    def firmness(self) -> Firmness:
        answer = self.text("firmness")
        return "gentle" if answer == "gentle" else "firm" if answer == "firm" else "balanced"


def _bare(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
