import "../design/prose.css";
import "../home/home.css";
import "../studio/pages.css";
import { keepUnsavedRows } from "../studio/unsaved-rows";

// The server would refuse a large file too, but only after the whole upload.
const upload = document.querySelector<HTMLInputElement>("input[data-max-bytes]");
upload?.addEventListener("change", () => {
  const isTooLarge = (upload.files?.[0]?.size ?? 0) > Number(upload.dataset.maxBytes);
  upload.setCustomValidity(isTooLarge ? (upload.dataset.tooLarge ?? "") : "");
  upload.reportValidity();
});

const rows = [...document.querySelectorAll<HTMLFormElement>("form[data-row]")];
if (rows.length) keepUnsavedRows(rows);
