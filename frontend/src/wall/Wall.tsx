import "./Wall.css";
import { useState } from "preact/hooks";
import type { Tile } from "../api/generated/classrooms";
import { request } from "../api/http";
import { useAction } from "../api/use-failure";
import { Button, Failure } from "../design/controls";
import { t, tn } from "../i18n";
import { Icon } from "../workbench/ui/Icon";
import { Glyph } from "./parts";
import { StudentDialog } from "./StudentDialog";
import { TileButton } from "./TileButton";
import type { WallState } from "./wall-state";

const isStuck = (tile: Tile): boolean => Boolean(tile.work?.stuck);

function EyesOnMe({ wall }: { wall: WallState }) {
  const [act, failure] = useAction();
  const on = wall.isPaused.value;
  return (
    <div class="row">
      <Failure text={failure} />
      <strong role="status">{on && t("Every screen is paused")}</strong>
      <Button
        look={on ? "accent" : "primary"}
        onClick={() => act(() => request("PUT", `classes/${wall.classId}/pause`, { on: !on }))}
      >
        <Icon name={on ? "play" : "eye"} />
        {on ? t("Back to work") : t("Eyes on me")}
      </Button>
    </div>
  );
}

function Counts({ wall }: { wall: WallState }) {
  const tiles = wall.tiles.value;
  const here = tiles.filter((tile) => tile.isHere).length;
  const [hands, stuck] = [wall.handQueue.value.length, tiles.filter(isStuck).length];
  return (
    <>
      <span class="chip success">{t("{here} of {all} here", { here, all: tiles.length })}</span>
      <span class={`chip ${hands ? "warning" : ""}`} role="status">
        <Glyph name="hand" />
        {tn("{count} hand up", "{count} hands up", hands)}
      </span>
      <span class={`chip ${stuck ? "error" : ""}`}>
        {tn("{count} stuck", "{count} stuck", stuck)}
      </span>
    </>
  );
}

export function Wall({ wall, isArchived }: { wall: WallState; isArchived: boolean }) {
  const [openId, setOpenId] = useState<number | null>(null);
  const [onlyNeedy, setOnlyNeedy] = useState(false);
  const status = wall.status.value;
  if (status === "denied") {
    return <Failure text={t("You can no longer see this class. Reload the page.")} />;
  }
  if (!wall.isLoaded.value) return <p class="notice">{t("Connecting…")}</p>;
  const tiles = wall.tiles.value;
  const shown = onlyNeedy ? tiles.filter((tile) => tile.handRaisedAt || isStuck(tile)) : tiles;
  const opened = tiles.find((tile) => tile.id === openId);
  const columns = Math.min(8, Math.max(4, Math.ceil(Math.sqrt(tiles.length * 1.6))));
  const shape = { "--columns": columns, "--rows": Math.ceil(tiles.length / columns) };
  return (
    <>
      <div class="row spread">
        <div class="row">
          <Counts wall={wall} />
          <label>
            <input type="checkbox" checked={onlyNeedy} onChange={() => setOnlyNeedy(!onlyNeedy)} />{" "}
            {t("Only those who need help")}
          </label>
          {status !== "online" && (
            <span class="chip warning" role="alert">
              {t("Connection lost. Reconnecting…")}
            </span>
          )}
        </div>
        {isArchived ? (
          <span class="muted">{t("An archived class has no “Eyes on me”.")}</span>
        ) : (
          <EyesOnMe wall={wall} />
        )}
      </div>
      {shown.length === 0 && (
        <p class="notice">
          {tiles.length ? t("Nobody needs help right now.") : t("This class has no students yet.")}
        </p>
      )}
      <ul class="wall-tiles" aria-label={t("Students")} style={shape}>
        {shown.map((tile) => (
          <li key={tile.id}>
            <TileButton
              tile={tile}
              handPlace={wall.handQueue.value.indexOf(tile.id) + 1}
              onOpen={() => setOpenId(tile.id)}
            />
          </li>
        ))}
      </ul>
      {opened && (
        <StudentDialog classId={wall.classId} tile={opened} onClose={() => setOpenId(null)} />
      )}
    </>
  );
}
