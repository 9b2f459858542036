"""What a project's page and its routes send."""

from typing_extensions import TypedDict

from challenges.schemas import WorkbenchSetup


class EarlierWorld(TypedDict):
    version: int
    savedAt: str


class ProjectView(TypedDict):
    id: int
    # Its challenge has the project's title and world.
    setup: WorkbenchSetup
    # Newest first.
    earlierWorlds: list[EarlierWorld]


class ProjectSaved(TypedDict):
    project: ProjectView
    # Whether a world that was saved elsewhere gave way, and is now among the earlier ones.
    isConflict: bool
