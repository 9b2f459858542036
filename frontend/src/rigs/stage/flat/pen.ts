/** Draws in one flat view. Places are in the world's units, with up positive; sizes are pixels. */

import type { SensorReading } from "../../../api/types";
import { provideFontFor } from "../../../browser/chinese";
import { PALETTE } from "../palette";
import { labelOf } from "../reading";

export type Spot = readonly [right: number, up: number];
export type Paint = string | CanvasPattern;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const MARGIN = 16;

/** The width and height of the box around `spots`, and its middle. */
export function extent(spots: readonly Spot[]): { size: Spot; middle: Spot } {
  const [xs, ys] = [spots.map(([x]) => x), spots.map(([, y]) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [low, high] = [Math.min(...ys), Math.max(...ys)];
  return {
    size: [right - left || 1, high - low || 1],
    middle: [(left + right) / 2, (low + high) / 2],
  };
}

/** Pixels per unit when `subject` fills `box`. */
export function scaleFor(subject: readonly Spot[], { width, height }: Box): number {
  const { size } = extent(subject);
  return Math.max(1e-6, Math.min((width - 2 * MARGIN) / size[0], (height - 2 * MARGIN) / size[1]));
}

export class Pen {
  readonly scale: number;
  private readonly middle: Spot;

  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly box: Box,
    subject: readonly Spot[],
    private readonly writes = true,
  ) {
    this.scale = scaleFor(subject, box);
    this.middle = extent(subject).middle;
  }

  /** The world's places at the view's bottom left and top right. */
  get corners(): [Spot, Spot] {
    const [x, y] = this.middle;
    const [across, up] = [this.box.width / 2 / this.scale, this.box.height / 2 / this.scale];
    return [
      [x - across, y - up],
      [x + across, y + up],
    ];
  }

  pixel([right, up]: Spot): [number, number] {
    const { box, middle, scale } = this;
    return [
      box.x + box.width / 2 + (right - middle[0]) * scale,
      box.y + box.height / 2 - (up - middle[1]) * scale,
    ];
  }

  faintly(opacity: number, draw: () => void): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha *= opacity;
    draw();
    this.context.globalAlpha = before;
  }

  line(spots: readonly Spot[], colour: string, width: number, dashes: number[] = []): void {
    this.context.beginPath();
    for (const spot of spots) this.context.lineTo(...this.pixel(spot));
    this.stroke(colour, width, dashes);
  }

  /** A line with a dot where it starts and an arrowhead where it ends. */
  arrow(spots: readonly Spot[], colour: string): void {
    const [first, last] = [spots[0], spots.at(-1)];
    if (!first || !last) return;
    this.line(spots, colour, 2.5);
    this.dot(first, 3.5, colour);
    const [x, y] = this.pixel(last);
    const before = spots
      .map((spot) => this.pixel(spot))
      .findLast(([left, top]) => Math.hypot(x - left, y - top) > 4);
    if (!before) return;
    const back = Math.atan2(before[1] - y, before[0] - x);
    this.context.beginPath();
    this.context.moveTo(x, y);
    for (const angle of [back - 0.45, back + 0.45]) {
      this.context.lineTo(x + 11 * Math.cos(angle), y + 11 * Math.sin(angle));
    }
    this.fill(colour);
  }

  dot(at: Spot, radius: number, colour: string, outline?: string): void {
    this.oval(at, [radius / this.scale, radius / this.scale], colour, outline);
  }

  /** `radii` are in the world's units. */
  oval(at: Spot, radii: Spot, colour: string, outline?: string): void {
    const [across, up] = [radii[0] * this.scale, radii[1] * this.scale];
    this.context.beginPath();
    this.context.ellipse(...this.pixel(at), across, up, 0, 0, 2 * Math.PI);
    this.fill(colour, outline);
  }

  /** Rectangles of one `size`, in the world's units, around each of `middles`. */
  boxes(middles: readonly Spot[], size: Spot, paint: Paint, outline?: string): void {
    const [width, height] = [size[0] * this.scale, size[1] * this.scale];
    this.context.beginPath();
    for (const middle of middles) {
      const [x, y] = this.pixel(middle);
      // Whole pixels leave no seams between neighbours.
      const [left, top] = [Math.round(x - width / 2), Math.round(y - height / 2)];
      const [right, bottom] = [Math.round(x + width / 2), Math.round(y + height / 2)];
      this.context.rect(left, top, right - left, bottom - top);
    }
    this.fill(paint, outline);
  }

  /** Fills the view below a height. */
  ground(level: number, colour: string): void {
    const { x, y, width, height } = this.box;
    const top = this.pixel([0, level])[1];
    this.context.fillStyle = colour;
    this.context.fillRect(x, top, width, Math.max(0, y + height - top));
  }

  text(words: string, at: Spot, colour: string, { lift = 0, halo = true } = {}): void {
    if (!this.writes) return;
    provideFontFor(words);
    const [x, y] = this.pixel(at);
    const { context } = this;
    if (halo) {
      context.setLineDash([]);
      context.lineWidth = 3.5;
      context.strokeStyle = PALETTE.white;
      context.strokeText(words, x, y - lift);
    }
    context.fillStyle = colour;
    context.fillText(words, x, y - lift);
  }

  /** What sensors measured: each a line between two dots, with its value. */
  measures(readings: readonly SensorReading[], flat: (point: number[]) => Spot): void {
    const [[left, bottom], [right, top]] = this.corners;
    const taken: [number, number][] = [];
    for (const reading of readings) {
      const ends = reading.span?.map(flat) ?? [];
      if (ends.length === 0) continue;
      this.line(ends, PALETTE.white, 6);
      this.line(ends, PALETTE.sensor, 3);
      for (const end of ends) this.dot(end, 4, PALETTE.sensor, PALETTE.white);
      // The middle of the part that is in view.
      const words = labelOf(reading);
      const half = this.context.measureText(words).width / 2 + 4;
      const [across, up] = [half / this.scale, 24 / this.scale];
      const { middle } = extent(
        ends.map(([x, y]) => [
          Math.max(left + across, Math.min(x, right - across)),
          Math.max(bottom + up, Math.min(y, top - up)),
        ]),
      );
      const [x, y] = this.pixel(middle);
      let lift = 12;
      while (
        taken.some((at) => Math.abs(at[0] - x) < 2 * half && Math.abs(at[1] - y + lift) < 14)
      ) {
        lift -= 14;
      }
      taken.push([x, y - lift]);
      this.text(words, middle, PALETTE.sensor, { lift });
    }
  }

  /** The place of a refusal: a ring with a "!" above it. */
  warn(at: Spot): void {
    const badge: Spot = [at[0] + 13 / this.scale, at[1] + 15 / this.scale];
    this.dot(at, 9, "transparent");
    this.stroke(PALETTE.white, 6);
    this.stroke(PALETTE.alarm, 3);
    this.dot(badge, 9, PALETTE.alarm, PALETTE.white);
    this.text("!", badge, PALETTE.white, { halo: false });
  }

  private fill(paint: Paint, outline?: string): void {
    this.context.fillStyle = paint;
    this.context.fill();
    if (outline) this.stroke(outline, 1.5);
  }

  private stroke(colour: string, width: number, dashes: number[] = []): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.setLineDash(dashes);
    this.context.stroke();
  }
}

/** A paint that repeats a small square, on which `lines` (x1, y1, x2, y2 each) are drawn. */
export function hatching(side: number, base: string, ink: string, lines: number[][]): Paint {
  const tile = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = tile.getContext("2d");
  if (!context) return base;
  context.fillStyle = base;
  context.fillRect(0, 0, side, side);
  context.strokeStyle = ink;
  context.lineWidth = 1.5;
  for (const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] of lines) {
    context.moveTo(x1, y1);
    context.lineTo(x2, y2);
  }
  context.stroke();
  return context.createPattern(tile, "repeat") ?? base;
}
