import "../marking/report.css";
import { printWhenDrawn } from "../marking/printing";

const button = document.querySelector<HTMLButtonElement>("[data-print-reports]");
const status = document.querySelector<HTMLElement>("[data-pictures]");
if (button && status) printWhenDrawn(button, status);
