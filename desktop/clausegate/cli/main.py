"""Picks the command, and imports that one alone."""

import argparse
import atexit
import gc
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from clausegate import __version__

COMMANDS = {
    "demo": "review a bundled sample with a throw-away profile",
    "setup": "answer the profile's questions",
    "read": "show a contract's text, type and parties",
    "review": "review contracts for a client",
    "compare": "show what changed between two drafts",
    "skills": "check the health of the skill library",
    "law": "import, search and cite statutes",
}


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    words = list(sys.argv[1:] if argv is None else argv)
    if words and words[0] in COMMANDS:
        return _run(words[0], words[1:])
    parser = argparse.ArgumentParser(
        prog="clausegate",
        description="Without a command, opens the window.",
        epilog="commands:\n" + "\n".join(f"  {name:9}{summary}" for name, summary in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="contracts to open")
    parser.add_argument("--version", action="version", version=f"ClauseGate {__version__}")
    parser.add_argument("--self-check", action="store_true", help="try each part of this installation")
    args = parser.parse_args(words)
    if args.files and not (args.files[0].suffix or args.files[0].exists()):
        parser.error(f"{args.files[0]} is no file, and none of the commands: {', '.join(COMMANDS)}")
    if args.self_check:
        from clausegate.cli import selfcheck

        return selfcheck.run()
    from clausegate.ui.app import launch

    return launch(args.files)


def _run(name: str, words: list[str]) -> int:
    gc.set_threshold(500_000)  # a review makes many small values and hardly any cycles
    atexit.register(gc.freeze)  # and none need be looked for on the way out
    from clausegate.cli.output import refuse
    from clausegate.domain.errors import Refusal

    command = import_module(f"clausegate.cli.{name}")
    parser = argparse.ArgumentParser(prog=f"clausegate {name}", description=COMMANDS[name])
    command.add_arguments(parser)
    args = parser.parse_args(words)
    try:
        return int(command.run(args))
    except Refusal as refusal:
        return refuse(refusal, as_json=getattr(args, "json", False))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        sys.stdout = None
        return 141
