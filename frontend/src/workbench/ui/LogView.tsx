import "./LogView.css";
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import type { Log } from "../log";
import { Slot, type Slots } from "../slots";

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "medium", hourCycle: "h23" });
const MARKS = { info: "", success: "✓", error: "✕" };

function Lines({ log }: { log: Log }) {
  const entries = log.entries.value;
  const isTechnical = useSignal(false);
  const list = useRef<HTMLDivElement>(null);
  const followsEnd = useRef(true);
  useLayoutEffect(() => {
    if (followsEnd.current) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [entries, isTechnical.value]);
  return (
    <>
      <div
        ref={list}
        role="log"
        aria-label={t("Log")}
        aria-live="off"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the log scrolls by keyboard
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          followsEnd.current = scrollHeight - scrollTop - clientHeight < 12;
        }}
      >
        {entries.length === 0 && <p class="muted">{t("Press Run. Each move is listed here.")}</p>}
        {entries.map(({ id, at, level, text, plain }) => (
          <p key={id} class={level}>
            <time>{CLOCK.format(at)}</time> <b aria-hidden="true">{MARKS[level]}</b>{" "}
            {isTechnical.value ? text : (plain?.message ?? text)}
          </p>
        ))}
      </div>
      <label>
        <input
          type="checkbox"
          checked={isTechnical.value}
          onChange={(event) => {
            isTechnical.value = event.currentTarget.checked;
          }}
        />
        {t("Technical")}
      </label>
    </>
  );
}

/** Where a program can print, its output shares the log's panel, and comes first. */
export function LogView({ log, slots }: { log: Log; slots: Slots }) {
  const prefersLog = useSignal(false);
  const hasConsole = slots.has("console");
  const showsLog = prefersLog.value || !hasConsole;
  return (
    <div class="wb-panel wb-log">
      {hasConsole && (
        <fieldset class="wb-tabs" aria-label={t("Output or log")}>
          {[false, true].map((isLog) => (
            <button
              key={isLog}
              type="button"
              aria-pressed={showsLog === isLog}
              onClick={() => {
                prefersLog.value = isLog;
              }}
            >
              {isLog ? t("Log") : t("Output")}
            </button>
          ))}
        </fieldset>
      )}
      {showsLog ? <Lines log={log} /> : <Slot slots={slots} name="console" />}
    </div>
  );
}
