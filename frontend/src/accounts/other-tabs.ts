const CHANNEL = "rigroom-signed-out";

/** After a sign-out, reloads the other tabs, which would still show that person's pages. */
export function clearOtherTabsOnSignOut(): void {
  const channel = new BroadcastChannel(CHANNEL);
  const isSignedIn = document.getElementById("sign-out") !== null;
  if (!isSignedIn && location.hash === "#signed-out") {
    history.replaceState(null, "", location.pathname);
    channel.postMessage(null);
  }
  // A workbench may hold edits that are not saved yet, and deals with a lost sign-in itself.
  if (isSignedIn && !document.getElementById("workbench")) {
    channel.onmessage = () => location.reload();
  }
}
