"""Asking the connectors about citations that the local library cannot settle."""

import re
from collections.abc import Callable, Iterable
from datetime import date
from threading import current_thread, main_thread
from unicodedata import normalize

from msgspec.structs import replace

from clausegate.domain.errors import Refusal
from clausegate.domain.law import Citation, CitationStatus
from clausegate.domain.phrase import SILENT, Phrase
from clausegate.law import messages, titles
from clausegate.law.connectors.registry import Connector
from clausegate.law.connectors.replies import Record
from clausegate.law.connectors.tools import Query
from clausegate.law.numbers import NUMERAL, place, whole
from clausegate.law.statute import paragraphs

MOST_CALLS = 30  # for one contract, since each may be charged for
_LONGEST_TITLE = 80
_PRIVATE = re.compile(r"[甲乙丙丁双各]方|(?:有限|责任|股份|[本贵该我])公司(?!法)|集团|员工|章程|我司|本单位")
_ARTICLE = re.compile(rf"第?({NUMERAL})条(?:之({NUMERAL}))?")
_EDITION = re.compile(r"[（(]\s*(?:19|20)\d\d[^（）()]*[）)]")
_STATES: dict[CitationStatus, str] = {
    "verified": "(?:现行)?有效",
    "repealed": "已?(?:失效|被?废止)|废止或失效",
    "superseded": "已被?修[改订]",
    "not-in-force": "尚未(?:生效|施行)",
}

Answers = dict[tuple[str, Query], list[Record]]
"""What each source has said about the open contract, so that nothing is paid for twice."""


class Consultant:
    """A `consult` for one `Checker`. A connector that fails is not tried again by this one.

    On the main thread it goes by `answers` alone, so that typing never waits and never costs.
    `parties` are the contract's: a title that names one is its own rule book, and stays here.
    """

    def __init__(
        self, connectors: Callable[[], list[Connector]], answers: Answers, parties: Iterable[str] = ()
    ) -> None:
        self._connectors, self._answers = connectors, answers
        self._parties = [name for name in map(titles.key, parties) if name]
        self._down: dict[str, Phrase] = {}

    def __call__(self, citation: Citation) -> Citation:
        """Refuses if a connector that might have known could not be asked."""
        if (query := self._query(citation)) is None:
            return citation
        if known := self._answered(citation, query):
            return known
        if current_thread() is main_thread():
            return citation
        able = [c for c in self._connectors() if c.on and query.kind in c.offers]
        for connector in able:
            self._ask(connector, query)
            if known := self._answered(citation, query):
                return known
        if failed := next((c.name for c in able if (c.name, query) not in self._answers), None):
            raise Refusal("connector-down", _fallback(failed, self._down[failed]))
        return citation

    def _query(self, citation: Citation) -> Query | None:
        if citation.message == messages.CASE:
            return Query("case", case_key(citation.law))
        title = titles.key(citation.law)
        private = _PRIVATE.search(title) and not citation.source and "最高人民法院" not in citation.law
        if private or any(name in title for name in self._parties) or len(title) > _LONGEST_TITLE:
            return None
        return (
            Query("article", citation.law, (citation.article, citation.insertion))
            if citation.article
            else None
        )

    def _ask(self, connector: Connector, query: Query) -> None:
        name = connector.name
        if name in self._down or (name, query) in self._answers:
            return
        if len(self._answers) >= MOST_CALLS:
            self._down[name] = _ENOUGH
            return
        from clausegate.law.connectors.client import look_up

        try:
            self._answers[name, query] = look_up(connector, query)
        except Refusal as refusal:
            self._down[name] = refusal.message

    def _answered(self, citation: Citation, query: Query) -> Citation | None:
        """A similar title or a neighbouring number is no answer."""
        for (source, asked), records in list(self._answers.items()):
            for record in records:
                if query.kind == "case" and case_key(record.number) == query.words:
                    return replace(cited_case(record, source), start=citation.start, end=citation.end)
                if query.kind == "article" and asked == query and _is_article(record, query):
                    return _judged(citation, record, source)
        return None


def case_key(number: str) -> str:
    """A case number as the courts print it."""
    plain = re.sub(r"\s", "", normalize("NFKC", number))
    return re.sub(r"[)\]〕】]", "）", re.sub(r"[(\[〔【]", "（", plain))


def cited_case(record: Record, source: str) -> Citation:
    number = case_key(record.number)
    text = "\n".join(filter(None, (f"{record.title} {record.court} {record.day}".strip(), record.text)))
    return Citation(
        0, len(number), number, "verified", number, text=text, source=source, source_date=date.today()
    )


def _is_article(record: Record, query: Query) -> bool:
    title = re.sub(rf"{_ARTICLE.pattern}$", "", _EDITION.sub("", record.title).strip())
    stated = f"{record.number}条" if record.number.isdecimal() else record.number
    numbers = (_ARTICLE.match(words) for words in (stated, record.text))
    found = (*filter(None, numbers), *_ARTICLE.finditer(record.title[len(title) :]))
    same = all((whole(number[1]), whole(number[2])) == query.number for number in found)
    return same and bool(record.text) and titles.key(title) == titles.key(query.words)


def _judged(citation: Citation, record: Record, source: str) -> Citation:
    heading = _ARTICLE.match(record.text)
    lines = record.text[heading.end() if heading else 0 :].splitlines()
    text = "\n".join(filter(None, map(str.strip, lines)))
    status = next((s for s, words in _STATES.items() if re.fullmatch(words, record.status)), "unchecked")
    message = Phrase(
        f"{source}载明的效力为“{record.status or '无'}”。引用前请确认现行规定。",
        f"{source} gives its status as “{record.status or 'none'}”. Confirm what is in force first.",
    )
    if status == "verified":
        status, message = (
            ("verified", SILENT) if _holds(citation, text) else ("unchecked", _no_place(citation))
        )
    return replace(
        citation, status=status, message=message, text=text, source=source, source_date=date.today()
    )


def _holds(citation: Citation, text: str) -> bool:
    held = paragraphs(text)
    if citation.paragraph is not None:
        held = held[citation.paragraph - 1 : citation.paragraph]
    return any(citation.item is None or 0 < citation.item < len(lines) for lines in held)


def _no_place(citation: Citation) -> Phrase:
    """Not "no such paragraph": a source may have lost the line breaks."""
    article = place((citation.article or 0, citation.insertion))
    return Phrase(
        f"{article}存在，但返回的条文中看不到所引的款或项。请核对。",
        "The article exists, but the text returned does not show that paragraph or item. Check it.",
    )


def _fallback(name: str, cause: Phrase) -> Phrase:
    return Phrase(
        f"{name}未能查询，有的引用仅依本机法规判断：{cause.zh}",
        f"{name} could not be asked, so some citations rest on the local library alone. {cause.en}",
    )


_ENOUGH = Phrase(
    f"这份合同已查询 {MOST_CALLS} 次，为免产生更多费用而停止。其余的请自行核对。",
    f"It stopped at {MOST_CALLS} look-ups for this contract, to spare your account. Check the rest yourself.",
)
