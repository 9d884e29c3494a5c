"""Every command as a whole process, and `review` beside the other offline reviewers."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from shutil import which

import inputs

from clausegate.cli.output import BLOCKED
from clausegate.cli.skills import UNHEALTHY
from clausegate.law.shelf import archive_shelf
from clausegate.samples import CLIENTS, sample

CLAUSEGATE = [sys.executable, "-m", "clausegate"]
PEERS = {
    "redline-buddy": "redline review {} --playbook saas-vendor --format json",
    "hermes-legal-advisor": "hermes-legal analyze {} --provider offline --no-fallback --no-cache --no-save "
    "--no-ocr --format json",
}
QUERY = "违约金过高"
CITATION = "根据《民法典》第五百八十五条第二款和《合同法》第一百一十四条"
MEGABYTE = 1 << 20 if sys.platform == "darwin" else 1 << 10  # of ru_maxrss


def cost(command: list[object], verdict: int = BLOCKED) -> tuple[float, float]:
    """CPU seconds and peak megabytes. A process inherits its parent's peak, so a small one starts it."""
    starter = (
        "import resource as r, subprocess as s, sys; done = s.run(sys.argv[1:], stdout=s.DEVNULL);"
        "u = r.getrusage(r.RUSAGE_CHILDREN); print(done.returncode, u.ru_utime + u.ru_stime, u.ru_maxrss)"
    )
    output = subprocess.check_output([sys.executable, "-c", starter, *map(str, command)])
    status, seconds, peak = map(float, output.split())
    if status not in (0, verdict):
        raise SystemExit(f"exit status {status:.0f} from {command}")
    return seconds, peak / MEGABYTE


def best(commands: list[list[object]], runs: int) -> list[tuple[float, float]]:
    """They take turns, so that a busy spell costs all of them alike."""
    rounds = [[cost(command) for command in commands] for _ in range(runs)]
    return [min(costs) for costs in zip(*rounds, strict=True)]


def review(file: Path, client: str, *more: object) -> list[object]:
    return [*CLAUSEGATE, "review", file, *more, "--client", client, "--mode", "warning", "--json"]


def beside_peers(folder: Path, given: list[tuple[Path, str]], runs: int) -> Iterator[list[str]]:
    peers = {name: line.split() for name, line in PEERS.items() if which(line.split()[0])}
    text = inputs.write(folder / "en-32KB.txt", inputs.paragraphs("en", 12))
    long, _ = inputs.with_reply(folder, "en", 300)
    yield ["`review`, CPU seconds", "ClauseGate", *peers]
    for file, client in [(text, CLIENTS["en"]), (long, CLIENTS["en"]), *given]:
        theirs = [[file if word == "{}" else word for word in words] for words in peers.values()]
        yield [file.name, *(f"{seconds:.2f}" for seconds, _ in best([review(file, client), *theirs], runs))]


def features(folder: Path, runs: int) -> Iterator[list[str]]:
    client, out = CLIENTS["zh"], ("--out", folder / "out", "--overwrite")
    commands = {
        "start (`--version`)": [*CLAUSEGATE, "--version"],
        "review, the Chinese sample": review(sample("zh"), client),
    }
    for pages in (20, 300):
        sent, reply = inputs.with_reply(folder, "zh", pages)
        commands[f"read, {pages} pages"] = [*CLAUSEGATE, "read", sent, "--json"]
        commands[f"review, {pages} pages"] = review(sent, client)
        commands[f"review and export, {pages} pages"] = review(sent, client, *out)
        commands[f"compare, {pages} pages"] = [*CLAUSEGATE, "compare", sent, reply, "--json"]
    first, *others = inputs.batch(folder).iterdir()
    commands[f"review, {len(others) + 1} short files"] = review(first, client, *others)
    commands["law cite"] = [*CLAUSEGATE, "law", "cite", CITATION, "--json"]
    if has_statutes():
        commands["law search"] = [*CLAUSEGATE, "law", "search", QUERY, "--json"]
    yield ["Command", "CPU seconds", "Peak MB"]
    for name, (seconds, peak) in zip(commands, best(list(commands.values()), runs), strict=True):
        yield [name, f"{seconds:.2f}", f"{peak:.0f}"]
    seconds, peak = cost([*CLAUSEGATE, "skills", "check"], UNHEALTHY)
    yield ["skills check (one run)", f"{seconds:.2f}", f"{peak:.0f}"]


def has_statutes() -> bool:
    return archive_shelf() is not None
