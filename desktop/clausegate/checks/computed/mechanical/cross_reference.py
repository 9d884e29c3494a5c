"""A clause, item or annex that the contract refers to must be there, and be about what is said of it."""

from collections import Counter
from collections.abc import Iterator

from clausegate.checks.computed.mechanical.annexes import annex_references
from clausegate.checks.computed.mechanical.references import Reference, references
from clausegate.checks.computed.mechanical.report import agreed, conflict, doubt, place, summary
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.document import Clause
from clausegate.domain.numerals import chinese, parse_number
from clausegate.facts.quantities_numbers import after, pattern
from clausegate.library.schema import Check

_AMENDING = r"补充|变更|解除|终止|amend|addend|supplement"
_LABEL = r" ?[（(“\"【〔\[]([^）)”\"】〕\]]{2,40})[）)”\"】〕\]]"
_SUBJECT = r"(?:[所中]?(?:约定|规定|列明?|述)的|关于|有关|项下的?|的)([一-鿿]{2,12})"
_GENERIC = r"条款|义务|责任|约定|规定|事项|其他|双方|[甲乙]方|合同|协议|权利|方式|及其?|[与和的、]|\b(?:and|of|the|general)\b"


@computed
def check(context: Context, _: Check) -> Iterator[Verdict]:
    return summary(context, (*_clause_references(context), *annex_references(context)))


def _clause_references(context: Context) -> Iterator[Verdict]:
    outline = context.document.outline
    numbered: dict[tuple[int, ...], list[Clause]] = {}
    for clause in outline.clauses:
        if clause.path:
            numbered.setdefault(clause.path, []).append(clause)
    amending = pattern(_AMENDING).search(outline.title.lower())
    found = [
        reference for reference in references(context) if reference.path and (reference.own or not amending)
    ]
    judged = [(reference, _targets(context, numbered, reference)) for reference in found]
    tally = Counter(targets is None for _, targets in judged)
    # Where most references fail, it is the numbering that was lost or misread.
    unreliable = not numbered or (tally[True] > 3 and tally[True] * 3 > tally[False])
    for reference, targets in judged:
        quoted = place(context, reference.sentence, reference)
        if targets is not None:
            yield _off_subject(context, reference, targets) or agreed(quoted)
        elif unreliable:
            yield doubt(
                context,
                [quoted],
                "条款编号未能可靠识别，所引条款是否存在请自行核对。",
                "The clause numbers could not be read reliably; please check these references.",
            )
        else:
            name = _name(context, reference)
            yield conflict(
                context,
                [quoted],
                f"此处引用{name}，但合同中没有这一条款。",
                f"This refers to {name}, but the contract has no such provision.",
            )


def _name(context: Context, reference: Reference) -> str:
    number = ".".join(map(str, reference.path))
    if context.language == "en":
        word = place(context, reference.sentence, reference).quote.split()[0].rstrip("sS")
        return f"{word} {number}" + "".join(f"({item})" for item in reference.items)
    spelled = len(reference.path) == 1 and not reference.sentence.text[reference.start + 1].isdigit()
    return f"第{chinese(reference.path[0]) if spelled else number}条" + "".join(reference.items)


def _targets(
    context: Context, numbered: dict[tuple[int, ...], list[Clause]], reference: Reference
) -> list[Clause] | None:
    """None if nothing answers to the reference; empty if its number is only found inside a paragraph."""
    document, path = context.document, reference.path
    home = document.part_at(reference.sentence.block)

    def in_reach(clause: Clause) -> bool:
        part = document.part_at(clause.first)
        return part == home or not reference.own or document.outline.parts[part].kind != "annex"

    clauses = [clause for clause in numbered.get(path, ()) if in_reach(clause)]
    if not clauses:
        deeper = any(
            other[: len(path)] == path and any(map(in_reach, held)) for other, held in numbered.items()
        )
        return [] if deeper or _typed_inline(context, numbered, path) else None
    return [c for c in clauses if all(_has_item(context, c, item) for item in reference.items)] or None


