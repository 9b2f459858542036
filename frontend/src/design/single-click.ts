/**
 * For a button that adds or removes a row. The second click of a double click would land on the
 * button that has moved into its place.
 */
export function singleClick(act: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail < 2) act();
  };
}
