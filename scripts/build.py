"""Build this platform's installer in dist/: a Setup.exe, a .deb or a .dmg.

    python run.py build [--laws ZIP]

CLAUSEGATE_SIGN names a signing certificate: its thumbprint on Windows, its Developer ID on macOS.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlretrieve

from build_licences import licences
from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from clausegate import __version__
from clausegate.law.download import DEFAULT_ADDRESS

ROOT = Path(__file__).resolve().parents[1]
MADE, DIST, TEMPLATES = ROOT / "build", ROOT / "dist", ROOT / "resources/installer"
FOLDER, ICON = DIST / "ClauseGate", ROOT / "resources/icons/app.svg"
CERTIFICATE = os.environ.get("CLAUSEGATE_SIGN")


def call(*words: object) -> None:
    if subprocess.call([str(word) for word in words], cwd=ROOT):
        sys.exit(f"This step failed; its message is above: {' '.join(map(str, words))}")


def draw_icons() -> None:
    picture = QImage(1024, 1024, QImage.Format.Format_ARGB32)
    picture.fill(0)
    with QPainter(picture) as painter:
        QSvgRenderer(ICON.read_bytes()).render(painter)
    icon = Image.fromqimage(picture)
    for suffix in ("ico", "icns"):
        icon.save(MADE / f"clausegate.{suffix}")
    side, small = Image.new("RGB", (328, 628), "#1d4268"), icon.resize((256, 256))
    side.paste(small, (36, 120), small)
    side.save(MADE / "side.bmp")  # beside the words of Setup.exe


def setup_exe() -> Path:
    def sign(*files: Path) -> None:
        if CERTIFICATE:
            stamp = ("/tr", "http://timestamp.digicert.com", "/td", "sha256")
            call("signtool", "sign", "/sha1", CERTIFICATE, "/fd", "sha256", *stamp, *files)

    target = DIST / f"ClauseGate-{__version__}-Setup.exe"
    sign(*FOLDER.glob("*.exe"))
    values = (f"-DVERSION={__version__}", f"-DROOT={ROOT}", f"-DTARGET={target}")
    call("makensis", "-V2", "-INPUTCHARSET", "UTF8", *values, TEMPLATES / "setup.nsi")
    sign(target)
    return target


def deb() -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    target, tree = DIST / f"clausegate_{__version__}_{architecture}.deb", MADE / "deb"
    lay_out_deb(FOLDER, tree, architecture)
    call("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, target)
    return target


def lay_out_deb(folder: Path, tree: Path, architecture: str) -> None:
    shutil.copytree(folder, tree / "opt/clausegate", symlinks=True)
    for place in ("DEBIAN", "usr/bin"):
        (tree / place).mkdir(parents=True)
    (tree / "usr/bin/clausegate").symlink_to("/opt/clausegate/clausegate")
    for source, place in (
        (TEMPLATES / "clausegate.desktop", "applications/clausegate.desktop"),
        (ICON, "icons/hicolor/scalable/apps/clausegate.svg"),
        (folder / "_internal/LICENCES.txt", "doc/clausegate/copyright"),
    ):
        (tree / "usr/share" / place).parent.mkdir(parents=True)
        shutil.copy(source, tree / "usr/share" / place)
    control = (TEMPLATES / "control").read_text(encoding="utf-8")
    size = sum(path.lstat().st_size for path in tree.rglob("*")) // 1024
    filled = control.format(
        version=__version__, architecture=architecture, size=size, glibc=platform.libc_ver()[1]
    )
    (tree / "DEBIAN/control").write_text(filled, encoding="utf-8")
    call("chmod", "-R", "u=rwX,go=rX", tree)  # whatever the builder's umask


def dmg() -> Path:
    target, tree = DIST / f"ClauseGate-{__version__}-{platform.machine()}.dmg", MADE / "dmg"
    call("ditto", DIST / "ClauseGate.app", tree / "ClauseGate.app")
    (tree / "Applications").symlink_to("/Applications")
    call("hdiutil", "create", "-volname", "ClauseGate", "-srcfolder", tree, "-format", "ULMO", "-ov", target)
    if CERTIFICATE:
        call("codesign", "--sign", CERTIFICATE, "--timestamp", target)
    return target


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--laws", type=Path, metavar="ZIP", help=f"a saved copy of {DEFAULT_ADDRESS}")
    args = parser.parse_args()
    if args.laws and not args.laws.exists():
        parser.error(f"there is no {args.laws}")
    packers = {"win32": (setup_exe, "makensis"), "linux": (deb, "dpkg-deb"), "darwin": (dmg, "hdiutil")}
    pack, tool = packers[sys.platform]
    if not shutil.which(tool):
        sys.exit(f"{tool} is not on the PATH. docs/installers.md lists what a build needs.")
    shutil.rmtree(MADE, ignore_errors=True)
    MADE.mkdir()
    try:
        laws = args.laws or Path(urlretrieve(DEFAULT_ADDRESS, MADE / "laws.zip")[0])
    except OSError as error:
        sys.exit(f"Could not download {DEFAULT_ADDRESS} ({error}). Save it yourself, and pass --laws ZIP.")
    call(sys.executable, "-X", "utf8", "scripts/register.py", laws.resolve(), "--prebuilt")
    draw_icons()
    (MADE / "LICENCES.txt").write_text(licences(ROOT), encoding="utf-8")
    call(sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", "build.spec")
    print(pack())


if __name__ == "__main__":
    main()
