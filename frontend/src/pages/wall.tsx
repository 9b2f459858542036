import { render } from "preact";
import { pageData } from "../api/page";
import { Wall } from "../wall/Wall";
import { WallState } from "../wall/wall-state";

const host = document.getElementById("wall");
const { classId, isArchived } = pageData<{ classId: number; isArchived: boolean }>("wall-setup");
if (host) {
  host.replaceChildren();
  render(<Wall wall={new WallState(classId)} isArchived={isArchived} />, host);
}
