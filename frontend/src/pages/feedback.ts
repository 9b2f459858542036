import "../marking/pages.css";
