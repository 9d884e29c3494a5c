"""Regenerate the statute register from the archive, and verify every citation in data/ against it.

    python scripts/register.py ARCHIVE [--supplement FOLDER] [--check] [--prebuilt]

Without --supplement, the register keeps its rows for texts that the archive lacks.
With --check nothing is written, and a register that is out of date is a failure.
With --prebuilt the archive is also indexed at data/law/library.sqlite3, for installers to carry.
"""

import argparse
import os
import re
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from msgspec.structs import astuple

from clausegate import bundle
from clausegate.law import titles
from clausegate.law.archive import read_archive
from clausegate.law.checker import Checker
from clausegate.law.importer import build, import_path
from clausegate.law.numbers import NUMERAL
from clausegate.law.parse import parse_single
from clausegate.law.register import FOLDER, from_row
from clausegate.law.search import article_of, search
from clausegate.law.shelf import PREBUILT
from clausegate.law.statute import Repeal, Statute
from clausegate.law.terms import jargon, letters, subject_index

T = TypeVar("T")


def tables(archive: Path, supplement: list[Path]) -> dict[str, str]:
    statutes: list[Statute] = []
    repeals: list[Repeal] = []
    singles = (parse_single(path.read_text(encoding="utf-8")) for path in supplement)
    for parsed in (*read_archive(archive), *filter(None, singles)):
        statutes.append(parsed.statute)
        repeals += parsed.repeals
    if not supplement:
        statutes += (s for s in _kept("register.tsv", Statute) if s.origin == "added")
        added = {(s.title, s.published) for s in statutes if s.origin == "added"}
        repeals += (r for r in _kept("repeals.tsv", Repeal) if (r.by, r.published) in added)
    current_to = max(s.published for s in statutes if s.origin == "archive")
    interpretations = {s.title for s in statutes if s.tier == "interpretation"}
    shortened = ((titles.short_key(title), titles.key(title)) for title in interpretations)
    return {
        "register.tsv": f"#current-to\t{current_to}\n"
        + _tsv((titles.key(s.title), *astuple(s)) for s in statutes),
        "repeals.tsv": _tsv((titles.key(r.title), *astuple(r)) for r in repeals),
        "short-titles.tsv": _tsv(row for row in shortened if row[0].rstrip("一二三四五").endswith("解释")),
    }


def _kept(table: str, kind: type[T]) -> list[T]:
    lines = (FOLDER / table).read_text(encoding="utf-8").splitlines()
    return [from_row(line.split("\t")[1:], kind) for line in lines if not line.startswith("#")]


def _tsv(rows: Iterable[tuple[object, ...]]) -> str:
    lines = {"\t".join(str(int(cell) if isinstance(cell, bool) else cell) for cell in row) for row in rows}
    return "".join(f"{line}\n" for line in sorted(lines))


def cited(node: object) -> Iterator[str]:
    """The keys of every `basis` mapping in a parsed YAML file, and each article named in other prose."""
    if isinstance(node, str):
        yield from re.findall(rf"《[^《》]+》第{NUMERAL}条(?:第{NUMERAL}款)?", node)
    elif isinstance(node, list):
        for child in node:
            yield from cited(child)
    elif isinstance(node, dict):
        for name, child in node.items():
            if name not in ("examples", "fire", "quiet", "unsure"):  # these cite wrongly on purpose
                yield from child if name == "basis" and isinstance(child, dict) else cited(child)


def faults(archive: Path, supplement: list[Path]) -> Iterator[str]:
    for path in (archive, *supplement):
        import_path(path)
    checker = Checker()
    names = titles.names()
    for title in (*names.aliases, *names.successors, *names.successors.values()):
        if not checker.catalog.versions(titles.key(title)):
            yield f"titles.yaml: {title} is not in the register"
    for name, subjects in subject_index().items():
        title, year = name.split()
        edition = checker.catalog.current(titles.key(title)).statute
        if edition.published.year != int(year) or not {n for n, _ in edition.items()} >= set(subjects):
            yield f"subjects.yaml: {name} is not the edition in force, or lacks an article listed"
    for term, said in jargon().items():
        for words in said:
            hits = search(words).hits
            if not any(words in letters(c.text) for hit in hits if (c := article_of(hit, checker))):
                yield f"jargon.tsv: {term} leads to {words}, which no search finds in a statute"
    for path in sorted(bundle.DATA.rglob("*.yaml")):
        for text in sorted({text for text in cited(bundle.load(path, object)) if "《" in text}):
            found = checker.check(text)
            if not found:
                yield f"{path.relative_to(bundle.DATA)}: {text} is not read as a citation"
            for citation in (c for c in found if c.status != "verified"):
                yield f"{path.relative_to(bundle.DATA)}: {text} is {citation.status}. {citation.message.en}"


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("archive", type=Path)
    parser.add_argument("--supplement", type=Path, help="a folder of single statutes in Markdown")
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--prebuilt", action="store_true")
    args = parser.parse_args()
    supplement = sorted(args.supplement.glob("*.md")) if args.supplement else []
    problems = []
    for name, content in tables(args.archive, supplement).items():
        if not args.check:
            (FOLDER / name).write_text(content, encoding="utf-8", newline="\n")
        elif (FOLDER / name).read_text(encoding="utf-8") != content:
            problems.append(f"{name} is out of date")
    with tempfile.TemporaryDirectory() as home:
        os.environ["CLAUSEGATE_HOME"] = home
        problems += faults(args.archive, supplement)
    if args.prebuilt:
        build(read_archive(args.archive), PREBUILT)
        PREBUILT.chmod(0o644)  # every user of an installation reads it
    print(*problems or ["The register is current and every citation in data/ is verified."], sep="\n")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
