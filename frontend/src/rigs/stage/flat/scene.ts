/** A scene made of flat views on one 2D canvas, drawn only when something has changed. */

import type { Pose, Refusal, SensorReading, Stroke } from "../../../api/types";
import { t } from "../../../i18n";
import type { Moment, RigScene } from "../../rig";
import { PALETTE } from "../palette";
import { type Box, Pen, type Spot, scaleFor } from "./pen";
import "./flat.css";

export interface Shown {
  moment: Moment;
  ghost: Pose | null;
  strokes: readonly Stroke[];
  readings: readonly SensorReading[];
  refusal: Refusal | null;
  showsTarget: boolean;
}

export interface FlatView {
  name: string;
  /** Places that must be in the picture. */
  subject(shown: Shown): Spot[];
  draw(pen: Pen, shown: Shown): void;
}

/** The workbench lays its buttons over this strip, in pixels, at the foot of the scene. */
const FOOT = 40;

function grid(count: number, columns: number, width: number, height: number): Box[] {
  const rows = Math.ceil(count / columns);
  return Array.from({ length: count }, (_, index) => {
    // The first row is the short one, so that the first view gets the most room.
    const spare = rows * columns - count;
    const cell = index < columns - spare ? index : index + spare;
    const across = width / (cell < columns ? columns - spare : columns);
    const y = (Math.floor(cell / columns) * height) / rows;
    return { x: (cell % columns) * across, y, width: across, height: height / rows };
  });
}

/** The arrangement in which the smallest view is drawn largest. */
function arrange(subjects: Spot[][], width: number, height: number): Box[] {
  const smallest = (boxes: Box[]) =>
    Math.min(...boxes.map((box, index) => scaleFor(subjects[index] ?? [], box)));
  return subjects
    .map((_, index) => grid(subjects.length, index + 1, width, height))
    .reduce((best, boxes) => (smallest(boxes) > smallest(best) ? boxes : best));
}

export class FlatScene implements RigScene {
  readonly canvas = document.createElement("canvas");
  protected readonly shown: Shown;
  private readonly opening: Shown;
  private readonly root = document.createElement("div");
  private readonly buttons = new Map<FlatView | null, HTMLElement>();
  private readonly resizes = new ResizeObserver(() => this.invalidate());
  private readonly onFont = () => this.invalidate();
  private chosen: FlatView | null = null;
  private request = 0;

  constructor(
    host: HTMLElement,
    label: string,
    pose: Pose,
    private readonly views: FlatView[],
  ) {
    const moment = { pose, events: [], playing: false };
    this.opening = {
      moment,
      ghost: null,
      strokes: [],
      readings: [],
      refusal: null,
      showsTarget: false,
    };
    this.shown = { ...this.opening };
    this.canvas.setAttribute("role", "img");
    this.canvas.setAttribute("aria-label", label);
    const sheet = Object.assign(document.createElement("div"), { className: "flat-sheet" });
    sheet.append(this.canvas);
    this.root.className = "flat";
    this.root.append(this.buildBar(), sheet);
    host.append(this.root);
    this.choose(null);
    this.resizes.observe(sheet);
    // A canvas keeps whichever font had come by the time it was drawn.
    document.fonts.addEventListener("loadingdone", this.onFont);
  }

  show(moment: Moment): void {
    const { pose, events } = this.shown.moment;
    const moved = Object.entries(moment.pose).some(([key, value]) => pose[key] !== value);
    if (!moved && moment.events === events) return;
    this.set("moment", { ...moment, pose: { ...moment.pose } });
  }

  showGhost(pose: Pose | null): void {
    this.set("ghost", pose);
  }

  showStrokes(strokes: readonly Stroke[]): void {
    if (strokes.length || this.shown.strokes.length) this.set("strokes", strokes);
  }

  showReadings(readings: readonly SensorReading[]): void {
    this.set("readings", readings);
  }

  showRefusal(refusal: Refusal | null): void {
    this.set("refusal", refusal);
  }

  showTarget(on: boolean): void {
    this.set("showsTarget", on);
  }

  /** Flat views play no effects; the stars are shown beside them. */
  celebrate(): void {}

  resetView(): void {
    this.choose(null);
  }

  dispose(): void {
    cancelAnimationFrame(this.request);
    this.resizes.disconnect();
    document.fonts.removeEventListener("loadingdone", this.onFont);
    this.root.remove();
  }

  protected invalidate(): void {
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      this.draw();
    });
  }

  private set<Key extends keyof Shown>(key: Key, value: Shown[Key]): void {
    if (this.shown[key] === value) return;
    this.shown[key] = value;
    this.invalidate();
  }

  private buildBar(): HTMLElement {
    const bar = Object.assign(document.createElement("div"), { className: "flat-bar" });
    for (const view of this.views.length > 1 ? [null, ...this.views] : []) {
      const button = bar.appendChild(document.createElement("button"));
      button.type = "button";
      button.className = "button small";
      button.textContent = view?.name ?? t("All views");
      button.addEventListener("click", () => this.choose(view));
      this.buttons.set(view, button);
    }
    const note = bar.appendChild(document.createElement("span"));
    note.className = "muted";
    note.textContent = t("3D is not available");
    return bar;
  }

  private choose(view: FlatView | null): void {
    this.chosen = view;
    for (const [own, button] of this.buttons) button.ariaPressed = String(own === view);
    this.invalidate();
  }

  private draw(): void {
    const { canvas } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    const context = canvas.getContext("2d", { alpha: false });
    if (!context || !width || height <= FOOT) return;
    const ratio = Math.min(devicePixelRatio, 2);
    const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.font = `750 12px ${getComputedStyle(canvas).fontFamily}`;
    context.textBaseline = "middle";
    context.lineCap = "round";
    context.lineJoin = "round";
    context.fillStyle = PALETTE.paper;
    context.fillRect(0, 0, width, height);
    const views = this.chosen ? [this.chosen] : this.views;
    // Arranged for the opening pose, so that the views keep their places during a run.
    const subjects = views.map((view) => view.subject(this.opening));
    arrange(subjects, width, height - FOOT).forEach((box, index) => {
      const view = views[index];
      if (view) this.drawView(context, view, box);
    });
  }

  private drawView(context: CanvasRenderingContext2D, view: FlatView, box: Box): void {
    const { showsTarget } = this.shown;
    const shown = showsTarget
      ? { ...this.shown, refusal: null, strokes: [], readings: [] }
      : this.shown;
    const frame = new Path2D();
    frame.rect(box.x, box.y, box.width, box.height);
    context.save();
    context.clip(frame);
    context.textAlign = "center";
    view.draw(new Pen(context, box, view.subject(shown)), shown);
    context.restore();
    context.strokeStyle = PALETTE.sand;
    context.stroke(frame);
    context.fillStyle = PALETTE.slate;
    context.fillText(view.name, box.x + 6, box.y + 11);
  }
}
