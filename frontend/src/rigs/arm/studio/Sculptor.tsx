import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../design/controls";
import { t, tn } from "../../../i18n";
import type { ArmWorld } from "../world";
import { SculptView } from "./sculpt-view";
import type { Brush } from "./sculpting";

interface SculptorProps {
  world: ArmWorld;
  onChange(world: ArmWorld): void;
  /** More buttons for the bar. */
  children: ComponentChildren;
}

export function Sculptor({ world, onChange, children }: SculptorProps) {
  const [mode, setMode] = useState<Brush["mode"] | null>("add");
  const [radius, setRadius] = useState(2.5);
  const [isMirrored, setMirrored] = useState(true);
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<SculptView | null>(null);
  const report = useRef(onChange);
  report.current = onChange;
  // A view is aimed at the head once.
  const headAt = world.head.center.join();

  useLayoutEffect(() => {
    if (!host.current) return;
    const made = new SculptView(host.current, world, (sculpted) => report.current(sculpted));
    view.current = made;
    return () => made.dispose();
  }, [headAt]);
  useLayoutEffect(() => view.current?.show(world), [world]);
  useEffect(() => {
    if (view.current) view.current.brush = mode && { mode, radius, isMirrored };
  }, [mode, radius, isMirrored, headAt]);

  const toggle = (label: string, isOn: boolean, press: () => void) => (
    <Button look="small" aria-pressed={isOn} onClick={press}>
      {label}
    </Button>
  );
  return (
    <section class="card sculptor" aria-label={t("Sculpt the hair")}>
      <div class="row">
        {toggle(t("Add hair"), mode === "add", () => setMode("add"))}
        {toggle(t("Remove hair"), mode === "remove", () => setMode("remove"))}
        {toggle(t("Just look"), mode === null, () => setMode(null))}
        <label class="row">
          {t("Brush size")}
          <input
            type="range"
            {...{ min: 0.5, max: 5.5, step: 1, value: radius }}
            onInput={(event) => setRadius(event.currentTarget.valueAsNumber)}
          />
        </label>
        {toggle(t("Mirror"), isMirrored, () => setMirrored(!isMirrored))}
        {children}
      </div>
      <div class="sculptor-host" ref={host} />
      <div class="row spread muted">
        <span>{t("Drag on the head to sculpt, and beside it to turn the view.")}</span>
        <span role="status" aria-label={t("Amount of hair")}>
          {tn("{count} piece of hair", "{count} pieces of hair", world.hair.initial.length)}
        </span>
      </div>
    </section>
  );
}
