"""A check as plain text fields, for the editor and for spreadsheets.

Only a field whose text changed is written back, so a pack's own patterns survive any edit.
"""

import re
import secrets
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any, cast

from msgspec.structs import replace

from clausegate.checks.context import MACRO
from clausegate.domain.errors import Refusal
from clausegate.domain.facts import Role
from clausegate.domain.phrase import Language, Phrase
from clausegate.library import plain
from clausegate.library.fields import BLANKS, FIELDS
from clausegate.library.overlay import MINE
from clausegate.library.schema import Check, Limit, Measure

_TEXTS = ("title", "advice", "wording", "fallback")
_EXAMPLES = ("fire", "quiet", "unsure")
_NEW_LINE = "↵"  # inside one example, since each example takes one line
_CITED = re.compile(r"([^:：]*)[:：]?(.*)")


class Form:
    """`check` None starts a new one. `roles` are those of the checklist's type."""

    def __init__(self, check: Check | None, language: Language, roles: Iterable[Role] = ()) -> None:
        self.check = check = check or Check(f"{MINE}-{secrets.token_hex(3)}", "")
        brackets = "【{}】" if language == "zh" else "[{}]"
        names = {**BLANKS, **{role.id: role.name for role in roles}}
        self.blanks = {key: brackets.format(name.say(language)) for key, name in names.items()}
        if len(set(self.blanks.values())) < len(names):  # a role that is itself called 接受方
            self.blanks |= {key: f"{{{key}}}" for key in names.keys() - BLANKS.keys()}
        read = plain.read_condition(check.match[0]) if len(check.match) == 1 else None
        groups, who = read or ([], "yes")
        limit = check.limit or Limit("days")
        self.values = {
            "question": check.question,
            "shape": check.shape,
            "severity": check.severity if isinstance(check.severity, str) else "",
            "side": {(): "any", ("buying",): "buying", ("selling",): "selling"}.get(check.roles, ""),
            "look": plain.listed(_spelled_out(check.look)),
            "headings": plain.listed(_spelled_out(check.headings)),
            "says": "\n".join(map(plain.listed, groups)),
            "who": who or "any",
            "unless": plain.listed(word for written in check.unless for word in _exceptions(written)),
            "measure": limit.measure,
            "min": "" if limit.min is None else f"{limit.min:f}",
            "max": "" if limit.max is None else f"{limit.max:f}",
            **{name: self._shown(getattr(check, name)) for name in _TEXTS},
            "basis": "\n".join(f"{cited}：{gist}" if gist else cited for cited, gist in check.basis.items()),
            **{name: _one_a_line(getattr(check.examples, name)) for name in _EXAMPLES},
        }
        self.fixed: set[str] = set()
        """The fields that a pack's own rule decides, or the lawyer's positions."""
        if check.shape == "computed" or check.topic or check.elements or (check.match and not read):
            self.fixed |= {"shape", "says", "who", "measure"}
        if check.shape == "computed":
            self.fixed |= {"look", "headings", "unless"}
        if limit.position:
            self.fixed |= {"shape", "measure", "min", "max", "severity"}

    def filled(self, typed: Mapping[str, str]) -> Check:
        """The check that these values describe. A field left out stays as it was."""
        values = self.values | {name: text.replace("\r\n", "\n").strip() for name, text in typed.items()}
        changed = {name for name, text in values.items() if text != self.values[name].strip()}
        if locked := sorted(changed & self.fixed):
            raise _wrong(locked[0], "由内置规则决定，不能在此修改。", "a built-in rule decides this.")
        check = self.check
        fields: dict[str, Any] = {name: values[name] for name in changed & {"question", "shape", "severity"}}
        fields |= {name: self._written(name, values[name]) for name in changed.intersection(_TEXTS)}
        for name in changed & {"look", "headings"}:
            fields[name] = (*filter(MACRO.fullmatch, getattr(check, name)), *plain.words_in(values[name]))
        if "side" in changed:
            fields["roles"] = () if values["side"] == "any" else (values["side"],)
        if changed & {"says", "who"}:
            groups, who = plain.groups_in(values["says"]), values["who"].replace("any", "")
            fields["match"] = (plain.condition(groups, who),) if groups else ()
            # Where to look follows what is looked for, unless the lawyer said otherwise.
            before = plain.groups_in(self.values["says"])[:1]
            if groups and not values["headings"] and plain.words_in(values["look"]) in ([], *before):
                fields["look"] = tuple(groups[0])
        if "unless" in changed:
            words = plain.words_in(values["unless"])
            kept = tuple(written for written in check.unless if not _exceptions(written))
            fields["unless"] = (*kept, plain.condition([words])) if words else kept
        if "basis" in changed:
            fields["basis"] = basis_in(values["basis"])
        examples: dict[str, Any] = {name: _lines(values[name]) for name in changed.intersection(_EXAMPLES)}
        check = replace(check, **fields, examples=replace(check.examples, **examples))
        if check.shape == "limit":
            check = replace(check, limit=self._limit(check, values))
        return check if check == self.check and check.question else _complete(check)

    def _limit(self, check: Check, values: Mapping[str, str]) -> Limit:
        """The figure nearest to the lawyer's words is the one that is read."""
        old = self.check.limit or Limit("days")
        words = _spelled_out(check.look or check.headings)
        near = (
            plain.any_word(words) if words and (not self.check.limit or _exceptions(old.near)) else old.near
        )
        least, most = (_number(name, values[name]) for name in ("min", "max"))
        return replace(old, measure=cast(Measure, values["measure"]), near=near, min=least, max=most)

    def _shown(self, text: str | dict[str, str]) -> str:
        """Advice that differs by role takes a line for each."""
        if isinstance(text, dict):
            text = "\n".join(f"{{{who}}}→ {advice}" for who, advice in text.items())
        return MACRO.sub(lambda blank: self.blanks.get(blank[1], blank[0]), text)

    def _written(self, name: str, text: str) -> str | dict[str, str]:
        for key, shown in self.blanks.items():
            text = text.replace(shown, f"{{{key}}}")
        known = {*MACRO.findall("".join(self.values[other] for other in _TEXTS)), *self.blanks}
        if unknown := [blank[0] for blank in MACRO.finditer(text) if blank[1] not in known]:
            raise _wrong(
                name, f"无法填入 {unknown[0]}，请去掉花括号。", f"remove the braces from {unknown[0]}."
            )
        first, *parts = re.split(r"(?m)^\{([\w-]+)\}→", text)
        if name != "advice" or not parts:
            return text
        by_role = {"any": first, **dict(zip(parts[::2], parts[1::2], strict=True))}
        return {who: advice.strip() for who, advice in by_role.items() if advice.strip()}


