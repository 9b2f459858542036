/** The labelled leg, and the stand or the body that carries it. */

import { Vector3 } from "three";
import type { Pose } from "../../../api/types";
import { PALETTE } from "../../stage/palette";
import { climb, mastHeight, type Pile } from "../beach";
import { allBars, firstJam, type Linkage, mechanismOf, type Pins, solve } from "../linkage";
import { barColour, COLOURS, linkageOf, pinsOf, type WalkerWorld } from "../world";
import type { Space } from "./space";
import type { Tubes } from "./tubes";

const PAIRS = 3;
const PAIR_GAP = 0.55;
export const BEAST_DEPTH = (PAIRS - 1) * PAIR_GAP;
const PALE = "#e6cf9a";

export type Places = Map<string, Vector3>;

export function placesOf(pins: Pins, space: Space, z = 0): Places {
  return new Map([...pins].map(([pin, point]) => [pin, space.place(point, z)]));
}

/** Lifts a leg's `places` over the piles, and says by how much. */
export function stepOver(linkage: Linkage, places: Places, piles: Pile[]): number {
  const raised = climb(linkage, places, piles);
  for (const at of places.values()) at.y += raised;
  return raised;
}

/** A leg in one colour. Bars whose pins are missing are left out. */
export function drawPlainLeg(tubes: Tubes, linkage: Linkage, places: Places, colour: string): void {
  for (const { pins } of allBars(linkage)) {
    const [from, to] = pins.map((pin) => places.get(pin));
    if (from && to) tubes.tube(from, to, 0.022, colour);
  }
  for (const [pin, at] of places) tubes.pin(at, pin === linkage.foot ? 0.06 : 0.035, colour);
}

export function drawLeg(tubes: Tubes, world: WalkerWorld, places: Places): void {
  const { linkage } = world;
  for (const { id, pins } of allBars(linkage)) {
    const [from, to] = pins.map((pin) => places.get(pin));
    const colour = barColour(world, id);
    const plain = id === linkage.crank.id ? PALETTE.slate : COLOURS.tube;
    if (from && to) tubes.tube(from, to, colour ? 0.052 : 0.04, colour ?? plain);
  }
  for (const [pin, at] of places) {
    tubes.pin(at, 0.072, pin === linkage.foot ? COLOURS.trace : PALETTE.ink);
  }
}

/** A trestle behind each fixed pin, down to the sand at `floor`. */
export function drawStand(tubes: Tubes, linkage: Linkage, places: Places, floor: number): void {
  for (const { id } of linkage.fixed) {
    const at = places.get(id);
    if (!at) continue;
    const top = at.clone().setZ(-0.9);
    tubes.tube(at, top, 0.035, PALETTE.steel);
    tubes.pin(top, 0.09, "#cdb592");
    tubes.tube(top, top.clone().setY(floor), 0.06, "#cdb592");
  }
}

/** The other five legs, the spine and the sails. They are scenery: no result rests on them. */
export function drawBody(
  tubes: Tubes,
  world: WalkerWorld,
  pose: Pose,
  space: Space,
  piles: Pile[],
  ground: number,
): void {
  const linkage = linkageOf(world, pose);
  const mechanism = mechanismOf(linkage);
  const turns = !firstJam(mechanism);
  const crank = pose.crank ?? 0;
  const pinsAt = (deg: number) => (turns ? solve(mechanism, deg) : pinsOf(world, pose));
  const axle = space.place(pinsOf(world, pose).get(linkage.crank.pins[0]) ?? [0, 0]);
  const mast = new Vector3(axle.x, space.high[1] * space.scale + 0.35, -PAIR_GAP);
  if (pose.lift !== undefined) mast.y = ground + mastHeight(space, pose.lift);
  for (let pair = 0; pair < PAIRS; pair++) {
    const [phase, z] = [crank + (360 * pair) / PAIRS, -pair * PAIR_GAP];
    const front = placesOf(pinsAt(phase), space, z);
    const back = placesOf(pinsAt(180 - phase), space, z - 0.08);
    for (const at of back.values()) at.x = 2 * axle.x - at.x;
    for (const places of [front, back]) stepOver(linkage, places, piles);
    if (pair) drawPlainLeg(tubes, linkage, front, PALE);
    drawPlainLeg(tubes, linkage, back, pair ? PALE : COLOURS.tube);
    for (const places of [front, back]) {
      for (const { id } of linkage.fixed) {
        tubes.tube(places.get(id) ?? axle, axle.clone().setZ(z), 0.03, COLOURS.wood);
      }
    }
  }
  tubes.tube(axle, axle.clone().setZ(-BEAST_DEPTH), 0.04, COLOURS.wood);
  tubes.tube(axle.clone().setZ(mast.z), mast, 0.035, COLOURS.wood);
  const { goal } = world;
  if (goal.kind === "walk" && goal.air) {
    drawBottle(tubes, axle.clone().setZ(0.1), (pose.air ?? 0) / goal.air.amount);
  }
  for (let sail = 0; sail < 6; sail++) {
    const angle = -(crank * Math.PI) / 90 + (sail * Math.PI) / 3;
    const out = (radius: number) =>
      new Vector3(Math.cos(angle), Math.sin(angle), 0).multiplyScalar(radius).add(mast);
    tubes.tube(mast, out(0.2), 0.015, COLOURS.wood);
    tubes.tube(out(0.16), out(0.52), 0.07, sail % 2 ? PALETTE.white : PALETTE.tealBright);
  }
}

/** It stands on the axle, and is blue as far up as it is full. */
function drawBottle(tubes: Tubes, axle: Vector3, share: number): void {
  const up = (part: number) => axle.clone().setY(axle.y + 0.2 + 0.6 * part);
  tubes.tube(up(0), up(1), 0.12, PALETTE.white);
  tubes.tube(up(-0.3), up(1.15), 0.05, PALETTE.steel);
  if (share > 0.001) tubes.tube(up(0), up(share), 0.13, COLOURS.air);
}
