"""Invented contracts of any length, grown from the bundled samples."""

import re
from itertools import cycle
from pathlib import Path
from random import Random

import docx
from clausegate.documents.reader import read_document
from clausegate.domain.phrase import Language
from clausegate.samples import sample

_PAGE = {"zh": 700, "en": 2600}  # characters
_HEADING = {"zh": "第{}条 第{}批设备", "en": "{}. Work Package {}"}
_NUMBERED = re.compile(r"\d+\.\d+ ")


def paragraphs(language: Language, pages: int) -> list[str]:
    """The sample's opening, then its clauses over and over. No two are alike, or caches would flatter us."""
    texts = [f"{block.label} {block.text}".strip() for block in read_document(sample(language)).blocks]
    terms = [text[number.end() :] for text in texts if (number := _NUMBERED.match(text))]
    lines = texts[: next(index for index, text in enumerate(texts) if _NUMBERED.match(text)) - 1]
    random, following, article = Random(0), cycle(terms), 0
    while sum(map(len, lines)) < pages * _PAGE[language]:
        article += 1
        lines.append(_HEADING[language].format(article, article))
        for item in range(1, 7):
            words = re.sub(
                r"(?<![\d,.:])\d\d(?![\d,.:])", lambda _: str(random.randint(10, 28)), next(following)
            )
            lines.append(f"{article}.{item} {words}")
    return lines


def write(path: Path, lines: list[str]) -> Path:
    if path.suffix == ".txt":
        path.write_text("\n".join(lines), encoding="utf-8")
    else:
        document = docx.Document()
        for line in lines:
            document.add_paragraph(line)
        document.save(str(path))
    return path


def with_reply(folder: Path, language: Language, pages: int) -> tuple[Path, Path]:
    """A contract, and a reply to it that silently changes every twentieth paragraph."""
    lines = paragraphs(language, pages)
    changed = [line[:-9] + line[-1] if index % 20 == 19 else line for index, line in enumerate(lines)]
    name = f"{language}-{pages}"
    return write(folder / f"{name}.docx", lines), write(folder / f"{name}-reply.docx", changed)


def batch(folder: Path) -> Path:
    """A folder of twenty short contracts."""
    folder = folder / "batch"
    folder.mkdir(exist_ok=True)
    lines = paragraphs("zh", 5)
    for number in range(20):
        write(folder / f"{number}.docx", [*lines, f"第{number + 1}号订单"])
    return folder
