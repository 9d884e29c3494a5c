"""The review's Model tab: what was read and what was not, what the model raised, and where it disagrees."""

from functools import partial

from PySide6.QtWidgets import QWidget

from clausegate.domain.review import OUTCOME_NAMES, SEVERITY_NAMES, CheckResult, Finding, Review
from clausegate.model.reading import unread
from clausegate.ui.features.model.reader import SecondReader
from clausegate.ui.rich import Reader, box, link, paragraph, section, text
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import button, column, frame, row, set_lead
from clausegate.ui.words import say, tr


class ModelTab(QWidget):
    def __init__(self, shell: Shell, reader: SecondReader) -> None:
        super().__init__()
        self._shell, self._reader = shell, reader
        self._page = Reader(tr("模型复核", "The second reading"))
        self._start = button(tr("请模型复核…", "Ask a model…"), reader.start, "primary")
        self._retry = button(tr("重试未读部分…", "Retry what is unread…"), reader.start, "primary")
        self._again = button(tr("再读一遍…", "Read again…"), reader.start)
        self._stop = button(tr("停止", "Stop"), reader.stop)
        self._off = button(tr("本案关闭模型", "Turn off for this matter"), reader.turn_off)
        settings = partial(shell.show_settings, "model")
        gear = button("", settings, "quiet", icon="settings", tip=tr("模型设置", "Model settings"))
        buttons = (self._start, self._retry, self._again, self._stop, self._off, None, gear)
        self.setLayout(column(self._page, frame(row(*buttons, margins=(18, 10, 18, 10)), "footer"), gap=0))
        set_lead(self, self._page)
        self._page.linked.connect(self._open)
        shell.session.changed.connect(self._refresh)
        reader.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        review, busy = self._shell.session.review, self._reader.job is not None
        if review is None:
            return
        owed = bool(unread(review))
        self._start.setVisible(not busy and not review.passages)
        self._retry.setVisible(not busy and owed)
        self._again.setVisible(not busy and bool(review.passages) and not owed)
        self._stop.setVisible(busy)
        self._off.setVisible(not busy and review.consent is not None)
        self._page.display(_html(review, busy), keep_place=True)

    def _open(self, target: str) -> None:
        if review := self._shell.session.review:
            self._shell.session.select_finding(review.findings[int(target)].id)
            self._shell.show_tab("findings")


def _html(review: Review, busy: bool) -> str:
    passages = review.passage_ids
    lines = [check for check in review.checks if check.id in passages]
    raised = [_raised(review, n, f) for n, f in enumerate(review.findings) if f.origin == "model"]
    if lines and not raised and not unread(review):
        nothing = tr("没有新的意见。这不等于没有风险。", "Nothing new. That does not mean there is no risk.")
        raised = [paragraph(text(nothing, "muted"))]
    return "".join(
        (
            _heading(review, busy),
            section(tr("阅读情况", "What was read"), *map(_progress, lines)),
            section(
                tr(
                    "模型提出的意见（采纳后才会写入给对方的版本）",
                    "Raised by the model (not for the other side until accepted)",
                ),
                *raised,
            ),
            section(
                tr("与规则不一致之处（结论仍以规则为准）", "Where it disagrees (the rules' outcome stands)"),
                *(_dissent(check) for check in review.checks if check.second_reading),
            ),
        )
    )


def _heading(review: Review, busy: bool) -> str:
    if (consent := review.consent) is None:
        title = tr("本案未启用模型", "No model is on for this matter")
        words = tr(
            "模型可以再读一遍合同，找出规则之外的风险。发送之前，您会看到完整的内容和去向。"
            "它的引文、法条和修订都要经过关卡核验，也不能推翻规则的结论。",
            "A model can read the contract again, for risks that the rules do not cover. "
            "You see what would be sent, and where, before anything goes. "
            "Its quotations, citations and edits face the same gates, and it cannot overrule a check.",
        )
        return paragraph(text(title), kind="title") + paragraph(text(words, "muted"))
    tokens = review.trace.tokens
    out = tokens.get("output", 0)
    sent = sum(tokens.values()) - out
    facts = (
        consent.url,
        tr("已遮蔽", "masked") if consent.masked else tr("未遮蔽", "not masked"),
        tr(f"输入 {sent:,} tokens，输出 {out:,}", f"{sent:,} tokens in, {out:,} out"),
    )
    title = consent.model + tr(" 正在阅读…", " is reading…") * busy
    return paragraph(text(title), kind="title") + paragraph(text(" · ".join(facts)), kind="caption")


def _progress(line: CheckResult) -> str:
    extent = line.question.replace("：", ": ", 1).partition(": ")[2]
    if line.outcome == "not_run":
        return paragraph(text(f"✗ {extent}", "high"), "&nbsp; ", text(line.detail))
    detail = tr("已由律师核对", "Checked by you") if line.decided else line.detail
    return paragraph(text(f"✓ {extent}", "good"), "&nbsp; ", text(detail, "muted"))


def _raised(review: Review, number: int, finding: Finding) -> str:
    faults = (
        (
            not all(review.document.holds(p) for p in finding.evidence),
            tr("引文不实", "false quotation"),
        ),
        (not all(b.is_sound(review.sources) for b in finding.basis), tr("依据未通过", "unverified citation")),
        (finding.rolled_back, tr("修订越界", "edit out of scope")),
    )
    caught = "".join(f"  ✗ {words}" for found, words in faults if found)
    severity = text(say(SEVERITY_NAMES[finding.severity]), finding.severity)
    return paragraph(severity, "&nbsp; ", link(finding.title, str(number)), text(caught, "high"))


def _dissent(check: CheckResult) -> str:
    ours = tr("规则：", "Rules: ") + say(OUTCOME_NAMES[check.outcome])
    theirs = tr("模型：", "Model: ") + check.second_reading
    return paragraph(text(check.question, "strong"), "&nbsp; ", text(ours, "muted")) + box(text(theirs))
