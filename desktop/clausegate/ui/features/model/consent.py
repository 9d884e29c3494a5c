"""The preview that comes before anything is sent to a model, and a single request behind it."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QWidget

from clausegate.domain.errors import Progress
from clausegate.library.packs import Skill
from clausegate.model.endpoint import Endpoint, key_for, load_endpoint
from clausegate.model.masking import Mask, mask_for
from clausegate.model.prompts import skill_request
from clausegate.model.request import Answer, Request, estimate
from clausegate.ui import messages
from clausegate.ui.dialog import Dialog
from clausegate.ui.jobs import Job
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import banner, choice, column, delayed, field, label, row, text_edit
from clausegate.ui.words import tr

T = TypeVar("T")
Terms = tuple[str, ...]


class Prepared(NamedTuple):
    requests: Sequence[Request[Any]]
    mask: Mask
    send: Callable[[], object]


def ask_consent(
    shell: Shell, title: str, prepare: Callable[[Endpoint, Terms], Prepared], terms: Terms = ()
) -> None:
    """`prepare` runs off the UI thread, and again whenever the lawyer changes the terms to mask."""
    if endpoint := load_endpoint():
        ConsentDialog(shell, title, endpoint, prepare, terms).open()
    else:
        words = tr(
            "这一步需要模型。其余功能不需要模型，也不联网。",
            "This needs a model. Everything else works without one, and offline.",
        )
        settings = partial(shell.show_settings, "model")
        messages.confirm(
            shell, tr("尚未设置模型", "No model is set"), words, tr("去设置", "Set one"), settings
        )


def ask_model(
    shell: Shell,
    title: str,
    skill: Skill,
    text: str,
    schema: type[T],
    then: Callable[[T], object],
    task: str = "",
) -> None:
    """Applies a skill to a text outside any review. `then` gets the validated reply, unmasked."""
    library = shell.session.library

    def prepare(endpoint: Endpoint, terms: Terms) -> Prepared:
        from clausegate.documents.reader import read_text
        from clausegate.pipeline import take_in

        mask = Mask() if endpoint.own else mask_for(take_in(read_text(text), library), terms, task)
        request = skill_request(skill, task, text, schema, mask)
        return Prepared([request], mask, partial(send, shell, title, endpoint, request, partial(done, mask)))

    def done(mask: Mask, answer: Answer[T]) -> None:
        then(mask.restore(answer.result()))

    ask_consent(shell, title, prepare)


def send(
    shell: Shell, title: str, endpoint: Endpoint, request: Request[T], done: Callable[[Answer[T]], object]
) -> Job:
    def work(progress: Progress) -> Answer[T]:
        from clausegate.model.adapter import ask

        return ask(endpoint, key_for(endpoint), request, progress)

    return shell.jobs.run(work, done, label=f"{title} · {endpoint.model}")


class ConsentDialog(Dialog):
    def __init__(
        self,
        shell: Shell,
        title: str,
        endpoint: Endpoint,
        prepare: Callable[[Endpoint, Terms], Prepared],
        terms: Terms,
    ) -> None:
        super().__init__(shell, title, 900)
        self._jobs, self._prepare = shell.jobs, partial(prepare, endpoint)
        self._prepared: Prepared | None = None
        self.amount = label(tr("正在准备…", "Preparing…"), "muted")
        self.part = choice(tr("请求", "Request"), {})
        self.part.setSizeAdjustPolicy(self.part.SizeAdjustPolicy.AdjustToContents)
        self.part.hide()
        self.preview = text_edit(tr("将要发送的内容", "What will be sent"))
        self.masked = text_edit(tr("已遮蔽", "Masked"))
        for pane in (self.preview, self.masked):
            pane.setReadOnly(True)
            pane.setMaximumHeight(10_000)
        more = tr("还要遮蔽的词", "Also mask")
        self.terms = text_edit(
            more, "\n".join(terms), tr("每行一个，如项目名称", "One a line, such as a project")
        )
        head = row(label(self.preview.accessibleName(), "strong", wrap=False), None, self.part)
        sides = row(column(head, self.preview, gap=5), gap=14)
        sides.setStretch(0, 2)
        if not endpoint.own:
            masked = field(tr("已遮蔽（不发送）", "Masked (not sent)"), self.masked)
            side = column(masked, field(more, self.terms), gap=12)
            side.setStretch(0, 1)
            sides.addLayout(side, 1)
        self.body.addWidget(_destination(endpoint))
        self.body.addLayout(sides, 1)
        self.buttons.insertWidget(0, self.amount, 100)
        self.go = self.finish(tr("同意并发送", "Agree and send"), self._send)
        self.go.setDefault(False)  # a stray Enter must send nothing
        self._pause = delayed(self, 300, self._refresh)
        self.terms.textChanged.connect(self._stale)
        self.part.currentIndexChanged.connect(self._show)
        self.go.setEnabled(False)
        self.preview.setFocus()
        self.resize(980, min(640, shell.screen().availableSize().height() - 50))
        self._refresh()

    def _typed(self) -> Terms:
        pieces = re.split(r"[\n\t，、；;]|,(?!\d)", self.terms.toPlainText())
        return tuple(filter(None, map(str.strip, pieces)))

    def _stale(self) -> None:
        self.go.setEnabled(False)
        self._pause.start()

    def _refresh(self) -> None:
        terms, prepare = self._typed(), self._prepare

        def work(_: object) -> tuple[Prepared, int]:
            prepared = prepare(terms)
            return prepared, sum(estimate(request.whole) for request in prepared.requests)

        self._jobs.run(work, lambda result: self._ready(terms, *result), owner=self)

    def _ready(self, terms: Terms, prepared: Prepared, tokens: int) -> None:
        if terms != self._typed():
            return
        self._prepared, count = prepared, len(prepared.requests)
        if not self.part.count():
            self.part.addItems(
                [tr(f"请求 {n + 1}/{count}", f"Request {n + 1} of {count}") for n in range(count)]
            )
            self.part.setCurrentIndex(0)
        self.part.setVisible(count > 1)
        self.masked.setPlainText("\n".join(f"{name} {value}" for name, value in prepared.mask.hidden.items()))
        about = round(tokens, -2)
        self.amount.setText(
            tr(
                f"{count}个请求，约{about:,} tokens，回复另计。回复不合格式时会再问一次。",
                f"Requests: {count}. About {about:,} tokens, plus replies. "
                "A malformed reply is asked for again.",
            )
        )
        self.go.setEnabled(True)
        self._show()

    def _show(self) -> None:
        """It opens at the contract's own words; the instructions are above them."""
        if self._prepared:
            request = self._prepared.requests[self.part.currentIndex()]
            self.preview.setPlainText(request.whole)
            start = self.preview.document().findBlockByNumber(
                request.whole.count("\n") - request.text.count("\n")
            )
            self.preview.moveCursor(QTextCursor.MoveOperation.End)
            self.preview.setTextCursor(QTextCursor(start))

    def _send(self) -> None:
        if self._prepared:
            self.accept()
            self._prepared.send()


def _destination(endpoint: Endpoint) -> QWidget:
    where = f"{endpoint.url} · {endpoint.model}"
    if endpoint.proxy and not endpoint.loopback:
        where += tr(f"（经代理 {endpoint.proxy}）", f" (through {endpoint.proxy})")
    if endpoint.own:
        return banner(
            tr(
                f"发往您的本地模型 {where}，不作遮蔽。",
                f"Goes to your local model, {where}. Nothing is masked.",
            )
        )
    return banner(
        tr(
            f"发往 {where}\n名称、证件号码和联系方式已用占位符代替，但可能有遗漏；"
            "金额、条款和您的审查立场照原样发送。请先看一遍。",
            f"Goes to {where}\nNames, numbers and contact details are replaced, but some may be missed. "
            "Sums, terms and your positions go as they are. Read it first.",
        ),
        "warn",
    )
