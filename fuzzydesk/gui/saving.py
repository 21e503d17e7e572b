"""The project's file: saving it, opening it, and asking before unsaved work is lost."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QMessageBox, QWidget

from fuzzydesk.files.project.archive import SUFFIX, Snapshot, open_project, save_project
from fuzzydesk.gui.file_actions import FileActions
from fuzzydesk.gui.jobs import Lane
from fuzzydesk.gui.wording import say
from fuzzydesk.gui.workspace import Workspace
from fuzzydesk.messages import Message, Note, Report, quoted
from fuzzydesk.study.project import Project


class Saving:
    def __init__(self, window: QWidget, workspace: Workspace, files: FileActions) -> None:
        self._window, self._workspace, self._files = window, workspace, files

    def open(self, path: Path) -> None:
        def work(report: Report) -> Project:
            project = open_project(path, report)
            project.path = path.absolute()
            return project

        self._workspace.load(path.name, work)

    def save(self, *, ask: bool = False, then: Callable[[], object] | None = None) -> None:
        space, project = self._workspace, self._workspace.project
        if project is None:
            return
        path = project.path
        if ask or path is None:
            path = self._files.ask_target(
                say("Save project"), "", {SUFFIX[1:]: say("FuzzyDesk project")}
            )
        if path is None:
            return
        snapshot, revision = Snapshot.of(project), project.revision

        def done(_: object) -> None:
            project.path, project.saved_revision = path, revision
            self._files.remember(path)
            space.notify(Note(Message("{name} was written.", name=quoted(path.name, 80))))
            if then is not None:
                then()

        space.jobs.start(
            Lane.WRITE,
            lambda job: save_project(snapshot, path, job.report),
            done,
            Message("Writing {name}", name=quoted(path.name)),
            key=path,
        )

    def may_drop_work(self, after_saving: Callable[[], object]) -> bool:
        """True to go ahead now. If the user saves first, `after_saving` goes ahead later."""
        if not (self._workspace.project and self._workspace.project.unsaved):
            return True
        buttons = QMessageBox.StandardButton
        answer = QMessageBox.question(
            self._window,
            "FuzzyDesk",
            say("The results and edits in this project have not been saved. Save them first?"),
            buttons.Save | buttons.Discard | buttons.Cancel,
            buttons.Save,
        )
        if answer == buttons.Save:
            self.save(then=after_saving)
        return answer == buttons.Discard
