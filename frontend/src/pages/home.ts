import "../home/home.css";
