import "../rosters/rosters.css";
import { t } from "../i18n";

// Saves sending a file over poor Wi-Fi only to have it refused.
const chooser = document.querySelector<HTMLInputElement>("input[data-max-bytes]");
chooser?.addEventListener("change", () => {
  const maxBytes = Number(chooser.dataset.maxBytes);
  const message = t("This file is larger than {limit} MB. Keep only the names and IDs.", {
    limit: maxBytes / 2 ** 20,
  });
  chooser.setCustomValidity((chooser.files?.[0]?.size ?? 0) > maxBytes ? message : "");
  chooser.reportValidity();
});
