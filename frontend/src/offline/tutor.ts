import type { PredictionAnswer } from "../api/types";
import type { Tutor } from "../workbench/teaching/tutor";
import type { WorkerLink } from "./worker-link";

/** Written by `rigroom offline` apart from the page, which so holds no answers. */
async function fetchTeaching(slug: string): Promise<{ slips: object[]; answer: PredictionAnswer }> {
  const response = await fetch(`teaching/${slug}.json`);
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  return response.json();
}

export function siteTutor(slug: string, link: WorkerLink): Tutor {
  return {
    async diagnose(program) {
      // Without the file, the general causes are still there to be found.
      const teaching = await fetchTeaching(slug).catch(() => null);
      return link.diagnose(program, teaching?.slips ?? []);
    },
    answer: async () => (await fetchTeaching(slug)).answer,
  };
}
