"""The teacher's wall: a snapshot, then whatever differs from what was last sent."""

from typing import Any

from channels.db import database_sync_to_async

from accounts.live import Message
from classrooms.wall.schemas import Tile, WallChangeMessage, WallSnapshotMessage
from classrooms.wall.teacher_socket import TeacherSocket
from classrooms.wall.tiles import read_wall


class WallSocket(TeacherSocket):
    async def opened(self) -> None:
        self._sent: dict[int, Tile] | None = None
        self._is_paused = False
        # None stands for every tile.
        self._changed: set[int | None] = set()
        await super().opened()

    def poll(self) -> list[Message]:
        return self.news(_snapshot(*read_wall(self.class_id)))

    async def changed(self, event: dict[str, Any]) -> None:
        self._changed.add(event["tile"])
        await super().changed(event)

    async def refresh(self, is_due: bool) -> None:
        changed, self._changed = self._changed, set()
        only = None if is_due or None in changed else {tile for tile in changed if tile}
        tiles, is_paused = await database_sync_to_async(self._read)(only)
        if self._sent is None:
            self._sent = tiles
            await self.send_json(_snapshot(tiles, is_paused))
        else:
            sent = self._sent
            news = [tile for key, tile in tiles.items() if tile != sent.get(key)]
            removed = [key for key in sent if key not in tiles and (only is None or key in only)]
            self._sent = {key: tile for key, tile in (sent | tiles).items() if key not in removed}
            if news or removed or is_paused != self._is_paused:
                await self.send_json(
                    WallChangeMessage(
                        type="change", tiles=news, removed=removed, isPaused=is_paused
                    )
                )
        self._is_paused = is_paused

    def _read(self, only: set[int] | None) -> tuple[dict[int, Tile], bool]:
        self.check_access()
        return read_wall(self.class_id, only)


def _snapshot(tiles: dict[int, Tile], is_paused: bool) -> WallSnapshotMessage:
    return {"type": "wall", "tiles": list(tiles.values()), "isPaused": is_paused}
