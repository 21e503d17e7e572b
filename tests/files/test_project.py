import dataclasses
import datetime
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzzydesk import Problem, read_table
from fuzzydesk.files.languages import Catalogue
from fuzzydesk.files.project.archive import Snapshot, open_project, save_project
from fuzzydesk.files.workbook.book import write_workbook
from fuzzydesk.messages import ENGLISH, Message, Note, count_rows, quoted
from fuzzydesk.methods.registry import METHODS
from fuzzydesk.study.project import Project
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.tables.column import Role
from tests.tables_made import result_of, table_of

SAMPLE = Path(__file__).parent / "samples" / "version1.fuzzydesk"


def plain(value):
    """Any record as nested lists, to compare."""
    if dataclasses.is_dataclass(value):
        return [
            plain(getattr(value, field.name))
            for field in dataclasses.fields(value)
            if field.name not in ("lineage", "pace")
        ]
    if isinstance(value, np.ndarray | list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return None if value != value else str(float(value) if type(value) is int else value)


def records_in(plain):
    if isinstance(plain, dict):
        yield plain
    if isinstance(plain, dict | list):
        for item in plain.values() if isinstance(plain, dict) else plain:
            yield from records_in(item)


def content_of(path):
    with zipfile.ZipFile(path) as archive:
        return json.loads(archive.read("project.json"))


def saved_again(path, origin=SAMPLE):
    save_project(Snapshot.of(open_project(origin)), path)
    return path


def altered(path, change, origin=None):
    """A copy of `origin`, or else of the sample in the present version, with its JSON changed."""
    origin = origin or saved_again(path.with_name("unaltered.fuzzydesk"))
    content = content_of(origin)
    change(content)
    with zipfile.ZipFile(origin) as source, zipfile.ZipFile(path, "w") as target:
        for name in source.namelist():
            target.writestr(
                name, json.dumps(content) if name == "project.json" else source.read(name)
            )
    return path


def setting(key, value):
    """A change that gives `key` this value wherever it occurs."""

    def change(content):
        records = [record for record in records_in(content) if key in record]
        assert records
        for record in records:
            record[key] = value

    return change


def test_the_sample_of_version_1_opens_whole(tmp_path):
    project = open_project(SAMPLE)
    table, found = (
        project.table,
        [Findings(entry.result, entry.choices) for entry in project.entries],
    )
    assert np.flatnonzero(table.left_out).tolist() == [5]
    assert table.analysed[0].missing_codes == (99,)
    assert table.analysed[1].cell(2) == "lost"
    assert table.having(Role.WEIGHT)[0].name == "w"
    assert table.having(Role.IGNORE)[0].cell(1) == datetime.date(2024, 1, 2)
    assert [project.is_outdated(entry) for entry in project.entries] == [True, False, False, False]
    assert [findings.rows.sizes.tolist() for findings in found] == [
        [16, 16, 16],
        [15, 16, 16],
        [15, 16, 16],
        [16, 31],
    ]
    first, last = found[0], found[-1]
    assert (first.rows.title(0), first.columns.title(1), first.rows.alpha) == (
        "1 Первый",
        "B Middle",
        0.8,
    )
    assert first.result.scan.recommended == (3, 3)
    assert len(first.result.contenders) == len(first.result.stability.rows) * 2 == 6
    assert (last.rows.title(0), last.rows.branching.tree.leaves) == ("1 Left", 4)
    for findings in found:
        placed = findings.partition.assign(findings.prepared)
        own = (
            findings.rows.branching.memberships
            if findings.rows.branching
            else findings.rows.memberships
        )
        assert np.allclose(placed, own, atol=0.01, equal_nan=True)
        write_workbook(findings, tmp_path / "out.xlsx", ENGLISH)


def test_saving_and_opening_loses_nothing_and_names_no_folder(blocks_file, tmp_path):
    project = Project(read_table(blocks_file))
    for method in METHODS:
        project.add(result_of(project.table, method=method, row_clusters=None))
    save_project(Snapshot.of(project), tmp_path / "p.fuzzydesk")
    again = open_project(tmp_path / "p.fuzzydesk")
    assert plain(again.entries) == plain(project.entries)
    assert all(entry.result.table is again.table for entry in again.entries)
    with zipfile.ZipFile(tmp_path / "p.fuzzydesk") as archive:
        assert tmp_path.name not in archive.read("project.json").decode()
    blocks_file.unlink()
    assert open_project(tmp_path / "p.fuzzydesk").table.source.path is None


@given(st.floats(0, 1, exclude_max=True), st.booleans())
def test_a_damaged_file_is_refused_or_unharmed(tmp_path_factory, where, truncated):
    content = bytearray(SAMPLE.read_bytes())
    place = int(where * len(content))
    content[place] ^= 0x55
    path = tmp_path_factory.mktemp("damaged") / "p.fuzzydesk"
    path.write_bytes(content[:place] if truncated else content)
    try:
        project = open_project(path)
    except Problem as problem:
        assert "damaged" in str(problem)
    else:  # the byte was one that a zip does not use
        assert plain(project.entries) == plain(open_project(SAMPLE).entries)


def test_a_newer_version_is_refused_with_that_cause(tmp_path):
    with pytest.raises(Problem, match="newer version"):
        open_project(altered(tmp_path / "p.fuzzydesk", lambda content: content.update(version=99)))


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("action", "show_file"),
        ("message", {"template": "{n.__class__}", "plural": None, "arguments": {"n": 1}}),
        ("message", "text"),
        ("ru", ["{unknown}"]),
        ("numbers", {"pool": "float64", "start": 0, "shape": [3]}),
        ("numbers", {"pool": "bool", "start": 0, "shape": [48]}),
        ("row_memberships", {"pool": "float64", "start": 0, "shape": [3, 3]}),
        ("splits", [[0, 5, 9]]),
        ("type", "Popen"),
        ("table", -1),
    ],
)
def test_an_altered_file_is_refused(tmp_path, key, value):
    with pytest.raises(Problem, match="damaged"):
        open_project(altered(tmp_path / "p.fuzzydesk", setting(key, value)))


