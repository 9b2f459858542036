import "../assignments/assignments.css";
import "../practice/practice.css";
import { keepHomeFresh } from "../assignments/home";

const home = document.getElementById("my-work");
if (home) keepHomeFresh(home);
