"""RapidOCR, offline and silent. Only the worker process imports this module."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from msgspec import Struct
from PIL import Image

from clausegate.documents.layout.page import Page, Rect, Run

_MODELS = {
    "Det": "PP-OCRv6_det_small.onnx",
    "Cls": "ch_ppocr_mobile_v2.0_cls_mobile.onnx",
    "Rec": "PP-OCRv6_rec_small.onnx",
}
_SHORT_SIDE = 1500
_STRIP = 2400
_SURE = 0.85
_LEGIBLE = 0.5


class _Found(Struct, frozen=True):
    corners: Any  # four points, clockwise from the top left
    text: str
    score: float


class Engine:
    def __init__(self) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        import rapidocr

        onnxruntime.disable_telemetry_events()
        folder = Path(rapidocr.__file__).parent / "models"
        settings = {
            **{f"{stage}.model_path": str(folder / name) for stage, name in _MODELS.items()},
            "Global.log_level": "critical",
            "Global.use_cls": False,
            "Global.text_score": 0.0,
            "Global.max_side_len": _STRIP,
            "Det.limit_type": "max",
            "Rec.rec_batch_num": 1,
            "EngineConfig.onnxruntime.intra_op_num_threads": min(max((os.cpu_count() or 1) - 1, 1), 4),
        }
        self._ocr: Any = rapidocr.RapidOCR(params=settings)

    def read(self, picture: Image.Image, width: float) -> tuple[Page, int]:
        """The page upright, and how many of its lines are unsure. A poor reading is tried other ways up."""
        if (shrink := _SHORT_SIDE / min(picture.size)) < 1:
            picture = picture.resize((round(picture.width * shrink), round(picture.height * shrink)))
        readings = {0: self._lines(picture)}
        if readings[0] and _merit(readings[0]) < _SURE:
            for turns in (1, 3) if _stands_on_end(readings[0]) else (2,):
                readings[turns] = self._lines(picture.rotate(90 * turns, expand=True))
        turns = max(readings, key=lambda turns: _merit(readings[turns]))
        found = readings[turns]
        page = _page(picture.rotate(90 * turns, expand=True), found, width / picture.width, turns)
        return page, sum(line.score < _SURE and (len(line.text) > 2 or line.text.isdigit()) for line in found)

    def _lines(self, picture: Image.Image) -> list[_Found]:
        found = []
        for top, strip in _strips(picture):
            result = self._ocr(strip)
            if getattr(result, "txts", None):
                lines = zip(result.boxes, result.txts, result.scores, strict=True)
                found += [_Found(box + np.array((0, top)), text.strip(), score) for box, text, score in lines]
        return [line for line in found if line.text]


def _strips(picture: Image.Image) -> Iterator[tuple[int, Image.Image]]:
    """A long screenshot in pieces, cut between lines, so that it is not shrunk past reading."""
    top = 0
    while picture.height - top > _STRIP:
        band = picture.crop((0, top + _STRIP - 300, picture.width, top + _STRIP)).convert("L")
        cut = top + _STRIP - 300 + int(np.asarray(band).std(axis=1).argmin())
        yield top, picture.crop((0, top, picture.width, cut))
        top = cut
    yield top, picture.crop((0, top, picture.width, picture.height))


def _stands_on_end(found: list[_Found]) -> bool:
    across, down = sum(np.ptp(line.corners, axis=0) for line in found)  # type: ignore[misc]
    return bool(down > across)


def _merit(found: list[_Found]) -> float:
    if not found or _stands_on_end(found):
        return 0
    return float(
        np.average([line.score for line in found], weights=[np.ptp(f.corners[:, 0]) + 1 for f in found])
    )


def _page(picture: Image.Image, found: list[_Found], scale: float, turns: int) -> Page:
    tops = [line.corners[1] - line.corners[0] for line in found if len(line.text) > 8]
    slopes = [fall / across for across, fall in tops if across > 0]
    slope = float(np.median(slopes)) if slopes else 0.0
    slope = slope if abs(slope) > 0.002 else 0.0
    runs = []
    for line in found:
        xs = line.corners[:, 0] * scale
        ys = line.corners[:, 1] * scale - slope * xs
        top, bottom = float(ys[:2].mean()), float(ys[2:].mean())
        if line.score >= _LEGIBLE:
            size = max(0.8 * (bottom - top), 1)
            runs.append(Run(line.text, float(xs.min()), top, float(xs.max()), bottom, size, ocr=True))
    rules = (
        _rules(picture, slope, scale, float(np.median([run.size for run in runs])) / scale) if runs else ()
    )
    return Page(0, picture.width * scale, picture.height * scale, tuple(runs), rules, turns, slope)


def _rules(picture: Image.Image, slope: float, scale: float, size: float) -> tuple[Rect, ...]:
    """The lines of tables and blanks: strokes that are thin, and longer than any character's."""
    import cv2

    level = picture.convert("L").transform(
        picture.size, Image.Transform.AFFINE, (1, 0, 0, slope, 1, 0), fillcolor=255
    )
    ink = cv2.adaptiveThreshold(
        np.asarray(level), 255, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, 25, 20
    )
    length = max(round(1.6 * size), 8)
    rules: list[Rect] = []
    for shape in ((1, length), (length, 1)):
        strokes = cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones(shape, np.uint8))
        for x, y, across, down, _ in cv2.connectedComponentsWithStats(strokes)[2][1:].tolist():
            if min(across, down) < 0.3 * size + 0.04 * max(across, down):
                middle = ((x + across / 2) * scale, (y + down / 2) * scale)
                along = (x * scale - 2, middle[1], (x + across) * scale + 2, middle[1])
                rules.append(
                    along if across > down else (middle[0], y * scale - 2, middle[0], (y + down) * scale + 2)
                )
    return tuple(rules)
