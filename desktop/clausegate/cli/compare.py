"""`clausegate compare`: needs no profile and no stance."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import msgspec

from clausegate.cli.output import DONE, print_json, refuse, say
from clausegate.compare.drafts import compare
from clausegate.documents.reader import read_document
from clausegate.domain.comparison import FATE_NAMES, KIND_NAMES, OURS, TRACKED, UNTRACKED, Comparison
from clausegate.domain.errors import Refusal
from clausegate.store.profile import load_profile


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("sent", type=Path, metavar="SENT", help="the draft that we sent, or the agreed text")
    parser.add_argument("returned", type=Path, metavar="RETURNED", help="their reply, or the signing copy")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write a Word report here")
    parser.add_argument("--overwrite", action="store_true", help="replace an earlier report")
    parser.add_argument("--json", action="store_true", help="one JSON object")


def run(args: Namespace) -> int:
    drafts = []
    for file in (args.sent, args.returned):
        try:
            drafts.append(read_document(file))
        except Refusal as refusal:
            return refuse(refusal, as_json=args.json, file=file)
    profile = load_profile()
    comparison = compare(drafts[0], drafts[1], profile.name)
    outputs = {}
    if args.out:
        from clausegate.export.comparison import comparison_report, report_name
        from clausegate.export.files import write_all

        path = args.out / report_name(comparison)
        write_all({path: comparison_report(comparison, profile)}, overwrite=args.overwrite)
        outputs["comparison"] = str(path)
    if args.json:
        limits = [say(limit) for limit in comparison.limits]
        print_json({**msgspec.to_builtins(comparison), "limits": limits, "outputs": outputs, "error": None})
    else:
        _print(comparison)
        print(*outputs.values())
    return DONE


def _print(comparison: Comparison) -> None:
    print(say(comparison.verdict), *(f"✗ {say(limit)}" for limit in comparison.limits), sep="\n")
    for title, tracked in ((UNTRACKED, False), (TRACKED, True)):
        for number, change in enumerate((c for c in comparison.changes if c.tracked == tracked), 1):
            if number == 1:
                print(f"\n{say(title)}")
            print(f"{number}. {change.place} · {say(KIND_NAMES[change.kind])}", *map(say, change.remarks))
            _print_texts(change.before, change.after)
    if comparison.proposals:
        print(f"\n{say(OURS)}")
    for number, proposal in enumerate(comparison.proposals, 1):
        print(f"{number}. {proposal.place} · {say(FATE_NAMES[proposal.fate])}")
        _print_texts(proposal.before, proposal.after)
    if comparison.renumbered:
        print(f"\n{say(comparison.new_numbers)}")


def _print_texts(before: str, after: str) -> None:
    for sign, text in ((" ", after),) if before == after else (("-", before), ("+", after)):
        for line in text.splitlines():
            print(f"   {sign} {line}")
