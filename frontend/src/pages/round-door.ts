import "../versus/round/door.css";
