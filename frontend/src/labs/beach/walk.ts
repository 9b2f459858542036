/** A beast in the wind, over time. Metres, seconds and radians. */

import { type Beast, TURN } from "./beast";

export const MAX_WIND = 12;
/** From the crankshaft up to the rotor. */
export const GEAR_TEETH = [36, 18, 26, 12] as const;
export const GEAR_RATIO = GEAR_TEETH[0] / GEAR_TEETH[3];
/** Friction holds the rotor still in any wind up to this. */
export const STARTING_WIND = 1.5;
const ROTOR_SPEED_PER_WIND = 0.7;
const SPOOL_SECONDS = 2.2;
const GUST_SHARE = 0.4;
/** Short enough that no footfall is missed at top speed. */
const LONGEST_STEP = 1 / 50;

export interface Weather {
  wind: number;
  hasGusts: boolean;
}

export interface Footfall {
  /** From where the walk began. */
  x: number;
  z: number;
  time: number;
}

export function windAt({ wind, hasGusts }: Weather, time: number): number {
  if (!hasGusts) return wind;
  const gust =
    0.6 * Math.sin(time * 0.43) + 0.28 * Math.sin(time * 1.07) + 0.12 * Math.sin(time * 2.3);
  return Math.min(MAX_WIND, wind * (1 + GUST_SHARE * gust));
}

export class Walk {
  time = 0;
  wind = 0;
  /** How far the air has moved. */
  blown = 0;
  rotorSpeed = 0;
  shaft = 0;
  distance = 0;
  steps = 0;
  private down: boolean[];

  constructor(readonly beast: Beast) {
    this.down = beast.legs.map((leg) => beast.isDown(beast.sole(leg, 0)));
  }

  get pace(): number {
    return (this.rotorSpeed / GEAR_RATIO) * this.beast.metresPerRadian;
  }

  get rotorTurnsPerMinute(): number {
    return (this.rotorSpeed * 60) / TURN;
  }

  advance(seconds: number, weather: Weather): Footfall[] {
    const steps = Math.ceil(seconds / LONGEST_STEP);
    return Array.from({ length: steps }, () => this.step(seconds / steps, weather)).flat();
  }

  private step(seconds: number, weather: Weather): Footfall[] {
    this.time += seconds;
    this.wind = windAt(weather, this.time);
    this.blown += this.wind * seconds;
    // Below zero in a calm, so that the rotor comes to rest instead of slowing for ever.
    const settled = (this.wind - STARTING_WIND) * ROTOR_SPEED_PER_WIND;
    const speed = settled + (this.rotorSpeed - settled) * Math.exp(-seconds / SPOOL_SECONDS);
    this.rotorSpeed = Math.max(0, speed);
    this.shaft += (this.beast.spin * this.rotorSpeed * seconds) / GEAR_RATIO;
    this.distance += this.pace * seconds;

    const footfalls: Footfall[] = [];
    this.down = this.beast.legs.map((leg, index) => {
      const sole = this.beast.sole(leg, this.shaft);
      const isDown = this.beast.isDown(sole);
      if (isDown && !this.down[index]) {
        footfalls.push({ x: this.distance + sole[0], z: leg.z, time: this.time });
      }
      return isDown;
    });
    this.steps += footfalls.length;
    return footfalls;
  }
}
