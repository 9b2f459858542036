// Loaded by every page of the practice site, before the page's own script.
import "../browser";
import "../labs/shared/without-site";
import "../design/shell.css";
