import "../gradebook/likeness.css";
