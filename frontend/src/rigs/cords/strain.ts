/** How a tension looks, in the scene and beside it. */

import { signal } from "@preact/signals";

export const SLACK_COLOUR = "#7d869c";
/** By the heatmap's GREEN, AMBER and RED. */
export const HEAT_COLOURS = ["#7fd49a", "#ffc145", "#f0606f"];

/** The legend's switch, which the scene follows. */
export const showsHeatmap = signal(false);

/** Green with no load, through amber, to red at the limit. */
export function cordColour(share: number): string {
  return `hsl(${Math.round(145 * (1 - Math.min(share, 1) ** 1.4))}, 80%, 42%)`;
}
