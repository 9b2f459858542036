/** What the person has chosen, and everything that follows from it. */
import { computed, signal } from "@preact/signals";
import { recall, remember } from "../../design/remembered";
import { clamp, isWithin, type Range } from "../../numbers/ranges";
import { coverageOf, heatmap, NEARLY_SLACK_N } from "../../rigs/cords/heatmap";
import { CORDS, type Point, type Setup, SLACK_N, solve } from "../../rigs/cords/tension";

/** How near the gripper may come to a wall, the floor or the ceiling. */
export const MARGIN = 0.05;
export const RANGES: Record<keyof Setup, Range> = {
  width: { min: 1, max: 30 },
  depth: { min: 1, max: 30 },
  ceiling: { min: 1, max: 20 },
  mass: { min: 0.1, max: 500 },
  limit: { min: 10, max: 10_000 },
};
const DEFAULT_SETUP: Setup = { width: 4, depth: 3, ceiling: 3, mass: 10, limit: 200 };
const DEFAULT_POINT: Point = { x: 2, y: 1.5, z: 2 };
const ANYWHERE: Range = { min: 0, max: RANGES.width.max };
const PLOT_STEPS = 60;

export interface Cord {
  name: string;
  length: number;
  tension: number;
  /** Of the limit: 1 is all of it. */
  share: number;
  condition: "slack" | "taut" | "overloaded";
}

/** `defaults`, with each stored number that is still allowed. */
function recalled<Key extends string>(
  stored: Record<string, unknown>,
  defaults: Record<Key, number>,
  rangeOf: (key: Key) => Range,
): Record<Key, number> {
  const numbers = { ...defaults };
  for (const key in defaults) {
    const value = stored[key];
    if (isWithin(value, rangeOf(key))) numbers[key] = value;
  }
  return numbers;
}

function keptInside({ x, y, z }: Point, { width, depth, ceiling }: Setup): Point {
  const within = (value: number, size: number) =>
    clamp(Math.round(value * 100) / 100, MARGIN, size - MARGIN);
  return { x: within(x, width), y: within(y, depth), z: within(z, ceiling) };
}

export class LabState {
  private readonly stored = recall("cords");
  readonly setup = signal<Setup>(recalled(this.stored, DEFAULT_SETUP, (key) => RANGES[key]));
  readonly showsHeatmap = signal(this.stored.showsHeatmap === true);
  readonly prefersBestSplit = signal(false);
  /** Goes up with each reset, so that fields can drop what was typed into them. */
  readonly resets = signal(0);
  // Kept apart from the position, so that typing "1" on the way to "12" does not move the gripper.
  private readonly wanted = signal<Point>(recalled(this.stored, DEFAULT_POINT, () => ANYWHERE));

  readonly position = computed(() => keptInside(this.wanted.value, this.setup.value));
  readonly solution = computed(() => solve(this.position.value, this.setup.value));
  private readonly height = computed(() => this.position.value.z);
  readonly cells = computed(() => heatmap(this.height.value, this.setup.value));
  readonly coverage = computed(() => coverageOf(this.cells.value));

  /** The best split, where it holds a load that overloads the usual one. */
  readonly rescue = computed(() => {
    const { warnings, best } = this.solution.value;
    return warnings.includes("overload") && !warnings.includes("cannot-balance") ? best : null;
  });

  readonly cords = computed(() => {
    const { lengths, tensions } = this.solution.value;
    const { limit } = this.setup.value;
    const shown = (this.prefersBestSplit.value && this.rescue.value) || tensions;
    return CORDS.map((name, index): Cord => {
      const tension = shown[index] ?? 0;
      const condition = tension > limit ? "overloaded" : tension < SLACK_N ? "slack" : "taut";
      return { name, length: lengths[index] ?? 0, tension, share: tension / limit, condition };
    });
  });

  /** The cords that still pull, but as lightly as the heatmap marks amber. */
  readonly nearlySlack = computed(() =>
    this.cords.value
      .filter(({ condition, tension }) => condition === "taut" && tension < NEARLY_SLACK_N)
      .map(({ name }) => name),
  );

  /** The most serious thing that is true. */
  readonly verdict = computed(() => {
    if (this.solution.value.warnings.includes("cannot-balance")) return "cannot-balance";
    if (this.namesOf("overloaded").length) return "overload";
    return this.namesOf("slack").length ? "slack" : "balanced";
  });

  readonly coverageByHeight = computed(() => {
    const setup = this.setup.value;
    return Array.from({ length: PLOT_STEPS + 1 }, (_, step) => {
      const z = (setup.ceiling * step) / PLOT_STEPS;
      return { z, ...coverageOf(heatmap(z, setup)) };
    });
  });

  namesOf(condition: Cord["condition"]): string[] {
    return this.cords.value.filter((cord) => cord.condition === condition).map(({ name }) => name);
  }

  moveTo(point: Partial<Point>): void {
    this.wanted.value = keptInside({ ...this.position.value, ...point }, this.setup.value);
  }

  change(setup: Partial<Setup>): void {
    this.setup.value = { ...this.setup.value, ...setup };
  }

  reset(): void {
    this.setup.value = DEFAULT_SETUP;
    this.wanted.value = DEFAULT_POINT;
    this.prefersBestSplit.value = false;
    this.resets.value++;
  }

  save(): void {
    const showsHeatmap = this.showsHeatmap.value;
    remember("cords", { ...this.setup.value, ...this.position.value, showsHeatmap });
  }
}
