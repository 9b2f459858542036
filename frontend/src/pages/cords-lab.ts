import { mountCordsLab } from "../labs/cords/mount";

const root = document.querySelector("main");
if (root) mountCordsLab(root, root.dataset.download);
