"""Locates the standard clauses of an English contract by the weighted cues in data/topics/."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from clausegate import bundle
from clausegate.domain.facts import Topic
from clausegate.facts.text import ContractText, Sentence

THRESHOLD = 3.0
HEADING_WEIGHT = 1.0
MOST_QUOTES = 6

_SECRECY_TITLE = re.compile(r"confiden|disclosure|secrecy|proprietary information|\b[cm]?nda\b", re.I)
_SECRECY_WORDS = ("confiden", "disclos", "proprietary information", "evaluation material")
_SECRECY_SHARE = 0.1
_ITEM = re.compile(r"\(?(?:[a-z]|[ivx]{1,4}|\d{1,2})\)|[a-z]\.\s|\d+\.\d+\.\d|[•·-]")
_UNFINISHED = (";", ",", " or", " and", "and/or")
_LEAD_IN_REACH = 25  # sentences
_LEAD_IN_LENGTH = 300
_LONGEST_READING = 3000

Cue = tuple[float, str]
"""A weight and its conditions, joined by ` & `. Each is a pattern or a `$term`; `!` negates it."""


class TopicCues(Struct, frozen=True, forbid_unknown_fields=True):
    """A sentence scores its best `says` or `denies`, every `adjust` that fits, and its heading."""

    find: tuple[str, ...]
    says: tuple[Cue, ...]
    denies: tuple[Cue, ...] = ()
    adjust: tuple[Cue, ...] = ()
    headings: tuple[str, ...] = ()


def locate_topics(text: ContractText) -> dict[str, Topic]:
    """The topics that were located, by id. An NDA is also asked the confidentiality questions."""
    if text.document.language != "en":
        return {}
    wanted = topic_cues("commercial") | (topic_cues("confidentiality") if _reads_as_nda(text) else {})
    readings = _Readings(text)
    located = ((name, _locate(cues, text, readings)) for name, cues in wanted.items())
    return {name: topic for name, topic in located if topic}


@cache
def topic_cues(group: str) -> dict[str, TopicCues]:
    return bundle.load(bundle.DATA / "topics" / f"{group}.yaml", dict[str, TopicCues])


@cache
def pattern_of(condition: str) -> re.Pattern[str]:
    """In a pattern, ` ~ ` skips a few words and ` ~~ ` a few lines."""
    source = _terms()[condition[1:]] if condition.startswith("$") else condition
    return re.compile(source.replace(" ~~ ", ".{0,240}?").replace(" ~ ", ".{0,60}?"))


@cache
def conditions_of(cue: str) -> tuple[tuple[str, bool], ...]:
    return tuple((part.removeprefix("!"), not part.startswith("!")) for part in cue.split(" & "))


@cache
def _terms() -> dict[str, str]:
    return bundle.load(bundle.DATA / "topics" / "terms.yaml", dict[str, str])


class _Readings(dict[int, str]):
    """Each sentence as it is meant: after the lead-in of its list, and whole if a line break cut it."""

    def __init__(self, text: ContractText) -> None:
        self._text = text

    def __missing__(self, index: int) -> str:
        sentences = self._text.sentences
        pieces = [self._lead_in(index)[-_LEAD_IN_LENGTH:], sentences[index].text[:_LONGEST_READING]]
        if index + 1 < len(sentences) and self._runs_on(sentences[index + 1]):
            pieces.append(sentences[index + 1].text[:_LEAD_IN_LENGTH])
        reading = self[index] = " ".join(" ".join(pieces).split())
        return reading

    def _lead_in(self, index: int) -> str:
        sentences = self._text.sentences
        if index and self._runs_on(sentences[index]):
            return sentences[index - 1].text
        listed = self._is_item(sentences[index])
        for before in reversed(sentences[max(0, index - _LEAD_IN_REACH) : index]):
            if before.text.endswith((":", ":-", ": -")):
                return before.text
            if not before.text.endswith(_UNFINISHED) and not (listed and self._is_item(before)):
                break
        return ""

    def _is_item(self, sentence: Sentence) -> bool:
        return bool(_ITEM.match(self._text.document.blocks[sentence.block].label or sentence.text))

    def _runs_on(self, sentence: Sentence) -> bool:
        before = self._text.sentences[sentence.index - 1].text
        opening = self._text.plain[sentence.block][sentence.start]
        unfinished = before[-1].isalpha() and not before.endswith((" or", " and"))
        return unfinished and opening.islower() and not _ITEM.match(sentence.text)


def _reads_as_nda(text: ContractText) -> bool:
    if _SECRECY_TITLE.search(text.document.outline.title):
        return True
    return len(text.find(_SECRECY_WORDS)) > _SECRECY_SHARE * len(text.sentences)


def _locate(cues: TopicCues, text: ContractText, readings: _Readings) -> Topic | None:
    ranked = sorted(_scored(cues, text, readings), key=lambda scored: -scored[0])
    if not ranked:
        return None
    holds = ranked[0][1]
    agreeing = [sentence for _, says, sentence in ranked if says == holds]
    return Topic(holds, tuple(text.evidence(sentence) for sentence in agreeing[:MOST_QUOTES]))


def _scored(
    cues: TopicCues, text: ContractText, readings: _Readings
) -> Iterator[tuple[float, bool, Sentence]]:
    openers = [(*cue, True) for cue in cues.says] + [(*cue, False) for cue in cues.denies]
    openers.sort(key=lambda opener: -opener[0])
    for sentence in text.find(cues.find):
        reading = readings[sentence.index]
        for weight, cue, says in openers:
            if _fits(cue, reading):
                score = weight + sum(change for change, further in cues.adjust if _fits(further, reading))
                heading = text.heading(sentence.block)
                score += HEADING_WEIGHT * any(word in heading for word in cues.headings)
                if score >= THRESHOLD:
                    yield score, says, sentence
                break


def _fits(cue: str, reading: str) -> bool:
    for condition, wanted in conditions_of(cue):
        if (pattern_of(condition).search(reading) is not None) != wanted:
            return False
    return True
