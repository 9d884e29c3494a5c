"""Writing or rewording a finding. What each side will read is kept visibly apart."""

from msgspec.structs import replace
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QCheckBox

from clausegate import decisions
from clausegate.domain.review import SEVERITIES, SEVERITY_NAMES, Finding, Review
from clausegate.ui import messages
from clausegate.ui.dialog import Dialog
from clausegate.ui.review.drafts import KEEP, basis_from, basis_lines, edits_for, placements
from clausegate.ui.review.finding_text import basis_html, edit_html, leaked_words
from clausegate.ui.rich import Reader, paragraph, text
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import (
    Segmented,
    banner,
    choice,
    column,
    delayed,
    field,
    frame,
    glyph,
    label,
    line_edit,
    row,
    scrolled,
    shortened,
    text_edit,
)
from clausegate.ui.words import say, tr

_MOST_QUOTED = 40


def edit_finding(shell: Shell, finding: Finding) -> None:
    """Also for a draft that is not in the review yet."""
    if review := shell.session.review:
        FindingEditor(shell, review, finding).open()


def add_finding(shell: Shell) -> None:
    edit_finding(shell, decisions.new_finding(shell.session.selection[:_MOST_QUOTED]))


class FindingEditor(Dialog):
    def __init__(self, shell: Shell, review: Review, finding: Finding) -> None:
        new = all(other.id != finding.id for other in review.findings)
        super().__init__(
            shell, tr("添加意见", "Add a finding") if new else tr("修改意见", "Edit the finding"), 900
        )
        self._session, self._review, self._law = shell.session, review, shell.session.checker()
        true = tuple(place for place in finding.evidence if review.document.holds(place))
        self._finding = replace(finding, evidence=true)
        if len(true) < len(finding.evidence):
            words = tr(
                "有引文不在合同中，保存时将删去。", "A quotation is not in the contract. Saving removes it."
            )
            self.body.addWidget(banner(words, "warn"))
        elif true:
            self.body.addWidget(
                label(f"{review.place(self._finding)}   {shortened(true[0].quote, 110)}", "muted")
            )
        self._build(self._finding)
        self.problem = label(kind="bad")
        self.buttons.insertWidget(0, self.problem, 100)
        self.finish(tr("保存并采纳", "Save and accept"), self._save)
        QShortcut("Ctrl+Return", self).activated.connect(self._save)
        self._pause = delayed(self, 200, self._preview)
        for box in (self.advice, self.basis, self.fallback, self.note, self.wording):
            box.textChanged.connect(self._pause.start)
        self.wording.textChanged.connect(self._reworded)
        self.placement.activated.connect(self._placed)
        self.shared.toggled.connect(self._preview)
        self._preview()
        self._untouched = self.draft()
        self.resize(980, min(640, shell.screen().availableSize().height() - 50))
        (self.advice if finding.title else self.title).setFocus()

    def _build(self, finding: Finding) -> None:
        self.title = line_edit(
            tr("标题", "Title"), finding.title, tr("一句话说明问题", "The point, in one line")
        )
        self.title.setCursorPosition(0)
        self.severity = Segmented(
            tr("等级", "Severity"), {key: say(SEVERITY_NAMES[key]) for key in SEVERITIES}, finding.severity
        )
        self.advice = text_edit(tr("意见", "Advice"), finding.advice, lines=4)
        hint = tr(
            "每行一条，如：民法典第586条 定金不得超过两成", "One a line: a citation, or your own position"
        )
        self.basis = text_edit(tr("依据", "Basis"), "\n".join(basis_lines(finding)), hint, lines=3)
        self.verified = Reader(tr("核验结果", "Verification"), 2)
        self.fallback = text_edit(tr("退让方案", "Fallback"), finding.fallback, lines=2)
        self.shared = QCheckBox(tr("向对方提出", "Raise it with them"))
        self.shared.setAccessibleName(self.shared.text())
        self.shared.setChecked(finding.shared)
        self.wording = text_edit(tr("建议措辞", "Proposed wording"), finding.wording, lines=4)
        self.placement = choice(
            tr("写入方式", "How it goes in"),
            placements(self._review.document, finding),
            KEEP if finding.edits else "",
        )
        self.placement.setSizeAdjustPolicy(
            self.placement.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.preview = Reader(tr("修订预览", "Preview of the change"), 2)
        self.note = text_edit(tr("给对方的批注", "Comment to the other side"), finding.note, lines=2)
        inward = column(
            row(glyph("lock"), label(tr("只给客户", "For the client only"), "heading", wrap=False), None),
            row(self.title, self.severity),
            field(tr("意见", "Advice"), self.advice),
            field(tr("依据", "Basis"), self.basis),
            self.verified,
            field(tr("退让方案", "Fallback"), self.fallback),
            margins=16,
        )
        outgoing = column(
            row(
                glyph("send"),
                label(tr("对方也能看到", "The other side sees this too"), "heading", wrap=False),
                None,
                self.shared,
            ),
            field(tr("建议措辞", "Proposed wording"), self.wording),
            field(self.placement.accessibleName(), self.placement),
            self.preview,
            field(tr("批注", "Comment"), self.note),
            margins=16,
        )
        inward.setStretchFactor(self.verified, 1)
        outgoing.setStretchFactor(self.preview, 1)
        sides = row(frame(inward, "card"), frame(outgoing, "card"), gap=14)
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        self.body.addWidget(scrolled(sides), 1)

    def draft(self) -> Finding:
        wording = self.wording.toPlainText().strip()
        return replace(
            self._finding,
            title=self.title.text().strip(),
            severity=next(key for key in SEVERITIES if key == self.severity.value),
            advice=self.advice.toPlainText().strip(),
            basis=basis_from(self.basis.toPlainText(), self._finding, self._law),
            fallback=self.fallback.toPlainText().strip(),
            wording=wording,
            note=self.note.toPlainText().strip(),
            edits=edits_for(self._review.document, self._finding, self.placement.currentData(), wording),
            shared=self.shared.isChecked(),
        )

    def track(self) -> None:
        """Offers the wording in place of the first quotation or, without one, as a last paragraph."""
        replacing = self.placement.findData("replace:0")
        self.placement.setCurrentIndex(replacing if replacing >= 0 else self.placement.count() - 1)
        self._preview()
        self.placement.setFocus()

    def reject(self) -> None:
        if self.draft() == self._untouched:
            super().reject()
        else:
            words = tr("刚才输入的内容不会保存。", "What you typed will be lost.")
            messages.confirm(
                self,
                tr("放弃修改？", "Discard your changes?"),
                words,
                tr("放弃", "Discard"),
                lambda: self.done(0),
            )

    def _reworded(self) -> None:
        """A change that was drafted from the old wording follows the new."""
        if self.placement.currentData() == KEEP:
            edit = self._finding.edits[0]
            quoted = (
                n
                for n, place in enumerate(self._finding.evidence)
                if place.block == edit.block and place.start <= edit.start <= place.end
            )
            key = f"after:{edit.block}" if edit.new_paragraph else f"replace:{next(quoted, -1)}"
            self.placement.setCurrentIndex(
                self.placement.findData(key if self.placement.findData(key) >= 0 else "")
            )

    def _placed(self) -> None:
        kind, _, number = self.placement.currentData().partition(":")
        if kind == "replace" and not self.wording.toPlainText().strip():
            self.wording.setPlainText(self._finding.evidence[int(number)].quote)
        self._preview()

    def _preview(self) -> None:
        """Shows the finding as saving would leave it, with every citation typed anywhere in it verified."""
        review = decisions.put(self._review, self.draft(), self._law)
        finding = next(other for other in review.findings if other.id == self._finding.id)
        cited = (basis for basis in finding.basis if basis.kind == "statute")
        self.verified.display("".join(basis_html(basis, review.sources, brief=True) for basis in cited))
        html = "".join(edit_html(review.document, edit) for edit in finding.edits)
        if not finding.shared:
            html = (
                paragraph(
                    text(
                        tr(
                            "已设为不向对方提出：这一栏只写入客户版。",
                            "Withheld: this side goes into the client's copy only.",
                        ),
                        "caption",
                    )
                )
                + html
            )
        self.preview.display(html)
        leaked = leaked_words(review, finding)
        self.problem.setText(
            tr(
                f"✗ 给对方的文字含有内部内容：{leaked}",
                f"✗ Internal words would reach the other side: {leaked}",
            )
            if leaked
            else ""
        )

    def _save(self) -> None:
        finding, review = self.draft(), self._session.review
        if not finding.title:
            self._pause.stop()
            self.problem.setText(tr("请填写标题。", "Give the finding a title."))
            self.title.setFocus()
        elif review is None or review.document is not self._review.document:
            self.problem.setText(tr("这份合同已经关闭。", "That contract is no longer open."))
        else:
            self._session.apply(
                decisions.put(review, finding, self._law),
                f"{self.windowTitle()} · {shortened(finding.title, 24)}",
            )
            self._session.select_finding(finding.id)
            self.accept()
