import { computed } from "@preact/signals";
import type { SensorReading } from "../api/types";
import type { Stepping } from "./stepping";

export interface Value {
  name: string;
  text: string;
  /** A variable that the last statement changed, or a sensor that has just been read. */
  isFresh: boolean;
}

/** What a program holds, senses and has printed, at the step that is being looked at. */
export function watch({ trace, index, step }: Stepping, nameOf: (call: string) => string) {
  const known = computed(() => (step.value ? trace.value : null));
  const readings = computed(() => known.value?.readingsAt(index.value) ?? []);
  const sensed = computed(() =>
    [
      ...new Map([
        ...(known.value?.valuesAt(index.value, "sensors") ?? []),
        ...readings.value.map(({ call, value }) => [call, value] as const),
      ]),
    ].map(([call, value]) => ({ call, value })),
  );
  const asValues = (found: Pick<SensorReading, "call" | "value">[]): Value[] =>
    found
      // The many of a kind, such as every bar's length, come after the rest.
      .toSorted((one, other) => Number(other.call.endsWith("()")) - Number(one.call.endsWith("()")))
      .map(({ call, value }) => ({
        name: nameOf(call),
        text: value,
        isFresh: readings.value.some((reading) => reading.call === call),
      }));
  return {
    asValues,
    readings: computed(() => readings.value.map((each) => ({ ...each, call: nameOf(each.call) }))),
    variables: computed<Value[]>(() =>
      [...(known.value?.valuesAt(index.value, "variables") ?? [])].map(([name, text]) => ({
        name,
        text,
        isFresh: Object.hasOwn(step.value?.variables ?? {}, name),
      })),
    ),
    sensors: computed(() => asValues(sensed.value)),
    usedSensors: computed(() =>
      asValues(sensed.value.filter(({ call }) => trace.value?.calls.includes(call))),
    ),
    printed: computed(() => trace.value?.printedAt(index.value) ?? []),
  };
}

export type Watched = ReturnType<typeof watch>;
