"""What else is in the file: parts that were not read, hidden text, and earlier changes and comments."""

from itertools import islice

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from clausegate import decisions
from clausegate.domain.document import Document
from clausegate.domain.review import Review
from clausegate.ui.rich import Reader, box, paragraph, place_link, section, text
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import button, column, frame, label, row, set_lead, shortened
from clausegate.ui.words import say, tr

_MOST = 60  # of each kind; changes and comments also show in the contract itself


class FileTab(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._session = shell.session
        self.reader = Reader(tr("文件情况", "About the file"))
        self.reader.place_chosen.connect(self._session.reveal)
        self.acknowledge = button(tr("我已知悉", "I acknowledge this"), self._acknowledge, "primary")
        words = label(
            tr(
                "未读部分没有经过审查，意见书将注明。",
                "Unread parts were not reviewed. The opinion will say so.",
            ),
            "caption",
        )
        line = row(self.acknowledge, words, gap=12, margins=(18, 10, 18, 10))
        line.setStretch(1, 1)
        self._footer = frame(line, "footer")
        self.setLayout(column(self.reader, self._footer, gap=0))
        self._session.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible() and (review := self._session.review):
            waiting = bool(review.document.content.unread) and not review.unread_acknowledged
            self._footer.setVisible(waiting)
            set_lead(self, self.acknowledge if waiting else self.reader)
            self.reader.display(_html(review), keep_place=True)

    def _acknowledge(self) -> None:
        if review := self._session.review:
            self._session.apply(
                decisions.acknowledge_unread(review), tr("确认未读部分", "Acknowledge unread parts")
            )


def _html(review: Review) -> str:
    document, content = review.document, review.document.content
    unread = [
        box(text(say(part.place), "strong") + "&nbsp; " + text(say(part.reason))) for part in content.unread
    ]
    seen = tr("（已知悉）", " (acknowledged)") * review.unread_acknowledged
    comments = [
        box(
            _at(document, comment.block)
            + text(f"{comment.author}  ", "muted")
            + text(shortened(comment.text, 600))
        )
        for comment in content.comments
    ]
    changes = [
        box(
            _at(document, index)
            + text(f"{r.author}  ", "muted")
            + text(shortened(r.text, 300), "inserted" if r.kind == "insert" else "deleted")
        )
        for index, r in islice(
            ((i, r) for i, block in enumerate(content.blocks) for r in block.revisions), _MOST + 1
        )
    ]
    parts = [paragraph(_at(document, part.first)) for part in document.outline.parts[1:]]
    count = len(content.blocks)
    facts = [
        document.format.upper(),
        tr(f"{count}段", f"{count} paragraphs"),
        tr("审查编号 ", "Trace ") + review.trace.id,
    ]
    return "".join(
        (
            paragraph(text(document.name), kind="title"),
            paragraph(text("  ·  ".join(facts)), kind="caption"),
            _some(tr("未能读取的部分", "Not read") + seen, unread),
            section(
                tr("本次审查的限制", "Limits of this review"),
                *(paragraph(text(say(n))) for n in review.notices),
            ),
            _some(
                tr("隐藏文字（未作为条款审查）", "Hidden text (not reviewed as terms)"),
                [box(text(shortened(words, 1000))) for words in content.hidden],
            ),
            _some(
                tr(
                    "文件中原有的修订（按接受后的文本审查）",
                    "Tracked changes already in the file (reviewed as if accepted)",
                ),
                changes,
            ),
            _some(tr("文件中原有的批注", "Comments already in the file"), comments),
            _some(tr("附件及其他部分", "Annexes and other parts"), parts),
            ""
            if unread or changes or comments or content.hidden
            else section(
                tr("读取情况", "Reading"),
                paragraph(
                    text(
                        tr(
                            "全文已读取。未发现修订、批注或隐藏文字。",
                            "All of it was read. No tracked change, comment or hidden text was found.",
                        )
                    )
                ),
            ),
        )
    )


def _at(document: Document, block: int | None) -> str:
    return "" if block is None else place_link(document, document.evidence(block)) + "&nbsp; "


def _some(title: str, items: list[str]) -> str:
    more = tr(f"只列出前{_MOST}处。", f"Only the first {_MOST} are listed.") * (len(items) > _MOST)
    return section(title, *items[:_MOST], paragraph(text(more, "caption")))
