import { useState } from "preact/hooks";
import type { VariedWorld, WorldVerdicts } from "../../api/types";
import { singleClick } from "../../design/single-click";
import { t } from "../../i18n";
import { CheckField } from "../fields";
import { useAction } from "../requests";
import type { StepProps } from "../steps";
import { OrderEditor } from "./OrderEditor";
import { MOST_WORLDS, moved, type Setting, settingsOf, stored } from "./settings";
import { useVerdicts, WorldChecks } from "./Verdicts";

interface ListProps extends StepProps {
  settings: Setting[];
  number: number;
  onChoose(number: number): void;
  /** With the world to open afterwards. */
  onChange(settings: Setting[], number: number): void;
}

function Standing({ verdict }: { verdict?: WorldVerdicts["worlds"][number] }) {
  const [tone, text] = {
    passes: ["success", `✓ ${t("Passes")}`],
    fails: ["error", `✗ ${t("Fails")}`],
    broken: ["error", `✗ ${t("Broken")}`],
    untried: ["", t("Not tried")],
    waiting: ["", "…"],
  }[verdict?.standing ?? ("waiting" as const)];
  return <span class={`chip ${tone}`}>{text}</span>;
}

function Arranging({ settings, number, onChange }: ListProps) {
  const action = (label: string, next: Setting[], opened: number, isPossible = true) => {
    const hidesFirst = isPossible && !stored(next);
    return (
      <button
        type="button"
        class="button small"
        disabled={!isPossible || hidesFirst}
        title={hidesFirst ? t("The first world must be one that students see.") : undefined}
        onClick={singleClick(() => onChange(next, opened))}
      >
        {label}
      </button>
    );
  };
  const [earlier, later] = [number - 1, number + 1];
  const hide = (hidden: boolean) =>
    settings.map((each, at) => (at === number ? { ...each, hidden } : each));
  return (
    <>
      <CheckField
        label={t("Hidden from students")}
        help={t("Tried only when they submit.")}
        value={settings[number]?.hidden ?? false}
        disabled={number === 0}
        onChange={(hidden) => onChange(hide(hidden), number)}
      />
      {action(t("Move earlier"), moved(settings, number, earlier), earlier, earlier >= 0)}
      {action(t("Move later"), moved(settings, number, later), later, later < settings.length)}
      {action(t("Remove this world"), settings.toSpliced(number, 1), Math.max(earlier, 0))}
    </>
  );
}

function About({ verdicts, number }: { verdicts?: WorldVerdicts; number: number }) {
  const unlike = verdicts?.unlikeFirst[number]?.join("; ");
  const apart = unlike ? t("Unlike world 1: {unlike}", { unlike }) : t("Laid out as world 1 is.");
  return (
    <p class="world-about" role="status" aria-label={t("This world")}>
      <strong>{verdicts?.worlds[number]?.cause.message}</strong>{" "}
      <span class="muted">
        {number === 0
          ? t("A change here also changes the other worlds, except where they already differ.")
          : verdicts && apart}
      </span>
    </p>
  );
}

export function WorldList(props: ListProps) {
  const { draft, settings, number, onChoose, onChange } = props;
  const judging = useVerdicts(draft);
  const [showsOrder, setShowsOrder] = useState(settings.some((s) => Object.keys(s.order)[0]));
  const add = (setting: Setting) => {
    // The list may have changed while a varied world was on its way.
    const latest = settingsOf(draft.document.peek());
    if (latest.length < MOST_WORLDS) onChange([...latest, setting], latest.length);
  };
  const vary = useAction(async () =>
    add({ ...(await draft.ask<VariedWorld>("POST", "worlds")), hidden: false }),
  );
  const [isSeveral, isFull] = [settings.length > 1, settings.length >= MOST_WORLDS];
  const open = settings[number];
  return (
    <section class="world-list" aria-label={t("Worlds")}>
      <div class="row">
        {isSeveral ? (
          settings.map(({ hidden }, at) => (
            <button
              key={at}
              type="button"
              class={`button small world-tab ${hidden ? "is-hidden" : ""}`}
              aria-pressed={at === number}
              onClick={() => onChoose(at)}
            >
              {t("World {number}", { number: at + 1 })}{" "}
              {hidden && <small class="muted">{t("hidden")} </small>}
              <Standing verdict={judging.verdicts?.worlds[at]} />
            </button>
          ))
        ) : (
          <span class="muted">{t("With more worlds, one program must work in them all.")}</span>
        )}
        <button
          type="button"
          class="button small"
          disabled={isFull}
          aria-disabled={vary.isBusy}
          onClick={singleClick(vary.run)}
        >
          {t("Add a varied world")}
        </button>
        <button
          type="button"
          class="button small"
          disabled={isFull}
          onClick={singleClick(() => open && add(open))}
        >
          {t("Add a copy")}
        </button>
        <button
          type="button"
          class="button small"
          aria-expanded={showsOrder}
          onClick={() => setShowsOrder(!showsOrder)}
        >
          {showsOrder ? t("Close the order form") : t("Open the order form")}
        </button>
      </div>
      {vary.failure && (
        <p class="notice error" role="alert">
          {vary.failure}
        </p>
      )}
      {isSeveral && (
        <div class="row">
          <About verdicts={judging.verdicts} number={number} />
          <Arranging {...props} />
        </div>
      )}
      {showsOrder && (
        <OrderEditor
          {...{ settings, number }}
          isReadable={draft.document.value.blocks.includes("sensors")}
          onChange={(changed) => onChange(changed, number)}
        />
      )}
      {isSeveral && <WorldChecks {...props} judging={judging} />}
    </section>
  );
}
