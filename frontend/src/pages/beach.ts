import { mountBeach } from "../labs/beach";

const root = document.getElementById("beach");
if (root?.dataset.lab) mountBeach(root, root.dataset.lab);
