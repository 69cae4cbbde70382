"""Where a sentence encoder's files are: in a folder, among earlier downloads, or on the Hugging Face hub."""

import io
import os
import re
from pathlib import Path
from threading import Event
from typing import Any

from floodgui.errors import Cancelled, UserError
from floodgui.i18n import tr
from floodgui.progress import Progress
from floodgui.relevance.waiting import wait_for

# The hub's library reads this once, when it is imported.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
# No code, no pickles, and none of the copies for other runtimes, which come to gigabytes.
_WANTED = ["*.json", "*.txt", "*.model", "*.safetensors"]
_UNWANTED = ["onnx/*", "openvino/*"]
_SMALL_MODEL_BYTES = 90_000_000


def encoder_folder(name_or_folder: str, allow_download: bool, progress: Progress) -> Path:
    if not is_hub_name(name_or_folder):
        return _checked(Path(name_or_folder), name_or_folder)
    if folder := downloaded(name_or_folder):
        return _checked(folder, name_or_folder)
    if not allow_download:
        raise UserError(
            tr(
                "The model “{name}” is not on this computer yet. Allow the download, "
                "or choose a folder that holds the model."
            ).format(name=name_or_folder)
        )
    return _checked(_download(name_or_folder, progress), name_or_folder)


def is_hub_name(name_or_folder: str) -> bool:
    return bool(_HUB_NAME.fullmatch(name_or_folder)) and not Path(name_or_folder).exists()


def downloaded(name: str) -> Path | None:
    """The folder of an earlier download, unless it was cut short."""
    try:
        folder = _snapshot(name, local_files_only=True)
    except (OSError, ValueError):
        return None
    return folder if any(folder.rglob("*.safetensors")) else None


def _checked(folder: Path, name: str) -> Path:
    if not (name and any(os.access(folder / file, os.R_OK) for file in ("modules.json", "config.json"))):
        raise UserError(
            tr(
                "There is no embedding model in “{name}”. Choose the folder that holds the model’s file "
                "config.json, or give a name from huggingface.co in the form publisher/model."
            ).format(name=name)
        )
    return folder


def _snapshot(name: str, **options: Any) -> Path:
    from huggingface_hub import snapshot_download

    return Path(str(snapshot_download(name, allow_patterns=_WANTED, ignore_patterns=_UNWANTED, **options)))


def _download(name: str, progress: Progress) -> Path:
    from tqdm import tqdm

    abandoned = Event()
    share = 0.0

    class Watcher(tqdm):
        """The library's only way to tell how far it has got, and to be stopped."""

        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **{**options, "file": io.StringIO(), "disable": False})

        def update(self, n: float | None = 1) -> None:
            nonlocal share
            if abandoned.is_set():
                raise Cancelled
            super().update(n)
            if self.unit == "B" and self.total:
                # The total grows as each file begins, and the small ones come first.
                share = min(self.n / max(self.total, _SMALL_MODEL_BYTES), 1.0)

    activity = tr("Downloading the model")
    try:
        return wait_for(lambda: _snapshot(name, tqdm_class=Watcher), lambda: progress(share, activity))
    except Exception as error:  # The library passes on the errors of whichever transport it uses.
        raise UserError(
            tr(
                "The model “{name}” could not be downloaded from huggingface.co. Check its name, "
                "the internet connection and the free space on your disk, or choose a folder that holds it."
            ).format(name=name)
        ) from error
    finally:
        abandoned.set()
