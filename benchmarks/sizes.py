"""The tables on which every feature is timed, written once to a scratch folder."""

import tempfile
from pathlib import Path

import pandas as pd
from common import planted

SHAPES = {
    "small": (300, 20, 0.0),
    "tall": (100_000, 50, 0.0),
    "taller": (1_000_000, 10, 0.0),
    "wide": (200, 20_000, 0.0),
    "gappy": (20_000, 50, 0.2),
}
SCRATCH = Path(tempfile.gettempdir()) / "fuzzydesk-benchmarks"


def table_file(rows, columns, missing=0.0, suffix=".csv"):
    path = SCRATCH / f"{rows}x{columns}-{missing}{suffix}"
    if not path.exists():
        SCRATCH.mkdir(exist_ok=True)
        values = planted(rows, columns, 5, 4, missing=missing, seed=11)[0].round(3)
        frame = pd.DataFrame(
            values, [f"r{i}" for i in range(rows)], [f"v{j}" for j in range(columns)]
        )
        (frame.to_csv if suffix == ".csv" else frame.to_excel)(path, index_label="id")
    return path
