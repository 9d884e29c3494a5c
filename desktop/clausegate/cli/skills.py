"""`clausegate skills check`: the health of the lawyer's library."""

from argparse import ArgumentParser, Namespace

from clausegate.cli.output import DONE, print_json, say
from clausegate.domain.phrase import Phrase
from clausegate.library.catalog import Library
from clausegate.library.health import problems

UNHEALTHY = 1


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=("check",))
    parser.add_argument("--json", action="store_true")


def run(args: Namespace) -> int:
    library = Library()
    found = [{"kind": p.kind, "subject": p.subject, "message": say(p.message)} for p in problems(library)]
    if args.json:
        print_json({"skills": len(library.skills), "problems": found})
    else:
        for problem in found:
            print("{subject} ({kind}): {message}".format_map(problem))
        skills, count = len(library.skills), len(found)
        print(
            say(
                Phrase(
                    f"已检查{skills}个技能及其检查项，{count}个问题。",
                    f"{skills} skills and their checks: {count} problems.",
                )
            )
        )
    return UNHEALTHY if found else DONE
