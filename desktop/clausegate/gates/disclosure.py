"""The `disclosure` gate: nothing meant for the client reaches the other side."""

import re
from collections.abc import Iterator
from functools import lru_cache

from clausegate.domain.review import Finding, Review

_BREAK = re.compile(r"[。；！？;\n]|\. ")
_SHORTEST = 10  # characters; anything shorter is a common phrase, not a disclosure
_INTERNAL = re.compile(
    r"底线|可(?:以)?(?:退让|让步|妥协)|退让方案|备选方案|[高中低]风险|风险等级|内部(?:意见|备注)|【内部】|勿转发|对我方(?:有利|不利)"
    r"|fall-?back|walk-?away|internalnote|privileged(?:and|&)confidential|ourbottomline|wecouldaccept"
)


def outward(finding: Finding) -> str:
    """All that a finding puts into the other side's copy."""
    words = (finding.note, finding.wording, *(edit.text for edit in finding.edits))
    return "\n".join(words) if finding.outgoing else ""


def leaking(review: Review) -> list[Finding]:
    """The findings whose outward words hold advice, a fallback or an internal remark."""
    leaked = leaks(review, "\n".join(map(outward, review.kept)))
    sent = ((finding, _squeezed(outward(finding))) for finding in review.kept if leaked)
    return [finding for finding, words in sent if any(secret in words for secret in leaked)]


def gives_itself_away(finding: Finding) -> bool:
    """Whether a finding's outward words repeat its own advice, or hold an internal mark."""
    sent = _squeezed(outward(finding))
    return bool(_INTERNAL.search(sent)) or any(sentence in sent for sentence in _sentences(finding.advice))


def leaks(review: Review, text: str) -> list[str]:
    """The internal words in `text`, apart from those that the other side wrote itself."""
    sent = _squeezed(text)
    suspects = [secret for secret in dict.fromkeys(_secrets(review)) if secret in sent] + _INTERNAL.findall(
        sent
    )
    if not suspects:
        return []
    content = review.document.content
    theirs = (
        *(block.text for block in content.blocks),
        *(revision.text for block in content.blocks for revision in block.revisions),
        *(comment.text for comment in content.comments if not comment.internal),
        *content.hidden,
    )
    source = _squeezed("".join(theirs))
    return [suspect for suspect in dict.fromkeys(suspects) if suspect not in source]


def _secrets(review: Review) -> Iterator[str]:
    proposed = _squeezed("\n".join(finding.wording for finding in review.kept))
    for finding in review.findings:
        positions = (basis.gist for basis in finding.basis if basis.kind == "position")
        yield from _sentences("\n".join((finding.advice, *positions)))
        # A fallback shares sentences with the opening proposal; only what it concedes is secret.
        yield from (sentence for sentence in _sentences(finding.fallback) if sentence not in proposed)


@lru_cache(4096)  # the window asks about every finding whenever it shows one
def _sentences(text: str) -> tuple[str, ...]:
    pieces = (_squeezed(piece).rstrip(".") for piece in _BREAK.split(text))
    return tuple(piece for piece in pieces if len(piece) >= _SHORTEST)


def _squeezed(text: str) -> str:
    return "".join(text.lower().split())
