/** Settings kept in the browser. A page works just as well where storage is full or forbidden. */

const PREFIX = "rigroom.labs.";

/** Anything may have been stored, so the caller checks each value. */
export function recall(name: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(PREFIX + name) ?? "{}") };
  } catch {
    return {};
  }
}

export function remember(name: string, settings: object): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(settings));
  } catch {
    // The settings then last as long as the page.
  }
}