def basis_in(text: str) -> dict[str, str]:
    """Each line is a citation, and may go on with its gist after a colon."""
    cited = (_CITED.findall(line)[0] for line in text.splitlines() if line.strip())
    return {citation.strip(): gist.strip() for citation, gist in cited}


def _complete(check: Check) -> Check:
    limit = check.limit or Limit("days")
    if not check.question:
        raise _wrong("question", "请写下要检查的问题。", "write the question to be answered.")
    if check.shape == "computed" and not check.compute:
        raise _wrong("shape", "内置计算不能自行添加。", "a built-in calculation cannot be added.")
    if check.shape in ("question", "computed"):
        return check
    if check.shape == "forbidden" and not check.match:
        raise _wrong("says", "请写出不应出现的词语。", "give the words that must not appear.")
    if not (check.look or check.headings or check.topic):
        raise _wrong("look", "请至少写一个词，用来找到相关的句子。", "give a word that finds the sentence.")
    if check.shape == "limit" and not limit.position and limit.min is None and limit.max is None:
        raise _wrong("max", "请填写上限或下限。", "give an upper or a lower limit.")
    if limit.min is not None and limit.max is not None and limit.min > limit.max:
        raise _wrong("min", "下限不能大于上限。", "this cannot be above the upper limit.")
    if not check.advice:
        raise _wrong("advice", "请写一句这对客户意味着什么。", "say what this means for the client.")
    return check


def _wrong(field: str, zh: str, en: str) -> Refusal:
    """Its cause is the field at fault."""
    return Refusal(field, Phrase(f"{FIELDS[field].zh}：{zh}", f"{FIELDS[field].en}: {en}"))


def _number(field: str, text: str) -> Decimal | None:
    number = plain.number_in(text)
    if text and number is None:
        raise _wrong(field, f"“{text}”不是数字，请只写数字，如 30。", f"“{text}” is not a number such as 30.")
    return number


def _spelled_out(entries: Iterable[str]) -> list[str]:
    return [entry for entry in entries if not MACRO.fullmatch(entry)]


def _exceptions(written: str) -> list[str]:
    """The words of a condition that is one plain list."""
    groups, who = plain.read_condition(written) or ([], "")
    return groups[0] if len(groups) == 1 and not who else []


def _one_a_line(examples: Iterable[str]) -> str:
    return "\n".join(example.strip().replace("\n", _NEW_LINE) for example in examples)


def _lines(text: str) -> tuple[str, ...]:
    return tuple(line.strip().replace(_NEW_LINE, "\n") for line in text.splitlines() if line.strip())
