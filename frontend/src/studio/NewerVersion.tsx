import { useState } from "preact/hooks";
import type { NewerVersion as Newer, Passage } from "../api/types";
import { t } from "../i18n";
import type { Draft } from "./draft";
import { useAction } from "./requests";

interface SideProps {
  name: string;
  label: string;
  passages: Passage[];
  isChosen: boolean;
  onChoose(): void;
}

function Side({ name, label, passages, isChosen, onChoose }: SideProps) {
  return (
    <div class="difference-side">
      <label class="studio-check">
        <input type="radio" name={name} checked={isChosen} onChange={onChoose} />
        <strong>{label}</strong>
      </label>
      <p>
        {passages.map(({ text, isChanged }, at) =>
          isChanged ? <mark key={at}>{text}</mark> : text,
        )}
        {passages.length === 0 && <i class="muted">{t("Nothing")}</i>}
      </p>
    </div>
  );
}

/** Settles, part by part, what was published after the draft began. */
export function NewerVersion({ draft, newer }: { draft: Draft; newer: Newer }) {
  const { version, baseVersion, publishedBy: name, differences, changedInBoth } = newer;
  const [choices, setChoices] = useState<Record<string, boolean>>({});
  const takes = (key: string) => choices[key] ?? (changedInBoth.includes(key) ? undefined : true);
  const merge = useAction(async () => {
    const take = differences.map(({ key }) => key).filter(takes);
    await draft.ask("POST", "merge", { version, take });
    location.reload();
  });
  const isSettled = differences.every(({ key }) => takes(key) !== undefined);
  return (
    <>
      <p class="notice warning" role="alert">
        <strong>
          {name
            ? t("{name} has published version {version}.", { name, version })
            : t("Version {version} has been published.", { version })}
        </strong>{" "}
        {t("Your draft began from version {baseVersion}. Choose what to keep of each change.", {
          baseVersion,
        })}
      </p>
      {differences.map(({ key, title, before, after }) => (
        <div key={key} class="difference" role="radiogroup" aria-label={title}>
          <h3>
            {title}{" "}
            {changedInBoth.includes(key) && (
              <span class="chip warning">{t("Changed in both")}</span>
            )}
          </h3>
          <Side
            name={key}
            label={t("Keep my draft's")}
            passages={before}
            isChosen={takes(key) === false}
            onChoose={() => setChoices({ ...choices, [key]: false })}
          />
          <Side
            name={key}
            label={t("Take version {version}'s", { version })}
            passages={after}
            isChosen={takes(key) === true}
            onChoose={() => setChoices({ ...choices, [key]: true })}
          />
        </div>
      ))}
      {merge.failure && (
        <p class="notice error" role="alert">
          {merge.failure}
        </p>
      )}
      <div class="row">
        <button
          type="button"
          class="button primary"
          disabled={!isSettled || merge.isBusy}
          onClick={merge.run}
        >
          {t("Update my draft")}
        </button>
        <span class="muted">{t("Your other changes stay. Nothing is published yet.")}</span>
      </div>
    </>
  );
}
