import "./call-notice.css";
import { computed, signal } from "@preact/signals";
import type { Call } from "../api/generated/classrooms";
import { element } from "../design/element";
import { t } from "../i18n";
import { desk } from "./desk";

function wordsFor({ kind, title }: Call): string {
  if (kind === "tournament") return t("You are in the tournament “{title}”.", { title });
  return title
    ? t("The next stage of “{title}” is ready for you.", { title })
    : t("Your class is playing a round.");
}

function notice(call: Call, putOff: () => void): HTMLElement {
  const box = element("aside", { className: "card row call-notice", role: "alert" });
  box.append(
    element("strong", { textContent: wordsFor(call) }),
    element("a", { className: "button accent", href: call.url, textContent: t("Join in") }),
    element("button", { className: "button quiet", textContent: t("Not now"), onclick: putOff }),
  );
  return box;
}

/** The server has shut whatever else this page shows. Its editor saves on leaving. */
function goToTest(): void {
  desk.subscribe((message) => {
    const call = message?.calls.find(({ kind }) => kind === "test");
    const isThere = document.querySelector("#my-work, [data-exam=on], [data-exam=over]");
    if (call && !isThere) location.replace(call.url);
  });
}

/** Tells a student where they are awaited. Only a test takes them from their work unasked. */
export function showCalls(): void {
  const putOff = signal<string[]>([]);
  goToTest();
  const calls = computed(() => {
    const all = desk.value?.calls ?? [];
    return all.some(({ kind }) => kind === "test") ? [] : all;
  });
  // A tournament's page takes its players to each stage by itself.
  const isAtTournament = /^\/tournaments\/[A-Z\d]+\/$/.test(location.pathname);
  const address = computed(
    () =>
      calls.value.find(
        ({ url, title }) =>
          url !== location.pathname && !putOff.value.includes(url) && !(title && isAtTournament),
      )?.url,
  );
  let shown: HTMLElement | undefined;
  address.subscribe((url) => {
    shown?.remove();
    const call = calls.peek().find((each) => each.url === url);
    if (!call) return;
    shown = notice(call, () => {
      putOff.value = [...putOff.value, call.url];
    });
    document.body.append(shown);
  });
}
