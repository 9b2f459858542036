/** Lays flat parts out on a sheet to print and cut. Every number here is in millimetres. */

import { formatNumber, t } from "../../i18n";

export interface Hole {
  pin: string;
  x: number;
  y: number;
}

/** A piece of card that covers its holes. Its longest side should lie along x. */
export interface Part {
  name: string;
  holes: Hole[];
}

export interface Sheet {
  svg: string;
  width: number;
  height: number;
  fitsOnePage: boolean;
}

/** What fits inside a printer's margins on both A4 and US Letter. */
export const PAGE = { width: 185, height: 250 };
const MARGIN = 3;
const GAP = 2.5;
const CARD_ROUND_A_HOLE = 4.5;
const RULER = 100;
const HEADER_HEIGHT = 30;

const mm = (value: number): number => Number(value.toFixed(3));

function text(x: number, y: number, size: number, words: string, anchor = "middle"): string {
  const safe = words.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<text x="${mm(x)}" y="${mm(y)}" font-size="${size}" text-anchor="${anchor}">${safe}</text>`;
}

/** The convex hull, clockwise on the page. Holes in a row give their two ends. */
function hull(holes: Hole[]): Hole[] {
  const half = (sorted: Hole[]): Hole[] => {
    const kept: Hole[] = [];
    for (const next of sorted) {
      for (let [a, b] = kept.slice(-2); a && b; [a, b] = kept.slice(-2)) {
        if ((b.x - a.x) * (next.y - a.y) - (b.y - a.y) * (next.x - a.x) > 1e-6) break;
        kept.pop();
      }
      kept.push(next);
    }
    return kept.slice(0, -1);
  };
  const sorted = holes.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return [...half(sorted), ...half(sorted.toReversed())];
}

function outline(holes: Hole[], rim: number): string {
  // A part needs two corners, and a frame may have all its pins in one place.
  const corners = hull(holes.flatMap((hole) => [hole, { ...hole, x: hole.x + 0.01 }]));
  const sides = corners.map((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    const [dx, dy] = [rim * Math.sin(heading), -rim * Math.cos(heading)];
    return `${mm(from.x + dx)} ${mm(from.y + dy)}L${mm(to.x + dx)} ${mm(to.y + dy)}`;
  });
  const arc = `A${rim} ${rim} 0 0 1 `;
  return `M${sides.join(arc)}${arc}${sides[0]?.split("L")[0]}Z`;
}

function drawPart(name: string, holes: Hole[], rim: number, holeSize: number): string {
  const [first, second = first] = holes.toSorted((a, b) => a.x - b.x);
  if (!first || !second) return "";
  const span = Math.hypot(second.x - first.x, second.y - first.y);
  const caption = holes.length === 2 && span > 34 ? `${name} · ${formatNumber(span)} mm` : name;
  const marks = holes.map(({ pin, x, y }) => {
    const ring = `<circle cx="${mm(x)}" cy="${mm(y)}" r="${holeSize / 2}" data-pin="${pin}"/>`;
    return `${ring}<path d="M${mm(x - 0.7)} ${mm(y)}h1.4m-0.7 -0.7v1.4"/>`;
  });
  const labels = holes.map(({ pin, x, y }) => text(x, y - holeSize / 2 - 0.9, 3, pin));
  return [
    `<g data-part="${name}"><g fill="none" stroke="#000" stroke-width="0.2">`,
    `<path d="${outline(holes, rim)}"/>${marks.join("")}</g>`,
    labels.join(""),
    text((first.x + second.x) / 2, (first.y + second.y) / 2 + 1.1, 3.2, caption),
    "</g>",
  ].join("");
}

function drawHeader(): string {
  const top = 12;
  const marks = Array.from({ length: RULER + 1 }, (_, at) => at);
  const ticks = marks.map((at) => `M${MARGIN + at} ${top}v${at % 10 ? (at % 5 ? 1.5 : 2.5) : 4}`);
  const numbers = marks.filter((at) => at % 10 === 0);
  return [
    text(
      MARGIN,
      8,
      3.6,
      t("Print at 100%, not “fit to page”. This ruler must be 100 mm."),
      "start",
    ),
    '<g fill="none" stroke="#000" stroke-width="0.2">',
    `<path id="ruler" d="M${MARGIN} ${top}h${RULER}"/><path d="${ticks.join("")}"/></g>`,
    ...numbers.map((at) => text(MARGIN + at, top + 7.2, 2.8, String(at))),
    text(MARGIN, 26, 3.6, t("Cut out the parts. Join holes that have the same letter."), "start"),
  ].join("");
}

function measure({ name, holes }: Part, rim: number) {
  const xs = holes.map((hole) => hole.x);
  const ys = holes.map((hole) => hole.y);
  const [left, top] = [Math.min(...xs) - rim, Math.min(...ys) - rim];
  const [width, height] = [Math.max(...xs) + rim - left, Math.max(...ys) + rim - top];
  return { name, holes, left, top, width, height };
}

/** The sheet grows past one page if it must: a part is never shrunk to fit. */
export function layOut(parts: Part[], holeSize: number): Sheet {
  const rim = holeSize / 2 + CARD_ROUND_A_HOLE;
  const boxes = parts.map((part) => measure(part, rim));
  boxes.sort((a, b) => mm(b.height) - mm(a.height) || b.width - a.width);
  const width = Math.ceil(Math.max(PAGE.width, ...boxes.map((box) => box.width + 2 * MARGIN)));
  const rows: { x: number; y: number }[] = [];
  let bottom = HEADER_HEIGHT;
  const drawn = boxes.map((box) => {
    const row = rows.find(({ x }) => x + box.width <= width - MARGIN) ?? { x: MARGIN, y: bottom };
    if (!rows.includes(row)) {
      rows.push(row);
      bottom += box.height + GAP;
    }
    const [dx, dy] = [row.x - box.left, row.y - box.top];
    row.x += box.width + GAP;
    const placed = box.holes.map(({ pin, x, y }) => ({ pin, x: x + dx, y: y + dy }));
    return drawPart(box.name, placed, rim, holeSize);
  });
  const height = Math.ceil(bottom + MARGIN - GAP);
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}" font-family="sans-serif">`,
    drawHeader(),
    ...drawn,
    "</svg>\n",
  ].join("\n");
  return { svg, width, height, fitsOnePage: width <= PAGE.width && height <= PAGE.height };
}
