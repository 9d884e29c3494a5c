"""Laying out one band: numbers as in Word, and the changes and comments that were already in the file."""

from bisect import bisect_left
from collections import defaultdict
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QTextCharFormat, QTextLayout, QTextOption

from clausegate.domain.document import Comment, Document
from clausegate.domain.phrase import Phrase
from clausegate.ui.contract.bands import Band, Piece
from clausegate.ui.theme import colour, font
from clausegate.ui.words import say, tr

_TAGS = {
    "header": Phrase("页眉", "Header"),
    "footer": Phrase("页脚", "Footer"),
    "note": Phrase("脚注", "Note"),
    "textbox": Phrase("文本框", "Text box"),
}
_PADDING = 6


class Paragraph:
    """A piece as it is shown. Positions are UTF-16 units of the shown text; offsets, the block's."""

    def __init__(self, piece: Piece, text: str, extras: list[tuple[int, str, QTextCharFormat]]) -> None:
        self.piece = piece
        self.origin = QPointF()
        self.height = 0.0
        self.tone = "ink"
        self.formats: list[QTextLayout.FormatRange] = []
        self._starts: list[int] = []
        self._ends = [0]
        waiting = defaultdict(list)
        for offset, words, style in extras:
            waiting[offset].append((words, style))
        shown, position = [], 0
        for offset in range(piece.start, piece.end + 1):
            for words, style in waiting.get(offset, ()):
                length = len(words.encode("utf-16-le", "replace")) // 2
                self.formats.append(_range(position, position + length, style))
                shown.append(words)
                position += length
            self._starts.append(position)
            if offset < piece.end:
                shown.append(text[offset])
                position += 1 + (text[offset] > "\uffff")
                self._ends.append(position)
        self._starts[-1] = self._ends[-1]
        self.layout = QTextLayout("".join(shown).replace("\n", "\u2028").replace("\t", "\u2003"))

    def position(self, offset: int) -> int:
        return self._starts[min(max(offset, self.piece.start), self.piece.end) - self.piece.start]

    def span(self, start: int, end: int, style: QTextCharFormat) -> QTextLayout.FormatRange:
        last = min(max(end, self.piece.start), self.piece.end) - self.piece.start
        return _range(self.position(start), max(self.position(start), self._ends[last]), style)

    def top_of(self, offset: int) -> float:
        return self.origin.y() + self.layout.lineForTextPosition(self.position(offset)).y()

    def offset_at(self, point: QPointF) -> int:
        local = point - self.origin
        lines = [self.layout.lineAt(number) for number in range(self.layout.lineCount())]
        line = next((line for line in reversed(lines) if line.y() <= local.y()), lines[0])
        return min(self.piece.start + bisect_left(self._starts, line.xToCursor(local.x())), self.piece.end)

    def flow(self, width: float, leading: float, *, centred: bool) -> None:
        option = QTextOption(Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.layout.setTextOption(option)
        self.layout.setFormats(self.formats)
        self.layout.setCacheEnabled(True)
        self.layout.beginLayout()
        while (line := self.layout.createLine()).isValid():
            line.setLineWidth(max(width, 8))
            line.setPosition(QPointF(0, self.height + (leading - line.height()) / 2))
            self.height += leading
        self.layout.endLayout()


class LaidBand(NamedTuple):
    """A band that is ready to paint. Coordinates start at its top left corner."""

    height: int
    cells: list[tuple[QRectF, bool]]  # with whether it is ruled above
    paragraphs: list[Paragraph]


class Typesetter:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._openings = {clause.first: clause for clause in document.outline.clauses}
        self._titles = {part.title for part in document.outline.parts} | {document.outline.title}
        self._comments: dict[int | None, list[Comment]] = defaultdict(list)
        for comment in document.content.comments:
            self._comments[comment.block].append(comment)

    def set(self, band: Band, width: float, size: int, gap_below: int) -> LaidBand:
        """`size` is the body text's, in pixels."""
        paragraphs, heights = [], [0.0]
        padding = 0 if band.table is None else _PADDING
        for slot in band.slots:
            y = padding / 2
            for piece in slot.pieces:
                paragraph, above = self._paragraph(
                    piece, (slot.right - slot.left) * width - 2 * padding, size
                )
                paragraph.origin = QPointF(slot.left * width + padding, y + above)
                y += above + paragraph.height
                paragraphs.append(paragraph)
            heights.append(y + padding / 2)
        height = round(max(heights))
        cells = [
            (
                QRectF(round(s.left * width), 0, round(s.right * width) - round(s.left * width), height),
                s.ruled_above,
            )
            for s in band.slots
        ]
        return LaidBand(height + gap_below, cells if padding else [], paragraphs)

    def _paragraph(self, piece: Piece, width: float, size: int) -> tuple[Paragraph, int]:
        block = self._document.blocks[piece.block]
        clause = self._openings.get(piece.block)
        script = self._document.language
        brief = len(block.text) <= (30 if script == "zh" else 60)
        title = block.kind == "paragraph" and block.text.strip() in self._titles and bool(block.text.strip())
        opening = clause is not None and clause.parent is None and block.cell is None
        brief &= block.cell is None or block.cell.row == 0  # a centred cell is no heading
        heading = brief and (block.prominent or (opening and not block.text.endswith(("。", "；", ";"))))
        size += script == "en" and block.cell is None  # Latin serifs look smaller
        size += 5 if title else -2 if block.cell or block.kind in _TAGS else 0
        paragraph = Paragraph(piece, block.text, self._extras(piece))
        paragraph.layout.setFont(font(size, bold=title or heading, serif=block.cell is None, script=script))
        if piece.block in self._document.outline.front or block.kind in ("header", "footer"):
            paragraph.tone = "muted"
        inserted = _style("link", underlined=True)
        paragraph.formats += [
            paragraph.span(r.start, r.end, inserted) for r in block.revisions if r.kind == "insert"
        ]
        paragraph.flow(width, round(size * (1.7 if script == "zh" else 1.5)), centred=title)
        return paragraph, 0 if piece.start else 14 if title else 8 if opening else 0

    def _extras(self, piece: Piece) -> list[tuple[int, str, QTextCharFormat]]:
        """What is shown among a block's characters without being one of them."""
        block = self._document.blocks[piece.block]
        aside = _style("muted")
        aside.setFont(font(12))
        extras = []
        if tag := _TAGS.get(block.kind):
            extras.append((0, f"[{say(tag)}] ", aside))
        if block.label:
            extras.append((0, block.label + "\u2002", QTextCharFormat()))
        deleted = _style("high", struck=True)
        extras += [(r.start, r.text[:3000], deleted) for r in block.revisions if r.kind == "delete"]
        remark = _style("link")
        remark.setFont(font(12))
        for comment in self._comments.get(piece.block, ()):
            words = (
                tr(f"\n▍批注（{comment.author}）：", f"\n▍Comment ({comment.author}): ") + comment.text[:1000]
            )
            extras.append((len(block.text), words, remark))
        return [extra for extra in extras if extra[0] != piece.end or piece.end == len(block.text)]


def _style(tone: str, *, underlined: bool = False, struck: bool = False) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setForeground(colour(tone))
    style.setFontUnderline(underlined)
    style.setFontStrikeOut(struck)
    return style


def _range(start: int, end: int, style: QTextCharFormat) -> QTextLayout.FormatRange:
    made = QTextLayout.FormatRange()
    made.start, made.length, made.format = start, end - start, style
    return made
