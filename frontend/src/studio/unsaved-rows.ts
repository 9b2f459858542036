/** Each row of the catalogue is its own form. Sending one keeps what was typed in the others. */

import { t } from "../i18n";

const KEY = "rigroom:catalogue-edits";

type Control = HTMLInputElement | HTMLSelectElement;

function controlsOf(row: HTMLFormElement): Control[] {
  return [...row.querySelectorAll<Control>("input:not([type=hidden]), select")];
}

function isCheckbox(control: Control): control is HTMLInputElement & { type: "checkbox" } {
  return control.type === "checkbox";
}

function isEdited(control: Control): boolean {
  if (control instanceof HTMLSelectElement) return !control.selectedOptions[0]?.defaultSelected;
  if (isCheckbox(control)) return control.checked !== control.defaultChecked;
  return control.value.trim() !== control.defaultValue;
}

const nameOf = (row: HTMLFormElement, control: Control) => `${control.name} ${row.dataset.row}`;

function editsIn(rows: HTMLFormElement[]): [string, string | boolean][] {
  return rows.flatMap((row) =>
    controlsOf(row)
      .filter(isEdited)
      .map((control): [string, string | boolean] => [
        nameOf(row, control),
        isCheckbox(control) ? control.checked : control.value,
      ]),
  );
}

function mark(row: HTMLFormElement): void {
  row.querySelector(".catalogue-unsaved")?.remove();
  if (!controlsOf(row).some(isEdited)) return;
  const chip = document.createElement("span");
  chip.className = "chip warning catalogue-unsaved";
  chip.textContent = t("Not saved yet");
  row.querySelector(".catalogue-title")?.after(chip);
}

export function keepUnsavedRows(rows: HTMLFormElement[]): void {
  let isSending = false;
  addEventListener("pageshow", () => {
    isSending = false;
  });
  addEventListener("beforeunload", (event) => {
    if (!isSending && editsIn(rows).length) event.preventDefault();
  });
  for (const row of rows) {
    row.addEventListener("input", () => mark(row));
    row.addEventListener("submit", () => {
      sessionStorage.setItem(KEY, JSON.stringify(editsIn(rows)));
      isSending = true;
    });
  }
  const kept = new Map<string, string | boolean>(JSON.parse(sessionStorage.getItem(KEY) ?? "[]"));
  sessionStorage.removeItem(KEY);
  for (const row of rows) {
    for (const control of controlsOf(row)) {
      const value = kept.get(nameOf(row, control));
      if (typeof value === "string") control.value = value;
      else if (value !== undefined && isCheckbox(control)) control.checked = value;
    }
    mark(row);
  }
}
