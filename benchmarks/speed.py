"""Times every feature and prints the tables of docs/speed.md. Runs on Linux and macOS."""

import argparse
import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import commands
import pdf
import search
import window

from clausegate.store.settings import Settings, save_settings

PARTS = ("peers", "commands", "window", "pdf", "search")


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--runs", type=int, default=3, help="of each command; the fastest counts")
    add = parser.add_argument_group("inputs of your own").add_argument
    add("--contract", nargs=2, action="append", default=[], metavar=("FILE", "CLIENT"))
    add("--pdf", type=Path, action="append", default=[], metavar="FILE")
    add("--statutes", type=Path, metavar="ZIP", help="the statute archive, without which nothing is searched")
    add("--queries", type=Path, metavar="TSV", help="with the columns query, law and article")
    return parser.parse_args()


def prepare(folder: Path, statutes: Path | None) -> None:
    """A throw-away home, as it is after the first run."""
    os.environ["CLAUSEGATE_HOME"] = str(folder / "home")
    save_settings(Settings(language="zh", theme="light", mode="warning"))
    steps = [["setup", "--name", "A", "--firm", "B", "--standard-positions"], ["demo"]]
    for words in steps + ([["law", "import", str(statutes)]] if statutes else []):
        subprocess.run([*commands.CLAUSEGATE, *words], check=True, stdout=subprocess.DEVNULL)


def show(rows: Iterator[list[str]]) -> None:
    for number, row in enumerate(rows):
        print("| " + " | ".join(row) + " |" + ("" if number else "\n" + "|---" * len(row) + "|"), flush=True)
    print()


def main() -> None:
    args = arguments()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        prepare(folder, args.statutes)
        given = [(Path(file), client) for file, client in args.contract]
        tables = {
            "peers": commands.beside_peers(folder, given, args.runs),
            "commands": commands.features(folder, args.runs),
            "window": window.rows(folder),
            "pdf": pdf.rows(folder, args.pdf),
            "search": search.rows(args.queries) if args.queries else iter(()),
        }
        for part in args.only:
            show(tables[part])


if __name__ == "__main__":
    main()
