// Fetches a Chinese font when a page has Chinese on it and the computer has no font for that.
import { staticUrl } from "../api/page";
import { announceFontArrivals } from "./font-arrivals";

const CHINESE = /[\u3400-\u9fff]/;
// Every page names Chinese in its list of languages, which is shut.
const UNSEEN = "script, style, .language:not([open])";
const RETRY_MS = 10_000;

let isDecided = false;
let additions: MutationObserver | undefined;

/** A real character is one em wide, and no browser's box for a missing one is. */
function hasOwnFont(): boolean {
  const context = document.createElement("canvas").getContext("2d");
  if (!context) return false;
  context.font = "100px sans-serif";
  // Simplified forms, which a Japanese font lacks.
  return [..."们这说"].every((letter) => Math.round(context.measureText(letter).width) === 100);
}

/** For text that is not in the document, as on a canvas. Draw again at the fonts' `loadingdone`. */
export function provideFontFor(text: string): void {
  if (isDecided || !CHINESE.test(text)) return;
  isDecided = true;
  additions?.disconnect();
  if (hasOwnFont()) return;
  // A one-file lab carries its own.
  const carried = document.querySelector<HTMLStyleElement>("style#chinese-font");
  if (carried) {
    carried.media = "all";
    return;
  }
  const link = document.createElement("link");
  link.onload = () => {
    announceFontArrivals();
    // A canvas asks for no font until it is drawn again, so load one to have it drawn again.
    document.fonts.load('1em "Rigroom Chinese"', text.match(CHINESE)?.[0]).catch(() => {});
  };
  link.onerror = () => {
    link.remove();
    setTimeout(() => {
      isDecided = false;
      provideFontFor(text);
    }, RETRY_MS);
  };
  document.head.append(Object.assign(link, { rel: "stylesheet", href: staticUrl("chinese.css") }));
}

function inspect(node: Node): void {
  const parts = document.createNodeIterator(node);
  for (let part = parts.nextNode(); part && !isDecided; part = parts.nextNode()) {
    const text = part instanceof HTMLInputElement ? part.value : (part.nodeValue ?? "");
    if (CHINESE.test(text) && !part.parentElement?.closest(UNSEEN)) provideFontFor(text);
  }
}

export function watchForChinese(): void {
  additions = new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      if (type === "characterData") inspect(target);
      else addedNodes.forEach(inspect);
    }
  });
  additions.observe(document.body, { subtree: true, childList: true, characterData: true });
  document.addEventListener("toggle", ({ target }) => inspect(target as Node), true);
  document.addEventListener("input", ({ target }) =>
    provideFontFor((target as HTMLInputElement).value ?? ""),
  );
  inspect(document.body);
}
