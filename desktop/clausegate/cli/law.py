"""`clausegate law`: the statute library, its search and the citation checker."""

import sys
from argparse import ArgumentParser, Namespace
from datetime import date
from pathlib import Path

from clausegate.cli.output import DONE, print_json, say
from clausegate.domain.phrase import Phrase
from clausegate.law.catalog import Catalog
from clausegate.law.checker import Checker


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    adding = actions.add_parser("import", help="install the archive, or add one statute")
    adding.add_argument("path", type=Path, metavar="PATH")
    update = actions.add_parser("update", help="download and install the archive")
    update.add_argument("--url", default="", help="another address for the archive, remembered if it works")
    search = actions.add_parser("search", help="find articles by keyword")
    search.add_argument("query", nargs="+", metavar="QUERY")
    search.add_argument("--law", default="", metavar="TITLE", help="search this text alone")
    search.add_argument("--tier", choices=("law", "regulation", "interpretation"))
    search.add_argument("--without", action="append", default=[], metavar="WORD")
    cite = actions.add_parser("cite", help="check the citations in a text")
    cite.add_argument("text", metavar="TEXT")
    status = actions.add_parser("status", help="show how current the library is")
    for action in (search, cite):
        action.add_argument(
            "--date", type=date.fromisoformat, metavar="YYYY-MM-DD", help="judge as of this day"
        )
    for action in (adding, update, search, cite, status):
        action.add_argument("--json", action="store_true")


def run(args: Namespace) -> int:
    if args.action == "import":
        from clausegate.law.importer import import_path

        import_path(args.path, _progress)
    elif args.action == "update":
        from clausegate.law.download import update

        update(args.url, _progress)
    {"search": _search, "cite": _cite}.get(args.action, _status)(args)
    return DONE


def _progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"{done / total:<8.0%}" if total else f"{done / 2**20:.1f} MB", end="\r", file=sys.stderr)


def _search(args: Namespace) -> None:
    from clausegate.law.search import search

    found = search(" ".join(args.query), law=args.law, tier=args.tier, exclude=args.without, as_of=args.date)
    if args.json:
        print_json({"hits": found.hits, "note": say(found.note), "mapped": found.mapped})
        return
    for term, words in found.mapped.items():
        print(f"{term} → {' / '.join(words)}")
    for hit in found.hits:
        print(f"{hit.label} [{hit.status}] {hit.subject}\n{hit.text}\n")
    print(say(found.note))


def _cite(args: Namespace) -> None:
    checker = Checker(args.date)
    citations = checker.check(args.text)
    if args.json:
        print_json({"citations": citations, "sources": checker.sources})
        return
    for citation in citations:
        mark = "✓" if citation.status == "verified" else "✗"
        source = f" ({citation.source}, {citation.source_date})" if citation.source else ""
        lines = (f"{mark} {citation.label} [{citation.status}]{source}", say(citation.message), citation.text)
        print(*filter(None, lines), sep="\n")
    if not citations:
        print(say(Phrase("没有读到任何法律引用。", "No citation was found.")))


def _status(args: Namespace) -> None:
    catalog = Catalog()
    held = [
        {"path": str(s.path), "current_to": s.current_to, "texts": s.texts, "articles": s.size}
        for s in catalog.shelves
    ]
    register = catalog.register.current_to
    if args.json:
        print_json({"register": register, "libraries": held})
        return
    print(say(Phrase(f"法规名录截至 {register}。", f"The register is current to {register}.")))
    line = Phrase(
        "{path}：{texts} 部，{articles} 条，截至 {current_to}",
        "{path}: {texts} texts, {articles} articles, to {current_to}",
    )
    for shelf in held:
        print(say(line).format(**shelf))
    if not held:
        print(
            say(
                Phrase(
                    "尚未安装条文。请运行 clausegate law update。",
                    "No texts are installed. Run clausegate law update.",
                )
            )
        )
