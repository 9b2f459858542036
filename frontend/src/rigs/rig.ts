/** What a rig supplies to the workbench, which knows no rig by name. */

import type { ComponentType } from "preact";
import type {
  Pose,
  ProgramNode,
  PublicChallenge,
  Refusal,
  RigEvent,
  SensorReading,
  Stroke,
} from "../api/types";
import type { BlockKind } from "../editor/block-kind";
import type { FlatView } from "./stage/flat/scene";

/** The world at one instant of a run. */
export interface Moment {
  pose: Pose;
  /** Every event from the run's start to now. The same array until the list changes. */
  events: readonly RigEvent[];
  /** True while a run plays forward; false after a jump, which plays no effects. */
  playing: boolean;
}

/** The event that rises from a scene's canvas when the browser gives it no WebGL. */
export type NoWebGl = "nowebgl";

export interface RigScene {
  show(moment: Moment): void;
  /** A see-through copy of the machine, for trying a pose. */
  showGhost(pose: Pose | null): void;
  /** The paths that the selected block's commands take. */
  showStrokes(strokes: readonly Stroke[]): void;
  /** Marks the part that would have touched, and where. */
  showRefusal(refusal: Refusal | null): void;
  /** Draws what each of these sensors measured, with its value. */
  showReadings(readings: readonly SensorReading[]): void;
  /** Shows the world as it should end up, instead of as it is. */
  showTarget(on: boolean): void;
  /** Reacts to a finished run: 0 to 3 stars. */
  celebrate(stars: number): void;
  resetView(): void;
  dispose(): void;
}

/** Fills `host` and follows its size. */
export type CreateScene = (host: HTMLElement, challenge: PublicChallenge) => RigScene;

export interface ReadingsProps {
  challenge: PublicChallenge;
  moment: Moment;
}

export interface PoserProps {
  challenge: PublicChallenge;
  /** Where the rig stands at the place where new blocks would go. */
  from: Pose;
  onGhost(pose: Pose | null): void;
  onAdd(nodes: ProgramNode[]): void;
}

export interface Rig {
  /** The rig's own blocks; the editor adds `wait` and `repeat` and keeps the allowed ones. */
  blocks(challenge: PublicChallenge): BlockKind[];
  /** Its value blocks, whether the challenge opens them or not. Each one's type is its Python name. */
  sensors(challenge: PublicChallenge): BlockKind[];
  initialPose(challenge: PublicChallenge): Pose;
  /** Fetches the 3D scene. Nothing else in a rig may import three.js, or the blocks wait for it. */
  loadScene(): Promise<CreateScene>;
  /** Fetches the 2D views that stand in for the scene while there is no WebGL. */
  loadFlatScene?(): Promise<CreateScene>;
  /** Fetches the one 2D view that best tells a challenge's worlds apart. */
  loadOverview(): Promise<(challenge: PublicChallenge) => FlatView>;
  /** For screen readers: where the machine is, and what is done and left. */
  describeScene(challenge: PublicChallenge, moment: Moment): string;
  /** One sentence on how this rig's completion is worked out, with the run's own numbers. */
  explainCompletion(challenge: PublicChallenge, moment: Moment): string;
  /** The inspector's rows. */
  Readings: ComponentType<ReadingsProps>;
  /** The key to the scene's colours and patterns. */
  Legend: ComponentType<{ challenge: PublicChallenge }>;
  /** Controls that pose the ghost and add that pose as blocks. */
  Poser: ComponentType<PoserProps>;
}
