import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../design/controls";
import { singleClick } from "../../design/single-click";
import { t } from "../../i18n";
import { NumberField } from "../../numbers/NumberField";
import { clamp, type Range } from "../../numbers/ranges";
import { allBars, type Bar, LIMITS, type Linkage, resized } from "../../rigs/walker/linkage";
import { removeBar, withFixedAt } from "./edits";
import type { Lab } from "./lab";

const LENGTHS = { min: LIMITS.minLength, max: LIMITS.maxLength };
const OFFSETS = { min: -LIMITS.maxLength, max: LIMITS.maxLength };

const longest = (linkage: Linkage) => Math.max(...allBars(linkage).map((bar) => bar.length));

/** A power of ten near a hundredth of the leg, whatever its units. */
const stepFor = (linkage: Linkage) =>
  Math.max(10 ** Math.floor(Math.log10(longest(linkage) / 200)), LIMITS.minLength);

interface DimensionProps {
  lab: Lab;
  label: string;
  value: number;
  limits: Range;
  /** The slider's ends. The box takes anything within `limits`. */
  slide: Range;
  withValue(value: number): Linkage;
}

function Dimension({ lab, label, value, limits, slide, withValue }: DimensionProps) {
  const step = stepFor(lab.original.value);
  const onGrid = (end: number) =>
    clamp(Math.ceil(end / step) * step, limits.min, limits.max).toFixed(2);
  const change = (next: number) => {
    if (next !== value) lab.adjust(withValue(next), label);
  };
  const finish = () => lab.history.endGesture();
  return (
    <div class="ll-dimension" onFocusOut={finish}>
      <NumberField label={label} value={value} range={limits} step={step} onChange={change} />
      <input
        type="range"
        aria-label={t("Slide {name}", { name: label })}
        min={onGrid(slide.min)}
        max={onGrid(slide.max)}
        step={step}
        value={value}
        onInput={(event) => change(event.currentTarget.valueAsNumber)}
        onPointerUp={finish}
      />
    </div>
  );
}

function BarRow({ lab, bar }: { lab: Lab; bar: Bar }) {
  const row = useRef<HTMLLIElement>(null);
  const [linkage, original] = [lab.linkage.value, lab.original.value];
  const isSelected = lab.selectedBar.value === bar.id;
  const isCrank = bar === linkage.crank;
  const usual = allBars(original).find(({ id }) => id === bar.id)?.length;
  const names = { bar: bar.id, pins: bar.pins.join("–") };
  useEffect(() => {
    if (isSelected) row.current?.scrollIntoView({ block: "nearest" });
  }, [isSelected]);

  function remove(): void {
    row.current?.closest<HTMLElement>(".ll-panel")?.focus({ preventScroll: true });
    lab.rebuild((leg) => removeBar(leg, bar.id));
  }

  return (
    <li
      ref={row}
      class={`${isSelected ? "selected" : ""} ${usual === bar.length ? "" : "changed"}`}
      onFocusIn={() => {
        lab.selectedBar.value = bar.id;
      }}
    >
      <Dimension
        lab={lab}
        label={isCrank ? t("Crank {bar}", names) : `${bar.id} (${names.pins})`}
        value={bar.length}
        limits={LENGTHS}
        slide={
          usual
            ? { min: usual / 2, max: usual * 1.5 }
            : { min: longest(original) / 20, max: longest(original) * 2 }
        }
        withValue={(length) => resized(linkage, { [bar.id]: length })}
      />
      {!isCrank && <RemoveButton label={t("Remove bar {bar}", names)} onClick={remove} />}
    </li>
  );
}

function RemoveButton({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <Button
      look="quiet small ll-remove"
      aria-label={label}
      title={label}
      onClick={singleClick(onClick)}
    >
      ×
    </Button>
  );
}

export function BarLengths({ lab }: { lab: Lab }) {
  return (
    <ul class="ll-list">
      {allBars(lab.linkage.value).map((bar) => (
        <BarRow key={bar.id} lab={lab} bar={bar} />
      ))}
    </ul>
  );
}

export function FrameOffsets({ lab }: { lab: Lab }) {
  const [linkage, original] = [lab.linkage.value, lab.original.value];
  const reach = longest(original) / 2;
  const rows = linkage.fixed.flatMap((pin) =>
    (["x", "y"] as const).map((axis) => {
      const name = pin[`${axis}Name`];
      const way =
        axis === "x" ? t("{pin} across", { pin: pin.id }) : t("{pin} up", { pin: pin.id });
      const usual = original.fixed.find(({ id }) => id === pin.id)?.[axis];
      return (
        <li key={pin.id + axis} class={usual === pin[axis] ? "" : "changed"}>
          <Dimension
            lab={lab}
            label={name ? `${name} (${way})` : way}
            value={pin[axis]}
            limits={OFFSETS}
            slide={
              usual === undefined
                ? { min: -4 * reach, max: 4 * reach }
                : { min: usual - reach, max: usual + reach }
            }
            withValue={(value) => withFixedAt(linkage, pin.id, axis, value)}
          />
        </li>
      );
    }),
  );
  return <ul class="ll-list ll-offsets">{rows}</ul>;
}
