import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests import tables_made

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.update(LANGUAGE="en", LC_ALL="C.UTF-8")
settings.register_profile(
    "quick",
    max_examples=int(os.environ.get("FUZZYDESK_EXAMPLES", 30)),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def _application(qapp):
    """Painting would start an application without widgets, which the window's tests need."""


@pytest.fixture
def public_data():
    if "FUZZYDESK_DATA" not in os.environ:
        pytest.skip("FUZZYDESK_DATA names no folder of public tables")
    return Path(os.environ["FUZZYDESK_DATA"])


@pytest.fixture
def blocks_file(tmp_path):
    """60 rows and 12 columns in 3 × 3 blocks, with a few gaps and a known group."""
    values, rows, _ = tables_made.planted(60, 12, 3, 3, missing=0.03)
    frame = tables_made.frame_of(values.round(3))
    frame["kind"] = [["oak", "ash", "elm"][row] for row in rows]
    frame.to_csv(tmp_path / "blocks.csv")
    return tmp_path / "blocks.csv"
