/** Which parts of the language a challenge opens, and which ideas it is about. */

import { t } from "../i18n";
import type { Draft } from "./draft";
import { CheckField } from "./fields";

function groups(): Record<string, [label: string, help: string]> {
  return {
    sensors: [t("Sensors"), t("Measure the world, and read its order.")],
    if: [t("If"), t("Choose, with comparisons and “and”, “or”, “not”.")],
    while: [t("While"), t("Repeat as long as something is true.")],
    variables: [t("Variables"), t("Remember a value, and change it.")],
    maths: [t("Maths"), t("Add, multiply, round and more.")],
    for: [t("For"), t("Count, or go through a list.")],
    lists: [t("Lists"), t("Keep many values under one name.")],
    functions: [t("Functions"), t("Give some steps a name of their own.")],
    print: [t("Print"), t("Show values and text.")],
  };
}

/** Each with the block or group that it needs, where one must be open. */
function concepts(): Record<string, [label: string, needs?: string]> {
  return {
    sequence: [t("Sequence")],
    coordinates: [t("Coordinates")],
    repeat: [t("Repeat")],
    variables: [t("Variables"), "variables"],
    if: [t("If"), "if"],
    while: [t("While"), "while"],
    for: [t("For"), "for"],
    functions: [t("Functions"), "functions"],
    lists: [t("Lists")],
    sensors: [t("Sensors"), "sensors"],
    feedback: [t("Feedback"), "sensors"],
    debugging: [t("Debugging")],
  };
}

function toggled(all: string[], chosen: string[], name: string, isOn: boolean): string[] {
  return all.filter((one) => (one === name ? isOn : chosen.includes(one)));
}

/** The draft's `blocks`, with one block or group opened or closed. */
export function withBlock(draft: Draft, name: string, isOn: boolean): string[] {
  const all = [...draft.setup.blockTypes, ...Object.keys(groups())];
  return toggled(all, draft.document.peek().blocks, name, isOn);
}

export function OpenGroups({ draft }: { draft: Draft }) {
  const { blocks } = draft.document.value;
  return (
    <div class="studio-groups">
      {Object.entries(groups()).map(([name, [label, help]]) => (
        <CheckField
          key={name}
          {...{ label, help }}
          value={blocks.includes(name)}
          disabled={blocks.includes(name) && blocks.length === 1}
          onChange={(on) => draft.change({ blocks: withBlock(draft, name, on) })}
        />
      ))}
    </div>
  );
}

export function Concepts({ draft }: { draft: Draft }) {
  const { blocks, concepts: taught = [], requires = [] } = draft.document.value;
  const names = Object.keys(concepts());
  const set = (name: string, isTaught: boolean, isNeeded: boolean) =>
    draft.change({
      concepts: toggled(names, taught, name, isTaught),
      requires: toggled(names, requires, name, isNeeded),
    });
  return (
    <table class="studio-concepts">
      <thead>
        <tr>
          <td />
          <th scope="col">{t("Teaches")}</th>
          <th scope="col">{t("A full mark needs")}</th>
        </tr>
      </thead>
      <tbody>
        {Object.entries(concepts()).map(([name, [idea, needs]]) => {
          const [isTaught, isNeeded] = [taught.includes(name), requires.includes(name)];
          const isClosed = (isTaught || isNeeded) && needs && !blocks.includes(needs);
          return (
            <tr key={name}>
              <th scope="row">
                {idea} {isClosed && <span class="chip warning">{t("Not opened")}</span>}
              </th>
              <td>
                <input
                  type="checkbox"
                  aria-label={t("Teaches: {idea}", { idea })}
                  checked={isTaught}
                  onChange={() => set(name, !isTaught, isNeeded && !isTaught)}
                />
              </td>
              <td>
                <input
                  type="checkbox"
                  aria-label={t("A full mark needs: {idea}", { idea })}
                  checked={isNeeded}
                  // No run can show that it was debugged.
                  disabled={name === "debugging" && !isNeeded}
                  onChange={() => set(name, isTaught || !isNeeded, !isNeeded)}
                />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
