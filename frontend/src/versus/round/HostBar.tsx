import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Dialog } from "./Dialog";
import { useHosting } from "./hosting";
import type { ScreenProps } from "./RoundScreen";
import { clockText } from "./words";

interface ActionProps {
  tone?: string;
  onPress(): unknown;
  children: ComponentChildren;
}

function Action({ tone = "", onPress, children }: ActionProps) {
  return (
    <button type="button" class={`button ${tone}`} onClick={onPress}>
      {children}
    </button>
  );
}

/** An action that cannot be taken back, so it asks first. */
function Grave({
  label,
  warning,
  onPress,
}: {
  label: string;
  warning: string;
  onPress(): unknown;
}) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Action onPress={() => setAsking(true)}>{label}</Action>
      {isAsking && (
        <Dialog title={label} onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <div class="row spread">
            <Action onPress={() => setAsking(false)}>{t("Go back")}</Action>
            <Action
              tone="danger"
              onPress={() => {
                setAsking(false);
                onPress();
              }}
            >
              {t("Yes, do it")}
            </Action>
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
    <section class="round-host-bar" aria-label={t("Host controls")}>
      {problem && (
        <p class="notice error" role="alert">
          {problem}
        </p>
      )}
      {phase === "running" && feed.secondsLeft.value === 0 && (
        <details>
          <summary>{t("How much longer?")}</summary>
          {clockText(feed.lastSecondsLeft.value)}
        </details>
      )}
      {isOpen && !series && (
        <>
          <Action onPress={() => act("PATCH", "/options", { isLocked: !isLocked })}>
            {isLocked ? t("Unlock the room") : t("Lock the room")}
          </Action>
          {page.classes.length > 0 && (
            <Action onPress={() => setPulling(true)}>{t("Pull in a class")}</Action>
          )}
          {!me && !page.isProjector && (
            <Action onPress={() => act("POST", "/join")}>{t("Play too")}</Action>
          )}
        </>
      )}
      {isOpen && (
        <Action onPress={() => act("POST", "/time", { seconds: 60 })}>{t("Add a minute")}</Action>
      )}
      {isOpen && (
        <Grave
          label={t("Cancel the round")}
          warning={t("Nobody will get a result.")}
          onPress={() => act("POST", "/cancel")}
        />
      )}
      {phase === "running" && (
        <Grave
          label={t("End early")}
          warning={t("Everyone gets five more seconds, and their blocks are sent as they are.")}
          onPress={() => act("POST", "/end")}
        />
      )}
      {phase === "lobby" && (
        <Action tone="accent big" onPress={() => act("POST", "/start")}>
          {t("Start")}
        </Action>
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
        <Action tone="accent big" onPress={() => act("POST", "/rematch")}>
          {t("Rematch")}
        </Action>
      )}
      {isPulling && (
        <Dialog title={t("Pull in a class")} onClose={() => setPulling(false)}>
          {page.classes.map(({ id: classId, name }) => (
            <Action
              key={classId}
              onPress={() => {
                setPulling(false);
                void act("POST", "/class", { classId });
              }}
            >
              {name}
            </Action>
          ))}
          <Action onPress={() => setPulling(false)}>{t("Go back")}</Action>
        </Dialog>
      )}
    </section>
  );
}
