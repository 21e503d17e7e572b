import os
import subprocess
import sys


def test_the_self_test_passes_and_leaves_no_file_in_the_home_folder(tmp_path):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    done = subprocess.run(
        [sys.executable, "-m", "fuzzydesk", "--self-test"],
        env={**kept, "HOME": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("ran and exported") == 3
    left = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert [path for path in left if "fontconfig" not in path.parts] == []
