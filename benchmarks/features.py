"""Every feature through Python, the command line and the window, with peak memory."""

import compileall
import json
import subprocess
import sys
import tracemalloc
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from common import in_turns, planted, show, timed
from sizes import SCRATCH, SHAPES, other_workbooks, survey_file, table_file

import fuzzydesk
from fuzzydesk import FuzzyCMeans, FuzzyHierarchy, FuzzyTwoMode, analyse, read_table

PYTHON = [sys.executable, "-c"]
COMMAND = [sys.executable, "-m", "fuzzydesk"]
quietly = partial(subprocess.run, check=True, stdout=subprocess.DEVNULL)

# Linux counts a parent's memory in its child's peak, so a small process stands between.
WATCHER = (
    "import resource, subprocess, sys, time; start = time.perf_counter();"
    "out = subprocess.run(sys.argv[1:], check=True, stdout=subprocess.PIPE).stdout;"
    "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss);"
    "print(out.decode())"
)


def process(*words):
    """Seconds, peak megabytes, and what it printed."""
    done = subprocess.run([*PYTHON, WATCHER, *words], check=True, stdout=subprocess.PIPE)
    seconds, peak, printed = [*done.stdout.decode().split(maxsplit=2), ""][:3]
    return float(seconds), int(peak) >> 10, printed


def against_pandas():
    compileall.compile_dir(fuzzydesk.__path__[0], quiet=1)  # as installing does, for the peer too
    path = table_file(20_000, 50, suffix=".xlsx")
    ours, peer = (
        timed(read_table, path, repeats=3)[1],
        timed(lambda: pd.read_excel(path, engine="openpyxl"))[1],
    )
    lines = [{"work": "read 20000×50", "seconds": ours, "peer": peer}]
    shapes = (10_000, 10), (12_000, 50), (20_000, 50)
    books = {"{}×{}".format(*own): table_file(*own, suffix=".xlsx") for own in shapes}
    for name, path in (books | other_workbooks(12_000, 50)).items():
        out = SCRATCH / "out.xlsx"
        copy = f"import pandas; pandas.read_excel(r'{path}', engine='openpyxl')"
        copy += f".to_excel(r'{out}', engine='openpyxl')"
        commands = [*COMMAND, "run", path, "-o", out, "--clusters", "5x4"], [*PYTHON, copy]
        ours, peer = in_turns(*(partial(quietly, own) for own in commands), turns=3)
        lines.append({"work": f"run {name}", "seconds": ours, "peer": peer})
    shown = (
        "import os, fuzzydesk.__main__ as entry; from PySide6.QtWidgets import QApplication as A;"
        "paint = lambda: [own.grab() for own in A.topLevelWidgets() if own.isVisible()];"
        "A.exec = lambda: os._exit(not paint()); entry.main()"
    )
    imports = "import PySide6.QtWidgets, pyqtgraph, pandas, os; os._exit(0)"
    ours, peer = (min(process(*PYTHON, code)[0] for _ in range(5)) for code in (shown, imports))
    lines.append({"work": "start, against the imports", "seconds": ours, "peer": peer})
    show(
        "Beside pandas with openpyxl",
        [line | {"times as fast": line["peer"] / line["seconds"]} for line in lines],
    )


def text_files():
    """Each kind of CSV file, with what `to_csv` and `read_csv` are told about it."""
    random, rows = np.random.default_rng(0), 100_000
    numbers = pd.DataFrame(planted(rows, 50, 5, 4)[0]).add_prefix("v")
    labelled = numbers.round(3).rename(index="Site {}".format).reset_index(names="site")
    mixed = labelled.iloc[:, :21].copy()
    for place in range(20):
        mixed[f"rating {place}"] = random.integers(1, 8, rows)
    for place in range(5):
        mixed[f"region {place}"] = random.choice(["North", "Süd", "East, far"], rows)
        mixed[f"answer {place}"] = random.choice(["Disagree", "Neutral", "Agree"], rows)
    yield "numbers", numbers.round(3), {}
    yield "17 digits", numbers, {}
    yield "decimal commas", numbers.round(3), {"sep": ";", "decimal": ","}
    yield "gaps", numbers.round(3).mask(random.random(numbers.shape) < 0.1), {}
    yield "labels", labelled, {}
    yield "mixed", mixed, {}
    yield "ratings", pd.DataFrame(random.integers(1, 8, numbers.shape)).add_prefix("Q"), {}
    yield "Windows line ends", labelled, {"lineterminator": "\r\n"}
    yield "200×20,000", pd.DataFrame(planted(200, 20_000, 5, 4)[0]).round(3).add_prefix("v"), {}


