import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { PANE_RANGES, type PaneName, type Panes } from "../panes";

const KEY_STEP_PERCENT = 2;

interface Props {
  panes: Panes;
  name: PaneName;
  /** The side of its pane that it lies along. The stylesheet lays it over that pane's grid area. */
  edge: "left" | "right" | "top";
  label: string;
}

/** Resizes a pane: by dragging, or with the arrow keys. A double click or Enter puts it back. */
export function Divider({ panes, name, edge, label }: Props) {
  const area = useRef<HTMLDivElement>(null);
  const grabbed = useRef({ at: 0, percent: 0 });
  const percent = useSignal(0);
  const { min, max } = PANE_RANGES[name];
  const isLevel = edge === "top";
  const growth = edge === "right" ? 1 : -1;
  const inPercent = (pixels: number): number => {
    const grid = area.current?.parentElement;
    if (!grid) return 0;
    const style = getComputedStyle(grid);
    const whole = isLevel ? grid.clientHeight : grid.clientWidth;
    return (100 * pixels) / (whole - 2 * Number.parseFloat(style.paddingLeft));
  };
  const measure = (): number =>
    inPercent(area.current?.getBoundingClientRect()[isLevel ? "height" : "width"] ?? 0);
  const placeOf = (event: PointerEvent): number => (isLevel ? event.clientY : event.clientX);

  useEffect(() => {
    const watcher = new ResizeObserver(() => {
      percent.value = Math.round(measure());
    });
    if (area.current) watcher.observe(area.current);
    return () => watcher.disconnect();
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = growth * KEY_STEP_PERCENT;
    const size = {
      [isLevel ? "ArrowUp" : "ArrowLeft"]: measure() - step,
      [isLevel ? "ArrowDown" : "ArrowRight"]: measure() + step,
      Home: min,
      End: max,
      Enter: null,
    }[event.key];
    if (size === undefined) return;
    event.preventDefault();
    panes.resize(name, size);
  };
  return (
    <div ref={area} class="wb-divider" data-edge={edge}>
      <hr
        tabIndex={0}
        aria-label={label}
        aria-orientation={isLevel ? "horizontal" : "vertical"}
        aria-valuemin={min}
        aria-valuemax={max}
        aria-valuenow={percent.value}
        title={t("Drag to resize. Double-click to put it back.")}
        onKeyDown={onKeyDown}
        onDblClick={() => panes.resize(name, null)}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          grabbed.current = { at: placeOf(event), percent: measure() };
        }}
        onPointerMove={(event) => {
          if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
          const moved = inPercent(placeOf(event) - grabbed.current.at);
          panes.resize(name, grabbed.current.percent + growth * moved);
        }}
      />
    </div>
  );
}
