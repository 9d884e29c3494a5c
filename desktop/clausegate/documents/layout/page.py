"""A page as pieces of text and ruled lines. Lengths run from the top left corner of the upright page."""

from msgspec import Struct

from clausegate.domain.document import Box

A4_WIDTH = 595.0  # points
Rect = tuple[float, float, float, float]
"""Left, top, right, bottom."""


class Run(Struct, frozen=True, gc=False):
    """Characters side by side on one line. `size` is the height of the type."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float
    bold: bool = False
    ocr: bool = False

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def within(self, rect: Rect) -> bool:
        return rect[0] <= (self.left + self.right) / 2 <= rect[2] and rect[1] <= self.middle <= rect[3]


class Page(Struct, frozen=True):
    """The page is shown `turns` quarter turns clockwise from upright, its lines falling by `slope`."""

    number: int
    width: float
    height: float
    runs: tuple[Run, ...]
    rules: tuple[Rect, ...] = ()
    turns: int = 0
    slope: float = 0.0

    def box(self, run: Run, start: int, end: int) -> Box:
        fall = sorted((self.slope * run.left, self.slope * run.right))
        top, bottom = (run.top + fall[0]) / self.height, (run.bottom + fall[1]) / self.height
        rect = turned((run.left / self.width, top, run.right / self.width, bottom), self.turns, 1, 1)
        return Box(start, end, self.number, *(round(min(max(side, 0), 1), 4) for side in rect))


def turned(rect: Rect, turns: int, width: float, height: float) -> Rect:
    """Where `rect` stands once a page of this size is turned clockwise."""
    for _ in range(turns % 4):
        rect = (height - rect[3], rect[0], height - rect[1], rect[2])
        width, height = height, width
    return rect
