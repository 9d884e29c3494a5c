"""How a lawyer names a place in a contract: 第3.1条, 附件一 第二条第（三）项, clause 4.2(a)."""

import re

from clausegate.domain.document import Clause, Document
from clausegate.domain.phrase import Phrase

_DOTTED = re.compile(r"\d+(\.\d+)+")
_MARGINS = {
    "header": Phrase("页眉", "Header"),
    "footer": Phrase("页脚", "Footer"),
    "note": Phrase("脚注", "Note"),
}


def place_of(document: Document, block: int) -> str:
    """In the contract's language."""
    language = document.language
    if margin := _MARGINS.get(document.blocks[block].kind):
        return margin.say(language)
    chain = document.clauses_at(block)
    part = document.outline.parts[document.part_at(block)]
    if numbered := [clause for clause in chain if clause.number]:
        name = _chinese(_telling(numbered)) if language == "zh" else _english(_telling(numbered))
    elif chain:
        name = chain[-1].heading
    elif part.kind != "main":
        name = ""
    elif document.outline.clauses and block < document.outline.clauses[0].first:
        name = Phrase("首部", "Preamble").say(language)
    else:
        name = Phrase(f"第{block + 1}段", f"Paragraph {block + 1}").say(language)
    return name if part.kind == "main" else f"{part.title[:24]} {name}".strip()


def _telling(chain: list[Clause]) -> list[str]:
    """The numbers needed to find a clause: 3.1 makes its parents 第三条 and 第一章 redundant."""
    numbers = [clause.number.strip(" .、．:：") for clause in chain]
    whole = [i for i, number in enumerate(numbers) if _DOTTED.search(number) or number.endswith("条")]
    return numbers[whole[-1] :] if whole else numbers


def _chinese(numbers: list[str]) -> str:
    units = ("条", "款", "项", "目")
    named = []
    for depth, number in enumerate(numbers[: len(units)]):
        unit = "项" if depth == 1 and number[0] in "（(" else units[depth]
        named.append(number if number.startswith("第") else f"第{number}{unit}")
    return "".join(named)


def _english(numbers: list[str]) -> str:
    head, *rest = numbers
    head = head.title() if re.match(r"[A-Za-z]{4}", head) else f"Clause {head}"
    return head + "".join(f"({number.strip('()')})" for number in rest)
