"""The differences between the draft that was sent and the one that came back."""

from typing import Literal

from msgspec import Struct

from clausegate.domain.phrase import Language, Phrase

Kind = Literal["edited", "added", "removed", "moved"]
Fate = Literal["rejected", "altered", "pending", "accepted"]

KIND_NAMES: dict[Kind, Phrase] = {
    "edited": Phrase("修改", "Edited"),
    "added": Phrase("新增", "Added"),
    "removed": Phrase("删除", "Removed"),
    "moved": Phrase("移动", "Moved"),
}
FATE_NAMES: dict[Fate, Phrase] = {
    "rejected": Phrase("被拒绝", "Rejected"),
    "altered": Phrase("被改动", "Altered"),
    "pending": Phrase("未处理", "Still open"),
    "accepted": Phrase("已接受", "Accepted"),
}
UNTRACKED = Phrase("未以修订标记的改动", "Changed without tracking")
TRACKED = Phrase("以修订标记的改动", "Changed with tracking")
OURS = Phrase("我方修改的去向", "What became of our changes")


class Change(Struct, frozen=True):
    """`blocks` hold it in the returned draft."""

    kind: Kind
    before: str
    after: str
    tracked: bool
    place: str
    blocks: tuple[int, ...]
    moved_from: str = ""
    authors: tuple[str, ...] = ()
    ocr: bool = False  # the difference may be a misreading
    layout: bool = False  # the same characters in another order, as a table gives in a PDF
    reverts_ours: bool = False

    @property
    def remarks(self) -> list[Phrase]:
        names = ", ".join(self.authors)
        said = (
            (self.moved_from, Phrase(f"原在{self.moved_from}。", f"It stood at {self.moved_from}.")),
            (self.reverts_ours, Phrase("撤销了我方的修改。", "It undoes our change.")),
            (
                self.layout,
                Phrase(
                    "字符相同而顺序不同，可能只是版式差异。",
                    "The same characters, reordered: perhaps only layout.",
                ),
            ),
            (self.ocr, Phrase("经文字识别，请对照原件。", "Read by OCR: check the page.")),
            (names, Phrase(f"修订人：{names}", f"Tracked by {names}")),
        )
        return [remark for applies, remark in said if applies]


class Proposal(Struct, frozen=True):
    """One of our tracked changes, and what stands there now."""

    fate: Fate
    before: str
    after: str
    now: str
    place: str


class Comparison(Struct, frozen=True):
    sent: str
    returned: str
    language: Language
    changes: tuple[Change, ...]  # the untracked ones first
    proposals: tuple[Proposal, ...]
    renumbered: tuple[tuple[str, str], ...]  # numbers that only followed other changes
    limits: tuple[Phrase, ...]  # what was not compared

    @property
    def untracked(self) -> tuple[Change, ...]:
        return tuple(change for change in self.changes if not change.tracked)

    @property
    def new_numbers(self) -> Phrase:
        pairs = [f"{old} → {new}" for old, new in self.renumbered]
        return Phrase(
            f"随之变动的条款编号：{'，'.join(pairs)}", f"Renumbered as a result: {', '.join(pairs)}"
        )

    @property
    def verdict(self) -> Phrase:
        hidden, shown = len(self.untracked), len(self.changes) - len(self.untracked)
        zh, en = ("在已比对的部分中，", "Of what could be compared: ") if self.limits else ("", "")
        if not self.changes:
            return Phrase(f"{zh}两份文本的文字一致。", f"{en}{'the' if en else 'The'} wording is the same.")
        return Phrase(
            f"{zh}未以修订标记的改动{hidden}处，以修订标记的改动{shown}处。",
            f"{en}{hidden} changed without tracking, {shown} with tracking.",
        )
