"""`clausegate --self-check`: uses each part of an installation once, in a throw-away home."""

import os
import pkgutil
import secrets
import sys
import tempfile
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

import clausegate
from clausegate import bundle
from clausegate.domain.errors import Refusal

FAILED = 1


class Absent(Exception):
    """What a sound installation may lack."""


def run() -> int:
    print(f"ClauseGate {clausegate.__version__} on {sys.platform}, in {bundle.ROOT}", flush=True)
    with tempfile.TemporaryDirectory(prefix="clausegate-", ignore_cleanup_errors=True) as home:
        os.environ["CLAUSEGATE_HOME"] = home
        failed = [name for name, check in CHECKS.items() if not _passes(name, check, Path(home))]
    print(f"Failed: {', '.join(failed)}. Install ClauseGate again." if failed else "Nothing failed.")
    return FAILED if failed else 0


def _passes(name: str, check: Callable[[Path], str], scratch: Path) -> bool:
    try:
        status, detail = "ok", check(scratch)
    except Absent as absent:
        status, detail = "absent", str(absent)
    except Refusal as refusal:
        status, detail = "FAILED", refusal.message.en
    except Exception as error:
        status, detail = "FAILED", f"{type(error).__name__}: {error}"
    print(f"{status:8}{name:10}{detail}", flush=True)
    return status != "FAILED"


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise RuntimeError(fault)


def _code(_: Path) -> str:
    modules = [
        import_module(found.name) for found in pkgutil.walk_packages(clausegate.__path__, "clausegate.")
    ]
    return f"{len(modules)} modules load"


def _bundle(_: Path) -> str:
    from clausegate.library.catalog import Library
    from clausegate.samples import CLIENTS

    library = Library()
    lists = [
        library.checklist(tongue, name) for tongue in CLIENTS for name in library.checklist_names(tongue)
    ]
    _require(library.skills and lists, "the skills or the checklists are missing")
    return f"{len(library.skills)} skills, {len(lists)} checklists, {len(library.types)} contract types"


def _keyring(_: Path) -> str:
    from clausegate.store import keys

    account = f"self-check-{secrets.token_hex(4)}"
    if not keys.save_secret(account, account):
        _require(sys.platform == "linux", "the system's keyring refused a secret")
        import_module("secretstorage")
        raise Absent("no keyring is running and unlocked, so a key lasts only until the app closes")
    found = keys.secret(account)
    keys.forget(account)
    _require(found == account, "a stored secret could not be read back")
    return "a secret was stored, read and deleted"


def _statutes(_: Path) -> str:
    from clausegate.law.search import search
    from clausegate.law.shelf import PREBUILT, Shelf

    if not PREBUILT.exists() and not getattr(sys, "frozen", False):
        raise Absent("only the installers carry an index; `clausegate law update` makes yours")
    shelf = Shelf(PREBUILT)
    _require(search("违约金").hits, "a search for a common term found nothing")
    return f"{shelf.size} articles of {shelf.texts} texts, current to {shelf.current_to}"


def _ocr(scratch: Path) -> str:
    from PIL import Image, ImageDraw

    from clausegate.documents.reader import read_document

    page = Image.new("L", (1000, 400), "white")
    ImageDraw.Draw(page).text((60, 160), "The Buyer shall pay 48,500 on delivery.", font_size=40)
    page.save(scratch / "scan.pdf", resolution=120)
    text = " ".join(block.text for block in read_document(scratch / "scan.pdf").blocks)
    _require("48,500" in text, f"a scanned page was read as {text!r}")
    return "a scanned PDF was read"


def _sdks(_: Path) -> str:
    for name in (
        "anthropic.resources.messages",
        "httpcore2",
        "mcp.client.stdio",
        "mcp.client.streamable_http",
    ):
        import_module(name)
    anyio = import_module("anyio")
    anyio.run(anyio.sleep, 0)  # its event loop is found by name
    return "anthropic and mcp load"


def _calendar(_: Path) -> str:
    from holidays.countries.china import China

    _require("2025-10-01" in China(), "National Day is not a holiday")  # type: ignore[no-untyped-call]
    return "the public holidays load"


def _review(scratch: Path) -> str:
    from clausegate.cli.demo import review_sample
    from clausegate.documents.reader import read_document
    from clausegate.export.deliver import export
    from clausegate.gates.run import run_gates
    from clausegate.samples import CLIENTS

    findings, files = 0, 0
    for language in CLIENTS:
        review = review_sample(language)
        _require(review.findings, f"the {language} sample gave no finding")
        findings += len(review.findings)
        for path in export(review, run_gates(review), "warning", scratch).values():
            _require(read_document(path).blocks, f"{path.name} is empty")
            files += 1
    return f"both samples gave {findings} findings and {files} Word files"


def _window(_: Path) -> str:
    from clausegate.cli.demo import review_sample
    from clausegate.ui.selfcheck import draw_everything

    return draw_everything(review_sample("zh"))


CHECKS = {
    "code": _code,
    "bundle": _bundle,
    "keyring": _keyring,
    "statutes": _statutes,
    "ocr": _ocr,
    "sdks": _sdks,
    "calendar": _calendar,
    "review": _review,
    "window": _window,
}
