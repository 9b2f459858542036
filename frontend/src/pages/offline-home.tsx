import "../home/home.css";
import "../home/units.css";
import { listenToFilter } from "../home/filter";
import { showProgress } from "../offline/course";

// Not only on load: the Back button can bring this page out of the browser's memory.
addEventListener("pageshow", showProgress);
listenToFilter();
