"""The full interview: every pack's questions, side by side, for all clients or for one."""

from functools import partial
from itertools import groupby

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase
from clausegate.domain.profile import Profile, Question
from clausegate.store.profile import save_answers, save_client
from clausegate.ui import messages
from clausegate.ui.features.library.parts import footer, pack_title, pane, saved, side_by_side
from clausegate.ui.questions import QuestionForm
from clausegate.ui.rows import Row, RowList
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import button, choice, clear, column, field, label, scrolled
from clausegate.ui.words import say, tr

_SIDES = {
    None: Phrase("不分哪一方", "On either side"),
    "buying": Phrase("客户是接受方", "The client receives"),
    "selling": Phrase("客户是提供方", "The client provides"),
}


class PositionsTab(QWidget):
    """Whatever is validly answered is saved on leaving a section, so the interview can be resumed."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._client, self._edited = shell, "", False
        self._groups: dict[str, list[Question]] = {}
        self.clients = choice(tr("适用的客户", "For which client"), {})
        self.sections, self._sheet = RowList(tr("问题分组", "Sections")), column(margins=(28, 20, 28, 20))
        self._forget = button(tr("删除", "Remove"), self._remove_client, "quiet")
        restore = button(tr("恢复默认", "Restore the defaults"), self._restore_section)
        self.form = QuestionForm((), Profile())
        whom = column(field(tr("适用于", "For"), self.clients), margins=(16, 14, 16, 6))
        add = button(tr("为某个客户另设…", "Add a client…"), self._add_client, icon="plus")
        actions = footer(restore, None, button(tr("保存并继续", "Save and continue"), self._next, "primary"))
        left = pane(whom, self.sections, footer(add, self._forget))
        side_by_side(self, left, pane(scrolled(self._sheet, 760), actions))
        self.setFocusProxy(self.sections)
        self.sections.chosen.connect(self._move)
        self.clients.activated.connect(self._move)
        shell.session.reloaded.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        session = self._shell.session
        profile, names = session.profile, sorted(session.profile.clients)
        self._client = self._client if self._client in names else ""
        self.clients.clear()
        for name in ("", *names):
            self.clients.addItem(name or tr("所有客户", "All clients"), name)
        self.clients.setCurrentIndex(self.clients.findData(self._client))
        self._forget.setEnabled(bool(self._client))
        self._groups, rows = {}, []
        for name, pack in session.library.packs.items():
            asked = [q for q in pack.questions if q.standard is not None or not self._client]
            rows += [Row("", pack_title(name))] if asked else []
            for side, group in groupby(sorted(asked, key=lambda q: q.side or ""), lambda q: q.side):
                questions = self._groups[f"{name}/{side}"] = list(group)
                answered = sum(not self._answers.lacks(question) for question in questions)
                rows.append(Row(f"{name}/{side}", say(_SIDES[side]), aside=f"{answered} / {len(questions)}"))
        unfinished = (key for key, questions in self._groups.items() if any(map(profile.lacks, questions)))
        current = self.sections.key if self.sections.key in self._groups else next(unfinished, "core/None")
        self.sections.set_rows(rows)
        self.sections.select(current)
        if not self._edited:
            self._build()

    def show_question(self, question: str) -> None:
        self._keep()
        self._client = ""
        self.refresh()
        self.sections.select(
            next(key for key, group in self._groups.items() if question in (q.id for q in group))
        )
        self._build()

    def hideEvent(self, event: QHideEvent) -> None:
        """A failure to save must not stop the next page from showing. What was typed stays in the form."""
        try:
            if not event.spontaneous():
                self._keep()
        except Refusal as refusal:
            self._shell.jobs.post(partial(messages.report, self._shell, refusal))

    @property
    def _answers(self) -> Profile:
        profile = self._shell.session.profile
        return Profile(profile.clients[self._client]) if self._client else profile

    def _build(self) -> None:
        usual = self._shell.session.profile if self._client else None
        self.form = QuestionForm(self._groups[self.sections.key], self._answers, usual)
        self.form.edited.connect(self._touch)
        for_all = tr(
            "超出“可退让至”为中风险，超出“底线”为高风险。没答完也没关系，审查用到时会再问。",
            "Past the fallback is a medium risk, past “never” a high one. A review asks what you skip.",
        )
        for_one = tr(
            "只填与通常立场不同的项。合同中我方的名称与此一致时自动采用。",
            "Fill in only what differs. It applies when the contract gives your client this name.",
        )
        clear(self._sheet)
        self._sheet.addLayout(column(label(for_one if usual else for_all, "muted"), 6, self.form, None))

    def _touch(self) -> None:
        self._edited = True

    def _keep(self) -> None:
        if not self._edited:
            return
        answers = self.form.draft()
        if self._client:
            kept = {key: a for key, a in self._answers.answers.items() if key not in self.form.blank()}
            save_client(self._client, {key: a for key, a in (kept | answers).items() if a != ""})
        else:
            save_answers(answers)
        self._edited, unsound = False, self.form.answers(complete=False) is None
        problem = " ".join(self.form.problem.text().split())
        saved(self._shell)
        if unsound:
            self._shell.tell(tr("这一项未保存：", "Not saved: ") + problem)

    def _move(self) -> None:
        client = self.clients.currentData()
        self._keep()
        self._client = client
        self.refresh()

    def _next(self) -> None:
        if self.form.answers(complete=False) is not None:
            keys = list(self._groups)
            self.sections.select(keys[min(keys.index(self.sections.key) + 1, len(keys) - 1)])
            self._move()

    def _restore_section(self) -> None:
        action = tr("恢复默认", "Restore the defaults")
        words = tr("这一组的回答将被替换。", "Your answers in this section will be replaced.")
        messages.confirm(self, action, words, action, self.form.restore)

    def _add_client(self) -> None:
        def add(name: str) -> None:
            if name := name.strip():
                self._keep()
                save_client(name, self._shell.session.profile.own_answers(name))
                self._client = name
                self._shell.session.reload()

        review = self._shell.session.review
        current = review.stance.client.name if review and review.stance else ""
        words = tr("客户的全称，与合同中所写的一致。", "The client's full name, as contracts give it.")
        messages.ask_text(self, tr("为某个客户另设立场", "Positions for one client"), words, add, current)

    def _remove_client(self) -> None:
        def remove() -> None:
            self._edited = False
            save_client(self._client, None)
            saved(self._shell)

        words = tr("此后对该客户采用通常立场。", "Your usual positions will apply to this client.")
        messages.confirm(self, self._client, words, tr("删除", "Remove"), remove)
