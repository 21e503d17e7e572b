"""Tables and timing for the benchmarks."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd


def data_folder():
    if "FUZZYDESK_DATA" not in os.environ:
        sys.exit("Set FUZZYDESK_DATA to the folder that holds tables/ and best_known.json.")
    return Path(os.environ["FUZZYDESK_DATA"])


def public_table(name):
    """The numbers of a public table, and its classes if it has any."""
    frame = pd.read_csv(data_folder() / "tables" / f"{name}.csv", index_col=0)
    return frame.select_dtypes("number").to_numpy(float), frame.get("class")


def planted(rows, columns, row_clusters, column_clusters, noise=1.0, missing=0.0, seed=0):
    """A table of noisy blocks, with its row and column labels."""
    random = np.random.default_rng(seed)
    row_labels = random.permutation(rows) % row_clusters
    column_labels = random.permutation(columns) % column_clusters
    means = random.normal(size=(row_clusters, column_clusters))
    values = means[np.ix_(row_labels, column_labels)] + random.normal(0, noise, (rows, columns))
    if missing:
        values[random.random(values.shape) < missing] = np.nan
    return values, row_labels, column_labels


def vaf(values, row_labels, column_labels):
    """The variance that these labels explain, worked out apart from the engine."""
    blocks = (row_labels[:, None] * (column_labels.max() + 1) + column_labels)[~np.isnan(values)]
    cells = values[~np.isnan(values)]
    means = np.bincount(blocks, cells) / np.maximum(np.bincount(blocks), 1)
    return 1 - ((cells - means[blocks]) ** 2).mean() / cells.var()


def timed(work, *arguments, repeats=1):
    """What `work` returns, and its shortest time in seconds."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        outcome = work(*arguments)
        times.append(time.perf_counter() - start)
    return outcome, min(times)


def in_turns(*works, turns):
    """The median seconds of each. Taking turns, they meet the same changes in a machine's speed."""
    return np.median([[timed(work)[1] for work in works] for _ in range(turns)], axis=0)


def show(title, lines):
    print(f"\n{title}\n{pd.DataFrame(lines).to_string(index=False, float_format='{:.4g}'.format)}")


def in_r(package, expression, values):
    """What an R expression in `x` gives, and its seconds; NaN if it fails or takes 30 s."""
    if not shutil.which("Rscript"):
        return np.array([]), np.nan
    with tempfile.TemporaryDirectory() as folder:
        np.asarray(values, float).T.tofile(Path(folder, "x"))
        script = (
            f"suppressMessages(library({package})); set.seed(0);"
            f"x <- matrix(readBin('x', 'double', {values.size}), {len(values)});"
            f"seconds <- system.time(answer <- {expression})[['elapsed']]; cat(seconds, answer)"
        )
        try:
            done = subprocess.run(
                ["Rscript", "-e", script],
                cwd=folder,
                capture_output=True,
                text=True,
                check=True,
                timeout=30,
            )
        except subprocess.SubprocessError:
            return np.array([]), np.nan
    seconds, *answer = map(float, done.stdout.split())
    return np.array(answer), seconds
