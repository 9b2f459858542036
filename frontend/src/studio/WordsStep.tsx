import { singleClick } from "../design/single-click";
import { t } from "../i18n";
import { Prose } from "../workbench/ui/Prose";
import { TextField } from "./fields";
import type { StepProps } from "./steps";
import { TeachingFields } from "./TeachingFields";

const MAX_HINTS = 50;

function HintFields({ hints, onChange }: { hints: string[]; onChange(hints: string[]): void }) {
  const shown = hints.length ? hints : [""];
  return (
    <div class="card stack">
      <h2>{t("Hints")}</h2>
      <p class="muted">{t("Students open them one at a time. Stop short of the answer.")}</p>
      {shown.map((hint, index) => (
        <div class="studio-hint" key={index}>
          <TextField
            label={t("Hint {number}", { number: index + 1 })}
            rows={2}
            value={hint}
            onChange={(text) => onChange(shown.map((old, at) => (at === index ? text : old)))}
          />
          <button
            type="button"
            class="button small quiet"
            aria-label={t("Remove hint {number}", { number: index + 1 })}
            onClick={singleClick(() => onChange(shown.filter((_, at) => at !== index)))}
          >
            {t("Remove")}
          </button>
        </div>
      ))}
      <div>
        <button
          type="button"
          class="button small"
          disabled={hints.length >= MAX_HINTS}
          onClick={singleClick(() => onChange([...shown, ""]))}
        >
          {t("Add a hint")}
        </button>
      </div>
    </div>
  );
}

export function WordsStep({ draft }: StepProps) {
  const { title, brief, hints, teacherNote } = draft.document.value;
  const noteParts = [
    ["aim", t("Aim")],
    ["mistakes", t("Common mistakes")],
    ["question", t("A question to discuss")],
  ] as const;
  return (
    <div class="page studio-columns">
      <div class="stack">
        <div class="card stack">
          <TextField
            label={t("Title")}
            maxLength={200}
            value={title}
            onChange={(text) => draft.change({ title: text })}
          />
          <TextField
            label={t("Brief")}
            help={t("What should the students do? You can use **bold**, *italics* and lists.")}
            rows={4}
            value={brief}
            onChange={(text) => draft.change({ brief: text })}
          />
          {draft.briefHtml.value && (
            <section class="notice" aria-label={t("How students will see it")}>
              <Prose html={draft.briefHtml.value} />
            </section>
          )}
        </div>
        <HintFields hints={hints} onChange={(changed) => draft.change({ hints: changed })} />
        <TeachingFields draft={draft} />
      </div>
      <div class="card stack">
        <h2>{t("Teacher's note")}</h2>
        <p class="muted">{t("You may leave this empty. Students never see it.")}</p>
        {noteParts.map(([part, label]) => (
          <TextField
            key={part}
            label={label}
            rows={3}
            value={teacherNote[part]}
            onChange={(text) => draft.change({ teacherNote: { ...teacherNote, [part]: text } })}
          />
        ))}
      </div>
    </div>
  );
}
