"""The only tools that are ever called, and the only things that go into them."""

import re
from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from clausegate.law.numbers import place
from clausegate.law.statute import Number

Kind = Literal["article", "cases", "case", "company"]
Schema = Mapping[str, Any]

MOST_HITS = 8
# Vendors add prefixes and version suffixes, and 元典 has renamed its tools: both generations are here.
_TOOLS: dict[Kind, tuple[str, ...]] = {
    "article": ("get_law_item_content", "get_legal_article_detail", "rh_ft_detail", "get_article"),
    "cases": ("search_case", "semantic_search_cases", "case_vector_search"),
    "case": ("anhao_recognition", "get_case_detail", "rh_case_details"),
    "company": ("rh_company_info", "search_companies", "rh_enterpriseSearch"),
}
_WORDS: dict[Kind, tuple[str, ...]] = {
    "article": ("title", "regulation_name", "fgmc", "law"),
    "cases": ("query", "text"),
    "case": ("case_number", "ah", "text"),
    "company": ("name", "company_name", "keyword", "query"),
}
_NUMBERS = ("tiao_num", "article_number", "ftnum", "article_no")
_LIMITS = ("size", "limit", "return_num", "top_k")


class Query(Struct, frozen=True):
    """All that leaves the machine: a title with an article number, a case number, search terms or a name."""

    kind: Kind
    words: str
    number: Number | None = None


PROBES = (
    Query("article", "中华人民共和国民法典", (585, 0)),
    Query("cases", "违约金过高"),
    Query("case", "（2012）民提字第11号"),
    Query("company", "中国工商银行股份有限公司"),
)
"""A token can pass a server's free tools and fail its paid ones, so a test is a real look-up."""


def call_for(query: Query, tools: Mapping[str, Schema]) -> tuple[str, dict[str, object]] | None:
    """A tool of the server's that answers this, with its arguments."""
    for known in _TOOLS[query.kind]:
        for name, schema in tools.items():
            named = re.fullmatch(rf"(?:.*[_./-])?{known}(?:__v\d+)?", name)
            if named and (arguments := _arguments(query, schema)):
                return name, arguments
    return None


def _arguments(query: Query, schema: Schema) -> dict[str, object] | None:
    taken = schema.get("properties") or {}
    words, number = (next((n for n in names if n in taken), "") for names in (_WORDS[query.kind], _NUMBERS))
    if not words or (query.number and not number):
        return None
    arguments: dict[str, object] = {words: query.words, **{n: MOST_HITS for n in _LIMITS if n in taken}}
    if query.number:
        article, insertion = query.number
        figure = float(f"{article}.{insertion}") if insertion else article
        arguments[number] = figure if number == "tiao_num" else place(query.number)
    return arguments if set(schema.get("required") or ()) <= set(arguments) else None
