import "../shared/without-site";
import { t } from "../../i18n";
import { mountCordsLab } from "./mount";

document.title = `${t("Cord tension lab")} · Rigroom`;
const root = document.querySelector("main");
if (root) mountCordsLab(root);
