"""`clausegate review`: the window's pipeline, for one file or many."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from datetime import date
from functools import partial
from pathlib import Path

from clausegate import pipeline
from clausegate.cli.as_json import review_json
from clausegate.cli.as_text import print_review
from clausegate.cli.output import BLOCKED, DONE, error_json, print_json, refuse
from clausegate.domain.errors import Refusal
from clausegate.domain.gates import release
from clausegate.domain.phrase import Phrase
from clausegate.domain.profile import Profile
from clausegate.domain.review import Review
from clausegate.facts.parties import find_client
from clausegate.facts.text import ContractText
from clausegate.gates.run import run_gates
from clausegate.library.catalog import Library
from clausegate.store.profile import load_profile


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--client", metavar="LABEL", help="the party you act for: its label, name or role")
    parser.add_argument("--role", metavar="ID", help="the client's role, where the contract does not show it")
    parser.add_argument("--type", metavar="ID", help="the contract type, in place of the routing table's")
    parser.add_argument("--date", type=date.fromisoformat, metavar="YYYY-MM-DD", help="the signing date")
    parser.add_argument("--workflow", metavar="NAME", default="", help="in place of the full review")
    add_output_arguments(parser, mode="strict")
    model = parser.add_argument_group(
        "second reading", "the key comes from CLAUSEGATE_API_KEY or the keyring"
    )
    model.add_argument("--model", metavar="ID", help="send the contract, masked, to this model")
    model.add_argument("--model-url", metavar="URL", help="its address; required with --model")
    model.add_argument("--model-proxy", metavar="URL", default="", help="no other proxy is ever used")
    model.add_argument("--model-local", action="store_true", help="it is your own local model: mask nothing")
    model.add_argument("--mask", metavar="TERM", action="append", default=[], help="mask this too")
    model.add_argument("--preview", action="store_true", help="print what would be sent, and send nothing")


def add_output_arguments(parser: ArgumentParser, mode: str) -> None:
    parser.add_argument("--mode", choices=("strict", "warning"), default=mode)
    parser.add_argument("--out", type=Path, metavar="DIR", help="write the Word files here")
    parser.add_argument("--overwrite", action="store_true", help="replace files that are already in DIR")
    parser.add_argument("--json", action="store_true", help="one JSON object a file, one a line")


def run(args: Namespace) -> int:
    library, profile = Library(), load_profile()
    if args.type and args.type not in library.types:
        raise _unknown("--type", args.type, list(library.types))
    statuses = [DONE]
    out, stems = args.out, Counter[str]()
    for file in args.files:
        stems[stem := file.stem.casefold()] += 1  # files of one name must not replace each other's outputs
        args.out = out / f"{file.stem} ({stems[stem]})" if out and stems[stem] > 1 else out
        try:
            review = _review(file, args, library, profile)
            if args.model or args.model_url or args.preview:
                from clausegate.cli.model import read_and_deliver

                statuses.append(read_and_deliver(review, args, library, partial(deliver, file, args=args)))
            else:
                statuses.append(deliver(file, review, args))
        except Refusal as refusal:
            statuses.append(refuse(refusal, as_json=args.json, file=file))
    return min(filter(None, statuses), default=DONE)


def deliver(file: Path, review: Review, args: Namespace) -> int:
    """Runs the gates, exports if asked and allowed, and prints the review whatever happened."""
    gates = run_gates(review)
    verdict = release(gates, args.mode)
    outputs: dict[str, Path] = {}
    failure = None
    if args.out and verdict != "blocked":
        from clausegate.export.deliver import export

        try:
            outputs = export(review, gates, args.mode, args.out, overwrite=args.overwrite)
        except Refusal as refusal:
            failure = refusal
    if args.json:
        written = {name: str(path) for name, path in outputs.items()}
        error = failure and error_json(failure)
        print_json(
            {**review_json(file, review, gates), "release": verdict, "outputs": written, "error": error}
        )
    else:
        print_review(file, review, gates, verdict, outputs)
    if failure:
        return refuse(failure, as_json=False, file=file)
    return BLOCKED if verdict == "blocked" else DONE


def _review(file: Path, args: Namespace, library: Library, profile: Profile) -> Review:
    if not args.client:
        raise Refusal(
            "no-stance",
            Phrase(
                "请用 --client 指明代理哪一方；clausegate read 可列出当事人。",
                "Say whom you act for with --client; `clausegate read` lists the parties.",
            ),
        )
    intake = pipeline.open_file(file, library, chosen=args.type)
    if args.role and not intake.type.role(args.role):
        raise _unknown("--role", args.role, [role.id for role in intake.type.roles])
    client = find_client(ContractText.of(intake.document), intake.type, intake.parties, args.client)
    stance = pipeline.stance_for(intake, client, args.role)
    review = pipeline.review(intake, stance, library, profile, signed=args.date, workflow=args.workflow)
    if review.unanswered:
        names = ", ".join(question.id for question in review.unanswered)
        setup = "clausegate setup --name … --firm … --standard-positions"
        raise Refusal(
            "no-profile",
            Phrase(f"执业档案尚缺：{names}。请运行 {setup}", f"The profile lacks: {names}. Run {setup}"),
        )
    return review


def _unknown(option: str, value: str, known: list[str]) -> Refusal:
    choices = ", ".join(known)
    return Refusal(
        "bad-option",
        Phrase(f"{option} {value} 无效，可选：{choices}", f"{option} {value} is not one of: {choices}"),
    )
