// Generated from the Python schemas by `make types`. Do not edit.

export interface Schemas {}
export interface DeviceMessage {
  type: "device";
  state: "silent" | "ready" | "running";
  note: string;
  pose: {
    [k: string]: number;
  } | null;
}
export interface Pairing {
  server: string;
  code: string;
}
