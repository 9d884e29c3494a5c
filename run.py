"""Sets up .venv beside this file, then runs the app (`run.py [ARGS]`), `run.py test` or `run.py build`."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Only when pyproject.toml differs from the one last installed."""
    stamp, wanted = VENV / f"installed{extras}", (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up .venv; this takes a few minutes, once.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "--editable", f"{ROOT}{extras}"]):
        sys.exit("The dependencies could not be installed; pip's message is above.")
    subprocess.call([PYTHON, "-m", "compileall", "-q", ROOT / "desktop"])  # pip skips an editable install
    stamp.write_bytes(wanted)


def main(words: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("ClauseGate needs Python 3.11 or later.")
    if words[:1] == ["test"]:
        install("[dev]")
        return subprocess.call([PYTHON, "-m", "pytest", *words[1:]], cwd=ROOT)
    if words[:1] == ["build"]:
        install("[build]")
        return subprocess.call([PYTHON, ROOT / "scripts/build.py", *words[1:]])
    install("")
    return subprocess.call([PYTHON, "-m", "clausegate", *words])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
