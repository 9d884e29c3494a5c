"""Conversion to DOCX through LibreOffice, where it is installed."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from clausegate.domain.errors import Progress

_FILTERS = {"doc": "MS Word 97", "rtf": "Rich Text Format", "odt": "writer8"}
_POLL = 0.2
_PATIENCE = 120

# A profile of its own keeps the lawyer's open LibreOffice out of it. Macros and links stay off.
# The .doc filter fetches linked pictures all the same, so the providers of http, https, ftp, WebDAV and
# CMIS addresses are replaced by the one for local files, which refuses them.
_PROVIDERS = "ucb.Configuration/ContentProviders/Local/SecondaryKeys/Office/ProviderData/Provider"
_SETTINGS = {
    "Office.Common/Security/Scripting": {
        "DisableMacrosExecution": "true",
        "BlockUntrustedRefererLinks": "true",
    },
    "Office.Writer/Content/Update": {"Link": "2"},
    **{
        _PROVIDERS + number: {"ServiceName": "com.sun.star.ucb.FileContentProvider"}
        for number in ("3", "4", "4a", "6", "12", "12a", "12b", "43")
    },
}


def find_office() -> str | None:
    windows = [os.environ[name] for name in ("PROGRAMFILES", "PROGRAMFILES(X86)") if name in os.environ]
    usual = [Path(root, "LibreOffice/program/soffice.exe") for root in windows]
    usual += [
        Path(root, "Applications/LibreOffice.app/Contents/MacOS/soffice") for root in ("/", Path.home())
    ]
    return next(filter(None, map(shutil.which, ["soffice", "libreoffice", *map(str, usual)])), None)


def convert(data: bytes, suffix: str, progress: Progress) -> bytes | None:
    """The file as DOCX; None if there is no LibreOffice, or it fails or takes too long."""
    if not (program := find_office()):
        return None
    with tempfile.TemporaryDirectory(prefix="clausegate-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        source, result = folder / f"contract.{suffix}", folder / "contract.docx"
        source.write_bytes(data)
        command = [program, f"-env:UserInstallation={_profile(folder).as_uri()}", "--headless", "--norestore"]
        command += [f"--infilter={_FILTERS[suffix]}"] if suffix in _FILTERS else []
        command += ["--convert-to", "docx:MS Word 2007 XML", "--outdir", scratch, str(source)]
        return result.read_bytes() if _run(command, progress) and result.is_file() else None


def _profile(folder: Path) -> Path:
    items = "".join(
        f'<item oor:path="/org.openoffice.{path}"><prop oor:name="{name}">'
        f"<value>{value}</value></prop></item>"
        for path, values in _SETTINGS.items()
        for name, value in values.items()
    )
    user = folder / "profile" / "user"
    user.mkdir(parents=True)
    settings = f'<oor:items xmlns:oor="http://openoffice.org/2001/registry">{items}</oor:items>'
    (user / "registrymodifications.xcu").write_text(settings, encoding="utf-8")
    return user.parent


def _run(command: list[str], progress: Progress) -> bool:
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # our own libraries must not be loaded into LibreOffice
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    quiet = subprocess.DEVNULL
    try:
        process = subprocess.Popen(
            command, stdin=quiet, stdout=quiet, stderr=quiet, env=environment, start_new_session=True
        )
    except OSError:
        return False
    try:
        for _ in range(round(_PATIENCE / _POLL)):
            progress(0, 0)
            with suppress(subprocess.TimeoutExpired):
                return process.wait(_POLL) == 0
        return False
    finally:
        if process.poll() is None:
            _end(process.pid)
            process.wait()


def _end(pid: int) -> None:
    """The launcher and the office process that it started."""
    if sys.platform == "win32":
        command = ["taskkill", "/F", "/T", "/PID", str(pid)]
        subprocess.run(command, capture_output=True, creationflags=subprocess.CREATE_NO_WINDOW, check=False)
    else:
        os.killpg(pid, signal.SIGKILL)
