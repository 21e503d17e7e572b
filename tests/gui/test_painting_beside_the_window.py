"""A job and the window must never take a lock of Qt and the interpreter in opposite orders."""

import subprocess
import sys

# In a process of its own, since a deadlock would stop every thread of this one.
SCRIPT = """
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from fuzzydesk import analyse
from fuzzydesk.messages import ENGLISH, unreported
from fuzzydesk.painting.document import as_pdf
from fuzzydesk.painting.parts import Paragraph
from tests.tables_made import survey


def export():
    for suffix in ("pdf", "docx", "html", "png", "tiff", "svg"):
        result.export(Path(sys.argv[1], f"out.{suffix}"))
    for _ in range(800):
        as_pdf([Paragraph("Some words", "muted")], "Title", ENGLISH, unreported)


application, result, ballast = QApplication([]), analyse(survey(60), "c-means", 3), []
sys.setswitchinterval(0.0005)
job = ThreadPoolExecutor().submit(export)
while not job.done():
    # Qt picks a lock by an object's address, so the addresses must vary.
    ballast = [*ballast[-500:], bytearray(random.randrange(16, 1300))]
    loop = QEventLoop()
    timer = QTimer(loop)
    timer.timeout.connect(loop.quit)
    timer.start(0)
    loop.exec()
    del timer, loop
job.result()
"""


def test_exports_go_on_while_the_window_destroys_connected_objects(tmp_path, pytestconfig):
    command = [sys.executable, "-c", SCRIPT, tmp_path]
    subprocess.run(command, cwd=pytestconfig.rootpath, timeout=120, check=True)
    assert len(list(tmp_path.glob("out.*"))) == 6
