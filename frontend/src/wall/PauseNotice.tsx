import { request } from "../api/http";
import { useAction } from "../api/use-failure";
import { Button, Failure } from "../design/controls";
import { t } from "../i18n";

/** For a teacher who has left the wall while the class's screens are covered. */
export function PauseNotice({ classId }: { classId: number }) {
  const [act, failure] = useAction();
  return (
    <div class="notice warning row spread">
      <span>
        <strong>{t("Eyes on me is on: every screen is paused.")}</strong>{" "}
        {t("Away from the live wall, it soon ends by itself.")}
      </span>
      <Failure text={failure} />
      <Button
        look="accent"
        onClick={() => act(() => request("PUT", `classes/${classId}/pause`, { on: false }))}
      >
        {t("Back to work")}
      </Button>
    </div>
  );
}
