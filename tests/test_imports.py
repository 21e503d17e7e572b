"""Importing FuzzyDesk leaves every library as it was."""

import csv
import json
import subprocess
import sys

import numpy as np
import pandas as pd

from fuzzydesk import read_table

# The libraries are imported first, since some change these settings themselves.
COMPARISON = """
import csv, gc, importlib, json, locale, logging, os, pkgutil, random, signal, sys, warnings
import numba, numpy, pandas, pyqtgraph, scipy.optimize, sklearn.cluster, threadpoolctl, xlsxwriter
from PySide6.QtCore import QCoreApplication, QLocale

numba.njit(lambda: 0)()
pools = {pool["filepath"] for pool in threadpoolctl.threadpool_info()}

def state():
    return {name: repr(value) for name, value in {
        "csv": (csv.field_size_limit(), csv.list_dialects()),
        "environment": dict(os.environ),
        "interpreter": (sys.path, sys.getswitchinterval(), sys.getrecursionlimit(), sys.excepthook),
        "hidden modules": [name for name, module in sys.modules.items() if module is None],
        "garbage": (gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()),
        "locale": locale.setlocale(locale.LC_ALL),
        "logging": (logging.root.level, logging.root.handlers),
        "warnings": warnings.filters,
        "interrupt": signal.getsignal(signal.SIGINT),
        "random": (random.getstate(), numpy.random.get_state()),
        "numpy": (numpy.geterr(), numpy.get_printoptions()),
        "numba": {name: value for name, value in vars(numba.config).items() if name.isupper()},
        "pandas": pandas.describe_option(_print_desc=False),
        "scikit-learn": sklearn.get_config(),
        "threads": [p for p in threadpoolctl.threadpool_info() if p["filepath"] in pools],
        "pyqtgraph": pyqtgraph.CONFIG_OPTIONS,
        "Qt": (QCoreApplication.instance(), QLocale().name()),
    }.items()}

before = state()
import fuzzydesk
for module in pkgutil.walk_packages(fuzzydesk.__path__, "fuzzydesk."):
    importlib.import_module(module.name)
print(json.dumps([before, state()]))
"""

BLAS = """
import fuzzydesk.engines.two_mode.exchanges
from numba.np import arraymath
assert arraymath._HAVE_BLAS
"""


def python(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_no_module_changes_a_setting_on_import():
    before, after = json.loads(python(COMPARISON))
    assert after == before


def test_numba_still_finds_blas_for_other_programs():
    python(BLAS)


def test_a_cell_past_the_limit_of_csv_is_read_and_the_limit_stays(tmp_path):
    limit = csv.field_size_limit()
    label = "x" * (limit + 1)
    (tmp_path / "long.csv").write_text(f"name,a,b\n{label},1,2\nq,3,5\nr,4,9\n")
    assert read_table(tmp_path / "long.csv").labels() == [label, "q", "r"]
    assert csv.field_size_limit() == limit


def test_the_window_opens_before_the_slow_libraries_are_loaded():
    loaded = python("import sys, fuzzydesk.gui.app.launch; print(*sys.modules)").split()
    assert not {"pandas", "scipy.special", "scipy.stats", "sklearn", "numba"}.intersection(loaded)


def test_a_long_workbook_of_numbers_is_clustered_and_written_without_pandas(tmp_path):
    given, made = str(tmp_path / "in.xlsx"), str(tmp_path / "out.xlsx")
    values = np.random.default_rng(0).normal(size=(5000, 5))
    pd.DataFrame(values, [f"site {row}" for row in range(5000)], list("abcde")).to_excel(given)
    work = f"fuzzydesk.analyse({given!r}, clusters=3).export({made!r})"
    assert "pandas" not in python(f"import sys, fuzzydesk; {work}; print(*sys.modules)").split()
