"""The second half of the opinion: what was checked, what was not, and on what authority."""

from collections.abc import Sequence

from clausegate.domain.gates import GateResult
from clausegate.domain.law import Basis, Citation
from clausegate.domain.phrase import Language, Phrase, long_date
from clausegate.domain.place import place_of
from clausegate.domain.review import OUTCOME_NAMES, CheckResult, Finding, Review
from clausegate.export.word import AMBER, GREY, RED, Report, Span, Text
from clausegate.export.wording import COLON, NOT_RETRIEVED, shortened

_COLOURS = {"risk": RED, "missing": AMBER, "needs_lawyer": AMBER, "not_run": RED}
_SOURCES = {
    "register": Phrase("内置法律目录", "the built-in register"),
    "library": Phrase("本机法规库", "the local statute library"),
}
_MAX_HIDDEN = 5


def checklist(report: Report, review: Review, findings: Sequence[Finding]) -> None:
    """`findings` are in the order that the opinion numbers them."""
    language = report.language
    rows: list[Sequence[Text]] = []
    for group in dict.fromkeys(check.group for check in review.checks):
        rows.append((Span(group, bold=True),))
        silent = 0
        for check in (check for check in review.checks if check.group == group):
            if check.outcome == "not_applicable" and not (check.decided or check.second_reading):
                silent += 1
                continue
            outcome = Span(OUTCOME_NAMES[check.outcome].say(language), colour=_COLOURS.get(check.outcome, ""))
            rows.append((check.question, outcome, _remark(review, check, findings)))
        if silent:
            rest = Phrase(
                f"另有{silent}项未涉及：文中未找到其所针对的约定。",
                f"{silent} more not raised: no such term was located.",
            )
            rows.append((Span(rest.say(language), colour=GREY),))
    legend = Phrase(
        "“已核对”仅指该项所问的内容，不表示所在条款没有其他问题。",
        "“Checked” answers that question alone. It does not approve the clause.",
    )
    report.add(legend, "Small", keep=True)
    head = (Phrase("检查项", "Checkpoint"), Phrase("结果", "Outcome"), Phrase("位置或说明", "Where"))
    report.table([11, 3, 5], rows, head)


def _remark(review: Review, check: CheckResult, findings: Sequence[Finding]) -> str:
    language = review.document.language
    numbers = [str(number) for number, finding in enumerate(findings, 1) if finding.check == check.id]
    if numbers:
        said = Phrase(f"见意见{'、'.join(numbers)}", f"Finding {', '.join(numbers)}").say(language)
    elif any(finding.check == check.id for finding in review.findings):
        said = Phrase("律师审阅后未列为意见", "Considered and not pursued").say(language)
    elif check.evidence:
        said = place_of(review.document, check.evidence[0].block)
    else:
        said = shortened(check.detail, 80)
    decided = Phrase("由律师判定", "Decided by the lawyer").say(language) * check.decided
    second = check.second_reading and Phrase("模型另有看法：", "A model differs: ").say(language)
    return "\n".join(filter(None, (said, decided, second + check.second_reading)))


def unclaimed(report: Report, review: Review) -> None:
    document = review.document
    report.add(
        Phrase(
            "检查清单对下列条款的内容没有结论。",
            "The checklist reaches no conclusion on what these clauses say.",
        ),
        keep=True,
    )
    names = []
    for clause in (document.outline.clauses[index] for index in review.unclaimed):
        place = place_of(document, clause.first)
        names.append(place if clause.heading in place else f"{place} {shortened(clause.heading, 60)}")
    report.add(Phrase("；".join(dict.fromkeys(names)) + "。", "; ".join(dict.fromkeys(names)) + "."), "Cell")


