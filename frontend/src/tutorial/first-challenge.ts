import type { Workbench } from "../workbench";

/** The tutorial's full walk names this challenge's blocks and its answer. */
export function isFirstChallenge({ setup }: Workbench): boolean {
  return setup.challenge.slug === "first-snip";
}

/** The page names what follows it, in the course or in the assignment. */
export function nextChallenge(): HTMLAnchorElement | HTMLLinkElement | null {
  return document.querySelector("a[rel=next], link[rel=next]");
}
