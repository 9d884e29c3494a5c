"""The engine runs in its own process, which starts when needed and can be stopped."""

import multiprocessing
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from typing import Any, Self

from msgspec.structs import replace
from PIL.Image import Image

from clausegate.documents.layout.page import Page
from clausegate.domain.phrase import Phrase

NO_TEXT = Phrase(
    "未能从图片中识别出文字。请查看原件。", "No text could be made out in the picture. Look at the original."
)
_FAILED = Phrase(
    "文字识别未能完成。请重试，或查看原件。", "OCR did not finish. Try again, or read the original."
)
_BLANK_RANGE = 24
_POLL = 0.2
_PATIENCE = 600


class Recogniser:
    def __init__(self) -> None:
        self._worker: tuple[BaseProcess, Any] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def read(
        self, picture: Image, number: int, width: float, waiting: Callable[[], None]
    ) -> tuple[Page, Phrase | None]:
        """A page `width` points wide, and any doubt about it. `waiting` may raise `Cancelled`."""
        empty = Page(number, width, width * picture.height / picture.width, ())
        darkest, lightest = picture.convert("L").getextrema()
        if lightest - darkest < _BLANK_RANGE:  # type: ignore[operator]
            return empty, None
        try:
            page, unsure = self._ask((picture, width), waiting)
        except (EOFError, OSError):
            self._stop()
            return empty, _FAILED
        return replace(page, number=number), _unclear(unsure) if unsure else None if page.runs else NO_TEXT

    def _ask(self, job: tuple[Image, float], waiting: Callable[[], None]) -> tuple[Page, int]:
        if self._worker is None:
            context = multiprocessing.get_context("spawn")
            near, far = context.Pipe()
            process = context.Process(target=_serve, args=(far,), daemon=True)
            process.start()
            far.close()
            self._worker = process, near
            self._receive(waiting)
        self._worker[1].send(job)
        answer: tuple[Page, int] = self._receive(waiting)
        return answer

    def _receive(self, waiting: Callable[[], None]) -> Any:
        assert self._worker
        for _ in range(round(_PATIENCE / _POLL)):
            waiting()
            if self._worker[1].poll(_POLL):
                return self._worker[1].recv()
        raise TimeoutError

    def _stop(self) -> None:
        if self._worker:
            process, pipe = self._worker
            process.kill()
            process.join()
            pipe.close()
            self._worker = None


def _serve(pipe: Any) -> None:
    from clausegate.documents.ocr.engine import Engine

    engine = Engine()
    pipe.send(None)
    try:
        while True:
            pipe.send(engine.read(*pipe.recv()))
    except (EOFError, BrokenPipeError):
        return


def _unclear(lines: int) -> Phrase:
    return Phrase(
        f"有 {lines} 处文字模糊、为手写或被印章遮挡，识别结果不可靠。请对照原件核对。",
        f"Faint, handwritten or stamped-over text may be misread (lines: {lines}). Check the original.",
    )
