/** The room from the side, looking through the wall that joins A and B. */
import { clamp } from "../../numbers/ranges";
import type { Point, Setup } from "../../rigs/cords/tension";
import type { Size, Token } from "../shared/Picture";
import { disc, drawCord, line, type Pen, type Spot } from "./drawing";
import type { Cord, LabState } from "./state";

const EDGE = 12;
// Under the lowest point of the gripper, for what it carries.
const LOAD_SPACE = 31;
// The room is drawn to scale, unless that would leave too thin a strip to drag in.
const LEAST_FILL = 0.4;

export function wallIn(size: Size, { width, ceiling }: Setup) {
  const fillsWidth = (size.width - 2 * EDGE) / width;
  const fillsHeight = (size.height - EDGE - LOAD_SPACE) / ceiling;
  const across = clamp(fillsHeight, LEAST_FILL * fillsWidth, fillsWidth);
  const up = clamp(fillsWidth, LEAST_FILL * fillsHeight, fillsHeight);
  const left = (size.width - width * across) / 2;
  const top = (size.height + EDGE - LOAD_SPACE - ceiling * up) / 2 - 2;
  return { across, up, left, right: size.width - left, top, lowest: top + ceiling * up };
}

export function gripperOn(wall: ReturnType<typeof wallIn>, { x, z }: Point): Spot {
  return [wall.left + x * wall.across, wall.lowest - z * wall.up];
}

export function paintSide(pen: Pen, size: Size, token: Token, lab: LabState): void {
  const wall = wallIn(size, lab.setup.value);
  const [x, y] = gripperOn(wall, lab.position.value);
  const { left, right, top } = wall;
  const floor = wall.lowest + LOAD_SPACE;
  const edge = token("--line-strong");
  pen.fillStyle = token("--paper");
  pen.fillRect(left, top, right - left, floor - top);
  line(pen, edge, 2, [left, top], [right, top], [right, floor], [left, floor], [left, top]);
  pen.setLineDash([1, 5]);
  line(pen, edge, 1.5, [x, y], [x, floor]);
  pen.setLineDash([]);

  // From the side one cord hides another, and the tighter of the two is drawn.
  const [a, b, c, d] = lab.cords.value as [Cord, Cord, Cord, Cord];
  const pairs: [Cord, Cord, number][] = [
    [a, d, left],
    [b, c, right],
  ];
  for (const [near, far, side] of pairs) {
    drawCord(pen, token, near.tension > far.tension ? near : far, [side, top], [x, y], 0.6);
    disc(pen, [side, top], 6, token("--ink"), token("--surface"));
  }

  const box = clamp(7 * Math.cbrt(lab.setup.value.mass), 8, 22);
  pen.fillStyle = token("--gold");
  pen.fillRect(x - box / 2, y + 11, box, box);
  for (const side of [-1, 1]) {
    const reach = x + side * (box / 2 + 1);
    line(pen, token("--ink"), 2.5, [x, y], [reach + side * 3, y + 10], [reach, y + 11 + box / 2]);
  }
  disc(pen, [x, y], 8, token("--accent"), token("--accent-deep"));
}
