"""The choice of a starting partition: a column's groups, or an earlier result."""

from dataclasses import replace

from fuzzydesk.gui.widgets import Choice
from fuzzydesk.messages import Message, Text
from fuzzydesk.methods.settings import Start
from fuzzydesk.study.project import Project
from fuzzydesk.study.wording.titles import entry_title
from fuzzydesk.tables.column import Kind, Role

MOST_LISTED = 200  # columns; a longer list would be of no use


class StartField(Choice):
    def __init__(self) -> None:
        super().__init__({None: Message("Automatic")})
        self._offered: object = None

    def show_start(self, project: Project | None, start: Start | None) -> None:
        """One that the project no longer offers gives way to Automatic."""
        entries = (
            [own for own in project.entries if not project.is_outdated(own)] if project else []
        )
        if (offered := (project and project.table, entries)) != self._offered:
            self._offered = offered
            options: dict[Start | None, Text] = {None: Message("Automatic")}
            options |= {Start(result=own.number): entry_title(own) for own in entries[::-1]}
            kinds, role = (Kind.CATEGORY, Kind.YES_NO), Role.DESCRIBE  # slow to look up for each
            columns = project.table.columns if project else ()
            groups = [own.name for own in columns if own.kind in kinds or own.role is role]
            self.set_options(options | {Start(name): name for name in groups[:MOST_LISTED]})
            self.shrinkable()
        self.set_value(start and replace(start, labels=None))
