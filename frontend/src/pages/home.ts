import "../home/home.css";
import "../home/units.css";
import { listenToFilter } from "../home/filter";

listenToFilter();
