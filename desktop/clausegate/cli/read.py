"""`clausegate read`: needs no profile and no stance."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from clausegate import pipeline
from clausegate.cli.as_json import intake_json
from clausegate.cli.output import DONE, print_json, refuse, say
from clausegate.domain.errors import Refusal
from clausegate.domain.review import Intake
from clausegate.library.catalog import Library


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help="one JSON object a file, one a line")


def run(args: Namespace) -> int:
    library, status = Library(), DONE
    for file in args.files:
        try:
            intake = pipeline.open_file(file, library)
        except Refusal as refusal:
            status = refuse(refusal, as_json=args.json, file=file)
            continue
        if args.json:
            print_json(intake_json(file, intake))
        else:
            _print(file, intake)
    return status


def _print(file: Path, intake: Intake) -> None:
    print(f"{file}: {intake.route.type or '?'} ({say(intake.route.reason)})")
    for party in intake.parties:
        print(f"  {party.label}: {party.name} [{party.role or '?'}]")
    for unread in intake.document.content.unread:
        print(f"  ✗ {say(unread.place)}: {say(unread.reason)}")
    print()
    for block in intake.document.blocks:
        print(f"{block.label} {block.text}".strip())
