import { effect } from "@preact/signals";
import { render } from "preact";
import { Sound } from "../shared/sound";
import { Lab } from "./Lab";
import { followWithSound } from "./sounds";
import { LabState } from "./state";
import "./layout.css";
import "./room.css";
import "./readouts.css";

/** Needs the design styles and no server. Returns a function that takes the lab down again. */
export function mountCordsLab(root: HTMLElement, downloadUrl?: string): () => void {
  const [lab, sound] = [new LabState(), new Sound()];
  const stops = [followWithSound(lab, sound), effect(() => lab.save())];
  render(<Lab lab={lab} sound={sound} downloadUrl={downloadUrl} />, root);
  return () => {
    render(null, root);
    for (const stop of stops) stop();
    sound.dispose();
  };
}
