const watched = new WeakSet<FontFace>();
let frame = 0;

function announce(): void {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => document.fonts.dispatchEvent(new Event("loadingdone")));
}

/** WebKit sends no `loadingdone`, at which blocks are measured again. Call it for each new sheet. */
export function announceFontArrivals(): void {
  if ("FontFaceSetLoadEvent" in window) return;
  document.fonts.forEach((face) => {
    // Waiting for a font does not ask for it.
    if (!watched.has(face)) face.loaded.then(announce, () => {});
    watched.add(face);
  });
}
