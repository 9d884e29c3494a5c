"""A comparison of two drafts, as a Word report."""

from datetime import date
from pathlib import PurePath

from clausegate.domain.comparison import (
    FATE_NAMES,
    KIND_NAMES,
    OURS,
    TRACKED,
    UNTRACKED,
    Change,
    Comparison,
    Proposal,
)
from clausegate.domain.phrase import Language, Phrase, long_date
from clausegate.domain.profile import Profile
from clausegate.export.word import GREY, RED, Report, Span, Text, compared

_TITLE = Phrase("文本比对报告", "Comparison of Drafts")
_PLACE = Phrase("位置", "Place")


def comparison_report(comparison: Comparison, profile: Profile) -> bytes:
    language = comparison.language
    report = Report(language, _TITLE, profile)
    drafts = (
        (Phrase("原稿", "Earlier draft"), comparison.sent),
        (Phrase("新稿", "Later draft"), comparison.returned),
    )
    report.table([1, 4], [*drafts, (Phrase("结果", "Result"), comparison.verdict)])
    if comparison.limits:
        report.add("", "Small")
        report.alarm(Phrase("本次比对的限制", "Limits of this comparison"), comparison.limits)
    for title, tracked in ((UNTRACKED, False), (TRACKED, True)):
        if changes := [change for change in comparison.changes if change.tracked == tracked]:
            report.add(title, "Heading1")
            rows = (
                (str(n), c.place, KIND_NAMES[c.kind], _shown(c, report)) for n, c in enumerate(changes, 1)
            )
            report.table([1, 3, 2, 13], rows, ("#", _PLACE, Phrase("类型", "Kind"), Phrase("改动", "Change")))
    if comparison.proposals:
        report.add(OURS, "Heading1")
        head = _PLACE, Phrase("结果", "Outcome"), Phrase("我方修改", "Our change")
        report.table([4, 2, 13], (_fate(proposal, language) for proposal in comparison.proposals), head)
    if comparison.renumbered:
        report.add(comparison.new_numbers, "Small")
    report.add([profile.name, "  ", long_date(date.today())], "Small", right=True)
    return report.data()


def report_name(comparison: Comparison) -> str:
    return f"{PurePath(comparison.returned).stem[:50]} - {_TITLE.say(comparison.language)}.docx"


def _shown(change: Change, report: Report) -> Text:
    remarks = (Span(f"\n{remark.say(report.language)}", colour=GREY) for remark in change.remarks)
    return [*compared(change.before, change.after), *remarks]


def _fate(proposal: Proposal, language: Language) -> tuple[Text, ...]:
    lost = proposal.fate in ("rejected", "altered")
    now = Phrase(f"\n现为：{proposal.now}", f"\nIt now reads: {proposal.now}").say(language)
    return (
        proposal.place,
        Span(FATE_NAMES[proposal.fate].say(language), colour=RED * lost),
        [*compared(proposal.before, proposal.after), Span(now * (proposal.fate == "altered"), colour=GREY)],
    )
