// The steps of a launch from an LMS, and setting one up.
import "../accounts/forms.css";
import "../accounts/lms.css";

document.querySelector<HTMLFormElement>("#to-lms")?.submit();

document.getElementById("close-registration")?.addEventListener("click", () => {
  (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
});
