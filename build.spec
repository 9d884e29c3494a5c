"""What PyInstaller puts in dist/ClauseGate. Run it through `python run.py build`, which first fills build/."""

import os
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from clausegate import __version__

ROOT = Path(SPECPATH)
SOURCE, MADE = ROOT / "desktop", ROOT / "build"
WINDOWS, LINUX, MACOS = (sys.platform == name for name in ("win32", "linux", "darwin"))

# Commands, window features and computed checks are imported by name, so every module is listed.
OURS = [
    ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(SOURCE.rglob("*.py"))
    if path.stem != "__main__"
]
IMPORTED_BY_NAME = [
    "anthropic.resources.messages",
    "httpcore2",
    "rapidocr.main",
    *collect_submodules("anyio", lambda name: "pytest" not in name and "trio" not in name),
]
UNUSED_MODULES = """
    PySide6.QtNetwork PySide6.QtTest _pytest hypothesis mypy pygments pytest readline rich setuptools
    tkinter google.protobuf onnxruntime.quantization onnxruntime.tools onnxruntime.transformers
    rapidocr.inference_engine.pytorch.networks PIL._avif PIL.ImageQt PIL.ImageTk
""".split()
UNUSED_FILES = re.compile(
    r"""
      Qt6?(EglFS|EglFs|Network|Pdf|Qml|Quick|VirtualKeyboard)
    | PySide6/.*plugins/(egldeviceintegrations|generic|networkinformation|tls|wayland-graphics|xcbgl)
    | PySide6/.*plugins/imageformats/(?!(lib)?qsvg)
    | PySide6/.*plugins/platforms/(?!(lib)?q(cocoa|offscreen|wayland|windows|xcb))
    | PySide6/.*translations/(?!qtbase_zh_CN)
    | ^api-ms-win | ^ucrtbase  # part of Windows since version 10
    | virtualkeyboard | opengl32sw | opencv_videoio_ffmpeg | cv2/data/.*xml
    | onnxruntime/capi/(lib)?onnxruntime\.  # the C library: the Python module holds its own copy
    """,
    re.VERBOSE,
)


def needed(entries):
    return [entry for entry in entries if not UNUSED_FILES.search(Path(entry[0]).as_posix())]


found = Analysis(
    [str(SOURCE / "clausegate/__main__.py")],
    pathex=[str(SOURCE)],
    hiddenimports=OURS + IMPORTED_BY_NAME,
    excludes=UNUSED_MODULES,
    module_collection_mode={"docx.parts": "pyz+py"},  # it reads parts/../templates, so the folder must exist
    datas=[
        *((str(ROOT / name), f"clausegate/_bundle/{name}") for name in ("data", "skills")),
        *(
            (str(folder), f"clausegate/_bundle/resources/{folder.name}")
            for folder in (ROOT / "resources").iterdir()
            if folder.is_dir() and folder.name != "installer"
        ),
        (str(MADE / "LICENCES.txt"), "."),
        *collect_data_files("rapidocr", includes=["*.yaml", "models/*.onnx"]),
        *collect_data_files("holidays", includes=["locale/*/*/CN.mo"]),
    ],
)
if LINUX:
    found.exclude_system_libraries()  # the .deb depends on them instead
    # These links would put our Qt on the library path of any program that the app opens.
    found.datas = [entry for entry in found.datas if entry[2] != "SYMLINK" or "/" in entry[0]]
modules = PYZ(found.pure)


def program(name, console):
    return EXE(
        modules,
        found.scripts,
        name=name,
        console=console,
        exclude_binaries=True,
        icon=None if LINUX else str(MADE / ("clausegate.ico" if WINDOWS else "clausegate.icns")),
        version=windows_details() if WINDOWS else None,
        codesign_identity=os.environ.get("CLAUSEGATE_SIGN") or None,
    )


def windows_details():
    """Explorer shows the description under "Open with"."""
    from PyInstaller.utils.win32 import versioninfo as v

    numbers = (*map(int, __version__.split(".")), 0)
    words = {"FileDescription": "ClauseGate", "ProductName": "ClauseGate", "ProductVersion": __version__}
    table = v.StringTable("040904B0", [v.StringStruct(*pair) for pair in words.items()])
    language = v.VarFileInfo([v.VarStruct("Translation", [0x409, 1200])])
    return v.VSVersionInfo(v.FixedFileInfo(numbers, numbers), [v.StringFileInfo([table]), language])


# A Windows program either always has a console or can never print, so there it takes two.
programs = [program("clausegate", console=not MACOS)]
if WINDOWS:
    programs.append(program("clausegate-window", console=False))
folder = COLLECT(*programs, needed(found.binaries), needed(found.datas), name="ClauseGate")

if MACOS:
    BUNDLE(
        folder,
        name="ClauseGate.app",
        icon=str(MADE / "clausegate.icns"),
        bundle_identifier="app.clausegate.ClauseGate",
        version=__version__,
        info_plist={
            "CFBundleLocalizations": ["en", "zh-Hans"],
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Contract",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                    "LSItemContentTypes": ["org.openxmlformats.wordprocessingml.document", "com.adobe.pdf"],
                }
            ],
        },
    )
