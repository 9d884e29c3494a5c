"""PDF reading beside pdfplumber, on an invented contract with a ruled table on every tenth page."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from documents import pdfs

SENTENCE = (
    "乙方应当在收到甲方书面通知之后的十五个工作日之内将全部货物运送到指定仓库并且承担由此产生的运输费用"
)


def page(number: int) -> str:
    rows = [f"第{number}条 交货"]
    for clause in range(1, 8):
        words = f"（{clause}）{SENTENCE}，{SENTENCE[clause:]}，{SENTENCE[:20]}。"
        rows += [words[at : at + 38] for at in range(0, len(words), 38)]
    drawn = pdfs.lines(rows) + pdfs.text(f"- {number} -", 280, 810)
    if number % 10 == 0:
        xs, ys = [72, 222, 372, 522], [690, 715, 740, 765]
        cells = (pdfs.text(f"{x * y:,}.00", x + 6, y + 17) for x in xs[:-1] for y in ys[:-1])
        drawn += pdfs.grid(xs, ys) + "".join(cells)
    return drawn


def measure(reader: str, path: Path) -> None:
    import pdfplumber

    import clausegate.documents.pdf.reader  # noqa: F401
    from clausegate.documents.reader import read_document

    start = time.process_time()
    if reader == "clausegate":
        read_document(path)
    else:
        with pdfplumber.open(path) as file:
            for each in file.pages:
                each.extract_text()
                each.close()
    print(time.process_time() - start)


def seconds(reader: str, path: Path) -> float:
    return float(subprocess.check_output([sys.executable, __file__, reader, path]))


def rows(folder: Path, given: list[Path]) -> Iterator[list[str]]:
    invented = {folder / f"{count} pages.pdf": count for count in (30, 300)}
    for path, count in invented.items():
        path.write_bytes(pdfs.pdf(*map(page, range(1, count + 1))))
    yield ["PDF, CPU seconds after imports", "ClauseGate", "pdfplumber `extract_text`"]
    for path in (*invented, *given):
        yield [path.name, *(f"{seconds(reader, path):.2f}" for reader in ("clausegate", "pdfplumber"))]


if __name__ == "__main__":
    measure(sys.argv[1], Path(sys.argv[2]))
