import { useEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../api/types";
import type { Moment, Rig } from "../rigs/rig";
import { Pen } from "../rigs/stage/flat/pen";
import type { FlatView, Shown } from "../rigs/stage/flat/scene";
import { PALETTE } from "../rigs/stage/palette";
import type { World } from "./worlds";

/** By world's number. */
export type Views = ReadonlyMap<number, FlatView>;

/** A flat view of each world that is not locked, once the rig's drawing code has come. */
export function useViews(rig: Rig, worlds: readonly World[]): Views {
  const [views, setViews] = useState<Views>(new Map());
  useEffect(() => {
    // Without pictures, the numbers and verdicts still serve.
    rig.loadOverview().then((viewOf) => {
      const open = worlds.flatMap(({ number, challenge }) =>
        challenge ? [[number, viewOf(challenge)] as const] : [],
      );
      setViews(new Map(open));
    }, console.warn);
  }, [rig, worlds]);
  return views;
}

interface Props {
  views: Views;
  world: number;
  moment: Moment;
  refusal?: Refusal;
  /** A thumbnail has no words, and its lines are drawn finer. */
  isSmall?: boolean;
}

const SMALL_ZOOM = 0.35;

function draw(canvas: HTMLCanvasElement, { views, world, moment, refusal, isSmall }: Props): void {
  const [view, context] = [views.get(world), canvas.getContext("2d")];
  const { clientWidth, clientHeight } = canvas;
  if (!view || !context || !clientWidth) return;
  const [ratio, zoom] = [Math.min(devicePixelRatio, 2), isSmall ? SMALL_ZOOM : 1];
  const size = { width: Math.round(clientWidth * ratio), height: Math.round(clientHeight * ratio) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const box = { x: 0, y: 0, width: clientWidth / zoom, height: clientHeight / zoom };
  context.setTransform(ratio * zoom, 0, 0, ratio * zoom, 0, 0);
  context.font = `750 12px ${getComputedStyle(canvas).fontFamily}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineCap = "round";
  context.lineJoin = "round";
  context.fillStyle = PALETTE.paper;
  context.fillRect(0, 0, box.width, box.height);
  const shown: Shown = {
    moment,
    refusal: refusal ?? null,
    ghost: null,
    strokes: [],
    readings: [],
    showsTarget: false,
  };
  // Every world is drawn to one scale, or the very thing that differs would be fitted away.
  const subject = [...views.values()].flatMap((each) => each.subject(shown));
  view.draw(new Pen(context, box, subject, !isSmall), shown);
}

/** One world at one moment, on a 2D canvas: a dozen of these cost less than a second 3D scene. */
export function Sketch(props: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const redraw = useRef(() => {
    if (canvas.current) draw(canvas.current, latest.current);
  }).current;
  useEffect(redraw, [props.views, props.moment, props.refusal]);
  useEffect(() => {
    const resizes = new ResizeObserver(redraw);
    if (canvas.current) resizes.observe(canvas.current);
    document.fonts.addEventListener("loadingdone", redraw);
    return () => {
      resizes.disconnect();
      document.fonts.removeEventListener("loadingdone", redraw);
    };
  }, [redraw]);
  return <canvas ref={canvas} class="world-sketch" />;
}
