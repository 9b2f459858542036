import type { PublicChallenge } from "../../api/types";
import { t } from "../../i18n";
import { armWorld, HAIR_COLOURS } from "./world";
import "./Legend.css";

export function Legend({ challenge }: { challenge: PublicChallenge }) {
  if (challenge.freePlay) return null;
  const colours = {
    "--keep": armWorld(challenge).customer.hairColor,
    "--to-cut": HAIR_COLOURS.toCut,
    "--stripe": HAIR_COLOURS.toCutStripe,
    "--wrong": HAIR_COLOURS.wronglyCut,
  };
  return (
    <ul class="legend arm-legend" style={colours} aria-label={t("Key to the hair")}>
      <li class="to-cut">{t("Cut this")}</li>
      <li class="to-keep">{t("Keep this")}</li>
      <li class="wrongly-cut">{t("Wrongly cut")}</li>
    </ul>
  );
}
