import { render } from "preact";
import type { PauseMessage } from "../api/generated/classrooms";
import { PauseNotice } from "../wall/PauseNotice";
import { openSocket } from "../wall/socket";

const host = document.getElementById("pause-notice");
if (host) {
  const classId = Number(host.dataset.class);
  render(<PauseNotice classId={classId} />, host);
  // It sends no `hold`: a forgotten tab must not keep a class paused.
  openSocket<PauseMessage | { type: "error" }>(`classes/${classId}/pause/`, (message) => {
    if (message.type === "pause") host.hidden = !message.isPaused;
  });
}
