import { useState } from "preact/hooks";
import { Button, Failure } from "../../design/controls";
import { Dialog } from "../../design/Dialog";
import { t } from "../../i18n";
import { useHosting } from "./hosting";
import type { ScreenProps } from "./RoundScreen";
import { clockText } from "./words";

/** An action that cannot be taken back, so it asks first. */
function Grave({
  label,
  warning,
  onClick,
}: {
  label: string;
  warning: string;
  onClick(): unknown;
}) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{label}</Button>
      {isAsking && (
        <Dialog title={label} onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <div class="row spread">
            <Button onClick={() => setAsking(false)}>{t("Go back")}</Button>
            <Button
              look="danger"
              onClick={() => {
                setAsking(false);
                onClick();
              }}
            >
              {t("Yes, do it")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function HostBar({ feed, page }: ScreenProps) {
  const { act, problem } = useHosting(feed);
  const [isPulling, setPulling] = useState(false);
  const { me, series, isLocked, mayStudy, rematch } = feed.view.value;
  const phase = feed.phase.value;
  const isOver = phase === "results" || phase === "cancelled";
  const isOpen = phase === "lobby" || phase === "running";
  return (
    <section class="row round-host-bar" aria-label={t("Host controls")}>
      <Failure text={problem} />
      {phase === "running" && feed.secondsLeft.value === 0 && (
        <details>
          <summary>{t("How much longer?")}</summary>
          {clockText(feed.lastSecondsLeft.value)}
        </details>
      )}
      {isOpen && !series && (
        <>
          <Button onClick={() => act("PATCH", "/options", { isLocked: !isLocked })}>
            {isLocked ? t("Unlock the room") : t("Lock the room")}
          </Button>
          {page.classes.length > 0 && (
            <Button onClick={() => setPulling(true)}>{t("Pull in a class")}</Button>
          )}
          {!me && !page.isProjector && (
            <Button onClick={() => act("POST", "/join")}>{t("Play too")}</Button>
          )}
        </>
      )}
      {isOpen && (
        <Button onClick={() => act("POST", "/time", { seconds: 60 })}>{t("Add a minute")}</Button>
      )}
      {isOpen && (
        <Grave
          label={t("Cancel the round")}
          warning={t("Nobody will get a result.")}
          onClick={() => act("POST", "/cancel")}
        />
      )}
      {phase === "running" && (
        <Grave
          label={t("End early")}
          warning={t("Everyone gets five more seconds, and their blocks are sent as they are.")}
          onClick={() => act("POST", "/end")}
        />
      )}
      {phase === "lobby" && (
        <Button look="accent big" onClick={() => act("POST", "/start")}>
          {t("Start")}
        </Button>
      )}
      {phase === "results" && (
        <label>
          <input
            type="checkbox"
            checked={mayStudy}
            onChange={(event) =>
              act("PATCH", "/options", { mayStudy: event.currentTarget.checked })
            }
          />{" "}
          {t("Players may study the top programs")}
        </label>
      )}
      {isOver && !series && !rematch && (
        <Button look="accent big" onClick={() => act("POST", "/rematch")}>
          {t("Rematch")}
        </Button>
      )}
      {isPulling && (
        <Dialog title={t("Pull in a class")} onClose={() => setPulling(false)}>
          {page.classes.map(({ id: classId, name }) => (
            <Button
              key={classId}
              onClick={() => {
                setPulling(false);
                void act("POST", "/class", { classId });
              }}
            >
              {name}
            </Button>
          ))}
          <Button onClick={() => setPulling(false)}>{t("Go back")}</Button>
        </Dialog>
      )}
    </section>
  );
}
