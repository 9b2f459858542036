// Lesson plans, worksheets, and the questions to project.
import "../plans/sheets.css";
import "../plans/listing.css";
import "../plans/slide.css";

document.querySelector("[data-print]")?.addEventListener("click", () => window.print());

const fullScreen = document.querySelector("[data-full-screen]");
if (!document.fullscreenEnabled) fullScreen?.remove();
fullScreen?.addEventListener("click", () => document.querySelector(".slide")?.requestFullscreen());
