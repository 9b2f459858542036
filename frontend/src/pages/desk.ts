// Loaded by every page that a student opens.
import { openDesk } from "../wall/desk";
import { coverWhilePaused } from "../wall/pause-cover";

openDesk();
coverWhilePaused();
