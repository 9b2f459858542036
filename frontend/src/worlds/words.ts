import type { PublicChallenge, WorldResult } from "../api/types";
import { formatScore, t } from "../i18n";

export function nameWorld(number: number): string {
  return t("World {number}", { number: number + 1 });
}

export function countPassed(worlds: readonly WorldResult[]): string {
  const passed = worlds.filter((world) => world.passed).length;
  return t("Worlds passed: {passed} of {count}", { passed, count: worlds.length });
}

export function describeVerdict({ passed, outcome, progress }: WorldResult): string {
  if (passed) return t("passed");
  if (outcome === "refused") return t("refused");
  if (progress === undefined) return t("not passed");
  return t("not passed, {percent}% done", { percent: formatScore(progress) });
}

function asPython(value: unknown): string {
  if (typeof value === "boolean") return value ? "True" : "False";
  return Array.isArray(value) ? `[${value.map(asPython).join(", ")}]` : JSON.stringify(value);
}

/** Such as `spikes: 3`, one for each entry. */
export function listOrder(challenge: PublicChallenge | null): string[] {
  return Object.entries(challenge?.order ?? {}).map(
    ([name, value]) => `${name}: ${asPython(value)}`,
  );
}
