import { render } from "preact";
import type { PauseMessage } from "../api/generated/classrooms";
import { Live } from "../api/live";
import { PauseNotice } from "../wall/PauseNotice";

const host = document.getElementById("pause-notice");
if (host) {
  const classId = Number(host.dataset.class);
  render(<PauseNotice classId={classId} />, host);
  // It sends no `hold`: a forgotten tab must not keep a class paused.
  new Live<PauseMessage>(`classes/${classId}/pause/`, { pollMs: 5000, isUnseen: true }).open(
    (message) => {
      host.hidden = !message.isPaused;
    },
  );
}
