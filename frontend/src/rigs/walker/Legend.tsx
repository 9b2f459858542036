import type { PublicChallenge } from "../../api/types";
import { t } from "../../i18n";
import { COLOURS, walkerWorld } from "./world";

export function Legend({ challenge }: { challenge: PublicChallenge }) {
  const { goal } = walkerWorld(challenge);
  const key = (look: string, colour: string, text: string) => (
    <li class={look} style={{ "--key": colour }}>
      {text}
    </li>
  );
  return (
    <ul class="legend walker-legend" aria-label={t("Key to the picture")}>
      {goal.kind === "trace" && !challenge.freePlay && key("dotted", COLOURS.target, t("Target"))}
      {key("solid", COLOURS.trace, t("Your footpath"))}
      {goal.kind === "walk" &&
        goal.driftwood.length > 0 &&
        key("block", COLOURS.wood, t("Driftwood"))}
      {goal.kind === "walk" &&
        goal.stopWithin &&
        key("block", COLOURS.mat, t("Stop within {within}", { within: goal.stopWithin }))}
      {goal.kind === "walk" &&
        !!goal.overhangs?.length &&
        key("block", COLOURS.rock, t("Overhang"))}
      {goal.kind === "walk" && !!goal.wall && key("block", COLOURS.rock, t("Wall"))}
      {goal.kind === "walk" && !!goal.slip && key("block", COLOURS.softSand, t("Soft sand"))}
    </ul>
  );
}
