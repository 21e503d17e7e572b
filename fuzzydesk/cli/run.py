"""`fuzzydesk run`: from a table to a workbook, as the window does it."""

from argparse import Namespace
from functools import cache, partial

from fuzzydesk.analysis import READING_SHARE, analyse
from fuzzydesk.cli.console import progress_bar, say_written, worded
from fuzzydesk.files.preloading import FOR_THE_WORKBOOK, preload
from fuzzydesk.messages import Translator
from fuzzydesk.methods.registry import METHODS
from fuzzydesk.parallel import meanwhile
from fuzzydesk.tables.formats.sheet_scan import SCAN_SHARE


def execute(options: Namespace, tr: Translator) -> None:
    methods = tuple(method for method in METHODS.values() if method.key == options.method)
    start_preloading = cache(partial(meanwhile, preload))

    def follow(fraction: float) -> None:
        """calamine, once a workbook is scanned, and then the search leave the interpreter free."""
        if fraction >= READING_SHARE * SCAN_SHARE:
            start_preloading(methods)
        if fraction > READING_SHARE:
            start_preloading(FOR_THE_WORKBOOK)
        report(fraction)

    with progress_bar() as report:
        found = analyse(**vars(options), progress=follow)
    print(found.summary)
    for note in found.notes:
        print(worded(note, tr))
    say_written([*options.output, *filter(None, [options.typing_tool])], tr)
