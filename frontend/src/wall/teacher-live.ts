import { Live } from "../api/live";

/** A teacher's page also says that it is awake, which keeps "Eyes on me" from lapsing. */
export function teacherLive<Message extends { type: string }>(path: string): Live<Message> {
  return new Live(path, { say: { type: "hold" } });
}
