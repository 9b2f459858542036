import "../home/home.css";
import { render } from "preact";
import { bestStars } from "../offline/stars";
import { Stars } from "../workbench/ui/Stars";

// Not only on load: the Back button can bring this page out of the browser's memory.
addEventListener("pageshow", () => {
  for (const place of document.querySelectorAll<HTMLElement>("[data-stars-of]")) {
    const count = bestStars(place.dataset.starsOf ?? "");
    if (count > 0) render(<Stars count={count} />, place);
  }
});
