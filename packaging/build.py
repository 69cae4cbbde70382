"""Build this system's installer into dist/: python packaging/bootstrap.py build [freeze] [test] [pack]

With no step named, all three run. "pack" goes by what was frozen, so Linux can pack a program frozen in Wine.

Signing happens where these variables are set:
  Windows   WINDOWS_CERTIFICATE_THUMBPRINT, of a certificate in the user's store, with signtool on the path
  macOS     MACOS_SIGNING_IDENTITY, and to notarise also APPLE_ID, APPLE_TEAM_ID and APPLE_APP_PASSWORD
"""

import os
import platform
import runpy
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
PROGRAM, APP = DIST / "floodgui", DIST / "floodgui.app"
VERSION = runpy.run_path(str(ROOT / "floodgui" / "__init__.py"))["__version__"]
TIMESTAMP_SERVER = "http://timestamp.digicert.com"


def run(*command: str | Path, cwd: Path | str = ROOT) -> None:
    # No traceback, since it would show the command with its passwords.
    if status := subprocess.call(command, cwd=cwd):
        sys.exit(f"{command[0]} failed with status {status}.")


def freeze() -> None:
    run(sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", HERE / "floodgui.spec")
    if sys.platform == "win32":
        _sign_for_windows(*PROGRAM.glob("*.exe"))


def test() -> None:
    executables = {"win32": PROGRAM / "floodgui-cli.exe", "darwin": APP / "Contents" / "MacOS" / "floodgui"}
    with TemporaryDirectory() as elsewhere:
        run(executables.get(sys.platform, PROGRAM / "floodgui"), "--self-test", cwd=elsewhere)


def pack() -> None:
    if (PROGRAM / "floodgui.exe").exists():
        download = _windows_installer()
    else:
        download = _disk_image() if APP.exists() else _linux_archive()
    print(f"{download}: {download.stat().st_size / 1e6:.0f} MB")


def removals(program: Path) -> str:
    """NSIS commands that delete the program's own files, and its folders where they are then empty."""
    lines = []
    for path in sorted(program.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(program))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def _windows_installer() -> Path:
    installer = DIST / f"floodgui-{VERSION}-windows-setup.exe"
    (listing := BUILD / "removals.nsh").write_text(removals(PROGRAM), encoding="utf-8")
    values = {
        "VERSION": VERSION,
        "PROGRAM": PROGRAM,
        "ICON": BUILD / "floodgui.ico",
        "REMOVALS": listing,
        "OUTPUT": installer,
    }
    options = [f"-D{name}={value}" for name, value in values.items()]
    if sys.platform != "win32":
        options.append("-XTarget amd64-unicode")  # A 64-bit Wine cannot run the usual 32-bit installer.
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *options, HERE / "installer.nsi")
    _sign_for_windows(installer)
    return installer


def _sign_for_windows(*paths: Path) -> None:
    if thumbprint := os.environ.get("WINDOWS_CERTIFICATE_THUMBPRINT"):
        run(
            "signtool",
            "sign",
            "/sha1",
            thumbprint,
            "/fd",
            "SHA256",
            "/tr",
            TIMESTAMP_SERVER,
            "/td",
            "SHA256",
            *paths,
        )


def _disk_image() -> Path:
    image = DIST / f"floodgui-{VERSION}-macos-{platform.machine()}.dmg"
    shutil.rmtree(contents := BUILD / "image", ignore_errors=True)
    run("ditto", APP, contents / APP.name)
    (contents / "Applications").symlink_to("/Applications")
    run(
        "hdiutil",
        "create",
        "-ov",
        "-volname",
        "floodgui",
        "-fs",
        "HFS+",
        "-format",
        "ULMO",
        "-srcfolder",
        contents,
        image,
    )
    if identity := os.environ.get("MACOS_SIGNING_IDENTITY"):
        run("codesign", "--sign", identity, "--timestamp", image)
        if account := os.environ.get("APPLE_ID"):
            team, password = os.environ["APPLE_TEAM_ID"], os.environ["APPLE_APP_PASSWORD"]
            login = ["--apple-id", account, "--team-id", team, "--password", password]
            run("xcrun", "notarytool", "submit", image, "--wait", *login)
            run("xcrun", "stapler", "staple", image)
    return image


def _linux_archive() -> Path:
    path = DIST / f"floodgui-{VERSION}-linux-{platform.machine()}.tar.xz"
    compression = "--use-compress-program=xz --threads=0 --x86 --lzma2=preset=4"
    run("tar", "--create", "--owner=0", "--group=0", compression, "--file", path, PROGRAM.name, cwd=DIST)
    return path


if __name__ == "__main__":
    steps = {step.__name__: step for step in (freeze, test, pack)}
    if not set(sys.argv[1:]) <= set(steps):
        sys.exit(__doc__)
    for step in sys.argv[1:] or steps:
        steps[step]()
