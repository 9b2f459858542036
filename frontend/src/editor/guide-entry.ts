/** What the language guide, the editor's help and its completion all say. */

export interface Entry {
  /** The word that completion offers and that help is found by, if it is one word. */
  name?: string;
  /** Other words that lead here, such as "else" for "if". */
  alsoExplains?: string[];
  signature: string;
  help: string;
  /** A whole program, which uses only what the challenge opens. */
  example: string;
  /** What its first value may be. */
  choices?: { code: string; label?: string }[];
  /** The block that it is, and that block's keys in the order of its values. */
  command?: { type: string; keys: string[] };
}

export interface Section {
  title: string;
  entries: Entry[];
}

/** What `rigs/NAME/python.ts` gives. The help is that of the rig's blocks. */
export interface RigPython {
  /** By block type. The first that is open serves in other examples. */
  commands: Record<string, { signature: string; example: string }>;
  /** By name: what its value is called, if it takes one, and a comparison that is worth making. */
  sensors: Record<string, { takes?: string; test: string }>;
}
