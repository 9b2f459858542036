import "../assignments/assignments.css";
import "../gradebook/gradebook.css";