def against_read_csv():
    SCRATCH.mkdir(exist_ok=True)
    lines, path = [], SCRATCH / "text.csv"
    for name, frame, dialect in text_files():
        frame.to_csv(path, index=False, **dialect)
        dialect.pop("lineterminator", None)
        ours, peer = in_turns(
            partial(read_table, path), partial(pd.read_csv, path, **dialect), turns=11
        )
        lines.append({"file": name, "seconds": ours, "peer": peer, "times as long": ours / peer})
    show("read_table beside pandas.read_csv, 100,000×50", lines)


def against_to_csv():
    lines, values = [], planted(100_000, 50, 5, 4)[0]
    for name, cells in (("17 digits", values), ("3 decimals", values.round(3))):
        frame = pd.DataFrame(cells).add_prefix("v").rename(index="Site {}".format)
        found = analyse(frame, "two-mode", "5x4")
        ours = timed(found.export, SCRATCH / "out.xlsx", repeats=3)[1]
        peer = timed(frame.to_csv, SCRATCH / "out.csv", repeats=3)[1]
        lines.append({"numbers": name, "seconds": ours, "peer": peer, "times as long": ours / peer})
    show("The workbook of 100,000×50 beside pandas's to_csv", lines)


def growth():
    lines = []
    for model in (FuzzyTwoMode(5, 4), FuzzyCMeans(5), FuzzyHierarchy()):
        seconds, peaks = [], []
        for rows in (100_000, 1_000_000):
            values = planted(rows, 10, 5, 4, seed=11)[0]
            seconds.append(timed(model.fit, values, repeats=2)[1])
            tracemalloc.start()
            model.fit(values)
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
        ratios = {"time": seconds[1] / seconds[0], "memory": peaks[1] / peaks[0]}
        lines.append({"model": type(model).__name__, **ratios})
    show("From 100,000 rows to 1,000,000: how many times as much", lines)


def python_and_commands(names):
    lines = []
    for name in names:
        path = table_file(*SHAPES[name])
        table, seconds = timed(read_table, path)
        line = {"table": name, "read": seconds}
        for model in (FuzzyTwoMode(), FuzzyCMeans(), FuzzyHierarchy()):
            line[type(model).__name__] = timed(model.fit, table.values)[1]
        for method in ("two-mode", "c-means", "hierarchy"):
            line[f"run {method}"], peak, _ = process(
                *COMMAND, "run", path, "-o", SCRATCH / "out.csv", "--method", method
            )
            line["peak MB"] = max(peak, line.pop("peak MB", 0))
        lines.append(line)
    show("Python, then the command line writing CSV, in seconds", lines)


def window(names):
    columns = {}
    files = {name: table_file(*SHAPES[name]) for name in names}
    files |= {
        f"{name} xlsx": table_file(*SHAPES[name], ".xlsx") for name in names if "tall" in name
    }
    files["survey"] = survey_file()
    for name, path in files.items():
        words = [sys.executable, Path(__file__).with_name("window.py"), path]
        report = json.loads(process(*words)[2])
        columns[name] = {
            line["action"]: f"{line['seconds']:.2f} s, {line['pause ms']} ms ({line['work ms']})"
            if "seconds" in line
            else f"{line['frames a second']} fps"
            for line in report["lines"]
        } | {"peak of allowed MB": f"{report['peak MB']} of {report['allowed MB']}"}
    print("\nThe window: time, and the event loop's longest pause (and longest computation)")
    print(pd.DataFrame(columns).fillna("").to_string())


def main(names=tuple(SHAPES)):
    against_pandas()
    against_read_csv()
    against_to_csv()
    growth()
    python_and_commands(names)
    window(names)


if __name__ == "__main__":
    main(sys.argv[1:] or tuple(SHAPES))
