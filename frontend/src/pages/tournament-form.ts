import "../tournaments/form.css";
