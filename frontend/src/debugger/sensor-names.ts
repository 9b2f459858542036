import type { Workbench } from "../workbench";

/** Gives a sensor's call, such as `tension("A")`, in the words of the face that is being read. */
export function sensorNamer({ rig, setup, workspace }: Workbench): (call: string) => string {
  const labels = new Map<string, string>();
  for (const { type, label, fields } of rig.sensors(setup.challenge)) {
    const which = fields?.which;
    if (which?.kind !== "choice") labels.set(`${type}()`, label);
    else {
      for (const option of which.options) {
        labels.set(`${type}("${option.value}")`, label.replace("{which}", option.label));
      }
    }
  }
  return (call) => (workspace.face.value === "blocks" && labels.get(call)) || call;
}
