/** Bounded least squares for a few cords, by trying each one slack, free or at the limit. */

export type Vector = readonly [number, number, number];

// Relative to the load: less than this is rounding.
const BALANCED = 1e-9;
const FREE = null;

const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** `target` less each direction times its amount. */
function remainder(target: Vector, directions: Vector[], amounts: number[]): Vector {
  return directions.reduce((left, [x, y, z], index) => {
    const amount = amounts[index] ?? 0;
    return [left[0] - amount * x, left[1] - amount * y, left[2] - amount * z];
  }, target);
}

/** Least squares by Gram-Schmidt. A direction that adds nothing new gets 0. */
function leastSquares([first, ...rest]: Vector[], target: Vector): number[] {
  if (!first) return [];
  const square = dot(first, first);
  const along = (vector: Vector) => (square < BALANCED ** 2 ? 0 : dot(vector, first) / square);
  const across = (vector: Vector) => remainder(vector, [first], [along(vector)]);
  const amounts = leastSquares(rest.map(across), across(target));
  return [along(remainder(target, rest, amounts)), ...amounts];
}

function choices<T>(states: T[], count: number): T[][] {
  if (count === 0) return [[]];
  return choices(states, count - 1).flatMap((start) => states.map((state) => [...start, state]));
}

/** The tensions from 0 to `limit` that come nearest to holding `weight`, and the force missing. */
export function closestSplit(directions: Vector[], weight: number, limit = Infinity) {
  const load: Vector = [0, 0, weight];
  const noise = BALANCED * weight;
  const states = limit === Infinity ? [0, FREE] : [0, FREE, limit];
  let closest = { tensions: directions.map(() => 0), missing: weight };
  for (const choice of choices(states, directions.length)) {
    const free = directions.filter((_, cord) => choice[cord] === FREE);
    const fixed = choice.map((state) => state ?? 0);
    const fitted = leastSquares(free, remainder(load, directions, fixed));
    const tensions = choice.map((state) =>
      Math.min(limit, Math.max(0, state ?? fitted.shift() ?? 0)),
    );
    const missing = Math.hypot(...remainder(load, directions, tensions));
    if (missing < closest.missing - noise) closest = { tensions, missing };
  }
  return closest.missing > noise ? closest : { ...closest, missing: 0 };
}
