import type { RoundPage } from "../../api/generated/versus";
import { t } from "../../i18n";

export function rematchAddress(code: string, page: RoundPage): string {
  return `/rounds/${code}/${page.isProjector ? "projector/" : ""}`;
}

export function RematchLink({ code, page }: { code: string | null; page: RoundPage }) {
  if (!code) return null;
  return (
    <a class="button accent" href={rematchAddress(code, page)}>
      {t("Go to the rematch")}
    </a>
  );
}
