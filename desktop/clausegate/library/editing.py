"""Changing the library. Each step gives a new overlay, to be tried and then saved."""

import re
import secrets
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from clausegate.checks.context import Case
from clausegate.checks.engine import Checkpoint, answer
from clausegate.checks.examples import faults
from clausegate.checks.selection import ALWAYS, UNDER_PRC_LAW, context_for
from clausegate.domain.errors import Refusal
from clausegate.domain.facts import OTHER_CONTRACT, ContractType, Role, Side
from clausegate.domain.phrase import Language, Phrase
from clausegate.domain.review import OUTCOME_NAMES, CheckResult, Review
from clausegate.facts.text import ContractText
from clausegate.law.checker import Checker
from clausegate.library import plain
from clausegate.library.catalog import Library
from clausegate.library.fields import FIELDS
from clausegate.library.form import Form
from clausegate.library.overlay import MINE, Change, Overlay, OwnType
from clausegate.library.schema import Check

_INSTRUMENT = re.compile(r"(?<=..)(?:合同书?|协议书?| (?:agreement|contract))$")
_EXAMPLE = re.compile(r"(fire|quiet|unsure) gave (\w+): (.*)", re.DOTALL)
_FAULTS = {
    "basis is not verified: ": Phrase("法律依据未通过核验：", "The legal basis is not verified: "),
    "look and headings take plain words, not patterns: ": Phrase(
        "查找词不能含有符号：", "Words to look for cannot hold symbols: "
    ),
    "the note or wording repeats the advice, or looks internal: ": Phrase(
        "建议措辞会发给对方，不能重复给客户的意见。例句：",
        "The wording goes to the other side, but repeats the advice: ",
    ),
    "advice or wording is empty, or has an unknown placeholder: ": Phrase(
        "意见或措辞中有这种检查无法填入的内容。例句：",
        "The advice or wording has a blank that this check cannot fill: ",
    ),
}


def form_for(library: Library, language: Language, name: str, check: Check | None) -> Form:
    own = library.overlay.types.get(name)
    row = own.type if own else library.types.get(name)
    return Form(check, language, row.roles if row else ())


def with_checks(library: Library, language: Language, name: str, checks: Iterable[Check]) -> Overlay:
    defaults = library.default_checklist(language, name)
    base = {check.id: check for check in defaults.checks} if defaults else {}
    if name not in (*ALWAYS, UNDER_PRC_LAW, *library.types, *library.overlay.types):
        checks = (
            c if c.id in base else replace(c, portable=True) for c in checks
        )  # it is only ever borrowed
    return library.overlay.with_changes(Change(language, name, check, base.get(check.id)) for check in checks)


def as_if_approved(overlay: Overlay, name: str) -> Library:
    """Where a draft's checks can be tried."""
    own = overlay.types.get(name)
    return Library(overlay.with_type(replace(own, approved=True)) if own else overlay)


def troubles(library: Library, language: Language, name: str, check: Check) -> list[Phrase]:
    """Runs the check's examples and verifies its basis."""
    checklist = library.whole_checklist(language, name)
    found = faults(library, language, name, checklist, check) if checklist else []
    return [_in_words(fault) for fault in found]


def validated(overlay: Overlay, language: Language, name: str, checks: Iterable[Check]) -> Overlay:
    library = as_if_approved(overlay, name)
    if found := [(c.question, t) for c in checks for t in troubles(library, language, name, c)]:
        zh = "\n".join(f"“{question}”：{trouble.zh}" for question, trouble in found[:5])
        en = "\n".join(f"“{question}”: {trouble.en}" for question, trouble in found[:5])
        raise Refusal("failing-check", Phrase(zh, en))
    return overlay


def tried(overlay: Overlay, name: str, check: Check, review: Review) -> CheckResult:
    """What the check makes of a reviewed contract, whatever that contract's type."""
    library, text = as_if_approved(overlay, name), ContractText.of(review.document)
    checklist = library.whole_checklist(review.document.language, name)
    assert checklist and review.stance
    case = Case(
        review.intake, text, review.intake.type, review.stance, review.profile, Checker(), review.signed
    )
    return answer(Checkpoint(check, checklist, context_for(case, library, name, checklist)))[0]


def conflicts(library: Library) -> Iterator[tuple[Change, Check | None]]:
    """The changes whose default has moved since, each with today's default, or None if it was withdrawn."""
    for change in library.overlay.changes:
        defaults = library.default_checklist(change.language, change.checklist) if change.base else None
        default = next((c for c in defaults.checks if c.id == change.check.id), None) if defaults else None
        if default != change.base:
            yield change, default


def keeping_mine(overlay: Overlay, change: Change, default: Check | None) -> Overlay:
    return overlay.with_changes([replace(change, check=change.over(default), base=default)])


def described_type(
    library: Library, type_id: str, name: str, aliases: str, exclusions: str, receiver: str, provider: str
) -> ContractType:
    """From the guided form. `type_id` is "" for a new type, and the lists are plain words."""
    if not (name := name.strip()):
        raise Refusal("name", Phrase("请填写类型名称。", "Give the type a name."))
    titles = tuple(dict.fromkeys(_INSTRUMENT.sub("", word) for word in plain.words_in(aliases or name)))
    if not titles or min(map(len, titles)) < 2:
        raise Refusal(
            "aliases", Phrase("标题用词至少要有两个字。", "A title word needs two characters or more.")
        )
    rows = {**library.types, **{key: own.type for key, own in library.overlay.types.items()}}
    for other in (row for row in rows.values() if row.id not in (type_id, OTHER_CONTRACT)):
        if shared := [word for word in titles if word in other.aliases]:
            raise Refusal(
                "aliases",
                Phrase(
                    f"标题中的“{shared[0]}”已指向“{other.name.zh}”。请改用更具体的词，或直接给该类型添加检查项。",
                    f"“{shared[0]}” in a title already means “{other.name.en}”. "
                    "Use a narrower word, or add your checks to that type.",
                ),
            )
    roles = (_role("customer", "buying", receiver), _role("provider", "selling", provider))
    type_id = type_id or f"{MINE}-{secrets.token_hex(3)}"
    return ContractType(type_id, Phrase(name, name), roles, titles, tuple(plain.words_in(exclusions)))


def approved(overlay: Overlay, own: OwnType) -> Overlay:
    name = own.type.id
    checks = [change.check for change in overlay.changes if change.checklist == name]
    if not checks:
        raise Refusal("no-checks", Phrase("请先添加至少一个检查项。", "Add at least one check first."))
    return validated(overlay, own.language, name, checks).with_type(replace(own, approved=True))


def _role(role_id: str, side: Side, text: str) -> Role:
    if not (words := plain.words_in(text)):
        raise Refusal(side, Phrase("请写出合同中对这一方的称呼。", "Say what contracts call this party."))
    name = words[0].title()
    return Role(role_id, Phrase(name, name), side, tuple(words))


def _in_words(fault: str) -> Phrase:
    if example := _EXAMPLE.fullmatch(fault):
        field = FIELDS[example[1]]
        outcome = next(name for key, name in OUTCOME_NAMES.items() if key == example[2])
        return Phrase(
            f"{field.zh}“{example[3]}”实际得到“{outcome.zh}”。请调整用词或例句。",
            f"{field.en}: “{example[3]}” came out as “{outcome.en}”. Adjust the words or the example.",
        )
    for opening, words in _FAULTS.items():
        if fault.startswith(opening):
            subject = re.sub(r" \[.*\]$", "", fault.removeprefix(opening))
            return Phrase(words.zh + subject, words.en + subject)
    return Phrase(fault, fault)
