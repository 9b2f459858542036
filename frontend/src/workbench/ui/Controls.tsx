import "./Controls.css";
import { t } from "../../i18n";
import { type Action, actionsOf } from "../actions";
import type { Workbench } from "../workbench";
import { Icon } from "./Icon";
import { SpeedPicker } from "./SpeedPicker";

// Not `disabled`, which would drop the keyboard's focus whenever a run ends.
function ActionButton({ name, label, help, icon, keys, isEnabled, act }: Action) {
  const tone = name === "run" ? "primary" : name === "submit" ? "accent" : "";
  return (
    <button
      type="button"
      class={`button ${tone}`}
      data-action={name}
      title={`${help} (${keys})`}
      aria-keyshortcuts={keys}
      aria-disabled={!isEnabled}
      onClick={() => isEnabled && act()}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}

export function Controls({ bench }: { bench: Workbench }) {
  const buttons = actionsOf(bench).map((action) => <ActionButton key={action.name} {...action} />);
  return (
    <section class="wb-controls" aria-label={t("Controls")}>
      <div>
        {buttons.slice(0, 5)}
        <SpeedPicker
          speed={bench.run.player.speed.value}
          onPick={(speed) => bench.send({ type: "speed", speed })}
        />
      </div>
      <div>{buttons.slice(5)}</div>
    </section>
  );
}
