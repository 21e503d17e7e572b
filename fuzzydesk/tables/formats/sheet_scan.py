"""What is learnt of a workbook's sheet before calamine reads it.

calamine allots the whole rectangle out to the farthest cell, believes the sizes that a file
states, and aborts the process if memory is refused. So it gets only what has been looked over.
"""

import io
from collections.abc import Mapping
from typing import Any, NamedTuple
from zipfile import ZipFile

from fuzzydesk.tables.formats.scattered import Packed

SCAN_SHARE = 0.2  # of the progress in reading a sheet


class Scan(NamedTuple):
    details: Mapping[str, Any] = {}  # for the `Sheet`
    cells: int = 0  # that calamine will allot
    packed: Packed | None = None  # if its cells were moved together


def zipped(parts: Mapping[str, bytes]) -> bytes:
    content = io.BytesIO()
    with ZipFile(content, "w") as package:
        for name, part in parts.items():
            package.writestr(name, part)
    return content.getvalue()


def repacked(package: ZipFile, changed: Mapping[str, bytes]) -> bytes:
    return zipped({name: changed.get(name) or package.read(name) for name in package.namelist()})
