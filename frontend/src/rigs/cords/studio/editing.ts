/** Edits to a room. Each gives a new world in which everything is still inside the walls. */

import {
  type CordsWorld,
  type Furniture,
  type FurnitureKind,
  NEAR,
  overlaps,
  reach,
  type Spot,
  type Thing,
  type ThingKind,
  tidy,
} from "../world";

/** What is being edited. A `goal` shares its index with its thing. */
export interface Choice {
  list: "furniture" | "thing" | "goal" | "gripper";
  index: number;
}

export const MOST_OF_A_LIST = 12;

const SIZES: Record<FurnitureKind, [width: number, depth: number, height: number]> = {
  table: [1.2, 0.8, 0.7],
  shelf: [1, 0.4, 1.6],
  drawers: [1, 0.6, 0.9],
  bed: [1.2, 1.8, 0.5],
  chest: [0.8, 0.6, 0.5],
};

function clamp(value: number, [low, high]: Spot): number {
  return tidy(Math.min(high, Math.max(low, value)));
}

export function fitted(world: CordsWorld): CordsWorld {
  const { room, gripper } = world;
  const inReach = ([x, y]: Spot): Spot => [clamp(x, reach(world, 0)), clamp(y, reach(world, 1))];
  const furniture = world.furniture.map((piece): Furniture => {
    const [width, depth] = [Math.min(piece.width, room.width), Math.min(piece.depth, room.depth)];
    const x = clamp(piece.at[0], [width / 2, room.width - width / 2]);
    const y = clamp(piece.at[1], [depth / 2, room.depth - depth / 2]);
    return { ...piece, at: [x, y], width, depth, height: Math.min(piece.height, room.height) };
  });
  const things = world.things.map((thing): Thing => {
    const [at, goal] = [inReach(thing.at), thing.goal && inReach(thing.goal)];
    const isThere = goal && Math.hypot(at[0] - goal[0], at[1] - goal[1]) <= NEAR + 1e-6;
    return { ...thing, at, goal: isThere ? null : goal };
  });
  const [x, y, z] = gripper.start;
  const start: CordsWorld["gripper"]["start"] = [...inReach([x, y]), clamp(z, reach(world, 2))];
  return { ...world, furniture, things, gripper: { ...gripper, start } };
}

function changed<Item>(items: Item[], index: number, changes: Partial<Item>): Item[] {
  return items.map((item, at) => (at === index ? { ...item, ...changes } : item));
}

export function withPiece(
  world: CordsWorld,
  index: number,
  changes: Partial<Furniture>,
): CordsWorld {
  return fitted({ ...world, furniture: changed(world.furniture, index, changes) });
}

/** Once a place has been set here, the reference no longer decides the places. */
export function withThing(world: CordsWorld, index: number, changes: Partial<Thing>): CordsWorld {
  const goalsByHand = world.goalsByHand || "goal" in changes;
  return fitted({ ...world, goalsByHand, things: changed(world.things, index, changes) });
}

export function movedTo(world: CordsWorld, { list, index }: Choice, spot: Spot): CordsWorld {
  if (list === "furniture") return withPiece(world, index, { at: spot });
  if (list === "gripper") {
    return fitted({
      ...world,
      gripper: { ...world.gripper, start: [...spot, world.gripper.start[2]] },
    });
  }
  const moved = withThing(world, index, list === "goal" ? { goal: spot } : { at: spot });
  // A thing and its place cannot meet, so neither is lost by being dragged over the other.
  return world.things[index]?.goal && !moved.things[index]?.goal ? world : moved;
}

/** The free half-metre mark nearest to the front left corner. */
export function freeSpot(world: CordsWorld, width?: number, depth?: number): Spot {
  const taken = world.things.flatMap(({ at, goal }) => (goal ? [at, goal] : [at]));
  for (let y = 0.5; y < world.room.depth; y += 0.5) {
    for (let x = 0.5; x < world.room.width; x += 0.5) {
      const isTaken =
        taken.some((spot) => overlaps(spot, [x, y], width, depth)) ||
        world.furniture.some((piece) => overlaps([x, y], piece.at, piece.width, piece.depth));
      if (!isTaken) return [x, y];
    }
  }
  return [world.room.width / 2, world.room.depth / 2];
}

export function withNewPiece(world: CordsWorld, kind: FurnitureKind): CordsWorld {
  const [width, depth, height] = SIZES[kind];
  const piece = { kind, at: freeSpot(world, width, depth), width, depth, height };
  return fitted({ ...world, furniture: [...world.furniture, piece] });
}

export function withNewThing(world: CordsWorld, kind: ThingKind): CordsWorld {
  const thing = { kind, massKg: kind === "weight" ? 20 : 1, at: freeSpot(world), goal: null };
  return fitted({ ...world, things: [...world.things, thing] });
}

export function without(world: CordsWorld, { list, index }: Choice): CordsWorld {
  const stays = (_: unknown, at: number) => at !== index;
  if (list === "furniture") return { ...world, furniture: world.furniture.filter(stays) };
  return { ...world, things: world.things.filter(stays) };
}
