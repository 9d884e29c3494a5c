"""The licences that an installer must carry, gathered from the installed packages."""

import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

_LEGAL = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def licences(root: Path) -> str:
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    packages = {package.name: package for package in _with_dependencies(project["dependencies"], set())}
    python = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    sections = {
        "ClauseGate": _joined([root / "LICENSE", root / "resources/installer/notice.txt"]),
        f"Python {sys.version.split()[0]}": _joined(f for at in python for f in at.glob("LICENSE*.txt")),
        **{f"{name} {p.version}": _terms(p) for name, p in sorted(packages.items())},
    }
    return "".join(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text}\n\n" for title, text in sections.items())


def _with_dependencies(lines: Iterable[str], seen: set[str], extra: str = "") -> Iterator[Distribution]:
    for needed in map(Requirement, lines):
        if str(needed) not in seen and (not needed.marker or needed.marker.evaluate({"extra": extra})):
            seen.add(str(needed))
            yield (package := distribution(needed.name))
            for wanted in needed.extras or {""}:
                yield from _with_dependencies(package.requires or (), seen, wanted)


def _terms(package: Distribution) -> str:
    fields = ("License-Expression", "License", "Home-page", "Project-URL")
    about = (f"{field}: {value}\n" for field in fields for value in package.metadata.get_all(field, ()))
    files = (f for f in package.files or () if _LEGAL.search(str(f)) and f.suffix not in (".py", ".pyc"))
    return "".join(about) + "\n" + _joined(Path(str(file.locate())) for file in files)


def _joined(files: Iterable[Path]) -> str:
    return "\n".join(dict.fromkeys(file.read_text(encoding="utf-8", errors="replace") for file in files))
