"""A clause, item or annex that the contract refers to must be there, and be about what is said of it."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from clausegate.checks.computed.mechanical.annexes import annex_references
from clausegate.checks.computed.mechanical.references import Reference, references
from clausegate.checks.computed.mechanical.verdicts import agreed, conflict, doubt, place, summary
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.document import Clause
from clausegate.domain.numerals import chinese, parse_number
from clausegate.facts.patterns import after, before, pattern
from clausegate.library.schema import Check

Numbered = dict[tuple[int, ...], list[Clause]]

_AMENDING = r"补充|变更|解除|终止|amend|addend|supplement"
_LABEL = r" ?[（(“\"【〔\[]([^）)”\"】〕\]]{2,40})[）)”\"】〕\]]"
_SUBJECT = r"(?:[所中]?(?:约定|规定|承诺|确定|列明?|述)的|所[述定列称指]|关于|有关|项下的?|的)([一-鿿]{2,12})"
_GENERIC = (
    r"条款|义务|责任|约定|规定|事项|其他|双方|[甲乙]方|合同|协议|权利|方式|及其?|[与和的、]|\b"
    r"(?:and|of|the|general)\b"
)


@computed
def check(context: Context, _: Check) -> Iterator[Verdict]:
    return summary(context, (*_clause_references(context), *annex_references(context)))


def _clause_references(context: Context) -> Iterator[Verdict]:
    outline = context.document.outline
    numbered: Numbered = {}
    for clause in outline.clauses:
        if clause.path:
            numbered.setdefault(clause.path, []).append(clause)
    amending = pattern(_AMENDING).search(outline.title.lower()) or context.text.has(
        "this amendment", "本补充协议"
    )
    found = [
        reference
        for reference in references(context)
        if reference.path and (not amending or (reference.own and context.language == "zh"))
    ]
    judged = [(reference, _targets(context, numbered, reference)) for reference in found]
    tally = Counter(targets is None for _, targets in judged)
    # Where most references fail, it is the numbering that was lost or misread.
    unreliable = not numbered or (tally[True] > 3 and tally[True] * 3 > tally[False])
    # A data processing agreement cites the Clauses of the standard contractual clauses.
    borrows = context.text.has("standard contractual clauses", "sccs")
    for reference, targets in judged:
        quoted = place(context, reference.sentence, reference)
        if targets is not None:
            yield _off_subject(context, reference, targets) or agreed(quoted)
        elif (
            unreliable
            or before("this ", reference.sentence.text, reference.start)
            or (borrows and not reference.own and quoted.quote.startswith("Clause"))
        ):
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


def _targets(context: Context, numbered: Numbered, reference: Reference) -> list[Clause] | None:
    """None if nothing answers to the reference; empty if its number is only found inside a paragraph."""
    document, path = context.document, reference.path
    home = document.part_at(reference.sentence.block)

    def in_reach(clause: Clause) -> bool:
        part = document.part_at(clause.first)
        return part == home or not reference.own or document.outline.parts[part].kind != "annex"

    clauses = [clause for clause in numbered.get(path, ()) if in_reach(clause)]
    if context.language == "en" and len(path) > 1:
        clauses = [clause for clause in clauses if "." in clause.number.rstrip(".")]  # 9(a) is not 9.1
    if not clauses:
        deeper = any(
            other[: len(path)] == path and any(map(in_reach, held)) for other, held in numbered.items()
        )
        return [] if deeper or _typed_inline(context, numbered, path) else None
    return [c for c in clauses if all(_has_item(context, c, item) for item in reference.items)] or None


def _typed_inline(context: Context, numbered: Numbered, path: tuple[int, ...]) -> bool:
    """A number that is not part of a reference may open a clause which the outline did not separate."""
    dotted = r"\. ?0?".join(map(str, path))
    if context.language == "en":
        cited = r"(?i:(?:section|clause|article|paragraph)s?|and|or|through|to|,) "
        opening = rf"(?<![\w.$]){dotted}(?:\.0)?(?:[.:]? +[A-Z\"“\[]|\.$|\.[A-Z]| \(a\))"
    elif len(path) > 1:
        cited, opening = "[第、和及] ?", rf"(?<![\d.]){dotted}(?![\d条款项%元万倍]|\.\d| [条款项])"
    else:
        spelled = f"(?:{dotted}|{chinese(path[0])})"
        cited, opening = "(?:合同|协议|[按照据见反])", rf"第{spelled}条[ ：]|^{spelled}、"
    for sentence in context.text.find((f"{path[0]}.", f"{path[0]} ", f"{path[0]}条", chinese(path[0]))):
        line = context.text.plain[sentence.block]
        for match in pattern(opening).finditer(line, sentence.start, sentence.end + 3):
            heading = before(
                r"(?:^|[.:] +|  )(?:Section|Article|Clause) |[A-Z]{3} Section |SECTION |ARTICLE ",
                line,
                match.start(),
                16,
            )
            titled = match[0][-2] == " " and after(r"\w+(?: \w+){0,6}\. [A-Z(]", line, match.end())
            if heading or titled or not before(cited, line, match.start()):
                return True
    # 第3.2条 may mean the second of the unnumbered paragraphs of 第三条.
    divided = any(other[:-1] == path[:-1] for other in numbered)
    parents = () if divided or len(path) == 1 else numbered.get(path[:-1], ())
    return any(parent.last - parent.first >= path[-1] > 1 for parent in parents)


def _has_item(context: Context, clause: Clause, item: str) -> bool:
    """A 款 may be an unnumbered paragraph, and an item may be typed inside a paragraph."""
    blocks = range(clause.first, _end_of(context, clause))
    lines = (f"{context.document.blocks[b].label} {context.text.plain[b]}".lower() for b in blocks)
    if context.language == "en":
        return any(map(pattern(rf"{item}(?<![a-z.]{item})[).]").search, lines))
    words = "\n".join(lines)
    n = int(parse_number(item.strip("第款项（）() ")) or 0)
    inner = [c for c in context.document.outline.clauses if clause.first < c.first <= clause.last]
    if any(c.path[-1:] == (n,) for c in inner):
        return True
    if pattern(rf"(?<![第\d])[（(]?(?:{n}|{chinese(n)})[）)、]|{chr(0x245F + min(n, 20))}").search(words):
        return True
    paragraphs = len(blocks) - len(inner) - (len(context.text.plain[clause.first]) < 24 and len(blocks) > 1)
    return n <= max(paragraphs, 1 if "款" in item else words.count("；") + 1 if not inner else 0)


def _end_of(context: Context, clause: Clause) -> int:
    """In text from a PDF, a stray number can close a clause early: it really runs to its successor."""
    if context.language == "zh":
        return clause.last + 1
    path = clause.path
    successors = [(*path[:depth], path[depth] + 1) for depth in range(len(path))]
    later = (c for c in context.document.outline.clauses if c.first > clause.last and c.path in successors)
    return next((c.first for c in later), len(context.document.blocks))


def _keys(words: str) -> set[str]:
    """What two phrases about the same subject have in common: a pair of characters, or the stem of a word."""
    pieces = pattern(_GENERIC).sub(" ", words.lower()).split()
    return {key for p in pieces for key in ([p[:5]] if p.isascii() else map("".join, pairwise(p)))}


def _off_subject(context: Context, reference: Reference, targets: list[Clause]) -> Verdict | None:
    """第八条（保密）, where 第八条 never speaks of it and another clause is so headed."""
    sentence, document = reference.sentence, context.document
    label = after(_LABEL, sentence.text, reference.end)
    said = label or (context.language == "zh" and after(_SUBJECT, sentence.text, reference.end))
    if (
        not said
        or reference.items
        or pattern("[、,]| and ").search(sentence.text, reference.start, reference.end)
    ):
        return None
    headings = [c.heading for target in targets for c in document.clauses_at(target.first) if c.heading]
    # A label claims to be the heading. A looser description may fit any of the clause's words.
    read = [] if label and targets and targets[0].heading else targets
    body = (
        s.text for target in read for s in context.text.within(target.first, target.last) if s is not sentence
    )
    keys, held = _keys(said[1]), " ".join((*headings, *body)).lower()
    if not headings or not keys or any(key in held for key in keys):
        return None
    for other in document.outline.clauses:
        own = _keys(other.heading) if other.number else set()
        fits = own == keys or (not said[1].isascii() and own and (own <= keys or (label and keys <= own)))
        if fits and not other.first <= sentence.block <= other.last:
            name, actual, meant = _name(context, reference), headings[-1], other.number.strip("、.")
            return conflict(
                context,
                [
                    context.text.evidence(sentence, reference.start, said.end()),
                    document.evidence(targets[0].first),
                ],
                f"此处引用{name}，但该条写的是“{actual}”；“{other.heading}”在{meant}。",
                f"This refers to {name}, which is headed “{actual}”; “{other.heading}” is {meant}.",
            )
    return None
