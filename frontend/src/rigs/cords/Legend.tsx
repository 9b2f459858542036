import type { PublicChallenge } from "../../api/types";
import { Button } from "../../design/controls";
import { t } from "../../i18n";
import { cordColour, HEAT_COLOURS, SLACK_COLOUR, showsHeatmap } from "./strain";

export function Legend({ challenge }: { challenge: PublicChallenge }) {
  const [green, amber, red] = HEAT_COLOURS;
  const colours = {
    "--strain": [0, 0.6, 1].map(cordColour).join(),
    "--slack": SLACK_COLOUR,
    "--green": green,
    "--amber": amber,
    "--red": red,
  };
  return (
    <div class="cords-legend" style={colours}>
      <Button
        look="small"
        aria-pressed={showsHeatmap.value}
        title={t("Colours the floor by how the cords would cope at this height, with this load.")}
        onClick={() => {
          showsHeatmap.value = !showsHeatmap.value;
        }}
      >
        {t("Heatmap")}
      </Button>
      {showsHeatmap.value ? (
        <ul aria-label={t("Key to the floor")}>
          <li class="green">{t("Easy")}</li>
          <li class="amber">{t("Slack or strained")}</li>
          <li class="red">{t("Overload")}</li>
        </ul>
      ) : (
        <ul aria-label={t("Key to the room")}>
          {!challenge.freePlay && <li class="place">{t("Belongs here")}</li>}
          <li class="strain">{t("Tension")}</li>
          <li class="slack">{t("Slack")}</li>
        </ul>
      )}
    </div>
  );
}
