"""The frozen program's entry."""

import multiprocessing
import os
import sys
from pathlib import Path

from platformdirs import user_cache_path

from floodgui import __version__
from floodgui.cli.main import main

# A windowed program on Windows has no streams.
for stream in ("stdout", "stderr"):
    if getattr(sys, stream) is None:
        setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115

# The installation may be read-only or signed. numba ties compiled code to one executable, and Windows has two.
cache = user_cache_path("floodgui", appauthor=False, version=__version__) / Path(sys.executable).stem
os.environ.setdefault("NUMBA_CACHE_DIR", str(cache))

multiprocessing.freeze_support()
sys.exit(main())
