import "../projects/gallery.css";
