"""The files that ship with the program: inside a wheel's package, or beside a checkout's."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_INSTALLED = (_PACKAGE / "resources").is_dir()
RESOURCES = (_PACKAGE if _INSTALLED else _PACKAGE.parent) / "resources"
MANUAL = RESOURCES / "help" if _INSTALLED else _PACKAGE.parent / "docs"
