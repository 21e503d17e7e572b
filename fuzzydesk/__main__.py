"""The arguments: the window, or a command."""

import argparse
import atexit
import gc
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

import fuzzydesk

COMMANDS = ("run", "assign", "inspect")
RARE_COLLECTIONS = 2_000_000  # new objects between them; the imports alone make a quarter of that


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"fuzzydesk: {message}. See {self.prog} --help.\n")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        print(f"FuzzyDesk {fuzzydesk.__version__}")
        parser.exit()


def _window_parser() -> _Parser:
    parser = _Parser(
        prog="fuzzydesk",
        description="Opens the FuzzyDesk window.",
        epilog="Without a window: 'fuzzydesk run' clusters a table, 'fuzzydesk assign' places new "
        "rows in a project's clusters, and 'fuzzydesk inspect' shows how a file is read. Each has "
        "its own --help.",
    )
    parser.add_argument("file", nargs="?", type=Path, help="a table or a project to open")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    parser.add_argument("--self-test", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--prepare", action="store_true", help=argparse.SUPPRESS)
    return parser


def _prepare() -> int:
    """An installer's last step: Python and numba keep what they compile on the first import."""
    for module in pkgutil.walk_packages(fuzzydesk.__path__, "fuzzydesk."):
        import_module(module.name)
    return 0


def _suit_process_to_one_job() -> None:
    gc.set_threshold(RARE_COLLECTIONS)  # collecting would take a fifth of the time
    atexit.register(gc.freeze)
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "20")  # idle, its threads would spin for 0.1 s


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if words and words[0] in COMMANDS:
        if arguments is None:
            _suit_process_to_one_job()
        from fuzzydesk.cli.arguments import add_arguments
        from fuzzydesk.cli.commands import execute

        add_arguments(parser := _Parser(prog=f"fuzzydesk {words[0]}"), words[0])
        return execute(words[0], parser.parse_args(words[1:]))
    options = _window_parser().parse_args(words)
    if options.prepare:
        return _prepare()
    if options.self_test:
        from fuzzydesk.gui.app.self_test import self_test

        return self_test()
    gc.disable()  # the window will collect at times of its own; its imports leave no garbage
    from fuzzydesk.gui.app.launch import launch

    return launch(options.file)


if __name__ == "__main__":
    sys.exit(main())
