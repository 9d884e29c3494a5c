"""Runs an action skill on a selection or a finding, and shows what came of it."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from clausegate.decisions import new_finding
from clausegate.domain.document import Evidence
from clausegate.domain.review import Finding, Review
from clausegate.gates.disclosure import leaks
from clausegate.library.packs import Skill
from clausegate.model import actions
from clausegate.model.endpoint import Endpoint
from clausegate.model.masking import Mask
from clausegate.model.reading import spent
from clausegate.model.replies import Draft
from clausegate.model.request import Answer
from clausegate.ui.dialog import Dialog
from clausegate.ui.features.model.consent import Prepared, Terms, ask_consent, send
from clausegate.ui.features.model.reader import rewrite, terms_of
from clausegate.ui.review.editor import edit_finding
from clausegate.ui.review.finding_text import basis_html, evidence_html, proposal_html
from clausegate.ui.rich import Reader, paragraph, section, text
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import banner, button
from clausegate.ui.words import say, tr


def run_action(shell: Shell, name: str) -> None:
    """By its namespaced name, on the selected words or else the current finding."""
    session = shell.session
    if session.selection:
        on_selection(shell, name, session.selection)
    elif session.finding:
        on_finding(shell, name, session.finding)
    else:
        shell.tell(tr("请先选中条款或意见。", "Select a clause or a finding first."))


def on_selection(shell: Shell, name: str, selection: tuple[Evidence, ...]) -> None:
    on_finding(shell, name, new_finding(selection))


def on_finding(shell: Shell, name: str, subject: Finding) -> None:
    review, library = shell.session.review, shell.session.library
    if review is None or review.stance is None:
        shell.tell(tr("请先确认我方。", "Confirm the client first."))
        return
    if (skill := library.skills.get(name)) is None:
        shell.tell(tr("这个技能已被移除。", "That skill has been removed."))
        return
    title = say(skill.title)

    def prepare(endpoint: Endpoint, terms: Terms) -> Prepared:
        request, mask = actions.action_request(review, skill, subject, library, endpoint.consent(terms))

        def go() -> None:
            rewrite(shell, review, partial(replace, consent=endpoint.consent(terms)))
            send(shell, title, endpoint, request, partial(done, mask))

        return Prepared([request], mask, go)

    def done(mask: Mask, answer: Answer[Draft]) -> None:
        law = shell.session.checker()
        rewrite(shell, review, partial(spent, tokens=answer.tokens))
        now = shell.session.review
        if now is None or now.document is not review.document or now.stance != review.stance:
            return
        draft = mask.restore(answer.result())
        own = actions.drafted(now, skill, subject, draft, law)
        rewrite(shell, review, lambda r: r.with_sources(law.sources))
        latest = now.finding(subject.id) or subject
        DraftDialog(shell, replace(now, sources=law.sources), skill, latest, own).open()

    ask_consent(shell, title, prepare, terms_of(review))


class DraftDialog(Dialog):
    """Nothing in it joins the review unless the lawyer saves it from the finding editor."""

    def __init__(self, shell: Shell, review: Review, skill: Skill, subject: Finding, own: Finding) -> None:
        super().__init__(shell, say(skill.title), 680)
        self._shell, self._finding = shell, actions.joined(skill, subject, own)
        self._words = own.wording or own.note or own.advice
        outward = "\n".join((own.note, own.wording, *(edit.text for edit in own.edits)))
        leaked = leaks(review, outward)
        page = Reader(tr("模型的回复", "The model's reply"), 4)
        cited = (basis_html(basis, review.sources, brief=True) for basis in own.basis if basis.citation)
        parts = (
            evidence_html(review.document, own.evidence),
            paragraph(text(own.note or own.advice)),
            section(tr("建议修改", "Proposal"), proposal_html(review.document, own)),
            section(tr("依据", "Basis"), *cited),
        )
        page.display("".join(parts))
        if leaked:
            words = tr(
                f"给对方的文字含有内部内容：{leaked[0]}", f"Internal words for the other side: {leaked[0]}"
            )
            self.body.addWidget(banner(words, "bad"))
        else:
            self.body.addWidget(
                banner(tr("由模型起草，请核实后使用。", "Drafted by a model. Check it before use."))
            )
        self.body.addWidget(page, 1)
        copy = button(tr("复制", "Copy"), self._copy)
        copy.setEnabled(not leaked)
        self.buttons.insertWidget(0, copy)
        self.buttons.addWidget(button(tr("关闭", "Close"), self.reject))
        self.finish(tr("写入意见…", "Use in a finding…"), self._use, cancel=False)
        self.resize(720, 480)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._words)
        self._shell.tell(tr("已复制", "Copied"))

    def _use(self) -> None:
        self.accept()
        edit_finding(self._shell, self._finding)
