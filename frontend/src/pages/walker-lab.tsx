import { mountWalkerLab } from "../labs/walker";

const root = document.getElementById("walker-lab");
if (root?.dataset.beach) mountWalkerLab(root, root.dataset.beach);