def test_an_altered_file_of_version_1_is_refused_too(tmp_path):
    with pytest.raises(Problem, match="damaged"):
        open_project(altered(tmp_path / "p.fuzzydesk", setting("action", "show_file"), SAMPLE))


def test_a_stored_folder_is_ignored(tmp_path):
    path = altered(tmp_path / "p.fuzzydesk", setting("path", str(SAMPLE)), SAMPLE)
    assert open_project(path).table.source.path is None


def test_a_method_that_is_not_installed_is_named(tmp_path):
    with pytest.raises(Problem, match="the method “spectral”, which this copy"):
        open_project(altered(tmp_path / "p.fuzzydesk", setting("method", "spectral")))


def test_what_is_shared_is_stored_once_however_often_it_is_saved(tmp_path):
    first = saved_again(tmp_path / "first.fuzzydesk")
    content, old = content_of(saved_again(tmp_path / "p.fuzzydesk", first)), content_of(SAMPLE)
    kinds = [record["type"] for record in old["records"]]
    assert len(content["tables"]) == kinds.count("Table") == 2
    assert len(content["columns"]) == kinds.count("Column")
    arrays = [
        {str(own["numbers"]) for own in records_in(whole) if "numbers" in own}
        for whole in (content, old)
    ]
    assert len(arrays[0]) == len(arrays[1]) < len(content["columns"])


@pytest.mark.parametrize("language", ["es", "ru"])
@pytest.mark.parametrize("count", [0, 1, 2, 5, 11, 12, 21, 22, 111])
def test_a_note_keeps_its_translation_once_the_program_has_reworded_it(tmp_path, language, count):
    message = Message("{most} and {last}", most=count_rows(count), last=quoted("x"))
    table = dataclasses.replace(table_of("a,b\n1,2\n3,5\n"), notes=(Note(message),))
    save_project(Snapshot(table, ()), tmp_path / "p.fuzzydesk")

    def as_once_worded(content):
        content.update(json.loads(json.dumps(content).replace("{n} row", "{n} line")))

    old = altered(tmp_path / "old.fuzzydesk", as_once_worded, tmp_path / "p.fuzzydesk")
    (note,) = open_project(saved_again(tmp_path / "again.fuzzydesk", old)).table.notes
    assert f"{count} line" in str(note)
    assert Catalogue(language)(note.message) == Catalogue(language)(message)


def test_a_process_killed_in_the_middle_of_saving_leaves_the_old_file(tmp_path):
    path = tmp_path / "p.fuzzydesk"
    path.write_bytes(SAMPLE.read_bytes())
    code = (
        "import sys, pathlib; from fuzzydesk.files.project.archive import *;"
        "path = pathlib.Path(sys.argv[1]);"
        "save_project(Snapshot.of(open_project(path)), path, lambda _: (print(flush=True), "
        "input()))"
    )
    with subprocess.Popen(
        [sys.executable, "-c", code, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as saving:
        assert saving.stdout.readline()
        assert len(list(tmp_path.iterdir())) == 2
        saving.kill()
    assert path.read_bytes() == SAMPLE.read_bytes()
