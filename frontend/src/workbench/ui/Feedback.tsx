import "./Feedback.css";
import { t } from "../../i18n";
import type { Workbench } from "../workbench";
import { Icon } from "./Icon";
import { ShowBlock } from "./Trouble";

/** What the rig has to say about the run on screen. */
export function Feedback({ bench }: { bench: Workbench }) {
  const remarks = bench.run.feedback.value;
  if (remarks.length === 0) return null;
  return (
    <ul class="wb-feedback" aria-label={t("Feedback")}>
      {remarks.map(({ code, message, sourceBlockId }) => (
        <li key={`${code} ${sourceBlockId} ${message}`}>
          {code === "perfect" && <Icon name="check" />}
          {message}
          <ShowBlock bench={bench} blockId={sourceBlockId} />
        </li>
      ))}
    </ul>
  );
}

/** What the rig decided for itself in the selected block. */
export function BlockNote({ bench: { inspection, listing } }: { bench: Workbench }) {
  const note = inspection.latest.value?.note;
  const { kind, number } = listing.placeOf(note ?? {});
  if (!note || !number) return null;
  return (
    <p class="wb-block-note" aria-busy={!inspection.isCurrent.value}>
      <strong>
        {kind === "line" ? t("Line {number}:", { number }) : t("Block {number}:", { number })}
      </strong>{" "}
      {note.message}
    </p>
  );
}
