import type { Entry, Section } from "../../editor/guide-entry";
import { t } from "../../i18n";

export { sectionsFor } from "./sections";

function Explained({ signature, help, example, choices }: Entry) {
  return (
    <div>
      <dt>
        <code>{signature}</code>
      </dt>
      <dd>
        <p>{help}</p>
        {choices && (
          <p class="muted">
            {t("Choose from:")} <code>{choices.map(({ code }) => code).join(", ")}</code>
          </p>
        )}
        <pre translate={false}>{example}</pre>
      </dd>
    </div>
  );
}

export function Reference({ sections }: { sections: Section[] }) {
  return (
    <>
      <p>{t("All that you can use in this challenge. Each block is one line of Python.")}</p>
      {sections.map(({ title, entries }) => (
        <section key={title}>
          <h3>{title}</h3>
          <dl>
            {entries.map((entry) => (
              <Explained key={entry.signature} {...entry} />
            ))}
          </dl>
        </section>
      ))}
    </>
  );
}
