"""Run floodgui from its source folder, after installing what it needs into .venv.

python packaging/bootstrap.py sample             open the program on the sample
python packaging/bootstrap.py run [ARGUMENTS]    open the program, or use its command line
python packaging/bootstrap.py test [ARGUMENTS]   run the tests; the arguments go to pytest
python packaging/bootstrap.py install EXTRA...   add an optional part, such as embeddings
python packaging/bootstrap.py build [STEP...]    build this system's installer; see build.py
"""

# Old Pythons must get as far as the message about the version.
from __future__ import annotations

import ctypes
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PINS = Path("packaging", "requirements.txt")
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
SUPPORTED_PYTHONS = ((3, 11), (3, 12), (3, 13))

# What Qt takes from a Linux system, and the Debian or Ubuntu package that has it.
QT_LIBRARIES = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
}
WINDOW_LIBRARIES = {
    **QT_LIBRARIES,
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
FONTS = Path("/usr/share/fonts")


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] not in SUPPORTED_PYTHONS:
        sys.exit(
            f"floodgui needs Python 3.11, 3.12 or 3.13, and this is Python {sys.version.split()[0]}. "
            "Install one of those from python.org, and run this command again with it."
        )
    command, *rest = arguments or [""]
    if command in ("sample", "run"):
        install_system_libraries(WINDOW_LIBRARIES)
        install([])
        return subprocess.call(
            [PYTHON, "-m", "floodgui", *(["--sample"] if command == "sample" else []), *rest]
        )
    if command == "test":
        install_system_libraries(QT_LIBRARIES)
        install(["test"])
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", "--maxprocesses=4", *rest], cwd=ROOT)
    if command == "build":
        install_system_libraries(WINDOW_LIBRARIES)
        install(["installer"])
        return subprocess.call([PYTHON, ROOT / "packaging" / "build.py", *rest])
    if command == "install":
        install(rest)
        return 0
    sys.exit(__doc__)


def install(extras: list[str]) -> None:
    """Does nothing when these extras are there, and neither the pins nor the folder's place have changed."""
    wanted = hashlib.sha256(
        os.fsencode(ROOT) + (ROOT / PINS).read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    ).hexdigest()
    stamps = [ENVIRONMENT / f"installed-{part}" for part in ("floodgui", *extras)]
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, clear=True, symlinks=sys.platform != "win32")
    if all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print(f"Installing into {ENVIRONMENT}. The first time, this takes a few minutes.", flush=True)
    if subprocess.run([PYTHON, "-m", "ensurepip"], capture_output=True).returncode:
        version = f"{sys.version_info.major}.{sys.version_info.minor}"
        _install_packages("Python's installer, pip", [f"python{version}-venv"], ["python3-pip"])
        subprocess.run([PYTHON, "-m", "ensurepip"], check=True)
    project = f".[{','.join(extras)}]" if extras else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    if subprocess.call([*pip, "--constraint", PINS, "--editable", project], cwd=ROOT):
        sys.exit("The installation failed, for the reason above. Check the connection, and try again.")
    for stamp in stamps:
        stamp.write_text(wanted)


def install_system_libraries(libraries: dict[str, str]) -> None:
    if sys.platform != "linux":
        return
    missing = [name for name in libraries if not _loads(name)]
    for_apt, for_dnf = [libraries[name] for name in missing], [f"{name}()(64bit)" for name in missing]
    if not any(FONTS.rglob("*.[ot]t[fc]")):
        missing.append("a font")
        for_apt.append("fonts-dejavu-core")
        for_dnf.append("dejavu-sans-fonts")
    if missing:
        _install_packages(", ".join(missing), for_apt, for_dnf)


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _install_packages(what: str, for_apt: list[str], for_dnf: list[str]) -> None:
    if shutil.which("apt-get"):
        commands = [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", *for_apt]]
    elif shutil.which("dnf"):
        commands = [["dnf", "install", "-y", *for_dnf]]
    else:
        sys.exit(f"This system lacks {what}. Install that with its package manager, and try again.")
    if os.geteuid() != 0:
        line = " && ".join(f"sudo {shlex.join(command)}" for command in commands)
        sys.exit(f"This system lacks {what}. Run this line, and then try again:\n\n{line}")
    # A failed update does no harm as long as the installation works.
    for command in commands:
        status = subprocess.call(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
    if status:
        sys.exit(f"Could not install {what}, for the reason above.")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
