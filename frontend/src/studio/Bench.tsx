import { useEffect, useRef } from "preact/hooks";
import type { AnyProgram, WorkbenchSetup } from "../api/types";
import type { Workbench } from "../workbench";
import { programKey } from "../workbench/program-key";
import type { Draft } from "./draft";
import { Pending } from "./fields";
import { useLoaded } from "./requests";

interface BenchProps {
  draft: Draft;
  /** The blocks to open, or with null, those of `program`. */
  saved: object | null;
  program: AnyProgram | null;
  onEdit?(saved: object, program: AnyProgram): void;
  onReady?(bench: Workbench | null): void;
}

/** The students' own workbench, on the draft as it stood when this appeared. */
export function Bench({ draft, saved, program, onEdit, onReady }: BenchProps) {
  const host = useRef<HTMLDivElement>(null);
  const loading = useLoaded(() =>
    Promise.all([draft.ask<WorkbenchSetup>("POST", "rehearsal"), import("../workbench")]),
  );
  useEffect(() => {
    if (!loading.value || !host.current) return;
    const [setup, { mountWorkbench }] = loading.value;
    let open: Workbench | undefined;
    const store = {
      load: async () => saved,
      save: (blocks: object) => open && onEdit?.(blocks, open.workspace.read()),
      Status: () => null,
    };
    // An author needs every block, and no question.
    const { work, predict, ...plain } = setup.challenge;
    const challenge = { ...plain, starter: program && { ...program } };
    const keep = (bench: Workbench) => {
      open = bench;
      onReady?.(bench);
    };
    const options = { store, submitter: null, plugins: [keep] };
    const mounting = mountWorkbench(host.current, { ...setup, challenge }, options);
    return () => {
      // The editor reports an edit a moment after it is made.
      const workspace = open?.isUsable.peek() ? open.workspace : null;
      if (workspace && workspace.key.peek() !== programKey(workspace.read())) workspace.edited();
      onReady?.(null);
      void mounting.then((bench) => bench.dispose());
    };
  }, [loading.value]);
  return (
    <>
      {!loading.value && <Pending loading={loading} />}
      <div key="host" ref={host} class="studio-bench" />
    </>
  );
}
