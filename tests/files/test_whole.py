import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from fuzzydesk import Problem
from fuzzydesk.files.whole import written_whole


@contextmanager
def without_rights():
    """Root may write anywhere."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.skipif(os.name != "posix", reason="folders have no such mode")
@pytest.mark.parametrize("name", ["old.csv", "new.csv"])
def test_a_read_only_folder_is_named_as_the_cause_and_left_alone(name):
    with tempfile.TemporaryDirectory() as made:
        folder = Path(made)
        (folder / "old.csv").write_text("kept")
        folder.chmod(0o555)
        with (
            pytest.raises(Problem, match="no permission"),
            without_rights(),
            written_whole(folder / name) as stream,
        ):
            stream.write(b"new")
        assert {path.name: path.read_text() for path in folder.iterdir()} == {"old.csv": "kept"}
