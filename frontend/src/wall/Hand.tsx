import { useState } from "preact/hooks";
import type { WorkbenchSetup } from "../api/generated/challenges";
import type { DeskClass } from "../api/generated/classrooms";
import { request } from "../api/http";
import { useAction } from "../api/use-failure";
import { Button, Failure } from "../design/controls";
import { Modal } from "../design/Dialog";
import { t } from "../i18n";
import { Glyph } from "./parts";

interface Props {
  /** Those that the hand could be for. With several, the student says which. */
  classes: DeskClass[];
  setup: WorkbenchSetup;
}

export function Hand({ classes, setup }: Props) {
  const [act, failure] = useAction();
  const [isAsking, setAsking] = useState(false);
  const [first] = classes;
  if (!first) return null;
  const raised = classes.find(({ isHandRaised }) => isHandRaised);
  const { challenge, context } = setup;
  const place = { challenge: challenge.slug, version: challenge.version, context };
  const move = ({ id, isHandRaised }: DeskClass) =>
    act(() => request("PUT", `classes/${id}/hand`, { on: !isHandRaised, ...place }));
  return (
    <>
      <Button
        look={`small ${raised ? "accent" : ""}`}
        onClick={() => (raised || classes.length === 1 ? move(raised ?? first) : setAsking(true))}
      >
        <Glyph name="hand" />
        {raised ? t("Lower hand") : t("Raise hand")}
      </Button>
      <Failure text={failure} />
      {isAsking && (
        <Modal title={t("Raise hand")} onClose={() => setAsking(false)}>
          <form method="dialog" class="stack">
            <h2>{t("Which class are you in now?")}</h2>
            {classes.map((each) => (
              <button key={each.id} type="submit" class="button primary" onClick={() => move(each)}>
                {each.name}
              </button>
            ))}
            <button type="submit" class="button">
              {t("Cancel")}
            </button>
          </form>
        </Modal>
      )}
    </>
  );
}
