"""PDF reading against pdfplumber's `extract_text`, and how time and memory grow with the page count.

python benchmarks/pdf.py [FILE.pdf ...]

Without files it reads an invented contract of 30, 300 and 1,500 pages, with a ruled table on every
tenth. Each measurement has a process of its own, and counts CPU time after the imports.
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from documents import pdfs

SENTENCE = (
    "乙方应当在收到甲方书面通知之后的十五个工作日之内将全部货物运送到指定仓库并且承担由此产生的运输费用"
)
SLOW_LIMIT = 300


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
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1 << 20 if sys.platform == "darwin" else 1024
    )
    print(time.process_time() - start, peak)


def run(reader: str, path: Path) -> list[float]:
    command = [sys.executable, __file__, "--measure", reader, str(path)]
    return [float(figure) for figure in subprocess.check_output(command, text=True).split()]


def report(path: Path, *, compare: bool = True) -> None:
    seconds, peak = run("clausegate", path)
    line = f"{path.name[:32]:32} {seconds:6.2f} s {peak:5.0f} MB"
    if compare:
        theirs = run("pdfplumber", path)[0]
        line += f"   pdfplumber {theirs:6.2f} s   {theirs / seconds:4.1f}x"
    print(line, flush=True)


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["--measure"]:
        return measure(arguments[1], Path(arguments[2]))
    for name in arguments:
        report(Path(name))
    with tempfile.TemporaryDirectory() as folder:
        for count in () if arguments else (30, 300, 1500):
            path = Path(folder, f"{count} pages.pdf")
            path.write_bytes(pdfs.pdf(*map(page, range(1, count + 1))))
            report(path, compare=count <= SLOW_LIMIT)
    return None


if __name__ == "__main__":
    main(sys.argv[1:])
