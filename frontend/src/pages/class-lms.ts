import "../lms-tab/class-lms.css";
import { refreshWhileBusy } from "../lms-tab/refreshing";

void refreshWhileBusy("class-lms");
