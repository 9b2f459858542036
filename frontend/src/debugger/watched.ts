import { computed } from "@preact/signals";
import type { Stepping } from "./stepping";

export interface Value {
  name: string;
  text: string;
  /** A variable that the last statement changed, or a sensor that has just been read. */
  isFresh: boolean;
}

/** What a program holds, senses and has printed, at the step that is being looked at. */
export function watch({ trace, index, step }: Stepping) {
  const known = computed(() => (step.value ? trace.value : null));
  const readings = computed(() => known.value?.readingsAt(index.value) ?? []);
  const variables = computed<Value[]>(() =>
    [...(known.value?.valuesAt(index.value, "variables") ?? [])].map(([name, text]) => ({
      name,
      text,
      isFresh: Object.hasOwn(step.value?.variables ?? {}, name),
    })),
  );
  const sensors = computed<Value[]>(() => {
    const read = new Map(readings.value.map(({ call, value }) => [call, value]));
    const all = new Map([...(known.value?.valuesAt(index.value, "sensors") ?? []), ...read]);
    return [...all].map(([name, text]) => ({ name, text, isFresh: read.has(name) }));
  });
  return {
    readings,
    variables,
    sensors,
    usedSensors: computed(() =>
      sensors.value.filter(({ name }) => trace.value?.calls.includes(name)),
    ),
    printed: computed(() => trace.value?.printedAt(index.value) ?? []),
  };
}

export type Watched = ReturnType<typeof watch>;
