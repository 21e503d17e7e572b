"""The first thing that the Linux and macOS bundles run."""

import os
import sys
from pathlib import Path

from fuzzydesk.__main__ import main

# The compiled engine is kept for each user, since the bundle may be read-only or signed.
if sys.platform == "darwin":
    cache = Path.home() / "Library" / "Caches"
else:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    # A spreadsheet program that the window opens must not load the bundle's libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
os.environ.setdefault("NUMBA_CACHE_DIR", str(cache / "FuzzyDesk" / "engine"))
sys.exit(main())
