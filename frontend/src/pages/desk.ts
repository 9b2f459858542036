// Loaded by every page that a student opens.
import { showCalls } from "../wall/call-notice";
import { openDesk } from "../wall/desk";
import { coverWhilePaused } from "../wall/pause-cover";

openDesk();
coverWhilePaused();
showCalls();
