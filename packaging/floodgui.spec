"""What goes into the frozen program, on every system. build.py runs this."""

import os
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

HERE = Path(SPECPATH)
ROOT = HERE.parent
BUILD = ROOT / "build"
sys.path[:0] = [str(HERE), str(ROOT)]

from icons import write_icon
from notices import collect_licences

from floodgui import __version__
from floodgui.project.schema import SUFFIX
from floodgui.workflow.description import LIBRARIES

IDENTIFIER = "org.floodgui.floodgui"
UNUSED_MODULES = [
    *("huggingface_hub", "sentence_transformers", "torch", "tqdm", "transformers"),
    # Libraries import these where they happen to be installed.
    *("_pytest", "hypothesis", "mypy", "PIL", "pygments", "pytest", "rich", "setuptools", "tkinter"),
    "readline",  # Under the GPL.
    *(f"pyarrow.{name}" for name in ("_azurefs", "_flight", "_gcsfs", "_s3fs", "flight", "tests")),
    *(f"PySide6.Qt{name}" for name in ("DBus", "Network", "Test", "UiTools")),
]
UNUSED_FILES = re.compile(
    r"""
      ^pyarrow/(include|includes|src|tests)/ | \.(lib|pxd|pxi|pyi|pyx)$
    | arrow_(azure|flight|gcs|python_flight|s3)\b
    | ^PySide6/.*translations/(?!qtbase_de\.qm) | opengl32sw
    | ^PySide6/.*plugins/(egldeviceintegrations|generic|networkinformation|tls)/
    | q(direct2d|eglfs|gtk3|linuxfb|minimalegl|pdf|tiff|tvirtualkeyboardplugin|vkkhrdisplay|vnc|webp)\.
    | ^PySide6/.*Qt6?(EglFS|EglFs|Network|Pdf|Qml|Quick|VirtualKeyboard) | ^libQt6(EglF|Network|Pdf|Qml|Quick)
    # What only those parts of Qt need on Linux.
    | ^lib(atk|atspi|cairo|com_err|datrie|fribidi|gbm|gdk|gssapi|gtk|k5crypto|keyutils|krb5|pango|pixman|thai)
    """,
    re.VERBOSE,
)

sources = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "floodgui").rglob("*.py")
    if path.stem != "__main__"
}
# numba keeps compiled code in the place we give it only for functions whose source file exists.
compiled_packages = {
    name.rpartition(".")[0] for name, path in sources.items() if b"from numba" in path.read_bytes()
}

analysis = Analysis(
    [str(HERE / "launcher.py")],
    pathex=[str(ROOT)],
    hiddenimports=list(sources),
    excludes=UNUSED_MODULES,
    datas=[
        (str(ROOT / "resources"), "floodgui/resources"),
        (str(ROOT / "docs"), "floodgui/docs"),
        *collect_data_files("simplemma"),
        *collect_data_files("stopwordsiso"),
        *(entry for library in LIBRARIES for entry in copy_metadata(library)),
    ],
    module_collection_mode=dict.fromkeys(compiled_packages, "py"),
)


def used(entries):
    return [entry for entry in entries if not UNUSED_FILES.search(Path(entry[0]).as_posix())]


binaries = used(analysis.binaries)
collect_licences(
    {re.split(r"[./\\]", name)[0] for name, *_ in [*analysis.pure, *binaries]},
    [Path(source) for _, source, kind in binaries if kind == "BINARY" and Path(source).is_absolute()],
    BUILD / "licences",
)
archive = PYZ(analysis.pure)
suffix = {"win32": ".ico", "darwin": ".icns"}.get(sys.platform)
icon = suffix and str(write_icon(ROOT / "resources" / "icon.svg", BUILD / f"floodgui{suffix}"))


def executable(name, console):
    return EXE(
        archive,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=icon,
        upx=False,
        codesign_identity=os.environ.get("MACOS_SIGNING_IDENTITY") or None,
        entitlements_file=str(HERE / "entitlements.plist"),
    )


# On Windows, one executable cannot both start without a console and write to one.
command_line = [executable("floodgui-cli", console=True)] if sys.platform == "win32" else []
folder = COLLECT(
    executable("floodgui", console=False),
    *command_line,
    binaries,
    used(analysis.datas),
    Tree(str(BUILD / "licences"), "licences"),
    upx=False,
    name="floodgui",
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="floodgui.app",
        icon=icon,
        bundle_identifier=IDENTIFIER,
        version=__version__,
        info_plist={
            "LSMinimumSystemVersion": "14.0",
            # Without this, Qt is told that the system's language is English.
            "CFBundleLocalizations": ["en", "de"],
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "floodgui project",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [f"{IDENTIFIER}.project"],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": f"{IDENTIFIER}.project",
                    "UTTypeDescription": "floodgui project",
                    "UTTypeConformsTo": ["public.data", "public.content"],
                    "UTTypeTagSpecification": {"public.filename-extension": [SUFFIX.lstrip(".")]},
                }
            ],
        },
    )
