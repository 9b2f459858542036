// Concepts, its evidence and its examples, and Today.
import "../assignments/assignments.css";
import "../gradebook/gradebook.css";
import "../concepts/briefs.css";
import "../concepts/concepts.css";
