/** The lab's solver. It mirrors simulator/rigs/walker/linkage/, and a test compares the two. */

export * from "./analysis";
export * from "./fragment";
export * from "./gait";
export * from "./jams";
export { type Mechanism, mechanismOf, type Pins, type Step, solve } from "./mechanism";
export * from "./mobility";
export * from "./parse";
export * from "./presets";
export * from "./types";
