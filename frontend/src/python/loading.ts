import { useEffect, useState } from "preact/hooks";
import type { PublicChallenge } from "../api/types";
import type { RigPython, Section } from "../editor/guide-entry";
import type { Rig } from "../rigs/rig";

const rigs = import.meta.glob<{ python(challenge: PublicChallenge): RigPython }>(
  "../rigs/*/python.ts",
);
let retries = 0;

/**
 * Chromium remembers a script that failed to load until the page is closed, so it is asked for
 * under a new address. For that to do, such a script must import nothing that is not yet loaded.
 */
async function importAfresh<Module>(load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch (error) {
    const address = String(error).match(/https?:\S+\.js/)?.[0];
    if (!address) throw error;
    return import(/* @vite-ignore */ `${address}?try=${++retries}`);
  }
}

export async function loadReference(rig: Rig, challenge: PublicChallenge) {
  const loadRig = rigs[`../rigs/${challenge.rig}/python.ts`];
  const [reference, own] = await Promise.all([
    importAfresh(() => import("./reference")),
    loadRig && importAfresh(loadRig),
  ]);
  const sections: Section[] = reference.sectionsFor(rig, challenge, own?.python(challenge));
  return { sections, Reference: reference.Reference };
}

export function loadCodeEditor() {
  return importAfresh(() => import("./code"));
}

export interface Loading<Value> {
  value?: Value;
  hasFailed: boolean;
  retry(): void;
}

/** Tries again when asked, and when the network comes back. */
export function useLoading<Value>(load: () => Promise<Value>): Loading<Value> {
  const [state, setState] = useState<{ value?: Value; hasFailed: boolean }>({ hasFailed: false });
  const retry = (): void => {
    setState({ hasFailed: false });
    load().then(
      (value) => setState({ value, hasFailed: false }),
      () => setState({ hasFailed: true }),
    );
  };
  useEffect(retry, []);
  useEffect(() => {
    if (state.hasFailed) addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, [state]);
  return { ...state, retry };
}
