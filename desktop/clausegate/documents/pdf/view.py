"""From PDF coordinates to those of the page turned so that its text is upright."""

from typing import Any

from clausegate.documents.layout.page import Rect, turned


class View:
    def __init__(self, page: Any, turns: int) -> None:
        left, bottom, right, top = page.get_bbox()
        self.turns = turns
        self.turns_to_shown: int = (page.get_rotation() // 90 - turns) % 4
        self._left, self._top = left, top
        self._size = (max(right - left, 1.0), max(top - bottom, 1.0))
        self.width, self.height = self._size[:: -1 if turns % 2 else 1]

    def place(self, left: float, bottom: float, right: float, top: float) -> Rect:
        rect = (left - self._left, self._top - top, right - self._left, self._top - bottom)
        return turned(rect, self.turns, *self._size) if self.turns else rect
