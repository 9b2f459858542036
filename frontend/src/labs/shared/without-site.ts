// What a lab's one-file copy needs in place of the site around it.
import "../../browser/stand-ins";
import "@fontsource-variable/nunito";
import "../../design/tokens.css";
import "../../design/base.css";
import "../../design/controls.css";
import "../../design/surfaces.css";
import { pageData } from "../../api/page";
import { setLanguage } from "../../i18n";

setLanguage(document.documentElement.lang, pageData("messages"));
