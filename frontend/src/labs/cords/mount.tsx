import { effect } from "@preact/signals";
import { render } from "preact";
import { Sound } from "../shared/sound";
import { Lab } from "./Lab";
import { followWithSound } from "./sounds";
import { LabState } from "./state";
import "./layout.css";
import "./room.css";
import "./readouts.css";

/** Needs the design styles and no server. */
export function mountCordsLab(root: HTMLElement, downloadUrl?: string): void {
  const [lab, sound] = [new LabState(), new Sound()];
  followWithSound(lab, sound);
  effect(() => lab.save());
  render(<Lab lab={lab} sound={sound} downloadUrl={downloadUrl} />, root);
}
