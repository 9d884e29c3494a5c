"""Deadlines in an English sentence. A form that is not known here gives nothing, never a guess."""

import re
from collections.abc import Iterator
from datetime import date

from clausegate.dates.reading import day_filling, kind_of, length, stated_days
from clausegate.domain.deadlines import Deadline, Kind, Unit
from clausegate.facts import quantities
from clausegate.facts.text import ContractText, Sentence

_THIS = r"th(?:is|e) (?:agreement|contract|lease|licen[cs]e|franchise)"
_TERM = re.compile(
    r"(?P<warranty>warranty period)|(?P<guarantee>guarant(?:ee|y) period)"
    r"|(?:^|(?<=[,.:)\d] )|(?<=term )|(?<=duration ))"  # after a clause's number or heading
    r"(?:(?:the |this )?[\"“]?(?:(?:initial |original |contract )?term|terms(?= of)|duration|contract period)"
    rf"[\"”]?(?: of (?:this \w+(?: agreement)?|{_THIS}|the (?:services|\w+ agreement))| hereof)?|{_THIS})"
    r"(?=(?: \([^)]*\))?(?:, unless[^,]*,)? "
    r"(?:shall|will|is|means|(?:commence|begin|start|expire|end|continue|remain|run|last|become|take)s))"
    r"|^(?:initial )?term:"
)
_INTERJECTION = re.compile(r"(?:unless|subject to)[^,]*,")
_NOT_FIRST_TERM = re.compile(
    r"renew|extend(?! for| until)|additional|successive|surviv|\bif\b|notice|\bmay [a-z]"
)
_ENDS = re.compile(
    r"\b(?:(?:expir|terminat|end|conclud)(?:es?|s|ing)?(?: automatically)?(?: on| at)?|until|through|up to)"
    r"(?: and including)? \Z"
)
_LASTS = re.compile(
    r"(?:\b(?:for|be|is)(?: an?| an initial)?|\b(?:an?|the|initial) (?:period|term|duration) of|^) \Z"
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_ANNIVERSARY = re.compile(
    rf"\bthe (?:(?P<nth>{'|'.join(_ORDINALS)})(?: \([\w ]+\))?"
    r"|(?P<years>\d\d?)(?:st|nd|rd|th))(?= anniversary)"
)
# A term with another possible end, or in years that the contract defines, waits for the lawyer.
_ONE_OF = r"(?:later|earlier|longer|shorter) (?:to occur )?of"
_OR_OTHER = re.compile(rf"{_ONE_OF}|no event|at least a|minimum (?:period|term)|(?:contract|fiscal) years")
_EVENT = (
    r"(?P<event>.{3,90}?)"
    r"(?=[;(]|, (?!\d{4})|\.$|\. |$| (?:and|unless|or|until|for|to|by|in|at|which|through)\b)"
)
_STARTS = re.compile(rf"\b(?:(?:commenc|begin|start)\w*|effective|effect) (?:on|as of|upon|from) {_EVENT}")
_FROM = re.compile(
    r"(?: period| anniversary)?,? (?:from(?: and after)?|after|following|subsequent to|of"
    r"|(?:commenc|beginn|start)ing (?:on|upon|from)) " + _EVENT
)
_TERM_END = (
    r"(?:the )?(?:end|expiration|expiry)(?: date)? of "
    r"(?P<name>(?:the|this|any|such|said) [a-z\d() -]{0,30}?(?:term|agreement|period|year\b(?! term)))"
)
_BEFORE_END = re.compile(
    rf"[’']?(?: (?:prior|advance|written|notice))* (?:prior to|before|in advance of) "
    rf"(?P<event>{_TERM_END}|the (?:renewal|expiration|expiry) date)"
)
_VERBS = re.compile(
    r"\b(?:(?P<payment>(?:shall|will|must|agrees to) (?:re)?pay|be (?:re)?paid|payable|(?:is|are|be) due)"
    r"|(?P<delivery>(?:shall|will|must) (?:deliver|ship)|be (?:delivered|shipped))"
    r"|(?P<inspection>(?:shall|will|must) inspect)|(?P<other>shall|will|may|must))\b"
)
_CONTINGENT = re.compile(
    r"\b(?:if|in the event|unless|fail\w*|breach|default|terminat\w+|disput\w+|audit|indemni\w+|not paid)\b"
)
_NAMED_DAY = re.compile(
    r"the [\"“]?((?:[a-z]+ ){1,2}date)[\"”]?"
    r"(?: hereof| of this agreement| (?:listed|stated|set forth) above)?"
)
_SIGNING = re.compile(
    rf"its date|the date (?:hereof|of (?:{_THIS}|this document|(?:its )?execution)"
    r"|(?:first )?(?:above(?: written)?|(?:written|set forth|stated) above))"
    rf"|(?:the )?(?:date of )?(?:signing|signature|execution)(?: of)? (?:{_THIS}|hereof)"
)


def read(text: ContractText, sentence: Sentence) -> Iterator[Deadline]:
    words, evidence = sentence.text, text.evidence(sentence)
    yield from _terms(text, sentence)
    for period in quantities.periods(words):
        ahead, size = words[: period.start], length(period)
        if size is None:
            continue
        if (end := _BEFORE_END.match(words, period.end)) and re.search("noti[cf]|renew", words):
            if re.search(r"\bif [^,]* is (?:renewed|extended)", ahead):  # the end of a later term
                continue
            window = bool(re.search(r"(?:within|(?:more|earlier) than) \Z", ahead))
            kind: Kind = "renewal" if re.search("renew|extend", words) else "notice"
            yield Deadline(kind, evidence, None, -size[0], size[1], end["event"], window=window)
        elif re.search(r"(?:within|later than) \Z", ahead) and not _CONTINGENT.search(ahead):
            duty, start = kind_of(_VERBS, ahead, last=True), _FROM.match(words, period.end)
            if duty and start:
                yield Deadline(duty, evidence, None, *size, _event(start))
    for day, value in stated_days(words):
        ahead = words[: day.start]
        due = re.search(r"\b(?:by|before|later than|(?:due|payable|paid) on) \Z", ahead)
        if due and not _CONTINGENT.search(ahead) and (duty := kind_of(_VERBS, ahead, last=True)):
            yield Deadline(duty, evidence, value)


def day_of(event: str, text: ContractText, signed: date | None) -> date | None:
    """A name such as Effective Date counts where the contract ties it to one date."""
    if not (name := _NAMED_DAY.fullmatch(event)):
        return signed if _SIGNING.fullmatch(event) else day_filling(event)
    quoted = rf"[\"“]{name[1]}[\"”]"
    named = rf"(?:{quoted}|\bthe {name[1]} (?:of|for) {_THIS})"
    defined = rf"(?:{named} (?:means|shall mean|is|shall be|will be)|^{name[1]}:) \Z"
    found = {
        value
        for sentence in text.find([name[1]])
        for day, value in stated_days(sentence.text)
        if not re.search(r"\b(?:later|earlier) of", sentence.text)
        and (
            re.match(rf",? (?:the )?\((?:[a-z ,]{{0,30}} )?{quoted}\)", sentence.text[day.end :])
            or re.search(defined, sentence.text[: day.start])
        )
    }
    return found.pop() if len(found) == 1 else None


def is_end_of(event: str, term: str) -> bool:
    end = re.fullmatch(_TERM_END, event)
    return end is not None and _stem(end["name"]) == _stem(term)


def _stem(words: str) -> str:
    first = r"(?:initial (?:or any renewal )?|original |contract |(?:then.)?current )?"
    own = re.search(rf"^(?:the |this |said )?\W?{first}(?:term|duration)|contract period|{_THIS}", words)
    return "" if own else words.removeprefix("the ")


def _terms(text: ContractText, sentence: Sentence) -> Iterator[Deadline]:
    name = _TERM.search(sentence.text)
    if name is None or re.search(r"\bif\b|in the event|renew", sentence.text[: name.start()]):
        return
    kind: Kind = "warranty" if name["warranty"] else "guarantee" if name["guarantee"] else "expiry"
    rest = _NOT_FIRST_TERM.split(_INTERJECTION.sub("", sentence.text[name.end() :]))[0]
    evidence = text.evidence(sentence)
    ends = {span.end for span in quantities.ranges(rest) if span.first <= span.last}
    for day, value in stated_days(rest):
        if day.end in ends or _ENDS.search(rest, 0, day.start):
            yield Deadline(kind, evidence, value, term=name[0])
            return
    if lasting := _lasting(rest):
        size, start = lasting
        event = _event(start) if start else ""
        if _OR_OTHER.search(rest):
            event = f"{event} …".strip()
        yield Deadline(kind, evidence, None, *size, event, name[0])


def _lasting(words: str) -> tuple[tuple[int, Unit], re.Match[str] | None] | None:
    """How long a term lasts, and from what: "for two years", "until the third anniversary of …"."""
    if nth := _ANNIVERSARY.search(words):
        years = _ORDINALS.index(nth["nth"]) + 1 if nth["nth"] else int(nth["years"])
        start = _FROM.match(words, nth.end())
        if start and re.search(rf"{_ENDS.pattern}|\b{_ONE_OF}", words[: nth.start()]):
            return (years, "year"), start
    for period in quantities.periods(words)[:1]:
        size, start = length(period), _FROM.match(words, period.end)
        if size and _LASTS.search(words, 0, period.start):
            return size, start or _STARTS.search(words)
        if size and start and _ENDS.search(words[: period.start].removesuffix("the ")):
            return size, start
    return None


def _event(match: re.Match[str]) -> str:
    """Words cut short at "or" name one event of two, which must not pass for the only one."""
    return match["event"].strip() + (" …" if match.string.startswith(" or ", match.end()) else "")
