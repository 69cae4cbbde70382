"""The licences of everything that the frozen program carries."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

HERE = Path(__file__).resolve().parent
LICENCE_FILE = re.compile(r"\.dist-info/(METADATA$|.*(licen[cs]e|copying|notice))", re.IGNORECASE)


def collect_licences(top_level_modules: Iterable[str], binaries: Iterable[Path], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    # Qt's wheels name their licence but do not include it.
    shutil.copytree(HERE / "licences", folder)
    shutil.copy(HERE.parent / "LICENSE", folder / "floodgui.txt")
    shutil.copy(_python_licence(), folder / "Python.txt")
    providers = packages_distributions()
    names = {name for module in top_level_modules for name in providers.get(module, ())}
    # PyInstaller's own part is the executable that starts Python.
    for name in (names - {"floodgui"}) | {"pyinstaller"}:
        for file in distribution(name).files or ():
            if LICENCE_FILE.search(file.as_posix()):
                target = folder.joinpath(name, *(part for part in file.parts[1:] if part != "licenses"))
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file.locate(), target)
    if sys.platform == "linux":
        for package in _debian_packages(binaries):
            shutil.copy(f"/usr/share/doc/{package}/copyright", folder / f"{package}.txt")


def _python_licence() -> Path:
    folders = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    return next(path for folder in folders for path in folder.glob("LICENSE*.txt"))


def _debian_packages(binaries: Iterable[Path]) -> set[str]:
    patterns = [
        f"*/{path.name}"
        for path in binaries
        if path.parts[1] in ("lib", "lib64") or path.is_relative_to("/usr/lib")
    ]
    found = subprocess.run(["dpkg-query", "--search", *patterns], check=True, capture_output=True, text=True)
    return {line.partition(":")[0] for line in found.stdout.splitlines()}
