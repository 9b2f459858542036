import "./studio.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../design/controls";
import { singleClick } from "../../../design/single-click";
import { t } from "../../../i18n";
import { useHistory } from "../../../studio/history";
import type { WorldEditorProps } from "../../../studio/world-editor";
import { RoomScene } from "../scene";
import { type CordsWorld, furnitureNames, overlaps, thingNames } from "../world";
import { type Choice, MOST_OF_A_LIST, withNewPiece, withNewThing, without } from "./editing";
import { Plan } from "./Plan";
import { ChosenSettings, RoomSettings } from "./Settings";

const GRIPPER: Choice = { list: "gripper", index: 0 };

function Preview({ world }: { world: CordsWorld }) {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const scene = host.current && new RoomScene(host.current, world);
    return () => scene?.dispose();
  }, [world]);
  return <div ref={host} />;
}

function Adders<Kind extends string>(props: {
  title: string;
  names: Record<Kind, string>;
  count: number;
  onAdd(kind: Kind): void;
}) {
  return (
    <>
      <h2>
        {props.title} <small class="muted">{`${props.count}/${MOST_OF_A_LIST}`}</small>
      </h2>
      <div class="row">
        {(Object.entries(props.names) as [Kind, string][]).map(([kind, name]) => (
          <Button
            key={kind}
            look="small"
            disabled={props.count >= MOST_OF_A_LIST}
            onClick={singleClick(() => props.onAdd(kind))}
          >
            {name}
          </Button>
        ))}
      </div>
    </>
  );
}

export function RoomEditor({ world, onChange }: WorldEditorProps<CordsWorld>) {
  const { change, buttons } = useHistory(onChange);
  const [picked, setPicked] = useState(GRIPPER);
  const [isIn3d, setIsIn3d] = useState(false);
  const { furniture, things } = world;
  // Undo may have taken the chosen one away.
  const isGone = picked.index >= (picked.list === "furniture" ? furniture : things).length;
  const chosen = isGone ? GRIPPER : picked;
  const crowded = things.findIndex(({ at }, index) =>
    things.slice(0, index).some((other) => overlaps(at, other.at)),
  );
  const edit = (next: CordsWorld, choice: Choice) => {
    change(next);
    setPicked(choice);
  };

  return (
    <div class="world-editor">
      <div class="card room-view">
        <div class="row">
          {buttons}
          <Button
            look="small"
            disabled={chosen.list === "gripper"}
            onClick={() => edit(without(world, chosen), GRIPPER)}
          >
            {t("Remove")}
          </Button>
          <Button look="small" aria-pressed={isIn3d} onClick={() => setIsIn3d(!isIn3d)}>
            {t("See it in 3D")}
          </Button>
          <span class={crowded < 0 ? "muted" : "chip error"} role="status">
            {crowded < 0
              ? t("Drag anything on the plan, or use the arrow keys.")
              : t("Thing {number} overlaps another. Move it.", { number: crowded + 1 })}
          </span>
        </div>
        {isIn3d ? (
          <Preview world={world} />
        ) : (
          <Plan world={world} chosen={chosen} onChoose={setPicked} onChange={change} />
        )}
      </div>
      <div class="card stack room-settings">
        <Adders
          title={t("Add furniture")}
          names={furnitureNames()}
          count={furniture.length}
          onAdd={(kind) =>
            edit(withNewPiece(world, kind), { list: "furniture", index: furniture.length })
          }
        />
        <Adders
          title={t("Add a thing")}
          names={thingNames()}
          count={things.length}
          onAdd={(kind) => edit(withNewThing(world, kind), { list: "thing", index: things.length })}
        />
        <ChosenSettings
          key={chosen.list + chosen.index}
          world={world}
          onChange={change}
          chosen={chosen}
        />
        <RoomSettings world={world} onChange={change} />
      </div>
    </div>
  );
}
