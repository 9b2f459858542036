import type { SensorReading } from "../../api/types";

export function labelOf({ call, value }: SensorReading): string {
  return `${call} = ${value}`;
}
