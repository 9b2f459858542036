/** The beast as it is drawn: yellow conduit, tied at the joints. */

import { Group } from "three";
import { LIMITS, type Point } from "../../../rigs/walker/linkage";
import type { Beast, Leg } from "../beast";
import type { Air } from "./air";
import { Drive, GEAR_CENTRES } from "./drive";
import { type Spot, stock, Tubes } from "./tubes";

const BAR = stock(0.023, "#e6bf74");
const SHIN = stock(0.017, "#e6bf74");
const FRAME = stock(0.03, "#a9793f");
const STAY = stock(0.006, "#6b543a");
const JOINT = stock(0.038, "#7a5433");
const SHAFT = stock(0.026, "#e2603c");
const FOOT = stock(0.05, "#5c4530");
const HALF_LEG = 0.06;
const HALF_BODY = 1.92;
const RIBS_Z = [-HALF_BODY, -0.78, 0.78, HALF_BODY];
const TUBES_PER_LEG = 2 * LIMITS.bars + LIMITS.fixed + LIMITS.free + 8;
const FRAME_TUBES = 60 + 10 * LIMITS.fixed;

export class Body extends Group {
  private readonly legs: Tubes;
  private readonly drive: Drive;

  constructor(
    air: Air,
    private readonly beast: Beast,
  ) {
    super();
    this.legs = new Tubes(air.solid("white"), beast.legs.length * TUBES_PER_LEG);
    this.drive = new Drive(air, beast.spin);
    this.add(this.legs, this.drive, this.frame(air));
  }

  pose(shaft: number): void {
    this.position.y = this.beast.hipHeight(shaft);
    this.drive.turnTo(shaft);
    this.legs.count = 0;
    for (const leg of this.beast.legs) this.layLeg(leg, shaft);
  }

  /** The bars to the foot are doubled and splayed, as they would be to keep it from buckling. */
  private layLeg(leg: Leg, shaft: number): void {
    const { bars, crank, foot } = this.beast.mechanism.linkage;
    const [axle, crankPin] = crank.pins;
    const pins = this.beast.pins(leg, shaft);
    const spot = (pin: string, aside = 0): Spot => [...(pins.get(pin) as Point), leg.z + aside];
    for (const { pins: ends } of bars) {
      for (const aside of ends.includes(foot) ? [-HALF_LEG, HALF_LEG] : [0]) {
        const end = (pin: string) => spot(pin, pin === foot ? 0 : aside);
        this.legs.lay(end(ends[0]), end(ends[1]), aside ? SHIN : BAR);
      }
    }
    for (const aside of [-HALF_LEG, HALF_LEG]) {
      this.legs.lay(spot(axle, aside), spot(crankPin, aside), SHAFT);
    }
    for (const [pin, point] of pins) {
      if (pin !== axle && pin !== foot)
        this.legs.layAcross(point, leg.z - 0.085, leg.z + 0.085, JOINT);
    }
    const [x, y, z] = spot(foot);
    const sole = y - this.beast.stilt;
    if (this.beast.stilt) this.legs.lay([x, y, z], [x, sole, z], BAR);
    this.legs.layAcross([x, sole + FOOT.radius * 0.8], z - 0.07, z + 0.07, FOOT);
  }

  private frame(air: Air): Tubes {
    const tubes = new Tubes(air.solid("white"), FRAME_TUBES);
    const { fixed, crank } = this.beast.mechanism.linkage;
    const pins = this.beast.pins({ facing: 1, phase: 0 }, 0);
    const hips = fixed
      .filter(({ id }) => id !== crank.pins[0])
      .map(({ id }) => pins.get(id) as Point);
    const [baseX, baseY] = hips.find(([x]) => Math.abs(x) > 0.4) ?? [0.7, -0.1];
    const rails = hips.some(([x]) => x === baseX) ? hips : [...hips, [baseX, baseY] as Point];
    const gears = GEAR_CENTRES.map((centre) => centre.toArray());
    const hub = gears.at(-1) as Point;

    for (const side of [-1, 1]) {
      for (const [x, y] of rails) {
        tubes.layAcross([side * x, y], -HALF_BODY - 0.08, HALF_BODY + 0.08, FRAME);
        for (const z of RIBS_Z) tubes.lay([0, 0, z], [side * x, y, z], FRAME);
      }
      for (const end of [-1, 1]) {
        tubes.lay([side * baseX, baseY, end * HALF_BODY], [...hub, end * HALF_BODY], FRAME);
        tubes.lay([side * baseX, baseY, end * HALF_BODY], [...hub, end * 0.45], STAY);
        tubes.lay([side * baseX, baseY, end * 0.78], [...hub, end * 0.45], BAR);
      }
    }
    tubes.layAcross(hub, -HALF_BODY - 0.1, HALF_BODY, SHAFT);
    for (const [index, centre] of gears.entries()) {
      tubes.layAcross(centre, HALF_BODY - 0.04, HALF_BODY + 0.19, JOINT);
      tubes.lay([...centre, HALF_BODY], [...(gears[index + 1] ?? [0, 0]), HALF_BODY], BAR);
    }
    // The crankshaft runs between the legs, and each leg's crank bridges the gap.
    const legsZ = this.beast.legs.map((leg) => leg.z).sort((a, b) => a - b);
    let from = -HALF_BODY;
    for (const z of [...legsZ, HALF_BODY + HALF_LEG]) {
      tubes.layAcross([0, 0], from, z - HALF_LEG, SHAFT);
      from = z + HALF_LEG;
    }
    return tubes;
  }
}
