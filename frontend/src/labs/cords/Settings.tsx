import { Button } from "../../design/controls";
import { t } from "../../i18n";
import { NumberField } from "../../numbers/NumberField";
import type { Setup } from "../../rigs/cords/tension";
import { type LabState, RANGES } from "./state";

export function Settings({ lab }: { lab: LabState }) {
  const fields: [keyof Setup, string, number][] = [
    ["mass", t("Payload (kg)"), 1],
    ["limit", t("Cord limit (N)"), 10],
    ["width", t("Width (m)"), 0.5],
    ["depth", t("Depth (m)"), 0.5],
    ["ceiling", t("Ceiling (m)"), 0.5],
  ];
  return (
    <section class="card cords-settings">
      <div class="row spread">
        <h2>{t("Load and room")}</h2>
        <Button look="small" onClick={() => lab.reset()}>
          {t("Reset")}
        </Button>
      </div>
      <div class="cords-fields" key={lab.resets.value}>
        {fields.map(([name, label, step]) => (
          <NumberField
            key={name}
            label={label}
            value={lab.setup.value[name]}
            range={RANGES[name]}
            step={step}
            onChange={(value) => lab.change({ [name]: value })}
          />
        ))}
      </div>
    </section>
  );
}
