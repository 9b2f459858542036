import "./studio.css";
import { useContext, useMemo, useRef, useState } from "preact/hooks";
import { Button, Failure } from "../../../design/controls";
import { t } from "../../../i18n";
import { useHistory } from "../../../studio/history";
import { messageOf } from "../../../studio/requests";
import { FreePlay, type WorldEditorProps } from "../../../studio/world-editor";
import type { ArmWorld, Voxel } from "../world";
import { Sculptor } from "./Sculptor";
import { ArmSettings, CustomerSettings } from "./Settings";
import { withHair } from "./sculpting";

function Hairstyles({ world, onChange, loadPresets }: WorldEditorProps<ArmWorld>) {
  const [failure, setFailure] = useState("");
  const latest = useRef({ world, onChange });
  latest.current = { world, onChange };
  const styles = {
    mop: t("Mop"),
    crop: t("Crop"),
    bedhead: t("Bedhead"),
    afro: t("Afro"),
    bob: t("Bob"),
    long: t("Long"),
    mohawk: t("Mohawk"),
  };
  const choose = async (name: string) => {
    const hair = (await loadPresets<Voxel[]>())[name];
    setFailure(hair ? "" : t("This world's hair is too fine for a ready-made style."));
    if (hair) latest.current.onChange(withHair(latest.current.world, hair));
  };
  return (
    <>
      <h2>{t("Start from a hairstyle")}</h2>
      <div class="row">
        {Object.entries(styles).map(([name, label]) => (
          <Button
            key={name}
            look="small"
            onClick={() => choose(name).catch((error) => setFailure(messageOf(error)))}
          >
            {label}
          </Button>
        ))}
      </div>
      <Failure text={failure} />
    </>
  );
}

export function ArmWorldEditor({ world, onChange, loadPresets }: WorldEditorProps<ArmWorld>) {
  const isFree = useContext(FreePlay);
  const history = useHistory(onChange);
  const shown = useMemo(
    () => (isFree ? { ...world, hair: { ...world.hair, isFree } } : world),
    [world, isFree],
  );
  const editing = { world: shown, onChange: history.change };
  return (
    <div class="world-editor">
      <Sculptor {...editing}>{history.buttons}</Sculptor>
      <div class="card stack">
        <Hairstyles {...editing} loadPresets={loadPresets} />
        <CustomerSettings {...editing} />
        <ArmSettings {...editing} />
      </div>
    </div>
  );
}
