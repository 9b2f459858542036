import { effect, signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Size {
  width: number;
  height: number;
}

/** Gives the present value of a CSS custom property, such as `--ink`. */
export type Token = (name: string) => string;
export type Paint = (pen: CanvasRenderingContext2D, size: Size, token: Token) => void;

function watchMedia(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

const isDark = watchMedia("(prefers-color-scheme: dark)");
export const prefersReducedMotion = watchMedia("(prefers-reduced-motion: reduce)");

/** An element's size in CSS pixels, or null until it has one. */
export function useSize(ref: RefObject<HTMLElement | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      setSize(width && height ? { width, height } : null);
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref]);
  return size;
}

interface Props {
  /** Runs again whenever a signal that it reads changes, or the colour scheme. */
  paint: Paint;
  size: Size;
  class?: string;
}

/** A sharp canvas, drawn on in CSS pixels. Its parent says in words what it shows. */
export function Picture({ paint, size: { width, height }, class: className }: Props) {
  const ref = useRef<HTMLCanvasElement>(null);
  const ratio = Math.min(devicePixelRatio, 2);
  useLayoutEffect(() => {
    const pen = ref.current?.getContext("2d");
    if (!pen) return;
    const style = getComputedStyle(pen.canvas);
    // Reading a style in the middle of a frame is slow, so each is read once.
    const known = new Map<string, string>();
    return effect(() => {
      const scheme = isDark.value ? "dark" : "light";
      const token: Token = (name) => {
        const value = known.get(scheme + name) ?? style.getPropertyValue(name);
        known.set(scheme + name, value);
        return value;
      };
      pen.save();
      pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
      pen.scale(ratio, ratio);
      paint(pen, { width, height }, token);
      pen.restore();
    });
  }, [paint, width, height, ratio]);
  return (
    <canvas
      ref={ref}
      class={className}
      width={Math.round(width * ratio)}
      height={Math.round(height * ratio)}
      style={{ width: `${width}px`, height: `${height}px` }}
    />
  );
}
