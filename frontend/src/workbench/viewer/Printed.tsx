import type { Result } from "../../api/types";
import { t } from "../../i18n";
import { resultIn } from "../../worlds/worlds";

/** What a whole run printed in one world, if anything. */
export function Printed({ result, world }: { result: Result | null; world: number }) {
  const lines = result?.worlds ? resultIn(result, world)?.printed : result?.printed;
  if (!lines?.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard
    <section class="run-viewer-printed" aria-label={t("Output")} tabIndex={0}>
      <b>{t("Printed:")}</b>
      <pre>{lines.join("\n")}</pre>
    </section>
  );
}
