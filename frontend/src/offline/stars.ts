/** The most stars that each challenge has earned in this browser. */

const LAST_TRIED = "rigroom.practice-last";
const keyOf = (slug: string) => `rigroom.practice-stars/${slug}`;

export function bestStars(slug: string): number {
  try {
    return Number(localStorage.getItem(keyOf(slug))) || 0;
  } catch {
    return 0;
  }
}

export function lastTried(): string | null {
  try {
    return localStorage.getItem(LAST_TRIED);
  } catch {
    return null;
  }
}

export function noteStars(slug: string, stars: number): void {
  try {
    localStorage.setItem(LAST_TRIED, slug);
    if (stars > bestStars(slug)) localStorage.setItem(keyOf(slug), String(stars));
  } catch {
    // The workbench already says when this browser cannot save.
  }
}
