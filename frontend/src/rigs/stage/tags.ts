/** Words pinned to places in the scene. They are HTML, so they stay sharp at any drawing quality. */

import { type Camera, MathUtils, Vector3 } from "three";
import "./tags.css";

export interface Tag {
  element: HTMLElement;
  place: Vector3;
  /** Pixels above its place. A lifted tag is kept inside the picture. */
  lift: number;
  /** A lifted tag then stands to the right of its place. */
  isBeside?: boolean;
}

export class Tags {
  private readonly layer = document.createElement("div");
  private readonly tags: Tag[] = [];

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.layer.className = "stage-tags";
    // The readings beside the scene say the same.
    this.layer.ariaHidden = "true";
    canvas.after(this.layer);
  }

  add(text: string, colour: string, place: Vector3, { large = false, lift = 0 } = {}): Tag {
    const element = this.layer.appendChild(document.createElement("span"));
    element.className = large ? "stage-tag large" : "stage-tag";
    element.style.color = colour;
    element.textContent = text;
    const tag = { element, place, lift };
    this.tags.push(tag);
    return tag;
  }

  follow(camera: Camera): void {
    if (this.tags.length === 0) return;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const widths = this.tags.map(({ element, lift }) => (lift ? element.offsetWidth : 0));
    const seen = new Vector3();
    camera.updateMatrixWorld();
    this.tags.forEach(({ element, place, lift, isBeside }, index) => {
      seen.copy(place).project(camera);
      let [x, y] = [((seen.x + 1) / 2) * width, ((1 - seen.y) / 2) * height - lift];
      if (lift) {
        const margin = (widths[index] ?? 0) / 2 + 2;
        if (isBeside) x += margin + 8;
        [x, y] = [MathUtils.clamp(x, margin, width - margin), Math.max(y, lift / 2)];
      }
      element.style.visibility = Math.abs(seen.z) < 1 ? "" : "hidden";
      element.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) translate(-50%, -50%)`;
    });
  }
}
