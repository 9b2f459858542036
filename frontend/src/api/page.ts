/** Reads what a template wrote with `json_script`. */
export function pageData<T>(id: string): T {
  const text = document.getElementById(id)?.textContent;
  if (!text) throw new Error(`The page has no data called ${id}.`);
  return JSON.parse(text) as T;
}

/** The address of a file that the build copies beside its bundles, such as `blockly/`. */
export function staticUrl(path: string): string {
  return `${document.documentElement.dataset.static ?? "/static/"}${path}`;
}

/** Who was signed in when the page was drawn. */
export function pagePerson(): { id: string; role: string } | null {
  const { person, role = "" } = document.querySelector<HTMLElement>(".who")?.dataset ?? {};
  return person ? { id: person, role } : null;
}
