"""What the words around a citation claim: a quotation, and a subject."""

import re
from collections import Counter
from collections.abc import Callable
from math import log

from clausegate.documents.fold import fold
from clausegate.facts.patterns import pattern
from clausegate.law.numbers import NUMERAL, whole
from clausegate.law.statute import Article, Number
from clausegate.law.terms import jargon, letters, pairs

_QUOTED = r"[“「『‘\"]([^“”「」『』\"]{2,2000}?)(?:[”」』\"]|’(?![^“]*”))"
_INTRODUCES = r"[\s中的之]*(?:明确|明文)?(?:规定|指出|载明|写明|原文)?[的是为：，\s（]*"
_SAYS = r"\s*(?:明确|明文)?(?:规定|指出|载明|要求)(?!的)(?:(?!约定|本合同|该条款|[甲乙]方)[^。；]){0,40}"
_AGREED = "(?:之类|等)?的?(?:约定|条款|字样|表述)"
_ATTRIBUTES = r"[。\s]*(?:[（(]|——)(?:参?见)?"
_FILLER = r"根据|依据|依照|按照|参见|规定|本合同|[甲乙双]方|有关|相关|[的之见依]|\W"
_FIGURE = rf"百分之({NUMERAL})|(?<![\d.])({NUMERAL})\s*(%|年|个月|日|天|倍|小时)"
_UNITS = {"年": ("个月", 12), "天": ("日", 1)}
_REPORTS = "(?:明确)?规定[，：]?[^，；]*"
_MODAL = r"(?:(不得|禁止|不能|不可以|无权)|可以|允许|有权)(?=(\w{4}))"
_APPLIES = "本合同|本协议|本案|该条款|[甲乙丙双]方|约定"


def quotations(before: str, after: str, provision: str) -> list[str]:
    """Quoted words that are offered as the statute's. Words quoted from the contract are left alone."""
    found = [
        q[1] for q in pattern(_QUOTED).finditer(before) if pattern(_ATTRIBUTES).fullmatch(before, q.end())
    ]
    known = set(pairs(provision))
    for quoted in pattern(_QUOTED).finditer(after):
        gap, own = pattern(_QUOTED).sub("", after[: quoted.start()]), pairs(quoted[1])
        if "。" in gap or "\n" in gap.strip():
            break
        introduced = pattern(_INTRODUCES).fullmatch(gap) or pattern(_SAYS).fullmatch(gap)
        alike = len(own) > 7 and "约定" not in gap and sum(pair in known for pair in own) > 0.7 * len(own)
        offered = introduced and not pattern(_AGREED).match(after, quoted.end())
        if alike or (offered and letters(quoted[1]) not in jargon()):
            found.append(quoted[1])
    return found


def stands_in(quotation: str, provision: str) -> bool:
    """Verbatim but for punctuation and marked omissions, and not cut off from a negation."""
    pieces = (letters(fold(piece)) for piece in re.split(r"…+|\.{3,}", quotation))
    text, at = letters(fold(provision)), 0
    for piece in filter(None, pieces):
        if not (found := re.compile(f"(?<![不未无非]){re.escape(piece)}").search(text, at)):
            return False
        at = found.end()
    return True


def misstates(before: str, after: str, provision: str) -> bool:
    """Whether the words after a citation restate the provision with another figure, or reverse it."""
    sentence, provision = re.split(r"[。\n]", fold(after))[0], fold(provision)
    own = (found.start() for found in pattern(_APPLIES).finditer(sentence) if found[0] not in provision)
    sentence = sentence[: next(own, None)]
    # “第9条规定……” reports the rule itself, where “根据第9条规定，……” may only apply it.
    report = None if before.endswith(("据", "照", "依", "按", "反")) else pattern(_REPORTS).match(sentence)
    figures = list(pattern(_FIGURE).finditer(provision))
    for stated in pattern(_FIGURE).finditer(sentence):
        (unit, value), lead = _figure(stated), letters(sentence[: stated.start()])[-4:]
        alike = [
            _figure(found)
            for found in figures
            if letters(provision[: found.start()]).endswith(lead.rjust(4)) or found[0] == stated[0]
        ]
        if not alike and report and stated.end() <= report.end():
            alike = [_figure(found) for found in figures]
        if unit in dict(alike) and (unit, value) not in alike:
            return True
    rules = {(act, bool(forbids)) for forbids, act in pattern(_MODAL).findall(provision)}
    claims = {(act, bool(forbids)) for forbids, act in pattern(_MODAL).findall(sentence)}
    return any((act, not forbids) in rules for act, forbids in claims - rules)


def _figure(found: re.Match[str]) -> tuple[str, int]:
    unit, size = _UNITS.get(found[3], (found[3] or "%", 1))
    return unit, whole(found[1] or found[2]) * size


def subject(before: str, after: str) -> set[str]:
    """The character pairs of the sentence that holds a citation, jargon put into the statutes' words."""
    sentence = re.split(r"[。；\n]", before)[-1][-120:] + " " + re.split(r"[。；\n]", after)[0][:120]
    pieces = pattern(_FILLER).split(fold(sentence))
    if not any(pieces):
        return set()
    pieces += (words[0] for term, words in jargon().items() if term in sentence)
    return {pair for piece in pieces for pair in pairs(piece)}


def other_subject(
    about: set[str], cited: Article, current: Callable[[], list[Article]]
) -> tuple[str, Number] | None:
    """The subject of another article, if the sentence names it and has nothing in common with `cited`."""
    if about.intersection(pairs(cited.heading + cited.text + cited.subject)):
        return None
    named = ((article.subject.partition(" ")[0], article.number) for article in current())
    return next(((word, n) for word, n in named if len(word) > 3 and about.issuperset(pairs(word))), None)


def new_place(
    about: set[str], cited: Article, old: Article, current: Callable[[], list[Article]]
) -> Number | None:
    """Where `old` now stands, if the sentence fits it clearly better than the article cited."""
    was, now = set(pairs(old.heading + old.text)), set(pairs(cited.heading + cited.text + cited.subject))
    if len(about & (was - now)) < 2 or len(about & was) < len(about & now):
        return None
    words = {a.number: set(pairs(a.heading + a.text + a.subject)) for a in current()}
    spread = Counter(pair for held in words.values() for pair in held & (about | was))

    def weight(found: set[str]) -> float:
        return sum(log((len(words) + 1) / (spread[pair] + 1)) for pair in found)

    likeness = {number: weight(held & was) / len(held | was) ** 0.5 for number, held in words.items()}
    heirs = sorted(likeness, key=likeness.__getitem__, reverse=True)[:3]
    heir = max(heirs, key=lambda number: weight(about & words[number]) * likeness[number])
    bar = 1.5 * weight(about & now) + 3
    fits = min(weight(about & was), weight(about & words[heir])) > bar
    return heir if fits and heirs[0] != cited.number != heir else None
