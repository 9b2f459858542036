/** Signs in with the token in a card's QR code, from this page's address or from a photo. */
import { t } from "../i18n";

// A photo is tried at several sizes: a smaller copy is quicker and has less grain.
const LONGEST_SIDES = [1000, 600, 2000];

/** Ignores the address before the #, so that a card outlives the server's address. */
export function tokenIn(scanned: string): string | null {
  return /\/sign-in\/card\/#([\w-]{20,32})$/.exec(scanned)?.[1] ?? null;
}

async function readPhoto(photo: Blob): Promise<string | null> {
  const { decodeQR } = await import("qr/decode.js");
  const image = await createImageBitmap(photo);
  for (const side of LONGEST_SIDES) {
    const scale = Math.min(1, side / Math.max(image.width, image.height));
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil(image.width * scale);
    canvas.height = Math.ceil(image.height * scale);
    const context = canvas.getContext("2d");
    if (!context) break;
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    try {
      return tokenIn(decodeQR(context.getImageData(0, 0, canvas.width, canvas.height)));
    } catch {
      // No code was found at this size.
    }
  }
  return null;
}

export function setUpCardScanning(form: HTMLFormElement): void {
  const tokenBox = form.querySelector<HTMLInputElement>("[name=token]");
  const picker = form.querySelector<HTMLInputElement>("[type=file]");
  const confirm = form.querySelector<HTMLElement>("[type=submit]");
  const trouble = form.querySelector<HTMLElement>("[role=alert]");
  if (!tokenBox || !picker || !confirm || !trouble) return;

  const useAddress = () => {
    const token = tokenIn(location.href);
    if (!token) return;
    history.replaceState(null, "", location.pathname);
    tokenBox.value = token;
    // A link alone must not replace whoever is signed in.
    if (form.hasAttribute("data-ask-first")) confirm.hidden = false;
    else form.submit();
  };
  useAddress();
  window.addEventListener("hashchange", useAddress);

  form.querySelector("[type=button]")?.addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const photo = picker.files?.[0];
    if (!photo) return;
    const token = await readPhoto(photo).catch(() => null);
    picker.value = "";
    if (token) {
      tokenBox.value = token;
      form.submit();
    } else {
      trouble.hidden = false;
      trouble.textContent = t("No card was found in that photo. Hold it flat and closer.");
    }
  });
}
