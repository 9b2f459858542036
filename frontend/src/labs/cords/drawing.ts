/** Marks that the top view and the side view share. */
import { signal } from "@preact/signals";
import type { Token } from "../shared/Picture";
import type { Cord } from "./state";

export type Pen = CanvasRenderingContext2D;
export type Spot = readonly [number, number];

/** The dim half of an overloaded cord's flash. */
export const isFlashDim = signal(false);

/** Green with no load, through amber, to red at the limit. */
export function strainColour(share: number, lightness: string): string {
  return `hsl(${Math.round(145 * (1 - Math.min(share, 1) ** 1.4))} 72% ${lightness})`;
}

export function disc(pen: Pen, [x, y]: Spot, radius: number, fill: string, edge?: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
  if (!edge) return;
  pen.lineWidth = 2;
  pen.strokeStyle = edge;
  pen.stroke();
}

export function line(pen: Pen, colour: string, width: number, ...spots: Spot[]): void {
  pen.beginPath();
  for (const spot of spots) pen.lineTo(...spot);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke();
}

/** `scale` thins the cord for a small picture. */
export function drawCord(
  pen: Pen,
  token: Token,
  cord: Cord,
  from: Spot,
  to: Spot,
  scale = 1,
): void {
  const middle: Spot = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  if (cord.condition === "slack") {
    pen.beginPath();
    pen.moveTo(...from);
    pen.quadraticCurveTo(middle[0], middle[1] + Math.abs(to[0] - from[0]) / 9, ...to);
    pen.setLineDash([8 * scale, 8 * scale]);
    pen.strokeStyle = token("--cord-slack");
    pen.lineWidth = 3 * scale;
    pen.stroke();
    pen.setLineDash([]);
    return;
  }
  const width = (3 + 5 * Math.min(cord.share, 1)) * scale;
  line(pen, token("--surface"), width + 3 * scale, from, to);
  if (cord.condition === "taut") {
    line(pen, strainColour(cord.share, token("--cord-lightness")), width, from, to);
    return;
  }
  const red = token("--cord-overloaded");
  line(pen, isFlashDim.value ? token("--cord-flash") : red, width, from, to);
  const [x, y] = middle;
  disc(pen, middle, 13 * scale, red, token("--surface"));
  line(pen, "white", 3.5 * scale, [x, y - 6.5 * scale], [x, y + 0.5 * scale]);
  disc(pen, [x, y + 6.5 * scale], 2 * scale, "white");
}
