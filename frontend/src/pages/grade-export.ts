import "../gradebook/export.css";
