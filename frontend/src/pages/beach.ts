import { mountBeach } from "../labs/beach";

const root = document.getElementById("beach");
if (root?.dataset.lab) mountBeach(root, { labUrl: root.dataset.lab });
