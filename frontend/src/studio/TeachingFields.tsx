import { singleClick } from "../design/single-click";
import { t } from "../i18n";
import { type Work, workNames } from "../workbench/teaching/work";
import type { Draft, DraftDocument } from "./draft";
import { TextField } from "./fields";

type Prediction = NonNullable<DraftDocument["prediction"]>;

function RemoveButton({ label, onRemove }: { label: string; onRemove(): void }) {
  return (
    <div>
      <button type="button" class="button small" onClick={singleClick(onRemove)}>
        {label}
      </button>
    </div>
  );
}

function PredictionFields(props: { asked: Prediction; onChange(asked?: Prediction): void }) {
  const { asked, onChange } = props;
  const change = (changes: Partial<Prediction>) => onChange({ ...asked, ...changes });
  return (
    <>
      <TextField
        label={t("Prediction")}
        help={t("It is asked before the first Run. If you change the starter, check the answer.")}
        rows={2}
        value={asked.question}
        onChange={(question) => change({ question })}
      />
      {asked.choices.map((choice, place) => (
        <div class="studio-hint" key={place}>
          <TextField
            label={t("Choice {number}", { number: place + 1 })}
            value={choice}
            onChange={(text) =>
              change({ choices: asked.choices.map((old, at) => (at === place ? text : old)) })
            }
          />
          <label>
            <input
              type="radio"
              name="answer"
              checked={asked.answer === place}
              onChange={() => change({ answer: place })}
            />{" "}
            {t("Right answer")}
          </label>
        </div>
      ))}
      <TextField
        label={t("Why it is right")}
        rows={2}
        value={asked.why}
        onChange={(why) => change({ why })}
      />
      <RemoveButton label={t("Remove the prediction")} onRemove={() => onChange()} />
    </>
  );
}

/** The kind of work, and the prediction and hints for mistakes that a copy or a file brought. */
export function TeachingFields({ draft }: { draft: Draft }) {
  const { work, prediction, slips = [] } = draft.document.value;
  return (
    <div class="card stack">
      <h2>{t("Kind of work")}</h2>
      <select
        class="input"
        aria-label={t("Kind of work")}
        value={work ?? "make"}
        onChange={(event) => draft.change({ work: event.currentTarget.value as Work })}
      >
        {Object.entries(workNames()).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
      {work === "order" && (
        <p class="muted">{t("Students get no blocks but those of the starter.")}</p>
      )}
      {prediction && (
        <PredictionFields
          asked={prediction}
          onChange={(asked) => draft.change({ prediction: asked })}
        />
      )}
      {slips.map((slip, place) => (
        <div class="studio-hint" key={place}>
          {"python" in slip.program && <pre>{slip.program.python}</pre>}
          <TextField
            label={t("Hint for a program that behaves like this one")}
            rows={2}
            value={slip.hint}
            onChange={(hint) =>
              draft.change({ slips: slips.map((old) => (old === slip ? { ...old, hint } : old)) })
            }
          />
          <RemoveButton
            label={t("Remove")}
            onRemove={() => draft.change({ slips: slips.filter((other) => other !== slip) })}
          />
        </div>
      ))}
    </div>
  );
}
