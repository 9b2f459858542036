/** Shows teachers a challenge's note, in whichever workbench they open it. */

import { Fragment } from "preact";
import { useRef } from "preact/hooks";
import { request } from "../api/http";
import type { NotePart, TeacherNoteView } from "../api/types";
import { t } from "../i18n";
import type { Workbench } from "../workbench";
import { Prose } from "../workbench/ui/Prose";

function TeacherNote({ parts }: { parts: NotePart[] }) {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" class="button small" onClick={() => dialog.current?.showModal()}>
        {t("Teacher's note")}
      </button>
      <dialog ref={dialog} class="dialog" aria-label={t("Teacher's note")}>
        <h2>{t("Teacher's note")}</h2>
        {parts.map(({ title, html }) => (
          <Fragment key={title}>
            <h3>{title}</h3>
            <Prose html={html} />
          </Fragment>
        ))}
        <form method="dialog" style={{ marginTop: "1rem" }}>
          <button type="submit" class="button">
            {t("Close")}
          </button>
        </form>
      </dialog>
    </>
  );
}

export default function plugin({ setup, slots }: Workbench): void {
  const { person, challenge, context } = setup;
  if (person?.role !== "teacher" && person?.role !== "admin") return;
  const query = new URLSearchParams({ version: String(challenge.version), context });
  request<TeacherNoteView>("GET", `challenges/${challenge.slug}/teacher-note?${query}`).then(
    ({ parts }) => parts.length && slots.add("header", () => <TeacherNote parts={parts} />),
    // The note is also on the challenge's page in the studio.
    () => {},
  );
}
