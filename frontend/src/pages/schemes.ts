// Schemes, a class's dates, and copying a class.
import "../accounts/forms.css";
import "../plans/schemes.css";

document.querySelector("[data-print]")?.addEventListener("click", () => window.print());
