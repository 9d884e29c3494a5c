"""The opinion (审查意见书): the conclusion, what it rests on, the signature, then the record of checks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import count

from clausegate.domain.facts import FACT_NAMES, Party
from clausegate.domain.gates import GateResult
from clausegate.domain.numerals import chinese
from clausegate.domain.phrase import Phrase, long_date
from clausegate.domain.place import place_of
from clausegate.domain.review import OUTCOME_NAMES, SEVERITIES, Finding, Review
from clausegate.export import appendix, wording
from clausegate.export.word import AMBER, GREY, RED, Report, Span, Text, compared

_TITLE = Phrase("审查意见书", "Contract Review Opinion")
_MAIN_RISKS = 5
_MAX_QUOTES = 4
_COLOURS = {"high": RED, "medium": AMBER, "low": GREY}


def opinion(review: Review, gates: Sequence[GateResult], enclosures: Sequence[Phrase]) -> bytes:
    """`enclosures` say what each of the other files is, and who may see it."""
    language = review.document.language
    footer = Phrase("保密 · 仅供委托人", "Privileged and confidential")
    report = Report(language, _TITLE, review.profile, footer)
    findings = sorted(review.kept, key=lambda finding: SEVERITIES.index(finding.severity))
    numbers = count(1)

    def section(name: Phrase) -> None:
        number = next(numbers)
        report.add(Phrase(f"{chinese(number)}、{name.zh}", f"{number}.  {name.en}"), "Heading1")

    _head(report, review, gates)
    section(Phrase("审查结论", "Conclusion"))
    _conclusion(report, review, findings)
    section(Phrase("合同要点", "Key terms"))
    report.table([1, 5], _facts(review))
    if findings:
        section(Phrase("审查意见", "Findings"))
    for number, finding in enumerate(findings, 1):
        _finding(report, review, number, finding)
    if review.unclaimed:
        section(Phrase("检查项未覆盖的条款", "Clauses that no checkpoint covered"))
        appendix.unclaimed(report, review)
    if cited := appendix.authorities(review):
        section(Phrase("法律依据", "Authorities"))
        report.table([1, 3], cited)
    section(Phrase("审查范围与说明", "Scope and limits"))
    appendix.limits(report, review, enclosures)
    _signature(report, review)
    report.annex(Phrase("附件一  检查清单", "Annex 1.  Checklist"))
    appendix.checklist(report, review, findings)
    report.add(Phrase("附件二  交付前核验", "Annex 2.  Checks before delivery"), "Heading1")
    appendix.gates(report, review, gates)
    return report.data()


def _head(report: Report, review: Review, gates: Sequence[GateResult]) -> None:
    document, stance = review.document, review.stance
    subject = wording.shortened(document.outline.title or document.name, 120)
    report.add(Phrase(f"关于《{subject.strip('《》')}》", subject), "Subtitle")
    if failed := wording.failures(gates, report.language):
        report.alarm(wording.FAILED_GATES, ([Span(name, bold=True), result] for name, result in failed))
    others = [_party(review, party) for party in stance.others] if stance else []
    rows: list[tuple[Phrase, Text]] = [
        (Phrase("委托人", "Client"), _party(review, stance.client) if stance else ""),
        (Phrase("相对方", "Other side"), "\n".join(others)),
        (Phrase("合同类型", "Kind"), review.intake.type.name),
        (Phrase("送审文件", "File"), document.name),
    ]
    report.table([1, 5], (row for row in rows if row[1]))


def _party(review: Review, party: Party) -> str:
    language = review.document.language
    role = review.intake.type.role(party.role)
    name, *capacities = dict.fromkeys(
        filter(None, (party.name, party.label, role and role.name.say(language)))
    )
    if not capacities:
        return str(name)
    said = list(map(str, capacities))
    return Phrase(f"{name}（{'，'.join(said)}）", f"{name} ({', '.join(said)})").say(language)


def _conclusion(report: Report, review: Review, findings: Sequence[Finding]) -> None:
    """Silence is reported as what the checklist did not raise, never as safety."""
    grades = Counter(finding.severity for finding in findings)
    high, medium, low = (grades[severity] for severity in SEVERITIES)
    if any(finding.severity == "high" and finding.outcome != "needs_lawyer" for finding in findings):
        verdict = Phrase(
            "不建议按现有文本签署，请先解决下列主要问题。",
            "We advise against signing this draft as it stands. ",
        )
    elif high or medium:
        verdict = Phrase(
            "建议就下列问题核实、协商并修改后再签署。", "We advise settling the points below before signing. "
        )
    elif low:
        verdict = Phrase(
            "建议在签署前处理下列事项。", "We advise attending to the points below before signing. "
        )
    else:
        verdict = Phrase(
            "在已完成的检查范围内，本次未提出修改意见；这不构成对合同整体的保证。",
            "The checks that were run raise no point to negotiate. That is not an assurance on the whole. ",
        )
    total = len(review.checks)
    counted: list[str | Phrase | Span] = [
        Span(verdict.say(report.language), bold=True),
        Phrase(f"本次审查共{total}个检查项", f"The review covered {total} checkpoints"),
        Phrase(
            f"，提出意见{len(findings)}条，其中等级为高的{high}条、中的{medium}条、低的{low}条。",
            f". Findings: {high} high, {medium} medium and {low} low.",
        )
        if findings
        else Phrase("。", "."),
    ]
    if left := review.open_checks:
        counted.append(Phrase(f"有{left}个检查项尚无结论，见附件一。", f" Checkpoints still open: {left}."))
    if review.document.content.unread:
        counted.append(
            Phrase("文件有部分内容未能读取，见审查范围。", " Part of the file was not read: see Scope.")
        )
    report.add(counted)
    main: dict[str, list[Finding]] = {}
    for finding in [finding for finding in findings if finding.severity != "low"] or findings:
        main.setdefault(finding.title, []).append(finding)
    for number, alike in enumerate(list(main.values())[:_MAIN_RISKS], 1):
        places = list(dict.fromkeys(filter(None, map(review.place, alike))))
        named = places[:_MAX_QUOTES] + ["…"] * (len(places) > _MAX_QUOTES)
        where = Phrase(f"（{'、'.join(named)}）", f" ({', '.join(named)})") if places else ""
        report.point(number, [*_titled(report, alike[0]), where])


def _titled(report: Report, finding: Finding) -> list[str | Phrase | Span]:
    grade = wording.grade(finding, report.language)
    shown = Phrase(f"【{grade}】", f"[{grade}] ").say(report.language)
    return [Span(shown, True, _COLOURS[finding.severity]), finding.title]


def _facts(review: Review) -> Iterator[tuple[Phrase, Text]]:
    language = review.document.language
    for fact in review.intake.facts:
        places = dict.fromkeys(place_of(review.document, place.block) for place in fact.evidence[:3])
        source = Phrase("、".join(places), ", ".join(places))
        if fact.corrected:
            source = Phrase("经律师更正", "corrected by the lawyer")
        aside = Phrase(f"（{source.zh}）", f" ({source.en})").say(language) if source.zh else ""
        absent = Span(Phrase("未能在文中确定", "Not located").say(language), colour=GREY)
        yield (
            FACT_NAMES[fact.key],
            [re.sub(r"[^\S\n]+", " ", fact.value), Span(aside, colour=GREY)] if fact.value else absent,
        )


def _finding(report: Report, review: Review, number: int, finding: Finding) -> None:
    language = report.language
    report.add([f"{number}. ", *_titled(report, finding)], "Heading2")
    risk = Phrase("风险", "Risk") if finding.outcome != "needs_lawyer" else Phrase("待核实", "To confirm")
    absent = OUTCOME_NAMES["missing"] if finding.outcome == "missing" else ""
    places = dict.fromkeys(
        place_of(review.document, place.block)
        for place in wording.located(review.document, finding)[:_MAX_QUOTES]
    )
    rows: list[tuple[Phrase, Text]] = [
        (Phrase("位置", "Place"), Phrase("、", ", ").say(language).join(places) or absent),
        (Phrase("原文", "Text"), _quotations(review, finding)),
        (risk, finding.advice),
        (wording.PROPOSAL, _proposal(review, finding)),
        (wording.FALLBACK, finding.fallback),
        (wording.BASIS, wording.bases(finding, language)),
        (Phrase("来源", "Origin"), wording.FROM_MODEL if finding.origin == "model" else ""),
    ]
    report.table([1, 6], (row for row in rows if row[1]))


def _quotations(review: Review, finding: Finding) -> str:
    language, lines = review.document.language, []
    for place in wording.located(review.document, finding)[:_MAX_QUOTES]:
        scanned = (
            Phrase("（图像识别）", " (read by OCR)").say(language) * review.document.blocks[place.block].ocr
        )
        lines.append(f"“{wording.quotation(review.document, place)}”{scanned}")
    if (more := len(finding.evidence) - _MAX_QUOTES) > 0:
        lines.append(Phrase(f"另有{more}处。", f"And {more} more.").say(language))
    return "\n".join(dict.fromkeys(lines))


def _proposal(review: Review, finding: Finding) -> Text:
    if finding.wording and not any(edit.by_lawyer for edit in finding.edits):
        return finding.wording
    changes = dict.fromkeys((wording.replaced(review.document, edit), edit.text) for edit in finding.edits)
    return [span for old, new in changes for span in (Span("\n"), *compared(old, new))][1:]


def _signature(report: Report, review: Review) -> None:
    profile = review.profile
    report.add("", keep=True)
    report.add(Span(profile.firm, bold=True), right=True, keep=True)
    report.add(Phrase(f"经办律师：{profile.name}", profile.name), right=True, keep=True)
    report.add("", keep=True)
    report.add([Phrase("签字：", "Signed: "), "_" * 22], right=True, keep=True)
    report.add(long_date(date.today()), right=True)
