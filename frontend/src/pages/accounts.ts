// Signing in, administration, and a class's students and settings.
import "../accounts/forms.css";
import "../accounts/classes.css";
import "../accounts/cards.css";
import "../accounts/administration.css";
import { setUpCardScanning } from "../accounts/scan-card";

const scanForm = document.querySelector<HTMLFormElement>("#scan-card");
if (scanForm) setUpCardScanning(scanForm);

document.querySelector("[data-print]")?.addEventListener("click", () => window.print());
document.querySelector<HTMLInputElement>("[data-select-all]")?.select();

// Back must not show a secret again, nor send the form that made the account a second time.
if (document.querySelector("[data-leave-no-trace]")) history.replaceState(null, "", "../");

const zones = document.querySelector<HTMLSelectElement>("[data-guess-time-zone] select");
const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zones && [...zones.options].some((option) => option.value === here)) zones.value = here;
