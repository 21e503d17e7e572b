"""Writing a file whole or not at all."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from fuzzydesk.messages import Message, Problem, quoted


def check_target(path: Path, source: str | None = None) -> None:
    """Refuse, before any work, a place that cannot or must not be written."""
    name = quoted(path.name, 80)
    with _as_problem(path):
        if source and path.exists() and Path(source).exists() and path.samefile(source):
            raise Problem(
                Message(
                    "{name} is the table's own file, which is never overwritten. Choose another "
                    "name.",
                    name=name,
                )
            )
        if path.exists() and not path.is_file():
            raise Problem(
                Message("{name} is a folder or a device. Give the name of a file.", name=name)
            )
        if not path.absolute().parent.is_dir():
            raise FileNotFoundError
        if not os.access(path if path.exists() else path.absolute().parent, os.W_OK):
            raise PermissionError


@contextmanager
def written_whole(path: Path, source: str | None = None) -> Iterator[BinaryIO]:
    """A stream to a draft that replaces `path` only once it is complete and on the disk."""
    check_target(path, source)
    target = path.resolve()
    draft = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.part")
    with _as_problem(path):
        try:
            with draft.open("xb") as stream:
                if target.exists():
                    with suppress(OSError):  # some drives have no permissions to keep
                        shutil.copymode(target, draft)
                yield stream
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()


@contextmanager
def _as_problem(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        name = quoted(path.name, 80)
        if isinstance(error, PermissionError) or error.errno == errno.EROFS:
            message = Message(
                "{name} was not written: it is open in another program, such as Excel, or you have "
                "no permission to write there. Close it, or choose another name or folder.",
                name=name,
            )
        elif error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            message = Message(
                "{name} was not written: the disk is full. Free some space, or choose another "
                "disk.",
                name=name,
            )
        elif isinstance(error, FileNotFoundError):
            message = Message(
                "{name} was not written: its folder does not exist. Choose another folder.",
                name=name,
            )
        else:
            message = Message(
                "{name} was not written: {cause}. Choose another name or folder.",
                name=name,
                cause=error.strerror or str(error),
            )
        raise Problem(message) from error
