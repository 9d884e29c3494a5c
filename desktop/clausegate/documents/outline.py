"""What a file's blocks add up to: title, language, front matter, parts and clauses."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from clausegate.documents.clauses import clauses_of
from clausegate.documents.fold import CHINESE
from clausegate.documents.front import front_of
from clausegate.documents.markers import marker_of
from clausegate.documents.parts import Parts
from clausegate.documents.signatures import signature_starts
from clausegate.documents.titles import title_of
from clausegate.domain.document import Block, Clause, Outline
from clausegate.domain.phrase import Language

_MARGINS = ("header", "footer", "note")
_SAMPLE = 300
_CHINESE_RUN = re.compile(f"{CHINESE}+")
_ENGLISH_WORD = re.compile(r"[A-Za-z]{2,}")
_SECOND_LANGUAGE = 0.25


def outline_of(blocks: Sequence[Block]) -> Outline:
    written = [i for i, b in enumerate(blocks) if b.kind not in _MARGINS and (b.text.strip() or b.label)]
    language, bilingual = _language([blocks[i].text for i in written[:: len(written) // _SAMPLE + 1]])
    cover, aside = front_of(blocks, written)
    title = title_of(blocks, [i for i in written if i not in aside], chinese=language == "zh")
    front = frozenset(cover | aside)
    body = [i for i in written if i not in front]
    markers = {i: marker for i in body if (marker := marker_of(blocks[i].text, blocks[i].label))}
    signatures = signature_starts(blocks, body)
    parts = Parts(blocks, body, markers, signatures).split(title)
    clauses: list[Clause] = []
    for part in parts:
        held = body[bisect_left(body, part.first + (part.kind != "main")) : bisect_right(body, part.last)]
        clauses += clauses_of(blocks, held, markers, signatures, len(clauses))
    return Outline(title, language, parts, tuple(clauses), front, bilingual)


def _language(sample: list[str]) -> tuple[Language, bool]:
    """A bilingual contract is reviewed in Chinese. An English word says about as much as 1.6 characters."""
    text = "\n".join(line[:400] for line in sample)
    chinese = sum(map(len, _CHINESE_RUN.findall(text)))
    english = 1.6 * len(_ENGLISH_WORD.findall(text))
    least = _SECOND_LANGUAGE * (chinese + english)
    return "zh" if chinese >= least else "en", min(chinese, english) > least
