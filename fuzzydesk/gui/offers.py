"""Carries out the alternatives that notes offer."""

from dataclasses import replace
from typing import Any

from fuzzydesk.gui.file_actions import FileActions
from fuzzydesk.gui.workspace import Workspace
from fuzzydesk.messages import Offer
from fuzzydesk.tables.preparation import Preparation


def take(offer: Offer, workspace: Workspace, files: FileActions) -> None:
    if offer.action == "show_file":
        files.show_file(**offer.arguments)
    elif offer.action == "run_with":
        _run_with(workspace, **offer.arguments)


def _run_with(workspace: Workspace, **changes: Any) -> None:
    """Repeat the selected result with some of its settings changed."""
    if "preparation" in changes:
        changes["preparation"] = Preparation(changes["preparation"])
    if workspace.entry is not None and workspace.can_run:
        workspace.set_settings(replace(workspace.entry.result.settings, **changes))
        workspace.run()
