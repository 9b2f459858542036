import "./ReturnCode.css";
import { t } from "../../i18n";

/** Folded away, because whoever reads it can take this player's place. */
export function ReturnCode({ code }: { code: string | undefined }) {
  if (!code) return null;
  return (
    <details class="round-return">
      <summary>{t("Changing computer?")}</summary>
      <p class="card">
        {t("On the other one, choose Join a round and type this. Keep it to yourself.")}{" "}
        <strong class="code">{code.match(/.../g)?.join("-")}</strong>
      </p>
    </details>
  );
}
