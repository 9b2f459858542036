import "../assignments/assignments.css";