def _typed_inline(
    context: Context, numbered: dict[tuple[int, ...], list[Clause]], path: tuple[int, ...]
) -> bool:
    """A number that opens a sentence is a clause which the outline did not separate."""
    dotted = r"\. ?0?".join(map(str, path))
    if context.language == "en":
        opening = rf"(?:^|[.:;] +|  )(?i:(?:section|article|clause) )?{dotted}(?:\.0)?(?:[.:]? +[A-Z(\"“\[]|\.$|\.[A-Z])"
    elif len(path) > 1:
        opening = rf"(?:^|[：\s]){dotted}(?![\d条款项]|\.\d| [条款项])"
    else:
        opening = rf"(?:^| )第(?:{dotted}|{chinese(path[0])})条[ ：]|^(?:{dotted}|{chinese(path[0])})、"
    words = (f"{path[0]}.", f"{path[0]} ", f"{path[0]}条", f"{path[0]}、", chinese(path[0]))
    lines = (context.text.plain[s.block][s.start : s.end] for s in context.text.find(words))
    if any(map(pattern(opening).search, lines)):
        return True
    parents = numbered.get(path[:-1], ()) if len(path) > 1 else ()
    return any(
        not any(other[:-1] == parent.path for other in numbered)
        and parent.last - parent.first >= path[-1] > 1
        for parent in parents
    )


def _has_item(context: Context, clause: Clause, item: str) -> bool:
    """A 款 may be an unnumbered paragraph, and an item may be typed inside a paragraph."""
    blocks = range(clause.first, clause.last + 1)
    words = "\n".join(f"{context.document.blocks[b].label} {context.text.plain[b]}" for b in blocks).lower()
    if context.language == "en":
        return bool(pattern(rf"(?<![\w.])\(?{item}[).]").search(words))
    n = int(parse_number(item.strip("第款项（）() ")) or 0)
    inner = [c for c in context.document.outline.clauses if clause.first < c.first <= clause.last]
    if any(c.path[-1:] == (n,) for c in inner):
        return True
    if pattern(rf"(?<![第\d])[（(]?(?:{n}|{chinese(n)})[）)、]|{chr(0x245F + min(n, 20))}").search(words):
        return True
    paragraphs = len(blocks) - len(inner) - (len(context.text.plain[clause.first]) < 24 and len(blocks) > 1)
    return n <= max(paragraphs, 1 if "款" in item else words.count("；") + 1 if not inner else 0)


def _keys(words: str) -> set[str]:
    """What two phrases about the same subject have in common: a pair of characters, or the stem of a word."""
    pieces = pattern(_GENERIC).sub(" ", words.lower()).split()
    return {
        key for p in pieces for key in ([p[:5]] if p.isascii() else map("".join, zip(p, p[1:], strict=False)))
    }


def _off_subject(context: Context, reference: Reference, targets: list[Clause]) -> Verdict | None:
    """第八条（保密）, where 第八条 never speaks of it and another clause is so headed."""
    text, document = reference.sentence.text, context.document
    label = after(_LABEL, text, reference.end)
    said = label or after(_SUBJECT, text, reference.end)
    headed = [c for target in targets for c in document.clauses_at(target.first) if c.heading]
    if not said or not headed or pattern("[、,]| and ").search(text, reference.start, reference.end):
        return None
    keys = _keys(said[1])
    held = " ".join(
        (
            *(c.heading for c in headed),
            *(
                s.text
                for t in targets
                for s in context.text.within(t.first, t.last)
                if s is not reference.sentence
            ),
        )
    ).lower()
    if not keys or (not label and any(key in held for key in keys)):
        return None
    if label and any(
        key in " ".join(c.heading for c in headed).lower() or (key in held and not targets[0].heading)
        for key in keys
    ):
        return None
    for other in document.outline.clauses:
        own = _keys(other.heading) if other.number and other.heading else set()
        fits = own and (own == keys or (not said[1].isascii() and (own <= keys or (label and keys <= own))))
        if fits and not other.first <= reference.sentence.block <= other.last:
            name, actual = _name(context, reference), headed[-1].heading
            return conflict(
                context,
                [
                    context.text.evidence(reference.sentence, reference.start, said.end()),
                    document.evidence(targets[0].first),
                ],
                f"此处引用{name}，但该条写的是“{actual}”；“{other.heading}”在{other.number.strip('、.')}。",
                f"This refers to {name}, which is headed “{actual}”; “{other.heading}” is {other.number.strip('.')}.",
            )
    return None
