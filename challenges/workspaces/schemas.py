"""What the workspace routes send."""

from typing import Any, Literal

from typing_extensions import TypedDict

CopyKind = Literal["history", "named", "conflict", "visitor"]
# saved: these are the latest blocks. conflict: they are, and those they replaced became a copy.
# set-aside: other blocks are the latest, and these were kept as a copy.
SaveOutcome = Literal["saved", "conflict", "set-aside"]


class CopySummary(TypedDict):
    id: int
    kind: CopyKind
    name: str
    savedAt: str
    blockCount: int


class CopyView(CopySummary):
    blocks: dict[str, Any]


class CopyList(TypedDict):
    items: list[CopySummary]


class WorkspaceView(TypedDict):
    """Revision 0, with no blocks, until something is saved."""

    revision: int
    savedAt: str | None
    blocks: dict[str, Any] | None
    program: dict[str, Any] | None
    # Copies that were set aside, and that their owner has yet to hear of.
    news: list[CopySummary]


class SaveAnswer(TypedDict):
    outcome: SaveOutcome
    revision: int
    news: list[CopySummary]
