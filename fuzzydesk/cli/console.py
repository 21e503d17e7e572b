"""What the commands show on the console."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fuzzydesk.messages import Message, Note, Report, Translator, unreported

_BAR_STEPS = 1000


@contextmanager
def progress_bar() -> Iterator[Report]:
    """Shown only on a terminal. It never goes back."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield unreported
        return
    from tqdm import tqdm

    shape = "{percentage:3.0f}%|{bar:30}|"
    with tqdm(total=_BAR_STEPS, bar_format=shape, leave=False) as bar:
        yield lambda fraction: bar.update(max(0, int(min(fraction, 1) * _BAR_STEPS) - bar.n))


def worded(note: Note, tr: Translator) -> str:
    return tr(Message("Warning: {text}", text=note.message) if note.warning else note.message)


def say_written(paths: list[Path], tr: Translator) -> None:
    for path in paths:
        print(tr(Message("{name} was written.", name=str(path))))