def authorities(review: Review) -> list[tuple[Text, Text]]:
    """Each article once. Text is printed only where a source gave it."""
    cited: dict[tuple[str, str], tuple[Citation, list[Basis]]] = {}
    for basis in (basis for finding in review.kept for basis in finding.basis):
        if citation := basis.citation:  # a sound use of an article must not hide a misquotation of it
            cited.setdefault((citation.label, citation.status), (citation, []))[1].append(basis)
    ordered = sorted(cited.values(), key=lambda entry: (entry[0].law, entry[0].article or 0))
    return [(c.label, _authority(c, bases, review.document.language)) for c, bases in ordered]


def _authority(citation: Citation, bases: list[Basis], language: Language) -> Text:
    source = _SOURCES.get(citation.source, Phrase(citation.source, citation.source))
    tag = Phrase(f"来源：{source.zh}", f"Source: {source.en}").say(language) if citation.source else ""
    if tag and citation.source_date:
        current = long_date(citation.source_date)
        tag += Phrase(f"，截至{current.zh}", f", current to {current.en}").say(language)
    spans = [Span(citation.text)]
    if not citation.text:
        gists = "\n".join(dict.fromkeys(basis.gist for basis in bases if basis.gist))
        caveat = Phrase(f"要旨（{NOT_RETRIEVED.zh}）：", f"Gist ({NOT_RETRIEVED.en}): ")
        spans = [Span((caveat if gists else NOT_RETRIEVED).say(language), colour=AMBER), Span(gists)]
    if citation.status != "verified":
        fault = Phrase("未通过核验。", "Not verified. ").say(language) + citation.message.say(language)
        spans.append(Span(f"\n{fault}", bold=True, colour=RED))
    return [*spans, Span(f"\n{tag}" if tag else "", colour=GREY)]


def limits(report: Report, review: Review, enclosures: Sequence[Phrase]) -> None:
    content = review.document.content
    points: list[Text] = [
        Phrase(
            "本意见仅依据送审文本、站在委托人立场作出，未核实交易背景、当事人资信及文本以外的事实。"
            "检查清单以外的事项，不因本意见未提及而视为妥当。",
            "This opinion rests on the text supplied and is given for the client alone. The parties and the "
            "facts behind the deal were not verified. Silence on a matter is not approval of it.",
        ),
        *review.notices,
        *([Phrase("未读取：", "Not read: "), gap.place, COLON, gap.reason] for gap in content.unread),
    ]
    if content.hidden:
        quoted = [f"“{shortened(text, 60)}”" for text in dict.fromkeys(content.hidden)]
        listed = " ".join(quoted[:_MAX_HIDDEN]) + " …" * (len(quoted) > _MAX_HIDDEN)
        points.append(
            [Phrase("发送前请留意原文件中的隐藏文字：", "Before sending, note the hidden text: "), listed]
        )
    authors = {revision.author for block in content.blocks for revision in block.revisions}
    authors |= {comment.author for comment in content.comments if not comment.internal}
    if authors and review.document.editable:
        names = sorted(author or "?" for author in authors)
        points.append(
            Phrase(
                f"原文件已有修订或批注（{'、'.join(names)}）。审查以接受修订后的文本为准，它们仍保留在两份修订稿中。",
                f"The file already had revisions or comments ({', '.join(names)}). It was reviewed with the "
                "revisions accepted, and they remain in both marked-up copies.",
            )
        )
    for number, point in enumerate([*points, *enclosures], 1):
        report.point(number, point)


def gates(report: Report, review: Review, results: Sequence[GateResult]) -> None:
    language, trace = report.language, review.trace
    passed = Span(Phrase("通过", "Passed").say(language))
    failed = Span(Phrase("未通过", "Failed").say(language), True, RED)
    head = (Phrase("关卡", "Gate"), Phrase("结果", "Outcome"), Phrase("说明", "Detail"))
    report.table([2, 2, 10], ((g.name, passed if g.passed else failed, g.result) for g in results), head)
    versions = ", ".join(f"{name} {version}" for name, version in trace.versions.items())
    record = Phrase(f"审查编号 {trace.id} · {versions}\n送审文件", f"Trace {trace.id} · {versions}\nFile")
    report.add([record, f" SHA-256 {trace.sha256}"], "Small", keep=True)
