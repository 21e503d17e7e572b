"""The tables on which every feature is timed, written once to a scratch folder."""

import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from common import planted

SHAPES = {
    "small": (300, 20, 0.0),
    "tall": (100_000, 50, 0.0),
    "taller": (1_000_000, 10, 0.0),
    "wide": (200, 20_000, 0.0),
    "gappy": (20_000, 50, 0.2),
}
AGREEMENT = "Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"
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


def other_workbooks(rows, columns):
    """Long numbers take longer to compress, and a table without blocks longer to search."""
    random = np.random.default_rng(3)
    cloud = random.normal(size=(rows, 3)) @ random.normal(size=(3, columns))
    noise = random.normal(size=(rows, columns))
    tables = {
        "17 digits": planted(rows, columns, 5, 4, seed=4)[0],
        "one cloud": (cloud + noise).round(2),
        "ratings of one cloud": (3 + cloud / 2 + noise).round().clip(1, 5),
    }
    paths = {name: SCRATCH / f"{rows}x{columns} {name}.xlsx" for name in tables}
    for name, path in paths.items():
        if not path.exists():
            frame = pd.DataFrame(tables[name]).add_prefix("v").rename(index="r{}".format)
            frame.to_excel(path, index_label="id")
    return paths


def survey_file(rows=20_000):
    """Ratings and answers in words, with gaps, and columns that describe the respondents."""
    path = SCRATCH / f"survey{rows}.csv"
    if not path.exists():
        SCRATCH.mkdir(exist_ok=True)
        random = np.random.default_rng(11)
        values = planted(rows, 40, 5, 4, missing=0.03, seed=11)[0]
        frame = (pd.DataFrame(values).rank(pct=True) * 5 + 0.499).round().clip(1).add_prefix("Q")
        for name in frame.columns[:10]:
            frame[name] = frame[name].map(dict(enumerate(AGREEMENT, 1)))
        frame["Age"] = random.integers(18, 90, rows)
        frame["Gender"] = random.choice(["Female", "Male"], rows)
        for name, levels in (("Region", 12), ("Occupation", 30), ("Country", 6)):
            frame[name] = [f"{name} {chr(65 + own)}" for own in random.integers(0, levels, rows)]
        frame.to_csv(path, index_label="id")
    return path
