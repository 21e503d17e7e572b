"""Writes THIRD-PARTY-NOTICES.txt from the licences of what is really in a bundle."""

import re
from importlib.metadata import distributions
from pathlib import Path

NAME = "THIRD-PARTY-NOTICES.txt"
LICENCES = Path(__file__).resolve().parent / "licences"
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_NOT_SHIPPED = ("fuzzydesk", "altgraph", "macholib")
_OPENING = """\
FuzzyDesk is under the MIT licence. It comes with the free software listed below.

Qt and PySide6 {version}, copyright The Qt Company Ltd. and other contributors, are used
unmodified under the GNU Lesser General Public License, version 3. Its text follows, with
the GNU General Public License that it builds on.

Their source:
  https://download.qt.io/official_releases/qt/ (older versions: https://download.qt.io/archive/qt/)
  https://download.qt.io/official_releases/QtForPython/pyside6/PySide6-{version}-src/

They are separate shared libraries, in {place}
and in shiboken6 beside it. You may replace those files with your own compatible build, and
reverse-engineer FuzzyDesk to debug such a change. On macOS, sign the result again with
"codesign --force --deep --sign - FuzzyDesk.app". You may also install FuzzyDesk's source with
pip beside any PySide6.

Qt contains others' code, such as FreeType, HarfBuzz, libpng and PCRE2, whose terms are in its
source and at https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""


def write(folder: Path, site: Path, qt_place: str, others: dict[str, list[Path]]) -> Path:
    """`others` has the licence files of whatever did not come in a wheel."""
    wheels = {each.name.lower().replace("_", "-"): each for each in distributions(path=[str(site)])}
    # Qt's wheels carry no licence files.
    parts = {"Qt and PySide6": [LICENCES / "LGPL-3.0.txt", LICENCES / "GPL-3.0.txt"]}
    parts["ICU, which comes with Qt"] = [LICENCES / "ICU.txt"]
    for name, wheel in sorted(wheels.items()):
        if name not in _NOT_SHIPPED:
            terms = wheel.metadata.get("License-Expression") or wheel.metadata.get("License", "")
            title = f"{wheel.name} {wheel.version} {terms.partition(chr(10))[0]}".strip()
            parts[title] = [
                site / file
                for file in wheel.files or ()
                if _LICENCE_FILE.search(str(file)) and file.suffix not in (".py", ".pyc")
            ]
    texts = [_OPENING.format(version=wheels["pyside6-essentials"].version, place=qt_place)]
    for title, files in (parts | others).items():
        texts.append(f"{'=' * 79}\n{title}\n{'=' * 79}")
        texts += [file.read_text("utf-8", "replace") for file in files if file.is_file()]
    (folder / NAME).write_text("\n\n".join(texts), "utf-8")
    return folder / NAME
