/** The engine's limit. Longer text could be neither run nor checked. */
export const MAX_PYTHON_KB = 64;

export function fitsAsPython(text: string): boolean {
  return new TextEncoder().encode(text).length <= MAX_PYTHON_KB * 1024;
}
