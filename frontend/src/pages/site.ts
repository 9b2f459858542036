// Loaded by every page, before the page's own script.
import "../browser";
import "@fontsource-variable/nunito";
import "../design/tokens.css";
import "../design/base.css";
import "../design/controls.css";
import "../design/surfaces.css";
import "../design/shell.css";
import "../design/classes.css";
import "../design/language.css";
import { keepSwitchCurrent } from "../accounts/language-switch";
import { pageData } from "../api/page";
import { setLanguage } from "../i18n";
import { sendWhatIsWaiting, warnAtSignOut } from "../workbench/saving/leftovers";

setLanguage(document.documentElement.lang, pageData("messages"));
keepSwitchCurrent();
void sendWhatIsWaiting();
warnAtSignOut();
