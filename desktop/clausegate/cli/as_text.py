"""A review as plain text, in the contract's language."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from clausegate.domain.gates import GateResult, Release
from clausegate.domain.phrase import Phrase
from clausegate.domain.review import OUTCOME_NAMES, SEVERITY_NAMES, Finding, Review

_RELEASES: dict[Release, Phrase] = {
    "deliver": Phrase("可以交付。", "Ready to deliver."),
    "warn": Phrase(
        "带警示交付：未通过的关卡将印在文首。", "Delivered with the failed gates printed at the head."
    ),
    "blocked": Phrase(
        "已阻断导出。请在窗口中处理，或改用 --mode warning。",
        "Export is blocked. Settle the failed gates in the window, or use --mode warning.",
    ),
}


def print_review(
    file: Path, review: Review, gates: Iterable[GateResult], verdict: Release, outputs: Mapping[str, Path]
) -> None:
    language = review.document.language
    client = review.stance.client.label if review.stance else ""
    print(f"{file.name} · {review.intake.type.name.say(language)} · {client} · {review.trace.id}")
    for notice in review.notices:
        print(f"! {notice.say(language)}")
    for number, finding in enumerate(review.kept, 1):
        _print_finding(number, review, finding)
    counts = Counter(check.outcome for check in review.checks)
    tally = (f"{name.say(language)} {counts[key]}" for key, name in OUTCOME_NAMES.items() if counts[key])
    print(f"\n{Phrase('检查清单', 'Checklist').say(language)}: {' · '.join(tally)}")
    for gate in gates:
        print(f"{'✓' if gate.passed else '✗'} {gate.name.say(language)}: {gate.result.say(language)}")
    print(_RELEASES[verdict].say(language))
    for path in outputs.values():
        print(f"→ {path}")


def _print_finding(number: int, review: Review, finding: Finding) -> None:
    language = review.document.language
    grade = f"{SEVERITY_NAMES[finding.severity].say(language)}·{OUTCOME_NAMES[finding.outcome].say(language)}"
    print(f"\n{number}. [{grade}] {review.place(finding)} {finding.title}")
    for place in finding.evidence[:3]:
        print(f"   > {place.quote[:200]}{'…' * (len(place.quote) > 200)}")
    print(f"   {finding.advice}")
    cited = " ".join(c.label + " ✗" * (c.status != "verified") for c in finding.citations)
    for name, text in (
        (Phrase("建议", "Proposal"), finding.wording),
        (Phrase("退让", "Fallback"), finding.fallback),
        (Phrase("依据", "Basis"), cited),
    ):
        if text:
            print(f"   {name.say(language)}: {text}")
